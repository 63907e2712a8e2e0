//! Lays out the game widget's parts.

use super::Play;
use super::action::Action;
use super::menu::Chosen;
use crate::catalogue::say;
use crate::rules::Record;
use crate::session::Pen;
use crate::view::{BoardView, Element, Hook, Landmark, Purpose, button, el, scoreboard, words};
use crate::widget::parts::{GameAction, ReviewAction, not_ready, notice};

impl Play {
    pub(super) fn markup(&self) -> Element<Action> {
        let game = self.game();
        let shown = self.shown();
        let beside = self
            .reviewer
            .view(game)
            .unwrap_or_else(|| self.side.view(game, self.is_live));
        let table = el("div", "dab-layout")
            .is(Landmark::Table)
            .child(self.scoreboard(shown).embedded())
            .child(self.board(shown).embedded())
            .child(self.buttons())
            .child(self.notices(shown))
            .child(beside);
        let root = el("div", "dab dab-game")
            .class_if(self.is_full_screen, "full-screen")
            .class_if(self.is_live && game.is_computers_turn(), "thinking")
            .class_if(game.state().is_over(), "over")
            .class_if(
                game.lineup().pen(shown.state().turn()) == Pen::Teal,
                "teal-to-move",
            )
            .attr("role", "group")
            .attr("aria-label", say!(GameLabel))
            .attr_if(self.is_live, "tabindex", -1)
            .attr_if(self.is_live, "data-position", game.record())
            .attr_if(self.is_live, "data-game", game.id())
            .child(table)
            .child(self.remarks.live_region());
        // Otherwise it would cover what has the focus.
        if self.is_full_screen {
            root.hook(Hook::OnLeave(Action::FullScreen(false)))
        } else {
            root
        }
    }

    fn scoreboard(&self, shown: &Record) -> Element {
        let lineup = self.game().lineup();
        let status = if !self.is_live {
            not_ready(say!(StatusNoScript)).into()
        } else if self.computer.is_searching() {
            say!(StatusThinking).into()
        } else if self.reviewer.shown().is_some() {
            say!(StatusReview).into()
        } else {
            words::status(shown, lineup).into()
        };
        scoreboard(shown.state(), lineup, status)
    }

    fn board(&self, shown: &Record) -> Element {
        let mut view = BoardView::since(shown, self.game().lineup(), 0);
        view.marks = self.overlay.marks(shown.state().board());
        view.marks.lines = self
            .hint
            .line()
            .or(self.reviewer.better_line())
            .into_iter()
            .collect();
        if self.is_live {
            view.purpose = Purpose::Control(self.board.focus(self.accepts_lines()));
        }
        view.render()
    }

    fn buttons(&self) -> Element<Action> {
        let game = self.game();
        let is_over = game.state().is_over();
        let help = if is_over {
            button(say!(ButtonReview), ReviewAction::Toggle)
                .attr("aria-pressed", self.reviewer.shown().is_some())
        } else {
            button(say!(ButtonHint), Action::Hint).enabled(self.accepts_lines())
        };
        let chosen = Chosen {
            setup: game.setup(),
            is_full_screen: self.is_full_screen,
            has_overlay: self.overlay.is_on(),
        };
        el("div", "dab-buttons")
            .child(
                button(say!(ButtonNewGame), GameAction::New)
                    .class_if(is_over, "primary")
                    .enabled(self.is_live),
            )
            .child(button(say!(ButtonUndo), GameAction::Undo).enabled(game.can_undo()))
            .child(button(say!(ButtonRedo), GameAction::Redo).enabled(game.can_redo()))
            .child(help)
            .child(self.menu.view(chosen, self.is_live))
    }

    fn notices(&self, shown: &Record) -> Element<Action> {
        let weakened = || notice(say!(EngineWeakened)).attr("role", "alert");
        el("div", "dab-notices")
            .child(self.overlay.key(shown.state().board()))
            .child(self.remarks.notice())
            .child(self.saved.link_notice())
            .child(self.computer.is_weakened().then(weakened))
            .child(self.saved.refusal_notice())
    }
}
