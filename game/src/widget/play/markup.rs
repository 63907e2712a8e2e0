//! Renders the game widget.

use engine::rules::Record;

use super::action::Action;
use super::menu::MenuContext;
use super::quick_settings::{QuickSettings, can_zoom};
use super::{Play, caption};
use crate::catalogue::say;
use crate::session::{Pen, Uncounted};
use crate::view::{BoardView, Element, ElementRef, Hook, Purpose, button, el, scoreboard, text};
use crate::widget::parts::{GameAction, ReviewAction, loading_message, notice};

impl Play {
    pub(super) fn markup(&self) -> Element<Action> {
        let game = self.game();
        let shown = self.shown();
        let beside = self
            .reviewer
            .view(game, &self.page_urls)
            .unwrap_or_else(|| {
                self.side
                    .view(game, &self.page_urls, self.has_started, self.has_hints())
            });
        let table = el("div", "dab-layout")
            .is(ElementRef::GameArea)
            .child(self.scoreboard(shown).with_any_action())
            .child(self.board(shown).with_any_action())
            .child(caption::view(game).map(Element::with_any_action))
            .child(
                self.game_over
                    .as_ref()
                    .map(|game_over| game_over.view(game, &self.side.stats)),
            )
            .child(self.buttons())
            .child(self.quick_settings())
            .child(self.notices(shown))
            .child(beside);
        let card = (self.game_over.as_ref())
            .map(|game_over| game_over.announcement(game, &self.side.stats));
        let size = game.state().size();
        let to_move = game.lineup().pen(shown.state().turn());
        let root = el("div", "dab dab-game")
            .class_if(self.is_full_screen, "full-screen")
            .class_if(self.has_started && game.is_computers_turn(), "thinking")
            .class_if(game.state().is_over(), "over")
            .class_if(!game.record().moves().is_empty(), "begun")
            .class_if(game.lineup().players() > 2, "crowded")
            .class_if(self.is_zoomed(), "zoomed")
            .class_if(size.columns() >= 2 * size.rows(), "wide-board")
            .class_if(
                to_move != Pen::Purple,
                &format!("{}-to-move", to_move.key()),
            )
            .attr("role", "group")
            .attr("aria-label", say!(GameLabel))
            .attr_if(self.has_started, "tabindex", -1)
            .attr_if(self.has_started, "data-position", game.record())
            .attr_if(self.has_started, "data-game", game.id())
            .child(table)
            .child(self.announcer.live_region())
            .child(
                el("div", "dab-unseen")
                    .attr("aria-live", "polite")
                    .children(card.into_iter().flatten()),
            );
        // Full screen ends when the focus leaves, because the widget would cover the focused
        // element.
        if self.is_full_screen {
            root.hook(Hook::OnLeave(Action::FullScreen(false)))
        } else {
            root
        }
    }

    fn scoreboard(&self, shown: &Record) -> Element {
        let roster = self.game().roster();
        let status = if !self.has_started {
            loading_message(say!(StatusNoScript)).into()
        } else if self.computer.is_searching() {
            say!(
                StatusThinking,
                name = text::name(roster, shown.state().turn())
            )
            .into()
        } else if self.reviewer.shown().is_some() {
            say!(StatusReview).into()
        } else if self.game_over.is_some() {
            // The card has the result.
            say!(StatusOver).into()
        } else {
            text::status(shown, roster).into()
        };
        scoreboard(shown.state(), roster, status)
    }

    fn board(&self, shown: &Record) -> Element {
        let mut view = BoardView::coloured_from_move(shown, self.game().roster(), 0);
        view.is_zoomed = self.is_zoomed();
        view.marks = self.overlay.marks(shown.state().board());
        let (played, better) = self.reviewer.lines_to_mark().unzip();
        view.marks.lines = self.hint.line().or(better.flatten()).into_iter().collect();
        view.marks.played = played;
        if self.has_started {
            view.purpose = Purpose::Control(self.board.focus(self.accepts_lines()));
        }
        view.render()
    }

    fn buttons(&self) -> Element<Action> {
        let game = self.game();
        let is_over = game.state().is_over();
        let help = if is_over {
            let review = button(say!(ButtonReview), ReviewAction::Toggle);
            Some(review.attr("aria-pressed", self.reviewer.shown().is_some()))
        } else {
            let hint = button(say!(ButtonHint), Action::Hint).enabled(self.accepts_lines());
            self.has_hints().then_some(hint)
        };
        let context = MenuContext {
            game,
            stats: &self.side.stats,
            page_urls: &self.page_urls,
            is_full_screen: self.is_full_screen,
            has_overlay: self.has_hints().then_some(self.overlay.is_on()),
        };
        el("div", "dab-buttons")
            .child(
                button(say!(ButtonNewGame), GameAction::New)
                    .class_if(is_over && self.game_over.is_none(), "primary")
                    .enabled(self.has_started),
            )
            .child(button(say!(ButtonUndo), GameAction::Undo).enabled(self.saved.can_undo()))
            .child(button(say!(ButtonRedo), GameAction::Redo).enabled(self.saved.can_redo()))
            .child(help)
            .child(self.menu.view(context, self.has_started))
    }

    fn quick_settings(&self) -> Element<Action> {
        let quick_settings = QuickSettings {
            setup: self.game().setup(),
            stats: &self.side.stats,
            has_started: self.has_started,
            is_zoomed: self.is_zoomed(),
            is_full_screen: self.is_full_screen,
        };
        quick_settings.view()
    }

    pub(super) fn is_zoomed(&self) -> bool {
        self.wants_zoom && can_zoom(self.game().state().size())
    }

    fn notices(&self, shown: &Record) -> Element<Action> {
        let weakened = || notice(say!(EngineWeakened)).attr("role", "alert");
        // The link's notice is hidden during a review, because on a phone it would come between the
        // board and the review.
        let link_notice = self.saved.link_notice();
        let link_notice = link_notice.filter(|_| self.reviewer.shown().is_none());
        // A link or a lesson already says what it is, so only the side panel mentions that its game
        // does not count.
        let uncounted = (self.game().why_uncounted())
            .filter(|&why| why == Uncounted::PlayedOn && self.reviewer.shown().is_none());
        let is_idle = self.game().state().is_over() && self.reviewer.shown().is_none();
        let backup = self.backup.view(Action::Backup).filter(|_| is_idle);
        el("div", "dab-notices")
            .child(self.overlay.key(shown.state()))
            .child(self.announcer.notice())
            .child(uncounted.map(|why| notice(text::uncounted(why))))
            .child(link_notice)
            .child(self.computer.is_weakened().then(weakened))
            .child(self.saved.save_error_notice())
            .child(backup)
    }
}
