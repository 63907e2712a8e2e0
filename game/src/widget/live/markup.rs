//! Renders a live game.

use engine::rules::Seat;

use super::game::{LiveAction, LiveGame, Shared};
use super::news::News;
use crate::catalogue::say;
use crate::live::{Act, Connection};
use crate::session::{MAX_NAME_CHARS, Pen};
use crate::view::forms::{labelled, link, output, select};
use crate::view::{BoardView, Element, ElementRef, Field, Purpose, button, el, scoreboard, text};
use crate::widget::archive;
use crate::widget::parts::notice;

type View = Element<LiveAction>;

impl LiveGame {
    pub fn view(&self) -> View {
        let room = self.room();
        let needs_links = self.needs_links();
        let is_inviting = room.has_joined() && room.has_free_seat();
        let not_saved = || notice(say!(LiveNotSaved)).attr("role", "alert");
        let another_seat = || {
            notice(say!(LiveAlreadyIn))
                .child(button(say!(LiveJoinAsAnother), LiveAction::JoinAsAnother))
        };
        let panel = el("div", "dab-panel")
            .child(self.announcer.notice())
            .child(self.is_save_failing.then(not_saved))
            .child(self.resignation_question())
            .child((self.was_seated && room.has_free_seat()).then(another_seat))
            .child(self.notices())
            .child((!self.is_accepted && !room.is_full()).then(|| self.join_form()))
            .child(needs_links.then(|| self.sharing(Shared::Moves)))
            .child((is_inviting && !needs_links).then(|| self.invitation()))
            .child((self.is_accepted && !room.is_full()).then(|| self.players()))
            .child(self.is_unused().then(|| self.choices()))
            .child(button(say!(PostBackToList), LiveAction::BackToList));
        let desk = el("div", "dab-desk dab-live")
            .class_if(!room.has_joined() || is_inviting, "inviting")
            .child((!room.is_full()).then(|| self.table()))
            .child(panel);
        archive::root(Some(&self.game), true)
            .child(desk)
            .child(None::<View>)
            .child(self.announcer.live_region())
    }

    /// Returns whether the relay may not deliver the player's moves.
    fn needs_links(&self) -> bool {
        (self.news.iter()).any(|news| matches!(news, News::Unreachable | News::Forgotten(_)))
    }

    fn table(&self) -> View {
        let (record, roster) = (self.game.record(), self.roster());
        let mut board = BoardView::coloured_from_move(record, roster, 0);
        board.purpose = Purpose::Control(self.board.focus(self.room().is_own_turn()));
        let since_own = (record.moves().iter().rev())
            .take_while(|played| Some(played.seat) != roster.visitor());
        board.outlined = since_own.map(|played| played.line).collect();
        el("div", "dab-table")
            .is(ElementRef::GameArea)
            .child(scoreboard(record.state(), roster, self.status().into()).with_any_action())
            .child(board.render().with_any_action())
            .child((!self.room().has_free_seat()).then(|| self.buttons()))
    }

    fn buttons(&self) -> View {
        let (room, places, game) = (self.room(), &self.options.places, &self.game);
        let buttons = el("div", "dab-buttons dab-walk");
        if !game.is_over() {
            let take_back = button(say!(LiveTakeBack), LiveAction::Do(Act::AskToTakeBack));
            let resign = button(say!(LiveResign), LiveAction::AskAboutResigning(true));
            return buttons
                .child(take_back.enabled(room.allows(Act::AskToTakeBack)))
                .child(resign.enabled(room.allows(Act::Resign)));
        }
        let again = button(say!(FinaleAgain), LiveAction::Do(Act::Rematch)).class("primary");
        let can_review = places.review_of(game.record(), Pen::Purple).is_some();
        let analysis = places.analysis_of(game.record(), game.lineup().starts());
        buttons
            .child(again.enabled(room.allows(Act::Rematch)))
            .child(can_review.then(|| button(say!(ButtonReview), LiveAction::Review)))
            .child(analysis.map(|href| link(say!(ArchiveAnalyse), &href).class("dab-button")))
    }

    /// The question takes the focus, so that a held key cannot answer it.
    fn resignation_question(&self) -> Option<View> {
        let question = el("p", "")
            .is(ElementRef::Question)
            .attr("tabindex", -1)
            .child(say!(LiveResignQuestion));
        let answers = el("div", "dab-buttons")
            .child(button(say!(LiveResignYes), LiveAction::Do(Act::Resign)))
            .child(button(
                say!(LiveResignNo),
                LiveAction::AskAboutResigning(false),
            ));
        (self.is_resigning && self.room().allows(Act::Resign))
            .then(|| el("div", "dab-notice").child(question).child(answers))
    }

