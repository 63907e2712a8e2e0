use serde::{Deserialize, Serialize};

use crate::opponent::Level;
use crate::rules::{Player, Size};

pub const MENU_SIZES: [Size; 4] = [Size::square(3), Size::square(4), Size::square(5), Size::square(6)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Computer,
    Friend,
}

/// A pen. The visitor is always purple.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[serde(alias = "you", alias = "visitor", alias = "p1")]
    Purple,
    #[serde(alias = "computer", alias = "cpu", alias = "friend", alias = "p2")]
    Teal,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Purple, Self::Teal];

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Purple => Self::Teal,
            Self::Teal => Self::Purple,
        }
    }

    /// The side that started, given that this one is `player`.
    #[must_use]
    pub fn starter_when(self, player: Player) -> Self {
        if player == Player::First { self } else { self.other() }
    }
}

/// What the menu sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub size: Size,
    pub mode: Mode,
    pub level: Level,
    pub starts: Side,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: Size::square(4), mode: Mode::Computer, level: Level::Medium, starts: Side::Purple }
    }
}

impl Setup {
    pub fn side(self, player: Player) -> Side {
        if player == Player::First { self.starts } else { self.starts.other() }
    }

    pub fn player(self, side: Side) -> Player {
        if side == self.starts { Player::First } else { Player::Second }
    }

    pub fn is_computer(self, player: Player) -> bool {
        self.mode == Mode::Computer && self.side(player) == Side::Teal
    }
}
