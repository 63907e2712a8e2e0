//! Renders a correspondence game.

use super::{CorrespondenceAction, CorrespondenceGame};
use crate::catalogue::say;
use crate::session::correspondence::Version;
use crate::session::{Controller, MAX_NAME_CHARS, Pen};
use crate::view::forms::{fold, labelled, link, output};
use crate::view::{BoardView, Element, ElementRef, Field, Purpose, button, el, scoreboard, text};
use crate::widget::parts::PageUrls;

impl CorrespondenceGame {
    pub fn table<A: From<CorrespondenceAction>>(&self) -> Element<A> {
        let game = self.game();
        let (record, roster) = (game.record(), game.roster());
        let mut board = BoardView::coloured_from_move(record, roster, 0);
        board.purpose = Purpose::Control(self.board.focus(self.is_own_turn()));
        if let Some(first) = self.friends_turn_start() {
            board.outlined = record.moves()[first..]
                .iter()
                .map(|played| played.line)
                .collect();
        }
        let can_send = self.has_turn_to_send();
        let buttons = el("div", "dab-buttons dab-walk")
            .child(
                button(say!(PostSend), CorrespondenceAction::Send)
                    .class_if(can_send, "primary")
                    .enabled(can_send),
            )
            .child(button(say!(MenuCopyLink), CorrespondenceAction::Copy).enabled(can_send))
            .child(button(say!(ButtonUndo), CorrespondenceAction::Undo).enabled(self.can_undo()));
        el("div", "dab-table")
            .is(ElementRef::GameArea)
            .child(
                scoreboard(game.state(), roster, text::status(record, roster).into())
                    .with_any_action(),
            )
            .child(board.render().with_any_action())
            .child(buttons)
    }

    pub fn details<A: From<CorrespondenceAction>>(&self, page_urls: &PageUrls) -> Element<A> {
        let game = self.game();
        let name = el("input", "")
            .is(ElementRef::Field(Field::Name(Pen::Purple)))
            .attr("type", "text")
            .attr("value", game.names.get(Pen::Purple, Controller::Here))
            .attr("maxlength", MAX_NAME_CHARS)
            .attr("autocomplete", "nickname");
        let afterwards = || {
            let analysis = page_urls
                .analysis_of(game.record(), game.lineup().starts())
                .map(|href| link(say!(ArchiveAnalyse), &href).class("dab-button"));
            el("div", "dab-buttons")
                .child(button(say!(FinaleAgain), CorrespondenceAction::Rematch))
                .child(
                    (page_urls.game.is_some())
                        .then(|| button(say!(ButtonReview), CorrespondenceAction::Review)),
                )
                .child(analysis)
        };
        let change_seat = || {
            el("div", "dab-buttons").child(button(
                say!(PostOtherSeat),
                CorrespondenceAction::ChangeSeat,
            ))
        };
        el("div", "dab-stack")
            .child(
                el("p", "dab-note")
                    .child(el("b", "").child(self.instruction()))
                    .child(format!(" {}", self.describe_friends_turn())),
            )
            .child(self.ambiguous_link.is_some().then(change_seat))
            .child(game.state().is_over().then(afterwards))
            .child(labelled(say!(PostName), name))
            .child(
                self.has_turn_to_send()
                    .then(|| labelled(say!(PostLink), output(&self.url()))),
            )
            .child(self.other_versions())
    }

    fn other_versions<A: From<CorrespondenceAction>>(&self) -> Option<Element<A>> {
        let versions = self.game().other_versions();
        let choice = |(index, Version { record, shared }): (usize, &Version)| {
            let (number, line) = (shared + 1, record.moves()[*shared].line);
            button(
                say!(PostVersion, number, line),
                CorrespondenceAction::UseVersion(index),
            )
        };
        let choices = el("div", "dab-buttons").children(versions.iter().enumerate().map(choice));
        (!versions.is_empty()).then(|| fold(say!(PostOtherVersions), choices))
    }
}
