//! The game widget's main column: score, board, buttons and notices.

use super::{Play, Question};
use crate::session::Pen;
use crate::view::{Action, BoardView, Element, Node, button, el, scoreboard, words};
use crate::widget::controls::{not_ready, notice};

impl Play {
    pub(super) fn markup(&self) -> Element {
        let (game, shown, lineup) = (self.game(), self.shown(), self.game().lineup());
        let status: Node = match self.asker.open() {
            _ if !self.live => not_ready("Playing").into(),
            Some((_, Question::Line { .. })) => "CPU is thinking".into(),
            _ if self.reviewing.is_some() => "Review".into(),
            _ => words::status(shown, lineup).into(),
        };
        let accepts_lines = !game.is_computers_turn() && !game.state().is_over();
        let focus = self.live.then(|| self.pointer.focus(&self.id, accepts_lines));
        let beside = self
            .reviewing
            .as_ref()
            .map_or_else(|| self.side_panel(), |reviewing| self.review_panel(reviewing));
        let layout = el("div", "dab-layout")
            .child(scoreboard(shown.state(), lineup, status))
            .child(BoardView { focus, marks: self.marks(), ..BoardView::since(shown, lineup, 0) }.render())
            .child(self.buttons())
            .child(self.notices())
            .child(beside);
        el("div", "dab dab-game")
            .class_if(self.full_screen, "full-screen")
            .class_if(self.live && game.is_computers_turn(), "thinking")
            .class_if(game.state().is_over(), "over")
            .class_if(lineup.pen(shown.state().turn()) == Pen::Teal, "teal-to-move")
            .attr("role", "group")
            .attr("aria-label", "Dots and Boxes game")
            .attr_if(self.live, "tabindex", -1)
            .attr_if(self.live, "data-position", game.record())
            .attr_if(self.live, "data-game", game.id())
            .child(layout)
            .child(self.voice.view())
    }

    fn buttons(&self) -> Element {
        let game = self.game();
        let new_game = button("New game", Action::NewGame).class_if(game.state().is_over(), "primary");
        let help = if game.state().is_over() {
            button("Review", Action::ToggleReview).attr("aria-pressed", self.reviewing.is_some())
        } else {
            button("Hint", Action::Hint).enabled(self.can_hint())
        };
        el("div", "dab-buttons")
            .child(new_game.enabled(self.live))
            .child(button("Undo", Action::Undo).enabled(game.can_undo()))
            .child(button("Redo", Action::Redo).enabled(game.can_redo()))
            .child(help)
            .child(self.menu())
    }

    fn notices(&self) -> Element {
        let offer = |(label, action)| button(label, action);
        let shared = || {
            let restart = self.can_restart_link().then(|| button("Start over", Action::RestartLink));
            let buttons =
                el("div", "dab-buttons").child(restart).child(button("Back to my game", Action::LeaveShared));
            notice("You came by a link. Your own game is safe.").child(buttons)
        };
        let unsaved = || {
            let text = "This browser’s storage is blocked or full. You can play, but only an export will keep your games.";
            notice(text).attr("role", "alert").child(button("Export", Action::Export))
        };
        let weakened = "Part of the engine could not load, so it is thinking less than usual.";
        el("div", "dab-notices")
            .child(self.overlay.then(|| self.overlay_key()))
            .child(self.notice.as_ref().map(|own| notice(&own.text).child(own.offer.map(offer))))
            .child(self.is_shared().then(shared))
            .child(self.weakened.then(|| notice(weakened).attr("role", "alert")))
            .child(self.stored.is_refused.then(unsaved))
    }
}
