//! Going back over a finished game.

use super::Asker;
use super::review_words::Commentary;
use crate::catalogue::say;
use crate::coach::Review;
use crate::engine::{Reply, Task};
use crate::rules::{Line, Player, Position, Record};
use crate::session::{Game, Pen};
use crate::view::words::Person;
use crate::view::{Element, Landmark, button, el, margin_graph};
use crate::widget::{Command, Host, Ticket};

const MS_FOR_A_POSITION: u32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Toggle,
    /// Shows the position after so many moves.
    GoTo(usize),
    ShowMistake(usize),
    TryFromHere,
}

/// What an action leaves to the widget.
pub enum Upshot {
    Say(String),
    PlayOn(Position),
}

/// Its methods take the game under review. It must be closed when that changes.
#[derive(Default)]
pub struct Reviewer {
    asker: Asker,
    open: Option<Open>,
}

struct Open {
    review: Review,
    shown: Position,
    /// Whether the last answer was made without part of the engine.
    lacks_engine: bool,
}

impl Reviewer {
    pub fn act(&mut self, action: ReviewAction, game: &Game, host: &mut Host) -> Option<Upshot> {
        match action {
            ReviewAction::Toggle if self.open.is_some() => {
                self.close(host);
                None
            }
            ReviewAction::Toggle => {
                let shown = game.position().filter(Position::is_over)?;
                self.open = Some(Open {
                    review: Review::new(shown.clone()),
                    shown,
                    lacks_engine: false,
                });
                host.commands.push(Command::Focus(Landmark::ReviewBack));
                self.solve_next(game, host).map(Upshot::Say)
            }
            ReviewAction::GoTo(step) => self.go_to(step, game),
            ReviewAction::ShowMistake(step) => {
                host.commands.push(Command::ShowBoard);
                self.go_to(step, game)
            }
            ReviewAction::TryFromHere => {
                let shown = &self.open.as_ref()?.shown;
                (!shown.is_over()).then(|| Upshot::PlayOn(shown.clone()))
            }
        }
    }

    /// Returns the summary, once the review is complete.
    pub fn hear(
        &mut self,
        ticket: Ticket,
        reply: Reply,
        game: &Game,
        host: &mut Host,
    ) -> Option<String> {
        let reply = self.asker.accept(ticket, reply, host)?;
        let open = self.open.as_mut()?;
        open.review.record(reply.value, reply.line);
        open.lacks_engine = reply.weakened;
        self.solve_next(game, host)
    }

    pub fn close(&mut self, host: &mut Host) {
        self.asker.cancel(host);
        self.open = None;
    }

    /// What is on the board, while the review is open.
    pub fn shown(&self) -> Option<&Record> {
        self.open.as_ref().map(|open| open.shown.record())
    }

    pub fn better_line(&self) -> Option<Line> {
        let open = self.open.as_ref()?;
        open.review
            .mistake(open.step())
            .map(|mistake| mistake.better)
    }

    pub fn view<A: From<ReviewAction>>(&self, game: &Game) -> Option<Element<A>> {
        let open = self.open.as_ref()?;
        let commentary = open.commentary(game);
        let purple = if game.setup().starts == Pen::Purple {
            Player::First
        } else {
            Player::Second
        };
        let Person { name, who } = Person::at(game.lineup(), purple.seat());
        let panel = el("div", "dab-review")
            .attr_if(open.review.next_to_solve().is_none(), "data-complete", "")
            .child(open.buttons())
            .child(el("p", "dab-step").child(commentary.step(&open.shown)))
            .child(margin_graph(&open.review, purple, open.step()).embedded())
            .child(el("p", "dab-key").child(say!(ReviewGraphKey, who, name)))
            .child(el("p", "").child(commentary.summary()))
            .child(open.mistakes(&commentary));
        Some(panel)
    }

    fn solve_next(&mut self, game: &Game, host: &mut Host) -> Option<String> {
        let open = self.open.as_ref()?;
        let Some(position) = open.review.next_to_solve() else {
            return Some(open.commentary(game).summary());
        };
        self.asker
            .ask(Task::Advise, &position, MS_FOR_A_POSITION, host);
        None
    }

    fn go_to(&mut self, step: usize, game: &Game) -> Option<Upshot> {
        let open = self.open.as_mut()?;
        open.shown = open.review.position_at(step);
        Some(Upshot::Say(open.commentary(game).step(&open.shown)))
    }
}

impl Open {
    fn step(&self) -> usize {
        self.shown.moves().len()
    }

    fn commentary<'a>(&'a self, game: &'a Game) -> Commentary<'a> {
        Commentary {
            review: &self.review,
            game,
            lacks_engine: self.lacks_engine,
        }
    }

    fn buttons<A: From<ReviewAction>>(&self) -> Element<A> {
        let step = self.step();
        let is_before_end = step < self.review.last_step();
        let back = button(say!(ReviewBack), ReviewAction::GoTo(step.saturating_sub(1)));
        el("div", "dab-steps")
            .child(back.is(Landmark::ReviewBack).enabled(step > 0))
            .child(button(say!(ReviewForward), ReviewAction::GoTo(step + 1)).enabled(is_before_end))
            .child(button(say!(ReviewTryAgain), ReviewAction::TryFromHere).enabled(is_before_end))
    }

    fn mistakes<A: From<ReviewAction>>(&self, commentary: &Commentary<'_>) -> Element<A> {
        let entries = commentary.peoples_mistakes().into_iter().map(|mistake| {
            let text = say!(
                ReviewEntry,
                number = mistake.step + 1,
                mistake = commentary.mistake(mistake)
            );
            let entry = button(text, ReviewAction::ShowMistake(mistake.step))
                .class_if(mistake.lost_the_game, "decisive")
                .attr_if(mistake.step == self.step(), "aria-current", "step");
            el("li", "").child(entry)
        });
        el("ul", "dab-mistakes").children(entries)
    }
}
