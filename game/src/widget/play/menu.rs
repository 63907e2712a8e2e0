//! The three-dot menu.

use super::action::{Action, MenuAction};
use crate::catalogue::say;
use crate::opponent::Level;
use crate::rules::Seat;
use crate::session::{MENU_SIZES, Mode, Pen, Setup};
use crate::view::{Element, Hook, Landmark, button, el, words};
use crate::widget::parts::GameAction;
use crate::widget::{Command, Host};

pub struct Menu {
    /// Makes the radio groups' names unique on the page.
    id: String,
    is_open: bool,
    pub can_bring_back: bool,
}

/// What the menu shows as chosen.
#[derive(Clone, Copy)]
pub struct Chosen {
    pub setup: Setup,
    pub is_full_screen: bool,
    pub has_overlay: bool,
}

impl Menu {
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            is_open: false,
            can_bring_back: false,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn act(&mut self, action: MenuAction, host: &mut Host) {
        let was_open = self.is_open;
        self.is_open = action == MenuAction::Toggle && !was_open;
        if self.is_open {
            host.commands.push(Command::Reveal(Landmark::MenuPanel));
        } else if was_open && action == MenuAction::Close {
            host.commands.push(Command::Focus(Landmark::MenuButton));
        }
    }

    pub fn view(&self, chosen: Chosen, is_live: bool) -> Element<Action> {
        let dots = el("path", "").attr("d", "M5 12h0M12 12h0M19 12h0");
        let icon = el("svg", "")
            .attr("viewBox", "0 0 24 24")
            .attr("aria-hidden", true)
            .child(dots);
        let opener = button(String::new(), MenuAction::Toggle)
            .is(Landmark::MenuButton)
            .class("dab-menu-button")
            .attr("aria-label", say!(Menu))
            .attr("aria-expanded", self.is_open)
            .enabled(is_live)
            .child(icon);
        let menu = el("div", "dab-menu").child(opener);
        match self.is_open {
            true => menu
                .hook(Hook::OnLeave(MenuAction::Dismiss.into()))
                .child(self.panel(chosen)),
            false => menu,
        }
    }

    fn panel(&self, chosen: Chosen) -> Element<Action> {
        let setup = chosen.setup;
        let radio = |group, label, choice| self.radio(group, label, choice, choice == setup);
        let modes = [
            radio(
                "mode",
                say!(MenuComputer),
                Setup {
                    mode: Mode::Computer,
                    ..setup
                },
            ),
            radio(
                "mode",
                say!(MenuFriend),
                Setup {
                    mode: Mode::Friend,
                    ..setup
                },
            ),
        ];
        let odd_size = Some(setup.size).filter(|size| !MENU_SIZES.contains(size));
        let sizes = MENU_SIZES.into_iter().chain(odd_size);
        let sizes = sizes.map(|size| radio("size", words::size(size), Setup { size, ..setup }));
        let levels = Level::all()
            .map(|level| radio("level", words::level_name(level), Setup { level, ..setup }));
        let starts = Pen::ALL.into_iter().map(|starts| {
            let choice = Setup { starts, ..setup };
            radio("starts", words::name(choice.lineup(), Seat::FIRST), choice)
        });
        el("div", "dab-menu-panel")
            .is(Landmark::MenuPanel)
            .child(group(say!(MenuMode), el("div", "").children(modes)))
            .child(group(say!(MenuSize), el("div", "").children(sizes)))
            .child(
                group(say!(MenuLevel), el("div", "").children(levels)).attr_if(
                    setup.mode == Mode::Friend,
                    "disabled",
                    "",
                ),
            )
            .child(group(say!(MenuStarts), el("div", "").children(starts)))
            .child(self.buttons(chosen))
    }

    fn radio(&self, group: &str, label: String, choice: Setup, is_chosen: bool) -> Element<Action> {
        let radio = el("input", "")
            .attr("type", "radio")
            .attr("name", format_args!("{}-{group}", self.id))
            .attr_if(is_chosen, "checked", "")
            .hook(Hook::OnClick(GameAction::Choose(choice).into()));
        el("label", "")
            .class_if(is_chosen, "chosen")
            .child(radio)
            .child(el("span", "").child(label))
    }

    fn buttons(&self, chosen: Chosen) -> Element<Action> {
        let screen = if chosen.is_full_screen {
            say!(MenuExitFullScreen)
        } else {
            say!(MenuFullScreen)
        };
        el("div", "dab-menu-actions")
            .child(button(screen, Action::FullScreen(!chosen.is_full_screen)))
            .child(
                button(say!(MenuShowChains), Action::ToggleOverlay)
                    .attr("aria-pressed", chosen.has_overlay),
            )
            .child(button(say!(MenuCopyLink), GameAction::CopyLink))
            .child(
                self.can_bring_back
                    .then(|| button(say!(MenuBringBack), GameAction::BringBack)),
            )
    }
}

fn group(legend: String, radios: Element<Action>) -> Element<Action> {
    el("fieldset", "dab-choices")
        .child(el("legend", "").child(legend))
        .child(radios)
}
