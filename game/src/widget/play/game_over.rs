//! The card that covers the board when a game has just ended, with the result and what to do next.

use engine::Random;
use engine::opponent::Level;

use super::action::Action;
use super::loss_advice::LossAdvice;
use super::quick_settings::icon_button;
use super::stats::Stats;
use crate::catalogue::{list, paragraph, say};
use crate::session::{Game, Outcome, Pen, Setup, Summary};
use crate::view::text::{self, Person};
use crate::view::{Element, button, el};
use crate::widget::Host;
use crate::widget::parts::{GameAction, ReviewAction};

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
        .is_some_and(|seat| !game.lineup().is_computer(seat))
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
        let choices = list(
            choices(game, feedback.suggestion)
                .into_iter()
                .map(|(label, _)| label),
        );
        let card = paragraph(&[
            feedback.message.unwrap_or_default(),
            say!(FinaleChoices, choices),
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
        let headline = match state.winner().map(|seat| Person::at(roster, seat)) {
            Some(Person { name, who }) => say!(FinaleWon, who, name),
            None => text::tie(state, roster).unwrap_or_else(|| say!(FinaleDrawn)),
        };
        let pen = state
            .winner()
            .map_or("drawn", |seat| roster.pen(seat).key());
        let feedback = Feedback::after(game, stats).unwrap_or_default();
        let card = el("div", "dab-card")
            .class(pen)
            .attr("role", "group")
            .attr("aria-label", say!(FinaleLabel))
            .child(el("p", "dab-headline").child(headline))
            .child(el("p", "dab-tally").child(text::score(roster, state.scores())))
            .child(beaten(game.setup(), stats).map(Element::with_any_action))
            .child(feedback.message.map(|message| el("p", "").child(message)))
            .child(self.advice.as_ref().map(LossAdvice::view))
            .child(buttons(game, feedback.suggestion))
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
        let level = text::level_name(now);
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
                (say!(FinaleWins, count = won, level), higher)
            }
            Outcome::Lost if losing_streak >= LOSSES_BEFORE_MOVING_DOWN => (
                say!(FinaleLosses, count = losing_streak, level),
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

fn beaten(setup: Setup, stats: &Stats) -> Option<Element> {
    let levels = Level::all().filter(|&level| stats.has_won(Setup { level, ..setup }));
    let levels = list(levels.map(text::level_name));
    let spoken = match levels.is_empty() {
        true => say!(FinaleNoneBeaten),
        false => say!(FinaleBeaten, levels),
    };
    let level_dots = stats.level_dots(setup)?;
    Some(
        el("p", "dab-beaten")
            .attr("role", "img")
            .attr("aria-label", &spoken)
            .attr("title", spoken)
            .child(level_dots),
    )
}

/// Returns the labels and actions of the card's buttons, with the recommended one first.
fn choices(game: &Game, suggestion: Option<Level>) -> Vec<(String, Action)> {
    let other_level = suggestion.map(|level| {
        let label = say!(FinaleTry, level = text::level_name(level));
        (
            label,
            Setup {
                level,
                ..game.setup()
            }
            .into(),
        )
    });
    let again = (say!(FinaleAgain), GameAction::Again.into());
    let review =
        (game.lineup().players() == 2).then(|| (say!(FinaleReview), ReviewAction::Toggle.into()));
    other_level
        .into_iter()
        .chain([again])
        .chain(review)
        .collect()
}

fn buttons(game: &Game, suggestion: Option<Level>) -> Element<Action> {
    let choices = choices(game, suggestion).into_iter().enumerate();
    let buttons = choices
        .map(|(index, (label, action))| button(label, action).class_if(index == 0, "primary"));
    el("div", "dab-buttons").children(buttons)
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
