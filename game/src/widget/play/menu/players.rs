//! The menu page for the number of players, who controls each, and their names.

use super::{Menu, MenuContext, back_button};
use crate::catalogue::say;
use crate::session::{Controller, Game, MAX_NAME_CHARS, Pen, Setup};
use crate::view::forms::link;
use crate::view::{Element, ElementRef, Field, Hook, el, text};
use crate::widget::parts::GameAction;
use crate::widget::play::Action;

impl Menu {
    pub(super) fn players_page(
        &self,
        MenuContext {
            game, page_urls, ..
        }: MenuContext<'_>,
    ) -> Element<Action> {
        let setup = game.setup();
        let mut counts = self.choices("players", setup);
        for players in 2..=Pen::ALL.len() {
            let lineup = setup.lineup.for_players(players);
            counts.add(players.to_string(), Setup { lineup, ..setup });
        }
        let by_link = page_urls
            .invitation(setup)
            .map(|href| link(page_urls.invitation_label(), &href).class("dab-button"));
        el("div", "dab-menu-page")
            .child(counts.titled(say!(MenuPlayers)))
            .children(Pen::ALL.map(|pen| player(game, pen)))
            .child(
                el("div", "dab-menu-actions")
                    .child(by_link)
                    .child(back_button()),
            )
    }
}

/// Renders one player's row. An unused pen keeps its row, which is disabled.
fn player(game: &Game, pen: Pen) -> Element<Action> {
    let lineup = game.lineup();
    let (controller, colour) = (lineup.controller(pen), text::colour(pen));
    let name = el("input", "")
        .is(ElementRef::Field(Field::Name(pen)))
        .attr("type", "text")
        .attr("aria-label", say!(MenuName, colour))
        .attr("placeholder", text::default_name(game.roster(), pen))
        .attr("value", game.names.get(pen, controller))
        .attr("maxlength", MAX_NAME_CHARS)
        .attr("autocomplete", "off")
        .attr("spellcheck", false)
        .attr_if(!lineup.has(pen), "disabled", "");
    let tick = el("input", "")
        .attr("type", "checkbox")
        .attr("aria-label", say!(MenuComputerPlays, colour))
        .attr_if(controller == Controller::Computer, "checked", "")
        .attr_if(lineup.with_computer_toggled(pen) == lineup, "disabled", "")
        .hook(Hook::OnClick(GameAction::HandOver(pen).into()));
    el("div", "dab-player")
        .class(pen.key())
        .class_if(!lineup.has(pen), "absent")
        .child(name)
        .child(el("label", "").child(tick).child(say!(MenuComputer)))
}
