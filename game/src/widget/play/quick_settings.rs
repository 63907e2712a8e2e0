//! The quick settings bar, which shows the opponent and the board size, each between two arrows
//! that change it.

use engine::opponent::Level;
use engine::rules::{Edges, Size};

use super::action::{Action, MenuAction, MenuPage};
use super::stats::Stats;
use crate::catalogue::say;
use crate::session::{Controller, Setup};
use crate::view::{Element, button, el, text};

/// With more columns or rows than this, lines become too small to tap easily on a phone.
const LARGEST_WITHOUT_ZOOM: u8 = 6;

pub struct QuickSettings<'a> {
    pub setup: Setup,
    pub stats: &'a Stats,
    pub has_started: bool,
    pub is_zoomed: bool,
    pub is_full_screen: bool,
}

pub fn can_zoom(size: Size) -> bool {
    size.columns().max(size.rows()) > LARGEST_WITHOUT_ZOOM
}

impl QuickSettings<'_> {
    pub fn view(&self) -> Element<Action> {
        let zoom = can_zoom(self.setup.size).then(|| {
            self.icon("zoom", say!(PickZoom), Some(Action::ToggleZoom))
                .attr("aria-pressed", self.is_zoomed)
        });
        let exit = self.is_full_screen.then(|| {
            self.icon(
                "close",
                say!(PickExitFullScreen),
                Some(Action::FullScreen(false)),
            )
        });
        el("div", "dab-picks")
            .child(self.opponent())
            .child(el("span", "dab-slot").child(zoom))
            .child(self.board())
            .child(exit)
    }

    fn opponent(&self) -> Element<Action> {
        let opponent = text::opponent(self.setup);
        let step = |offset| next_opponent(self.setup, offset).map(Action::from);
        let label = self.label(say!(PickOpponent, opponent), opponent);
        el("div", "dab-stepper opponent")
            .child(self.icon("previous", say!(PickPreviousOpponent), step(-1)))
            .child(
                label.child(
                    self.stats
                        .level_dots(self.setup)
                        .map(Element::with_any_action),
                ),
            )
            .child(self.icon("next", say!(PickNextOpponent), step(1)))
    }

    fn board(&self) -> Element<Action> {
        let Setup { size, edges, .. } = self.setup;
        let step = |boxes| {
            let size = Size::new(
                size.columns().wrapping_add_signed(boxes),
                size.rows().wrapping_add_signed(boxes),
            )?;
            Some(Setup { size, ..self.setup }.into())
        };
        let label = self.label(
            say!(PickBoard, board = text::board(size, edges)),
            text::size(size),
        );
        let edges =
            (edges != Edges::Open).then(|| el("small", "").child(" ").child(text::edges(edges)));
        el("div", "dab-stepper")
            .child(self.icon("previous", say!(PickSmaller), step(-1)))
            .child(label.child(edges))
            .child(self.icon("next", say!(PickLarger), step(1)))
    }

    fn label(&self, spoken: String, shown: String) -> Element<Action> {
        // Long labels are set in smaller type, so that the arrows stay where they are.
        let letters = shown.chars().count();
        button(shown, MenuAction::Show(MenuPage::Main))
            .class("dab-pick")
            .class_if(letters > 7, "long")
            .class_if(letters > 9, "longer")
            .attr("aria-label", spoken)
            .enabled(self.has_started)
    }

    /// Renders an icon button. Without an action it is disabled, and just selects the current
    /// setup.
    fn icon(&self, picture: &str, name: String, action: Option<Action>) -> Element<Action> {
        icon_button(picture, name, action.unwrap_or(self.setup.into()))
            .enabled(self.has_started && action.is_some())
    }
}

/// Renders a button with no text. `picture` is the CSS class that draws its icon.
pub fn icon_button(picture: &str, name: String, action: Action) -> Element<Action> {
    button(String::new(), action)
        .class("dab-icon")
        .class(picture)
        .attr("aria-label", &name)
        .attr("title", name)
}

/// Returns the setup with the next (`offset` is 1) or previous (-1) opponent. The order is the
/// computer's levels, then a friend, then more players.
fn next_opponent(setup: Setup, offset: isize) -> Option<Setup> {
    let Setup { level, lineup, .. } = setup;
    let (level, lineup) = match (lineup.players(), lineup.computers()) {
        (2, 0) if offset < 0 => (Level::Expert, lineup.against(Controller::Computer)),
        (2, 1) if level == Level::Expert && offset > 0 => (level, lineup.against(Controller::Here)),
        (2, 1) => (level.offset(offset)?, lineup),
        (3, _) if offset < 0 => (level, lineup.for_players(2).against(Controller::Here)),
        (players, _) => (
            level,
            lineup.for_players(players.wrapping_add_signed(offset)),
        ),
    };
    Some(Setup {
        level,
        lineup,
        ..setup
    })
    .filter(|next| *next != setup)
}
