use serde::{Deserialize, Serialize};

use super::{Controller, Lineup, Participant, Pen};
use crate::opponent::Level;
use crate::rules::{BySeat, Size};

pub const MENU_SIZES: [Size; 4] = [Size::square(3), Size::square(4), Size::square(5), Size::square(6)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Computer,
    Friend,
}

/// What the menu sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub size: Size,
    pub mode: Mode,
    pub level: Level,
    pub starts: Pen,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: Size::square(4), mode: Mode::Computer, level: Level::Medium, starts: Pen::Purple }
    }
}

impl Setup {
    pub fn lineup(self) -> Lineup {
        let opponent = if self.mode == Mode::Computer { Controller::Computer } else { Controller::Here };
        let purple = Participant { pen: Pen::Purple, controller: Controller::Here };
        let teal = Participant { pen: Pen::Teal, controller: opponent };
        Lineup(if self.starts == Pen::Purple { BySeat::two(purple, teal) } else { BySeat::two(teal, purple) })
    }
}
