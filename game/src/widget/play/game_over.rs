//! The card that covers the board when a game has just ended, with the result and one next step.

use engine::Random;
use engine::opponent::Level;

use super::action::Action;
use super::loss_advice::LossAdvice;
use super::quick_settings::icon_button;
use super::stats::Stats;
use crate::catalogue::{paragraph, say};
use crate::session::{Controller, Game, Outcome, Pen, Setup, Summary};
use crate::view::{Element, button, character, el, text};
use crate::widget::Host;
use crate::widget::parts::GameAction;

const WINS_BEFORE_MOVING_UP: u32 = 3;
const LOSSES_BEFORE_MOVING_DOWN: u32 = 3;
/// How long after a game's end the card is still shown. This is long enough to read a lesson and
/// come back.
const RECENT_MS: u64 = 30 * 60 * 1000;
const CONFETTI_OF_EACH_COLOUR: usize = 22;

pub struct GameOverCard {
    /// The advice about the game, if the visitor lost to the computer.
    pub advice: Option<LossAdvice>,
}

/// A remark about the visitor's wins or losses so far, and perhaps another level to try.
#[derive(Default)]
struct Feedback {
    message: Option<String>,
    suggestion: Option<Level>,
}

/// Returns whether a person, rather than the computer, has won.
pub fn has_person_won(game: &Game) -> bool {
    game.state()
        .winner()
        .is_some_and(|seat| game.lineup().controller(game.lineup().pen(seat)) == Controller::Here)
}

/// Returns whether `game` was played to its end a short while ago.
pub fn has_just_ended(game: &Game, now: u64) -> bool {
    game.state().is_over()
        && game.has_human_move()
        && now < game.played_at.saturating_add(RECENT_MS)
}

impl GameOverCard {
    pub fn new(game: &Game, host: &mut Host) -> Self {
        Self {
            advice: LossAdvice::begin(game, host),
        }
    }

    /// Renders, for a live region, what the card adds to the result. Each paragraph is spoken when
    /// it appears.
    pub fn announcement(&self, game: &Game, stats: &Stats) -> Vec<Element<Action>> {
        let feedback = Feedback::after(game, stats).unwrap_or_default();
        let (label, _) = next_step(game, feedback.suggestion);
        let card = paragraph(&[
            feedback.message.unwrap_or_default(),
            say!(FinaleNext, label),
        ]);
        let advice = self.advice.as_ref().and_then(LossAdvice::spoken);
        [card]
            .into_iter()
            .chain(advice)
            .map(|text| el("p", "").child(text))
            .collect()
    }

    pub fn view(&self, game: &Game, stats: &Stats) -> Element<Action> {
        let (roster, state) = (game.roster(), game.state());
        let pen = state
            .winner()
            .map_or("drawn", |seat| roster.pen(seat).key());
        let feedback = Feedback::after(game, stats).unwrap_or_default();
        let (label, action) = next_step(game, feedback.suggestion);
        let emblem = state.winner().and_then(|seat| text::emblem(roster, seat));
        let card = el("div", "dab-card")
            .class(pen)
            .attr("role", "group")
            .attr("aria-label", say!(FinaleLabel))
            .child(emblem.map(character::picture))
            .child(el("p", "dab-headline").child(text::status(game.record(), roster)))
            .child(feedback.message.map(|message| el("p", "").child(message)))
            .child(self.advice.as_ref().map(LossAdvice::view))
            .child(button(label, action).class("primary"))
            .child(icon_button(
                "close",
                say!(FinaleClose),
                Action::CloseGameOver,
            ));
        el("div", "dab-finale")
            .child(has_person_won(game).then(|| confetti().with_any_action()))
            .child(card)
    }
}

impl Feedback {
    /// Returns the feedback on `game`, or `None` if there is none. A game gets none if it does not
    /// count, or if it was counted with another ending before an undo.
    fn after(game: &Game, stats: &Stats) -> Option<Self> {
        let result = game.result()?;
        if game.ending?.scores != game.state().scores() {
            return None;
        }
        let Summary {
            won, losing_streak, ..
        } = stats.summary_of(game.setup())?;
        let now = result.category.level;
        let name = character::name(now);
        let (message, suggestion) = match result.outcome {
            Outcome::Won => {
                let is_new = |&level: &Level| {
                    !stats.has_won(Setup {
                        level,
                        ..game.setup()
                    })
                };
                let higher = now
                    .offset(1)
                    .filter(is_new)
                    .filter(|_| won >= WINS_BEFORE_MOVING_UP);
                (say!(FinaleWinsAgainst, count = won, name), higher)
            }
            Outcome::Lost if losing_streak >= LOSSES_BEFORE_MOVING_DOWN => (
                say!(FinaleLossesTo, count = losing_streak, name),
                Some(now.offset(-1)?),
            ),
            Outcome::Lost | Outcome::Drawn => return None,
        };
        Some(Self {
            message: Some(message),
            suggestion,
        })
    }
}

/// Returns the label and the action of the card's button.
fn next_step(game: &Game, suggestion: Option<Level>) -> (String, Action) {
    let Some(level) = suggestion else {
        return (say!(FinaleAgain), GameAction::Again.into());
    };
    let label = say!(
        FinaleTry,
        name = character::name(level),
        level = text::level_name(level)
    );
    (
        label,
        Setup {
            level,
            ..game.setup()
        }
        .into(),
    )
}

/// Renders confetti as short lines, which are scattered in the same way every time.
fn confetti() -> Element {
    let mut random = Random::new(1);
    let mut between = |low: i32, high: i32| low + random.below((high - low + 1) as usize) as i32;
    let mut svg = el("svg", "dab-confetti")
        .attr("viewBox", "0 0 100 100")
        .attr("aria-hidden", true);
    for pen in Pen::ALL {
        let mut path = String::new();
        for _ in 0..CONFETTI_OF_EACH_COLOUR {
            let (x, y) = (between(2, 98), between(2, 98));
            path += &format!("M{x} {y}l{} {}", between(-2, 2), between(-2, 2));
        }
        svg = svg.child(el("path", pen.key()).attr("d", path));
    }
    svg
}
