//! The menu's first page: a group each for the opponent, the board, who starts and this game.

use engine::opponent::Level;
use engine::rules::{Edges, Size};

use super::{Menu, MenuContext};
use crate::catalogue::say;
use crate::session::{Controller, Game, Setup};
use crate::view::{Element, button, character, el, text};
use crate::widget::parts::GameAction;
use crate::widget::play::{Action, MenuAction, MenuPage};

const USUAL_SIZES: [Size; 4] = [
    Size::square(3),
    Size::square(4),
    Size::square(5),
    Size::square(6),
];

impl Menu {
    pub(super) fn main_page(&self, context: MenuContext<'_>) -> Element<Action> {
        let setup = context.game.setup();
        let has_rare_board = !USUAL_SIZES.contains(&setup.size) || setup.edges != Edges::Open;
        let row = |choices, label, page, is_in_use| {
            let more = button(label, MenuAction::Show(page)).class_if(is_in_use, "chosen");
            el("div", "dab-menu-row").child(choices).child(more)
        };
        el("div", "dab-menu-page")
            .child(self.opponents(context))
            .child(row(
                self.sizes(setup),
                say!(MenuMoreBoards),
                MenuPage::Boards,
                has_rare_board,
            ))
            .child(row(
                self.starters(context.game),
                say!(MenuMorePlayers),
                MenuPage::Players,
                setup.lineup.players() > 2,
            ))
            .child(self.buttons(context))
    }

    fn opponents(&self, context: MenuContext<'_>) -> Element<Action> {
        let setup = context.game.setup();
        let with_computer = match setup.lineup.computers() {
            0 => setup.lineup.against(Controller::Computer),
            _ => setup.lineup,
        };
        let mut choices = self.choices("opponent", setup);
        for level in Level::all() {
            let choice = Setup {
                level,
                lineup: with_computer,
                ..setup
            };
            let beaten_title = context.stats.has_won(choice).then(|| say!(MenuBeaten));
            choices.add_option(
                text::level_name(level),
                setup.allows(level).then_some(choice),
                beaten_title,
                Some(character::outline(level)),
            );
        }
        let lineup = setup.lineup.against(Controller::Here);
        let friend = Some(Setup { lineup, ..setup });
        choices.add_option(say!(MenuFriend), friend, None, Some(character::FRIENDS));
        choices.titled(say!(PickOpponent, opponent = text::opponent(setup)))
    }

    fn sizes(&self, setup: Setup) -> Element<Action> {
        let mut choices = self.choices("size", setup);
        for size in USUAL_SIZES {
            choices.add(text::size(size), Setup { size, ..setup });
        }
        choices.titled(say!(MenuSize))
    }

    fn starters(&self, game: &Game) -> Element<Action> {
        let (setup, roster) = (game.setup(), game.roster());
        let mut choices = self.choices("starts", setup);
        for seat in roster.by_pen() {
            let lineup = roster.started_by(roster.pen(seat));
            let name = match roster.players() {
                2 => text::name(roster, seat),
                _ => text::short_name(roster, seat),
            };
            choices.add(name, Setup { lineup, ..setup });
        }
        choices.titled(say!(MenuStarts))
    }

    fn buttons(&self, context: MenuContext<'_>) -> Element<Action> {
        let switch =
            |label, action: Action, is_on: bool| button(label, action).attr("aria-pressed", is_on);
        let full_screen = Action::FullScreen(!context.is_full_screen);
        let overlay = |is_on| switch(say!(MenuShowChains), Action::ToggleOverlay, is_on);
        el("div", "dab-menu-actions quiet")
            .attr("role", "group")
            .attr("aria-label", say!(MenuThisGame))
            .child(switch(
                say!(MenuFullScreen),
                full_screen,
                context.is_full_screen,
            ))
            .child(context.has_overlay.map(overlay))
            .child(button(say!(MenuCopyLink), GameAction::CopyLink))
            .child(button(say!(MenuBringBack), GameAction::BringBack).enabled(self.can_bring_back))
    }
}
