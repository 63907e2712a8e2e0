//! What `site-gen analyse` says about a position.

use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::time::Instant;

use game::opponent::book::{self, Book};
use game::opponent::{Level, Random, expert};
use game::rules::picture;
use game::search::{Budget, Solver};
use game::view::words;
use game::{Line, Player, Position};
use serde::Serialize;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Move { r#move: Line, value: Option<i8> },
    Error { error: String },
}

pub struct Analyst {
    level: Level,
    random: Random,
    ms: f64,
    solver: LazyCell<Solver>,
    book: LazyCell<Option<Book>>,
}

fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

fn until(deadline: f64) -> Budget {
    Budget::Time { ms: deadline - clock(), clock }
}

impl Analyst {
    pub fn new(level: Level, seed: u64, time_ms: u64) -> Self {
        Self {
            level,
            random: Random::new(seed),
            // The search looks at the clock only now and then, and the answer still has to be written.
            ms: time_ms as f64 * 0.98 - 2.0,
            solver: LazyCell::new(Solver::default),
            book: LazyCell::new(|| Book::read(book::FILE).ok()),
        }
    }

    pub fn answer(&mut self, text: &str) -> Answer {
        let deadline = clock() + self.ms;
        match text.parse().map(|position| self.choose(&position, deadline)) {
            Ok(Some((line, value))) => Answer::Move { r#move: line, value },
            Ok(None) => Answer::Error { error: "the game is over: there is no line to draw".to_owned() },
            Err(error) => Answer::Error { error: format!("{error}") },
        }
    }

    pub fn describe(&mut self, position: &Position) -> String {
        let deadline = clock() + self.ms;
        let [first, second] = [Player::First, Player::Second].map(|player| position.score(player));
        let mut text = format!("{}\nScore: A {first}, B {second}.\n", picture::draw(position));
        let Some((line, value)) = self.choose(position, deadline) else { return text + "The game is over." };
        text += &format!("{} draws {line}.", words::level_name(self.level));
        if self.level == Level::Expert {
            let mover = picture::letter(position.turn());
            text += &format!("\nValue for {mover}, over the unclaimed boxes: {}.\n", signed(value));
            text += &self.line_values(position, deadline);
        }
        text
    }

    fn choose(&mut self, position: &Position, deadline: f64) -> Option<(Line, Option<i8>)> {
        if self.level != Level::Expert {
            return Some((self.level.choose(position, &mut self.random)?, None));
        }
        let book = Book::covers(position).then(|| self.book.as_ref()).flatten();
        let choice = expert::choose(position, &mut self.solver, book, until(deadline), &mut self.random)?;
        Some((choice.line, choice.value))
    }

    /// A row for each value, best first, with the lines that have it.
    fn line_values(&mut self, position: &Position, deadline: f64) -> String {
        let mut by_value: BTreeMap<Option<i8>, Vec<String>> = BTreeMap::new();
        for line in position.legal_lines() {
            let value =
                self.solver.within(until(deadline), |solver| solver.line_value(position.board(), line));
            by_value.entry(value.ok()).or_default().push(line.to_string());
        }
        let rows = by_value
            .iter()
            .rev()
            .flat_map(|(value, lines)| lines.chunks(12).map(move |lines| (*value, lines)));
        rows.map(|(value, lines)| format!("\n{:>7}  {}", signed(value), lines.join(" "))).collect()
    }
}

fn signed(value: Option<i8>) -> String {
    match value {
        None => "unknown".to_owned(),
        Some(0) => "0".to_owned(),
        Some(value) => format!("{value:+}"),
    }
}
