//! What makes a position an example of each idea, and what to say about it.

use crate::coach::Reason;
use crate::opponent::thumb;
use crate::rules::LineSet;
use crate::theory::{Offer, captures, handback, pieces, sacrifice, safe_lines, take_free};
use crate::{Player, Position};

use super::study::{Study, wants_even};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    Claiming,
    SafeLine,
    Cheapest,
    DoubleDeal,
    TakeAll,
    Pair,
    Loop,
    ChainCount,
    EarlySacrifice,
}

impl Theme {
    #[rustfmt::skip]
    pub const ALL: [Self; 9] = [
        Self::Claiming, Self::SafeLine, Self::Cheapest, Self::DoubleDeal, Self::TakeAll, Self::Pair, Self::Loop,
        Self::ChainCount, Self::EarlySacrifice,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Claiming => "Claiming boxes",
            Self::SafeLine => "Safe lines",
            Self::Cheapest => "Cheapest sacrifice",
            Self::DoubleDeal => "Double-deal",
            Self::TakeAll => "Count first",
            Self::Pair => "Pairs",
            Self::Loop => "Loops",
            Self::ChainCount => "Long chain rule",
            Self::EarlySacrifice => "Early sacrifice",
        }
    }

    pub fn prompt(self, position: &Position) -> String {
        let seat = if position.turn() == Player::First {
            "first"
        } else {
            "second"
        };
        let parity = if wants_even(position) { "even" } else { "odd" };
        match self {
            Self::Claiming => "There are boxes for the taking. Win in one turn.".to_owned(),
            Self::SafeLine => {
                "Nearly every line gives something away. Find one that does not.".to_owned()
            }
            Self::Cheapest | Self::Pair => {
                "No safe line is left. Choose what to give away, and how.".to_owned()
            }
            Self::DoubleDeal | Self::TakeAll | Self::Loop => {
                "Boxes are on offer. How many should you take?".to_owned()
            }
            Self::ChainCount => {
                format!("You moved {seat}, so you want an {parity} number of long chains.")
            }
            Self::EarlySacrifice => {
                format!(
                    "You moved {seat}, and want an {parity} number of long chains. No safe line will do."
                )
            }
        }
    }

    /// Why the solution works, or `None` if the position is not a clear example.
    pub fn explain(self, study: &mut Study<'_>) -> Option<String> {
        let offer = Offer::on(study.board);
        match self {
            Self::Claiming | Self::DoubleDeal | Self::TakeAll | Self::Loop => {
                self.explain_taking(study, offer)
            }
            _ if offer.boxes > 0 => None,
            Self::Cheapest | Self::Pair => self.explain_giving(study),
            Self::SafeLine | Self::ChainCount | Self::EarlySacrifice => {
                self.explain_steering(study)
            }
        }
    }

    fn explain_taking(self, study: &mut Study<'_>, offer: Offer) -> Option<String> {
        let (board, all) = (study.board, offer.boxes);
        let is_enough = all as i8 - offer.rest.unclaimed() as i8 >= study.target;
        if self == Self::Claiming {
            require(all >= 3 && is_enough && study.winners == captures(board))?;
            return Some(format!(
                "Start with {}. Each box earns another line, so the run is all yours.",
                either(study.winners)
            ));
        }
        let (take, give) = study.take_or_hand_back()?;
        let (if_taken, if_given) = (study.score(take), study.score(give));
        match (self, offer.handback?) {
            (Self::DoubleDeal, 2)
                if take < study.target
                    && all >= 3
                    && captures(board).len() == 1
                    && study.winners == captures(board) =>
            {
                let (_, board) = take_free(board);
                let far_end = handback(board, captures(board).first()?)?.line;
                Some(format!(
                    "Take {}, then hand back the last two with {far_end}. Taking all {all} would leave you to open what is left, and end {if_taken}.",
                    boxes(all - 2)
                ))
            }
            (Self::Loop, 4) if take < study.target && all >= 6 => Some(format!(
                "Take {}, then split the last four into two pairs. Taking all {all} gives up control, and ends {if_taken}.",
                boxes(all - 4)
            )),
            (Self::TakeAll, cost)
                if give < study.target && all >= 3 && offer.rest.unclaimed() >= 3 =>
            {
                Some(format!(
                    "Take all {all}. Here control is not worth its price: handing back {cost} would end {if_given}."
                ))
            }
            _ => None,
        }
    }

    fn explain_giving(self, study: &mut Study<'_>) -> Option<String> {
        let (board, winners, cheapest) = (study.board, study.winners, thumb::medium(study.board));
        let all_are = |is_wanted: fn(Reason) -> bool| {
            winners
                .iter()
                .all(|line| is_wanted(Reason::of(board, line)))
        };
        let given = sacrifice(board, winners.first()?);
        match self {
            Self::Cheapest
                if winners == cheapest
                    && given == 1
                    && winners.len() <= 3
                    && pieces(board).len() >= 2 =>
            {
                study.is_won_by_simple_play()?;
                Some(format!(
                    "Give away a single box, with {}. The computer takes it, and must then give you more.",
                    either(winners)
                ))
            }
            Self::Pair
                if all_are(|reason| reason == Reason::PairByItsMiddle)
                    && given == sacrifice(board, cheapest.first()?) =>
            {
                let by_an_end = study.best_of(cheapest - winners)?;
                Some(format!(
                    "Give a pair by its middle, {}. Open it at an end and the computer hands it back, for {}.",
                    either(winners),
                    study.score(by_an_end)
                ))
            }
            _ => None,
        }
    }

    fn explain_steering(self, study: &mut Study<'_>) -> Option<String> {
        let (board, winners, safe) = (study.board, study.winners, safe_lines(study.board));
        let chains = |number| count(number, "long chain", "long chains");
        match self {
            Self::SafeLine if winners == safe => {
                study.is_won_by_simple_play()?;
                Some(format!(
                    "Only {} gives no box a third side. Then it is the computer that has to give.",
                    either(safe)
                ))
            }
            Self::ChainCount
                if (winners - safe).is_empty()
                    && winners.len() <= 2
                    && winners.len() * 3 <= safe.len() =>
            {
                let number = study.long_chains_by_the_rule()?;
                let other = study.best_of(safe - winners)?;
                Some(format!(
                    "Draw {}. It can lead to {}, with the computer opening first. Any other safe line ends {} at best.",
                    either(winners),
                    chains(number),
                    study.score(other)
                ))
            }
            Self::EarlySacrifice if (winners & safe).is_empty() && winners.len() <= 2 => {
                let given = sacrifice(board, winners.first()?);
                require(given <= 2 && winners.iter().all(|line| sacrifice(board, line) == given))?;
                let (number, other) = (study.long_chains_by_the_rule()?, study.best_of(safe)?);
                Some(format!(
                    "Give away {} now, with {}. It can lead to {}, with the computer opening first. A safe line ends {} at best.",
                    boxes(given),
                    either(winners),
                    chains(number),
                    study.score(other)
                ))
            }
            _ => None,
        }
    }
}

fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

fn either(lines: LineSet) -> String {
    lines
        .iter()
        .map(|line| line.to_string())
        .collect::<Vec<_>>()
        .join(" or ")
}

fn count(number: usize, thing: &str, things: &str) -> String {
    format!("{number} {}", if number == 1 { thing } else { things })
}

fn boxes(number: u8) -> String {
    count(number.into(), "box", "boxes")
}
