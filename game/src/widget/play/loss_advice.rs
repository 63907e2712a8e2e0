//! What the ending's card says of a loss: one mistake that a review proves, and its lesson.

use engine::coach::{Lesson, Review};
use engine::rules::LineSet;
use engine::{Reply, Task};

use crate::catalogue::{paragraph, say};
use crate::session::Game;
use crate::view::forms::link;
use crate::view::{Element, el};
use crate::widget::parts::{Commentary, LessonPage, PendingRequest};
use crate::widget::{Host, Ticket};

/// Less than a review takes, since nobody has asked for this.
const MS_FOR_A_POSITION: u32 = 500;

pub struct LossAdvice {
    pending: PendingRequest,
    review: Review,
    text: String,
    /// Its title, and its URL from the origin.
    lesson: Option<(String, String)>,
}

impl LossAdvice {
    /// `None` unless the visitor lost a game of two against the computer.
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
        reply: Reply,
        game: &Game,
        lessons: &[LessonPage],
        host: &mut Host,
    ) {
        let Some(reply) = self.pending.accept(ticket, reply, host) else {
            return;
        };
        self.review.record(reply.value, reply.line);
        let worst = self.commentary(game, reply).worst_mistake();
        if !worst.is_some_and(|worst| worst.lost_the_game) && self.ask(game, host).is_some() {
            return;
        }
        self.text = match worst {
            Some(worst) => say!(
                ReviewEntry,
                number = worst.step + 1,
                mistake = self.commentary(game, reply).mistake(worst)
            ),
            None if self.is_whole(game) => say!(FinaleNoMistake),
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

    /// `None` until it is known.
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

    /// `None` if there is nothing more of the visitor's to solve.
    fn ask(&mut self, game: &Game, host: &mut Host) -> Option<()> {
        let position = self.review.next_to_solve()?;
        game.was_played_here(position.moves().len()).then(|| {
            (self.pending).ask(
                Task::Rank(LineSet::EMPTY),
                &position,
                MS_FOR_A_POSITION,
                host,
            );
        })
    }

    fn commentary<'a>(&'a self, game: &'a Game, reply: Reply) -> Commentary<'a> {
        Commentary {
            review: &self.review,
            game,
            lacks_engine: reply.weakened,
        }
    }

    /// Whether every position that was played from here is solved.
    fn is_whole(&self, game: &Game) -> bool {
        let mut steps = (0..self.review.last_step()).filter(|&step| game.was_played_here(step));
        steps.all(|step| self.review.finding(step).is_some())
    }
}
