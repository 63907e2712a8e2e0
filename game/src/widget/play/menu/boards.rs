//! The menu page for choosing any board size, and which edges start drawn.

use engine::rules::{Edges, Size};

use super::{Menu, back_button};
use crate::catalogue::say;
use crate::session::Setup;
use crate::view::{Element, el, text};
use crate::widget::play::Action;

impl Menu {
    pub(super) fn boards_page(&self, setup: Setup) -> Element<Action> {
        let (mut across, mut down) = (self.choices("across", setup), self.choices("down", setup));
        let sized = |size: Option<Size>| Setup {
            size: size.unwrap_or(setup.size),
            ..setup
        };
        for boxes in 1..=Size::MAX {
            across.add(
                boxes.to_string(),
                sized(Size::new(boxes, setup.size.rows())),
            );
            down.add(
                boxes.to_string(),
                sized(Size::new(setup.size.columns(), boxes)),
            );
        }
        let mut starts = self.choices("edges", setup);
        for edges in Edges::ALL {
            let choice = edges.fits(setup.size).then_some(Setup { edges, ..setup });
            starts.add_option(text::edges(edges), choice, None, None);
        }
        el("div", "dab-menu-page")
            .child(across.titled(say!(MenuAcross)))
            .child(down.titled(say!(MenuDown)))
            .child(starts.titled(say!(MenuEdges)))
            .child(back_button())
    }
}
