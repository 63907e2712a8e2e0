//! Going back over a finished game.

use super::{Play, Question};
use crate::coach::{Mistake, Review, final_score};
use crate::engine::{Reply, Task};
use crate::rules::{BySeat, Line, Player, Position, Record, Seat};
use crate::session::{Game, Mode, Pen, Ticket};
use crate::view::{Action, Element, advice, button, el, margin_graph, words};
use crate::widget::{Command, Host};

const MS_FOR_A_POSITION: u32 = 3000;

pub(super) struct Reviewing {
    /// It holds only as long as the session's ticket does.
    pub ticket: Ticket,
    review: Review,
    shown: Position,
}

impl Reviewing {
    fn step(&self) -> usize {
        self.shown.moves().len()
    }
}

impl Play {
    /// What is on the board.
    pub(super) fn shown(&self) -> &Record {
        self.reviewing.as_ref().map_or(self.game().record(), |reviewing| reviewing.shown.record())
    }

    pub(super) fn better_line(&self) -> Option<Line> {
        let reviewing = self.reviewing.as_ref()?;
        reviewing.review.mistake(reviewing.step()).map(|mistake| mistake.better)
    }

    pub(super) fn toggle_review(&mut self, host: &mut Host) {
        if self.reviewing.take().is_some() {
            self.asker.cancel(host);
        } else if let Some(position) = self.game().position().filter(Position::is_over) {
            self.reviewing = Some(Reviewing {
                ticket: self.session.ticket(),
                review: Review::new(position.clone()),
                shown: position,
            });
            host.commands.push(Command::Focus(".dab-steps button"));
            self.solve_next(host);
        }
    }

    fn solve_next(&mut self, host: &mut Host) {
        let Some(Reviewing { ticket, review, .. }) = &self.reviewing else { return };
        match review.next_to_solve() {
            Some(position) => {
                self.asker.ask((*ticket, Question::Review), Task::Advise, &position, MS_FOR_A_POSITION, host);
            }
            None => self.voice.say(&self.summary(review)),
        }
    }

    pub(super) fn add_to_review(&mut self, reply: &Reply, host: &mut Host) {
        if let Some(reviewing) = &mut self.reviewing {
            reviewing.review.record(reply.value, reply.line);
        }
        self.solve_next(host);
    }

    pub(super) fn go_to_step(&mut self, step: usize) {
        let Some(reviewing) = &mut self.reviewing else { return };
        reviewing.shown = reviewing.review.position_at(step);
        let text = describe_step(reviewing, self.session.game());
        self.voice.say(&text);
    }

    pub(super) fn try_from_here(&mut self, host: &mut Host) {
        if let Some(position) = Position::checked(self.shown().clone()).filter(|position| !position.is_over())
        {
            self.play_on(&position, self.game().setup(), host);
            host.commands.push(Command::Focus(".dab-board"));
        }
    }

    fn peoples_mistakes<'a>(&'a self, review: &'a Review) -> impl Iterator<Item = Mistake> {
        review.mistakes().filter(|mistake| !self.game().lineup().is_computer(mistake.played.seat))
    }

    fn summary(&self, review: &Review) -> String {
        if let Some(position) = review.next_to_solve() {
            return format!("Working back from the end: line {}…", position.moves().len() + 1);
        }
        let (lineup, mistakes) = (self.game().lineup(), self.peoples_mistakes(review).count());
        let mut text = if mistakes == 0 {
            "No mistakes".to_owned()
        } else {
            words::count(mistakes, "mistake", "mistakes")
        };
        text += &match (0..review.last_step()).rfind(|&step| review.finding(step).is_none()) {
            Some(unknown) => format!(
                " after line {}. Earlier positions are too deep to solve, so they are unknown.",
                unknown + 1
            ),
            None => " in the whole game.".to_owned(),
        };
        let a_person_lost =
            self.game().state().winner().is_some_and(|winner| !lineup.is_computer(lineup.0.after(winner)));
        if a_person_lost && !self.peoples_mistakes(review).any(|mistake| mistake.lost_the_game) {
            text += match review.finding(0) {
                Some(_) => " On this board, that side loses from the start against perfect play.",
                None => " The game was already lost by then.",
            };
        }
        text
    }

    pub(super) fn review_panel(&self, reviewing: &Reviewing) -> Element {
        let (Reviewing { review, .. }, step, setup) = (reviewing, reviewing.step(), self.game().setup());
        let game = self.game();
        let purple = if setup.starts == Pen::Purple { Player::First } else { Player::Second };
        let steps = el("div", "dab-steps")
            .child(button("Back", Action::GoToStep(step.saturating_sub(1))).enabled(step > 0))
            .child(button("Forward", Action::GoToStep(step + 1)).enabled(step < review.last_step()))
            .child(button("Try again from here", Action::TryFromHere).enabled(step < review.last_step()));
        let mistakes = self.peoples_mistakes(review).map(|mistake| {
            let text = format!("Line {}: {}", mistake.step + 1, describe_mistake(mistake, game));
            let entry =
                button(&text, Action::ShowMistake(mistake.step)).class_if(mistake.lost_the_game, "decisive");
            el("li", "").child(entry.attr_if(mistake.step == step, "aria-current", "step"))
        });
        let key = if setup.mode == Mode::Computer { "you are" } else { "P1 is" };
        el("div", "dab-review")
            .attr_if(review.next_to_solve().is_none(), "data-complete", "")
            .child(steps)
            .child(el("p", "dab-step").child(describe_step(reviewing, game)))
            .child(margin_graph(review, purple, step))
            .child(
                el("p", "dab-key")
                    .child(format!("Bars rise while {key} winning with best play. Grey is unknown.")),
            )
            .child(el("p", "").child(self.summary(review)))
            .child(el("ul", "dab-mistakes").children(mistakes))
    }
}

/// The visitor did not draw the lines that came with a link.
fn drawer(game: &Game, step: usize, seat: Seat) -> &'static str {
    match game.lineup().pen(seat) {
        _ if game.was_played_here(step) => words::name(game.lineup(), seat),
        Pen::Purple => "Purple",
        Pen::Teal => "Teal",
    }
}

fn describe_mistake(mistake: Mistake, game: &Game) -> String {
    let Mistake { played, better, cost, .. } = mistake;
    let decisive = if mistake.lost_the_game { " and lost the game" } else { "" };
    format!(
        "{} drew {}, which cost {}{decisive}. {better} was better.",
        drawer(game, mistake.step, played.seat),
        played.line,
        words::boxes(cost)
    )
}

fn describe_step(reviewing: &Reviewing, game: &Game) -> String {
    let lineup = game.lineup();
    let (Reviewing { review, shown, .. }, step) = (reviewing, reviewing.step());
    let Some(next) = review.position_at(step + 1).moves().get(step).copied() else {
        return format!("The end. {}", words::status(shown.record(), lineup));
    };
    let prospects = match review.margin(step, Player::First).map(|margin| final_score(shown, margin)) {
        Some((first, second)) => {
            format!("Best play ends: {}.", words::score(lineup, BySeat::two(first, second)))
        }
        None => "Who wins from here is unknown.".to_owned(),
    };
    let then = match review.mistake(step) {
        Some(mistake) => format!(
            "{} It {}.",
            describe_mistake(mistake, game),
            advice::reason(shown.board(), mistake.better)
        ),
        None => format!("{} drew {}.", drawer(game, step, next.seat), next.line),
    };
    format!("Before line {}. {prospects} {then}", step + 1)
}
