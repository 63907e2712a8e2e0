//! The three-dot menu.

use super::Play;
use crate::opponent::Level;
use crate::rules::Seat;
use crate::session::{MENU_SIZES, Mode, Pen, Setup};
use crate::view::{Action, Element, button, el, words};

impl Play {
    pub(super) fn menu(&self) -> Element {
        let dots = el("path", "").attr("d", "M5 12h0M12 12h0M19 12h0");
        let icon = el("svg", "").attr("viewBox", "0 0 24 24").attr("aria-hidden", true).child(dots);
        let opener = button("", Action::ToggleMenu)
            .class_if(true, "dab-menu-button")
            .attr("aria-label", "Menu")
            .attr("aria-expanded", self.menu_open)
            .enabled(self.live)
            .child(icon);
        el("div", "dab-menu").child(opener).child(self.menu_open.then(|| self.menu_panel()))
    }

    fn menu_panel(&self) -> Element {
        let setup = self.game().setup();
        let modes = [("Computer", Mode::Computer), ("Friend", Mode::Friend)];
        let modes = modes.map(|(label, mode)| (label.to_owned(), Setup { mode, ..setup }));
        let odd_size = Some(setup.size).filter(|size| !MENU_SIZES.contains(size));
        let sizes =
            MENU_SIZES.into_iter().chain(odd_size).map(|size| (words::size(size), Setup { size, ..setup }));
        let levels = Level::ALL.map(|level| (words::level_name(level).to_owned(), Setup { level, ..setup }));
        let starts = Pen::ALL.map(|starts| Setup { starts, ..setup });
        let starts = starts.map(|setup| (words::name(setup.lineup(), Seat::FIRST).to_owned(), setup));
        let actions = el("div", "dab-menu-actions")
            .child(button(
                if self.full_screen { "Exit full screen" } else { "Full screen" },
                Action::FullScreen,
            ))
            .child(button("Show chains", Action::ToggleOverlay).attr("aria-pressed", self.overlay))
            .child(button("Copy link", Action::CopyLink))
            .child(self.stored.can_bring_back.then(|| button("Bring back last game", Action::BringBack)));
        el("div", "dab-menu-panel")
            .child(self.choices("Mode", modes.into()))
            .child(self.choices("Size", sizes.collect()))
            .child(self.choices("Level", levels.into()).attr_if(setup.mode == Mode::Friend, "disabled", ""))
            .child(self.choices("Starts", starts.into()))
            .child(actions)
    }

    fn choices(&self, legend: &str, choices: Vec<(String, Setup)>) -> Element {
        let radios = choices.into_iter().map(|(label, setup)| {
            let radio = el("input", "")
                .attr("type", "radio")
                .attr("name", format_args!("{}-{legend}", self.id))
                .attr_if(setup == self.game().setup(), "checked", "")
                .on(Action::Choose(setup));
            el("label", "").child(radio).child(el("span", "").child(label))
        });
        el("fieldset", "dab-choices")
            .child(el("legend", "").child(legend))
            .child(el("div", "").children(radios))
    }
}