    fn notices(&self) -> View {
        let shown = |&news: &News| {
            let notice = notice(news.text(self.roster()));
            let answer =
                |label, seat, is_yes| button(label, LiveAction::Do(Act::Answer(seat, is_yes)));
            match news {
                News::Connected(_) | News::Away(_) => None,
                News::Asks(seat) => Some(
                    notice.child(
                        el("div", "dab-buttons")
                            .child(answer(say!(LiveAllow), seat, true))
                            .child(answer(say!(LiveRefuse), seat, false)),
                    ),
                ),
                _ => Some(notice),
            }
        };
        el("div", "dab-stack dab-news")
            .is(ElementRef::Results)
            .children(self.news.iter().filter_map(shown))
    }

    fn join_form(&self) -> View {
        let join = el("button", "dab-button primary").attr("type", "submit");
        el("form", "dab-stack")
            .child(el("p", "dab-note").child(el("b", "").child(self.describe_invitation())))
            .child(self.name_field())
            .child(join.child(say!(LiveJoin)))
            .child(el("p", "dab-key").child(say!(LiveJoinNote)))
    }

    fn invitation(&self) -> View {
        el("div", "dab-stack")
            .child(el("p", "dab-note").child(el("b", "").child(say!(LiveInvite))))
            .child(self.qr_code.clone().map(Element::with_any_action))
            .child(self.sharing(Shared::Invitation))
    }

    fn sharing(&self, shared: Shared) -> View {
        let buttons = el("div", "dab-buttons")
            .child(button(say!(PostSend), LiveAction::Send(shared)).class("primary"))
            .child(button(say!(MenuCopyLink), LiveAction::Copy(shared)));
        el("div", "dab-stack")
            .child(buttons)
            .child(labelled(say!(PostLink), output(&self.url(shared))))
    }

    fn players(&self) -> View {
        let roster = self.roster();
        let item = |seat: Seat| {
            let (is_connected, state) = self.presence(seat);
            el("li", roster.pen(seat).key())
                .class_if(is_connected, "connected")
                .child(el("b", "").child(text::name(roster, seat)))
                .child(" ")
                .child(el("span", "").child(state))
        };
        let list = el("ul", "dab-present").attr("aria-label", say!(MenuPlayers));
        el("div", "dab-stack")
            .child(list.children(roster.by_pen().map(item)))
            .child(self.name_field())
    }

    fn presence(&self, seat: Seat) -> (bool, String) {
        let room = self.room();
        match (self.client.connection(), room.player_at(seat)) {
            (Connection::Online, _) if seat == room.own_seat() => (true, say!(LiveConnected)),
            (_, _) if seat == room.own_seat() => (false, say!(LiveConnecting)),
            (_, None) => (false, say!(LiveNotJoined)),
            (_, Some(player)) if self.client.is_connected(player) => (true, say!(LiveConnected)),
            (Connection::Online, Some(_)) => (false, say!(LiveAway)),
            (_, Some(_)) => (false, say!(LiveUnknown)),
        }
    }

    fn name_field(&self) -> View {
        let field = el("input", "")
            .is(ElementRef::Field(Field::Name(Pen::Purple)))
            .attr("type", "text")
            .attr("value", &self.name)
            .attr("maxlength", MAX_NAME_CHARS)
            .attr("autocomplete", "nickname");
        labelled(say!(LiveName), field)
    }

    /// Renders what can still be changed before anybody has joined.
    fn choices(&self) -> View {
        let players = self.game.lineup().players();
        let counts = (2..=Pen::ALL.len()).map(|count| (count.to_string(), count.to_string()));
        let count = select(Field::Count, &players.to_string(), counts);
        let size = archive::size_select(self.game.state().size());
        let here = || button(say!(LiveOnThisScreen), LiveAction::PlayOnThisScreen);
        let by_link = || button(say!(LiveByLink), LiveAction::PlayByLink);
        let start = el("div", "dab-row")
            .child(labelled(say!(MenuSize), size))
            .child(labelled(say!(MenuPlayers), count));
        let others = el("div", "dab-buttons")
            .child(self.options.places.game.is_some().then(here))
            .child((players == 2).then(by_link));
        el("div", "dab-stack").child(start).child(others)
    }
}
