//! The review of a finished game. The engine solves each position, from the end backwards, to find
//! the players' mistakes, and the model estimates those that are too early to solve.

use engine::coach::{Mistake, Review, final_score};
use engine::rules::{Line, LineSet, Player, Position, Record};
use engine::{Reply, Task};

use super::commentary::Commentary;
use super::{PageUrls, PendingRequest};
use crate::catalogue::say;
use crate::session::attempts::SavedMistake;
use crate::session::{Game, Pen};
use crate::storage::Kind;
use crate::view::forms::link;
use crate::view::text::Person;
use crate::view::{Element, ElementRef, button, el, margin_graph};
use crate::widget::{Command, Host, Ticket};

// With these limits, a review on 5×5 takes under ten seconds.
/// The solver works in slices. Over the whole game it may take this many more than one a position.
const SLICE_MS: u32 = 500;
const SPARE_SLICES: u8 = 6;
/// The model's time for all the positions that are not solved, and its least and most for each.
const ESTIMATES_MS: u32 = 2500;
const MS_PER_ESTIMATE: (u32, u32) = (30, 200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewAction {
    Toggle,
    /// Shows the position after the given number of moves.
    GoTo(usize),
    ShowMistake(usize),
    TryFromHere,
}

/// What the widget must do after a review action.
pub enum ReviewEffect {
    Say(String),
    PlayOn(Position),
}

/// The state of a review. Its methods take the game under review, and the review must be closed
/// when that game changes.
#[derive(Default)]
pub struct Reviewer {
    pending: PendingRequest,
    open: Option<OpenReview>,
}

struct OpenReview {
    review: Review,
    shown: Position,
    /// Whether the visitor has chosen a position to look at.
    has_stepped: bool,
    spare_slices: u8,
}

impl Reviewer {
    pub fn act(
        &mut self,
        action: ReviewAction,
        game: &Game,
        host: &mut Host,
    ) -> Option<ReviewEffect> {
        match action {
            ReviewAction::Toggle if self.open.is_some() => {
                self.close(host);
                None
            }
            ReviewAction::Toggle => {
                let shown = game.position().filter(Position::is_over)?;
                self.open = Some(OpenReview {
                    review: Review::new(shown.clone()),
                    shown,
                    has_stepped: false,
                    spare_slices: SPARE_SLICES,
                });
                // Scrolling comes first, because focusing would scroll further than the findings
                // need.
                host.commands
                    .push(Command::ScrollIntoView(ElementRef::Results));
                host.commands.push(Command::Focus(ElementRef::ReviewBack));
                self.solve_next(game, host).map(ReviewEffect::Say)
            }
            ReviewAction::GoTo(step) => self.go_to(step, game),
            ReviewAction::ShowMistake(step) => {
                host.commands
                    .push(Command::ScrollIntoView(ElementRef::Board));
                self.go_to(step, game)
            }
            ReviewAction::TryFromHere => {
                let shown = &self.open.as_ref()?.shown;
                (!shown.is_over()).then(|| ReviewEffect::PlayOn(shown.clone()))
            }
        }
    }

    /// Records the engine's reply, and returns the summary once the review is complete.
    pub fn on_reply(
        &mut self,
        ticket: Ticket,
        reply: &Reply,
        game: &Game,
        host: &mut Host,
    ) -> Option<String> {
        let reply = self.pending.accept(ticket, reply, host)?;
        let open = self.open.as_mut()?;
        match open.review.next_to_solve() {
            Some(_) if reply.value.is_none() && !reply.weakened && open.spare_slices > 0 => {
                open.spare_slices -= 1;
            }
            Some(position) => {
                open.review.record(reply.value, reply.line);
                if let Some(mistake) = own_mistake(&open.review, position.moves().len(), game) {
                    host.store.add(Kind::Mistake, &mistake);
                }
            }
            None => open
                .review
                .record_estimate(reply.line.zip(reply.chances.first().copied())),
        }
        self.solve_next(game, host)
    }

    pub fn close(&mut self, host: &mut Host) {
        self.pending.cancel(host);
        self.open = None;
    }

    /// Returns the position on the board, or `None` if the review is closed.
    pub fn shown(&self) -> Option<&Record> {
        self.open.as_ref().map(|open| open.shown.record())
    }

    /// Returns the line that was played from the position on the board and a better one, if that
    /// move is a mistake or the likely turning point.
    pub fn lines_to_mark(&self) -> Option<(Line, Option<Line>)> {
        let open = self.open.as_ref()?;
        if let Some(mistake) = open.review.mistake(open.step()) {
            return Some((mistake.played.line, Some(mistake.better)));
        }
        let point = open.review.likely_turning_point()?;
        (point.step == open.step()).then_some((point.played.line, point.better))
    }

    /// Renders the review. Each part has a fixed height, so that nothing moves as the findings
    /// arrive.
    pub fn view<A: From<ReviewAction>>(
        &self,
        game: &Game,
        page_urls: &PageUrls,
    ) -> Option<Element<A>> {
        let open = self.open.as_ref()?;
        let commentary = open.commentary(game);
        let purple = if game.lineup().starts() == Pen::Purple {
            Player::First
        } else {
            Player::Second
        };
        let Person { name, who } = Person::at(game.roster(), purple.seat());
        let findings = el("div", "dab-findings")
            .is(ElementRef::Results)
            .child(open.buttons())
            .child(el("p", "dab-step").child(commentary.step(&open.shown)))
            .child(el("p", "dab-summary").child(commentary.summary()));
        let key = el("ul", "dab-notice dab-legend")
            .child(el("li", "played").child(say!(ReviewKeyPlayed)))
            .child(el("li", "better").child(say!(ReviewKeyBetter)));
        let analysis = page_urls
            .analysis_of(game.record(), game.lineup().starts())
            .map(|href| link(say!(ReviewAnalyse), &format!("{href}&at={}", open.step())));
        let panel = el("div", "dab-review")
            .attr_if(commentary.next_position().is_none(), "data-complete", "")
            .child(findings.child(key))
            .child(open.mistakes(&commentary))
            .child(margin_graph(&open.review, purple, open.step()).with_any_action())
            .child(el("p", "dab-key").child(say!(ReviewGraphKey, who, name)))
            .child(el("p", "dab-links").child(analysis));
        Some(panel)
    }

    fn solve_next(&mut self, game: &Game, host: &mut Host) -> Option<String> {
        let open = self.open.as_mut()?;
        // Solving the opening can take many more seconds, so the worst mistake so far is shown
        // meanwhile.
        let step = open.commentary(game).step_to_show();
        if let Some(step) = step.filter(|_| !open.has_stepped) {
            open.shown = open.review.position_at(step);
        }
        if let Some(position) = open.review.next_to_solve() {
            self.pending
                .ask(Task::Rank(LineSet::EMPTY), &position, SLICE_MS, host);
            return None;
        }
        if let Some(position) = open.review.next_to_estimate() {
            let (least, most) = MS_PER_ESTIMATE;
            let ms = (ESTIMATES_MS / open.review.unsolved().count() as u32).clamp(least, most);
            self.pending.ask(Task::Estimate, &position, ms, host);
            return None;
        }
        Some(open.commentary(game).summary())
    }

    fn go_to(&mut self, step: usize, game: &Game) -> Option<ReviewEffect> {
        let open = self.open.as_mut()?;
        open.shown = open.review.position_at(step);
        open.has_stepped = true;
        Some(ReviewEffect::Say(open.commentary(game).step(&open.shown)))
    }
}

/// Returns the move from position `step` as a mistake to save, if the visitor played it and it is
/// proven to have cost boxes.
fn own_mistake(review: &Review, step: usize, game: &Game) -> Option<SavedMistake> {
    let Mistake { played, cost, .. } = review.mistake(step)?;
    if game.lineup().visitor() != Some(played.seat) || !game.was_played_here(step) {
        return None;
    }
    let margin = review.margin(step, Player::at(played.seat))?;
    let game = review.position_at(step + 1);
    let (best, _) = final_score(&game, margin);
    Some(SavedMistake { game, best, cost })
}

impl OpenReview {
    fn step(&self) -> usize {
        self.shown.moves().len()
    }

    fn commentary<'a>(&'a self, game: &'a Game) -> Commentary<'a> {
        Commentary {
            review: &self.review,
            game,
        }
    }

    fn buttons<A: From<ReviewAction>>(&self) -> Element<A> {
        let step = self.step();
        let is_before_end = step < self.review.last_step();
        let back = button(say!(ReviewBack), ReviewAction::GoTo(step.saturating_sub(1)));
        el("div", "dab-steps")
            .child(back.is(ElementRef::ReviewBack).enabled(step > 0))
            .child(button(say!(ReviewForward), ReviewAction::GoTo(step + 1)).enabled(is_before_end))
            .child(button(say!(ReviewTryAgain), ReviewAction::TryFromHere).enabled(is_before_end))
    }

    /// Renders the list of mistakes with the latest first, which is the order in which they are
    /// found.
    fn mistakes<A: From<ReviewAction>>(&self, commentary: &Commentary<'_>) -> Element<A> {
        let entry = |step: usize, mistake: String, class| {
            let text = say!(ReviewEntry, number = step + 1, mistake);
            let entry = button(text, ReviewAction::ShowMistake(step))
                .class(class)
                .attr_if(step == self.step(), "aria-current", "step");
            el("li", "").child(entry)
        };
        let proven = commentary
            .human_mistakes()
            .into_iter()
            .rev()
            .map(|mistake| {
                let class = if mistake.lost_the_game {
                    "decisive"
                } else {
                    "proven"
                };
                entry(mistake.step, commentary.mistake(mistake), class)
            });
        let likely = (commentary.human_turning_point())
            .map(|point| entry(point.step, commentary.turning_point(point), "likely"));
        el("ul", "dab-mistakes").children(proven).child(likely)
    }
}
