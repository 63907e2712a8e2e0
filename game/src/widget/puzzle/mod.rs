//! The puzzle widget. The visitor plays the position out, and the engine judges each line by what it
//! can still force, so every line that meets the goal is accepted.

mod markup;

use serde::Serialize;

use super::asker::Asker;
use super::controls::{Key, Pointer, Voice};
use super::{Command, Host, Input, Widget};
use crate::coach;
use crate::engine::{Reply, Task};
use crate::rules::{Line, Player, Position};
use crate::session::{Lineup, Refusal, Ticket};
use crate::storage::{Kind, Solved};
use crate::theory::{captures, free_captures};
use crate::view::{Action, Element, advice, words};

/// The build has solved each puzzle within a few seconds, so this is seldom approached.
const MS_TO_SOLVE: u32 = 20_000;
/// On a phone, what the puzzle says can lie below the screen.
const REVEAL_MESSAGE: Command = Command::Reveal(".dab-notice");
const PAUSE_MS: u32 = 450;
const PAUSE_IN_CHAIN_MS: u32 = 220;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PuzzleOptions {
    /// Names it in the visitor's progress.
    pub id: String,
    pub position: Position,
    /// The boxes that the visitor must end with.
    pub needed: u8,
    /// The most that they can force.
    pub best: u8,
    pub title: String,
    /// Its difficulty and theme.
    pub tags: String,
    pub prompt: String,
    pub explanation: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// Before the widget is live.
    Static,
    Trying,
    /// The engine plays both sides, after a wrong line.
    Refuting,
    /// The engine plays both sides, from the start.
    Revealing,
    Solved,
}

enum Question {
    /// Whether the visitor's last line keeps the goal, and if it is the engine's turn, its reply.
    Verdict,
    Line,
    Hint,
}

pub struct Puzzle {
    id: String,
    options: PuzzleOptions,
    position: Position,
    stage: Stage,
    /// The most that the visitor could force before their latest line.
    best: u8,
    /// How many moves came before the visitor's latest line.
    before_try: usize,
    /// The first move that has not been spoken yet.
    unspoken: usize,
    asker: Asker<Question>,
    /// The engine's next line, until its timer fires.
    planned: Option<(Ticket, Line)>,
    timers: Ticket,
    marked: Option<Line>,
    message: String,
    solved_before: bool,
    storage_works: bool,
    pointer: Pointer,
    voice: Voice,
}

impl Widget for Puzzle {
    fn handle(&mut self, input: Input, host: &mut Host) {
        match input {
            Input::Start => self.stage = Stage::Trying,
            Input::Tap(line) => {
                self.pointer.tap(line);
                if self.accepts_lines() && self.position.board().open().contains(line) {
                    self.try_line(line, host);
                }
            }
            Input::Key(Key::Arrow(direction)) => self.pointer.step(direction, self.position.state(), host),
            Input::Key(Key::Draw) => match self.pointer.line(self.position.state(), self.lineup()) {
                Ok(line) => self.try_line(line, host),
                Err(advice) => self.voice.say(&advice),
            },
            Input::Action(action) | Input::Key(Key::Shortcut(action)) => self.act(action, host),
            Input::Answer(ticket, reply) => match self.asker.close(ticket) {
                Some(Question::Verdict) => self.judge(&reply, host),
                Some(Question::Line) => self.plan(reply.line, host),
                Some(Question::Hint) => self.give_hint(&reply, host),
                None => {}
            },
            Input::Timer(ticket) => {
                if let Some((_, line)) = self.planned.take_if(|(planned, _)| *planned == ticket) {
                    let _ = self.position.play(line);
                    self.carry_on(host);
                }
            }
            _ => {}
        }
        host.store.flush();
        self.solved_before = matches!(host.store.read::<Solved>(&self.progress_name()), Ok(Some(_)));
        self.storage_works = host.store.is_saving();
    }

    fn view(&self) -> Element {
        self.markup()
    }
}

impl Puzzle {
    pub fn new(id: &str, options: PuzzleOptions) -> Self {
        let start = options.position.moves().len();
        Self {
            id: id.to_owned(),
            position: options.position.clone(),
            stage: Stage::Static,
            best: options.best,
            before_try: start,
            unspoken: start,
            options,
            asker: Asker::default(),
            planned: None,
            timers: 0,
            marked: None,
            message: String::new(),
            solved_before: false,
            storage_works: true,
            pointer: Pointer::default(),
            voice: Voice::default(),
        }
    }

    fn visitor(&self) -> Player {
        self.options.position.turn()
    }

    fn lineup(&self) -> Lineup {
        Lineup::against_computer(self.visitor().seat())
    }

    fn progress_name(&self) -> String {
        Kind::Solved.name(&self.options.id)
    }

    fn is_busy(&self) -> bool {
        self.planned.is_some() || matches!(self.asker.open(), Some(Question::Verdict | Question::Line))
    }

    fn accepts_lines(&self) -> bool {
        self.stage == Stage::Trying && !self.is_busy()
    }

    fn act(&mut self, action: Action, host: &mut Host) {
        let start = self.options.position.moves().len();
        match action {
            Action::Hint if self.stage == Stage::Refuting || self.accepts_lines() => {
                if self.stage == Stage::Refuting {
                    self.rewind(self.before_try, Stage::Trying, host);
                }
                self.asker.ask(Question::Hint, Task::Advise, &self.position, MS_TO_SOLVE, host);
            }
            Action::Retry | Action::Undo | Action::NewGame => {
                let keeps_progress = self.stage == Stage::Refuting && action != Action::NewGame;
                self.rewind(if keeps_progress { self.before_try } else { start }, Stage::Trying, host);
                self.voice
                    .say(&format!("Try again. {}", words::standing(self.position.record(), self.lineup())));
                host.commands.push(Command::Focus(".dab-board"));
            }
            Action::ShowSolution => {
                self.rewind(start, Stage::Revealing, host);
                self.carry_on(host);
            }
            Action::ListOffers if self.accepts_lines() => {
                self.message = words::offers(self.position.state());
                self.voice.say(&self.message);
            }
            _ => {}
        }
    }

