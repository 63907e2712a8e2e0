//! The game-over card's advice after a loss: one mistake that a quick review proves, and the lesson
//! that covers it.

use engine::coach::{Lesson, Review};
use engine::rules::LineSet;
use engine::{Reply, Task};

use crate::catalogue::{paragraph, say};
use crate::session::Game;
use crate::view::forms::link;
use crate::view::{Element, el};
use crate::widget::parts::{Commentary, LessonPage, PendingRequest};
use crate::widget::{Host, Ticket};

/// This is less than a full review allows, because the visitor has not asked for the advice.
const MS_PER_POSITION: u32 = 500;

pub struct LossAdvice {
    pending: PendingRequest,
    review: Review,
    text: String,
    /// The text of the link to the lesson, and its URL relative to the origin.
    lesson: Option<(String, String)>,
}

impl LossAdvice {
    /// Starts looking for a mistake. Returns `None` unless the visitor lost a two-player game
    /// against the computer.
    pub fn begin(game: &Game, host: &mut Host) -> Option<Self> {
        game.setup().category()?;
        (game.state().winner()).filter(|&winner| game.lineup().is_computer(winner))?;
        let mut advice = Self {
            pending: PendingRequest::default(),
            review: Review::new(game.position()?),
            text: say!(FinaleLooking),
            lesson: None,
        };
        advice.ask(game, host)?;
        Some(advice)
    }

    pub fn close(mut self, host: &mut Host) {
        self.pending.cancel(host);
    }

    pub fn on_reply(
        &mut self,
        ticket: Ticket,
        reply: &Reply,
        game: &Game,
        lessons: &[LessonPage],
        host: &mut Host,
    ) {
        let Some(reply) = self.pending.accept(ticket, reply, host) else {
            return;
        };
        self.review.record(reply.value, reply.line);
        let worst = self.commentary(game).worst_mistake();
        if !worst.is_some_and(|worst| worst.lost_the_game) && self.ask(game, host).is_some() {
            return;
        }
        self.text = match worst {
            Some(worst) => say!(
                ReviewEntry,
                number = worst.step + 1,
                mistake = self.commentary(game).mistake(worst)
            ),
            None if self.is_fully_solved(game) => say!(FinaleNoMistake),
            None => say!(FinaleNoMistakeFound),
        };
        let lesson = worst.and_then(|worst| {
            let board = self.review.position_at(worst.step).board();
            Lesson::for_mistake(board, worst.played.line, worst.better)
        });
        let page = lessons.iter().find(|page| Some(page.lesson) == lesson);
        self.lesson =
            page.map(|page| (say!(FinaleLesson, title = page.title), host.href(&page.url)));
    }

    /// Returns the advice to speak, or `None` while the search is still running.
    pub fn spoken(&self) -> Option<String> {
        let title = self.lesson.as_ref().map(|(title, _)| title.clone());
        (!self.pending.is_waiting())
            .then(|| paragraph(&[self.text.clone(), title.unwrap_or_default()]))
    }

    pub fn view<A>(&self) -> Element<A> {
        let lesson = (self.lesson.as_ref()).map(|(title, href)| link(title.clone(), href));
        el("p", "dab-lesson")
            .child(format!("{} ", self.text))
            .child(lesson)
    }

    /// Asks the engine about the next position, or returns `None` if no position that the visitor
    /// played is left to solve.
    fn ask(&mut self, game: &Game, host: &mut Host) -> Option<()> {
        let position = self.review.next_to_solve()?;
        game.was_played_here(position.moves().len()).then(|| {
            (self.pending).ask(Task::Rank(LineSet::EMPTY), &position, MS_PER_POSITION, host);
        })
    }

    fn commentary<'a>(&'a self, game: &'a Game) -> Commentary<'a> {
        Commentary {
            review: &self.review,
            game,
        }
    }

    /// Returns whether every position is solved, apart from those in imported moves.
    fn is_fully_solved(&self, game: &Game) -> bool {
        let mut steps = (0..self.review.last_step()).filter(|&step| game.was_played_here(step));
        steps.all(|step| self.review.finding(step).is_some())
    }
}
