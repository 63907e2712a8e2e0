use super::{Controller, Lineup, Pen};
use crate::opponent::Level;
use crate::rules::Size;

pub const MENU_SIZES: [Size; 4] = [
    Size::square(3),
    Size::square(4),
    Size::square(5),
    Size::square(6),
];

/// Who the visitor plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    any(test, feature = "site"),
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Mode {
    /// One of the levels.
    Computer,
    /// Someone at the same screen.
    Friend,
}

/// What the menu sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(test, feature = "site"), derive(serde::Serialize))]
pub struct Setup {
    /// The board.
    pub size: Size,
    /// The opponent.
    pub mode: Mode,
    /// How the computer plays, if it does.
    pub level: Level,
    /// Who draws first.
    pub starts: Pen,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            size: Size::square(4),
            mode: Mode::Computer,
            level: Level::Medium,
            starts: Pen::Purple,
        }
    }
}

impl Setup {
    pub(crate) fn lineup(self) -> Lineup {
        let opponent = if self.mode == Mode::Computer {
            Controller::Computer
        } else {
            Controller::Here
        };
        Lineup::of_two(opponent, self.starts)
    }
}