    fn rewind(&mut self, moves: usize, stage: Stage, host: &mut Host) {
        self.asker.cancel(host);
        self.position.rewind(moves);
        if moves == self.options.position.moves().len() {
            self.best = self.options.best;
        }
        (self.stage, self.unspoken, self.planned, self.marked) = (stage, moves, None, None);
        self.message.clear();
    }

    fn try_line(&mut self, line: Line, host: &mut Host) {
        if !self.accepts_lines() {
            return self.voice.say(&if self.is_busy() {
                words::refusal(&Refusal::ComputersTurn)
            } else {
                "Choose Retry to play again.".to_owned()
            });
        }
        let is_free = free_captures(self.position.board()).contains(line);
        if let Err(error) = self.position.play(line) {
            return self.voice.say(&words::refusal(&Refusal::Illegal(error)));
        }
        (self.before_try, self.marked) = (self.position.moves().len() - 1, None);
        self.message.clear();
        self.asker.cancel(host);
        if is_free || self.has_enough() {
            self.carry_on(host);
        } else {
            self.asker.ask(Question::Verdict, Task::Advise, &self.position, MS_TO_SOLVE, host);
        }
    }

    fn has_enough(&self) -> bool {
        self.position.score(self.visitor()) >= self.options.needed
    }

    fn judge(&mut self, reply: &Reply, host: &mut Host) {
        let margin = reply.value.map(|value| coach::margin(&self.position, value, self.visitor()));
        match margin.map(|margin| coach::final_score(&self.position, margin).0) {
            Some(left) if left < self.options.needed => return self.refute(left, reply.line, host),
            Some(left) => {
                self.best = left;
                "Good. Keep going.".clone_into(&mut self.message);
            }
            None => "The engine could not check that line in time, so play on and see."
                .clone_into(&mut self.message),
        }
        if self.position.turn() == self.visitor() { self.carry_on(host) } else { self.plan(reply.line, host) }
    }

    fn refute(&mut self, left: u8, answer: Option<Line>, host: &mut Host) {
        let wrong = self.position.moves()[self.before_try].line;
        let cost = words::boxes(self.best.saturating_sub(left));
        self.message = format!(
            "Not that one. {wrong} costs {cost}: you now get {left} at best, and you need {}.",
            self.options.needed
        );
        if let Some(line) = answer.filter(|_| self.position.turn() != self.visitor()) {
            self.message += &format!(" The reply {line} {}.", advice::reason(self.position.board(), line));
        }
        (self.stage, self.marked, self.unspoken) =
            (Stage::Refuting, Some(wrong), self.position.moves().len());
        self.voice.say(&self.message);
        host.commands.push(REVEAL_MESSAGE);
        self.plan(answer, host);
    }

    fn plan(&mut self, line: Option<Line>, host: &mut Host) {
        self.timers = self.timers.wrapping_add(1);
        self.planned = line.map(|line| (self.timers, line));
        let in_chain = self.position.moves().last().is_some_and(|last| last.boxes > 0)
            && line.is_some_and(|line| self.position.board().claims(line) > 0);
        host.commands.push(Command::Wait(self.timers, if in_chain { PAUSE_IN_CHAIN_MS } else { PAUSE_MS }));
    }

    /// After any line: ends the puzzle, waits for the visitor, or has the engine draw.
    fn carry_on(&mut self, host: &mut Host) {
        let is_trying = self.stage == Stage::Trying;
        let goal_met = is_trying && self.has_enough();
        let is_mid_run =
            self.position.turn() == self.visitor() && !captures(self.position.board()).is_empty();
        if goal_met && !self.solved_before {
            host.store.write(&self.progress_name(), &Solved { solved_at: host.now });
        }
        let ending = if goal_met && is_mid_run {
            "That is enough boxes. Finish your turn!".clone_into(&mut self.message);
            self.message.clone()
        } else if goal_met {
            self.stage = Stage::Solved;
            self.message.clear();
            host.commands.push(REVEAL_MESSAGE);
            format!("Solved! {}", self.options.explanation)
        } else if self.position.is_over() {
            if is_trying {
                // Only where a line could not be judged, so there is no one line to go back to.
                (self.stage, self.before_try) = (Stage::Refuting, self.options.position.moves().len());
                self.message = format!("You needed {}.", words::boxes(self.options.needed));
            }
            let explanation = if self.stage == Stage::Revealing { &self.options.explanation } else { "" };
            format!("{} {explanation}", words::standing(self.position.record(), self.lineup()))
        } else if is_trying && self.position.turn() == self.visitor() {
            words::standing(self.position.record(), self.lineup())
        } else {
            return match free_captures(self.position.board()).first() {
                Some(line) => self.plan(Some(line), host),
                None => self.asker.ask(Question::Line, Task::Advise, &self.position, MS_TO_SOLVE, host),
            };
        };
        let from = std::mem::replace(&mut self.unspoken, self.position.moves().len());
        self.voice
            .say(&(words::moves_since(self.position.record(), self.lineup(), from) + ending.trim_end()));
    }

    fn give_hint(&mut self, reply: &Reply, host: &mut Host) {
        let Some(line) = reply.line else { return };
        self.marked = Some(line);
        self.pointer.move_to(line);
        self.message = advice::hint(&self.position, line, reply.at_least, reply.value);
        self.voice.say(&self.message);
        host.commands.push(REVEAL_MESSAGE);
    }
}
