//! The game's three-dot menu. All its pages are the same size, and no choice adds or removes a row,
//! so nothing moves under the visitor's finger.
//!
//! `main_page`, `boards` and `players` each render one page, using the radio buttons in `choices`.

mod boards;
mod choices;
mod main_page;
mod players;

use super::action::{Action, MenuAction, MenuPage};
use super::stats::Stats;
use crate::catalogue::say;
use crate::session::Game;
use crate::view::{Element, ElementRef, Hook, button, el};
use crate::widget::parts::PageUrls;
use crate::widget::{Command, Host};

pub struct Menu {
    /// The widget's id, which makes the radio groups' names unique on the page.
    id: String,
    /// The open page, or `None` while the menu is closed.
    page: Option<MenuPage>,
    pub can_bring_back: bool,
}

/// The widget's state that the menu needs in order to render.
#[derive(Clone, Copy)]
pub struct MenuContext<'a> {
    pub game: &'a Game,
    pub stats: &'a Stats,
    pub page_urls: &'a PageUrls,
    pub is_full_screen: bool,
    /// Whether the overlay is on, or `None` if the block has turned hints off.
    pub has_overlay: Option<bool>,
}

impl Menu {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            page: None,
            can_bring_back: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    pub fn act(&mut self, action: MenuAction, host: &mut Host) {
        let was_open = self.page.take().is_some();
        match action {
            MenuAction::Toggle if !was_open => self.page = Some(MenuPage::Main),
            MenuAction::Show(page) => {
                self.page = Some(page);
                host.commands.push(Command::Focus(ElementRef::MenuPanel));
            }
            MenuAction::Close if was_open => {
                host.commands.push(Command::Focus(ElementRef::MenuButton));
            }
            MenuAction::Toggle | MenuAction::Close | MenuAction::Dismiss => {}
        }
        if !was_open && self.is_open() {
            host.commands
                .push(Command::ScrollIntoView(ElementRef::MenuPanel));
        } else if was_open && matches!(action, MenuAction::Show(_) | MenuAction::Close) {
            host.commands.push(Command::IgnoreDoubleTap);
        }
    }

    pub fn view(&self, context: MenuContext<'_>, has_started: bool) -> Element<Action> {
        let dots = el("path", "").attr("d", "M5 12h0M12 12h0M19 12h0");
        let icon = el("svg", "")
            .attr("viewBox", "0 0 24 24")
            .attr("aria-hidden", true)
            .child(dots);
        let opener = button(String::new(), MenuAction::Toggle)
            .is(ElementRef::MenuButton)
            .class("dab-menu-button")
            .attr("aria-label", say!(Menu))
            .attr("aria-expanded", self.is_open())
            .enabled(has_started)
            .child(icon);
        let menu = el("div", "dab-menu").child(opener);
        match self.page {
            Some(page) => menu
                .hook(Hook::OnLeave(MenuAction::Dismiss.into()))
                .child(self.panel(page, context)),
            None => menu,
        }
    }

    /// Renders the open page. Each page has its own child position, so that one page's elements are
    /// never patched into another's.
    fn panel(&self, page: MenuPage, context: MenuContext<'_>) -> Element<Action> {
        let title = match page {
            MenuPage::Main => say!(MenuTitle),
            MenuPage::Boards => say!(MenuMoreBoards),
            MenuPage::Players => say!(MenuMorePlayers),
        };
        el("div", "dab-menu-panel")
            .is(ElementRef::MenuPanel)
            .attr("role", "group")
            .attr("aria-label", title)
            .attr("tabindex", -1)
            .child((page == MenuPage::Main).then(|| self.main_page(context)))
            .child((page == MenuPage::Boards).then(|| self.boards_page(context.game.setup())))
            .child((page == MenuPage::Players).then(|| self.players_page(context)))
    }
}

fn back_button() -> Element<Action> {
    button(say!(MenuBack), MenuAction::Show(MenuPage::Main))
}
