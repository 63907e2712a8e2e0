//! How likely a player is to win, to draw and to lose: as the search works with it, and as it is
//! shown.

use std::cmp::Ordering;
use std::fmt;

/// An estimate of how a game ends for one player, in whole percentages that add up to 100. It is
/// never a proof, so none of them is 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Chances {
    /// The chance of winning.
    pub win: u8,
    /// The chance of a draw, which is zero on a board with an odd number of boxes.
    pub draw: u8,
    /// The chance of losing.
    pub loss: u8,
}

// Not part of the stable API.
#[doc(hidden)]
impl Chances {
    /// Returns the chances, or `None` if they add up to more than 100.
    pub fn new(win: u8, loss: u8) -> Option<Self> {
        let draw = 100_u8.checked_sub(win)?.checked_sub(loss)?;
        Some(Self { win, draw, loss })
    }

    /// Returns how much likelier a win is than a loss, from -100 to 100.
    pub fn advantage(self) -> i8 {
        self.win as i8 - self.loss as i8
    }

    /// Returns the opponent's chances.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self {
            win: self.loss,
            loss: self.win,
            ..self
        }
    }

    /// Parses the text that `Display` writes.
    pub fn read(text: &str) -> Option<Self> {
        let mut numbers = text.split('/').map(str::parse);
        let (win, loss) = (numbers.next()?.ok()?, numbers.nth(1)?.ok()?);
        Self::new(win, loss)
    }
}

/// Writes the chances of a win, a draw and a loss, such as `55/30/15`.
impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.win, self.draw, self.loss)
    }
}

/// The chances of a win and of a loss, from 0 to 1. The rest is a draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Probabilities {
    pub win: f32,
    pub loss: f32,
}

impl Probabilities {
    pub fn new(win: f32, loss: f32) -> Self {
        Self { win, loss }
    }

    /// Returns those of a player whose final margin compares with zero as `result` says.
    pub fn certain(result: Ordering) -> Self {
        Self::new(result.is_gt().into(), result.is_lt().into())
    }

    /// Returns the points to expect, with one for a win and a half for a draw.
    pub fn points(self) -> f32 {
        (1.0 + self.win - self.loss) / 2.0
    }

    /// Returns the opponent's.
    #[must_use]
    pub fn reversed(self) -> Self {
        Self::new(self.loss, self.win)
    }

    /// Multiplies the odds of winning by `factor`, and those of not losing too.
    #[must_use]
    pub fn with_odds_times(self, factor: f32) -> Self {
        let scaled = |chance: f32| factor * chance / (factor * chance + (1.0 - chance));
        Self::new(scaled(self.win), 1.0 - scaled(1.0 - self.loss))
    }

    /// Rounds to percentages, and keeps each short of a certainty.
    pub fn rounded(self, can_draw: bool) -> Chances {
        let percent = |share: f32| (100.0 * share).round() as u8;
        let win = percent(self.win).min(99);
        let loss = match can_draw {
            true => percent(self.loss).min(99).min(100 - win),
            false => 100 - win.max(1),
        };
        let (win, loss) = match (win, loss) {
            (0, 0) => (1, 1),
            _ if can_draw => (win, loss),
            _ => (100 - loss, loss),
        };
        Chances {
            win,
            draw: 100 - win - loss,
            loss,
        }
    }
}
