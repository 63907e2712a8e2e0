//! Help during a game: a hint, and the overlay of safe lines and chains.

use super::{Play, Question};
use crate::engine::{Reply, Task};
use crate::session::Event;
use crate::theory::safe_lines;
use crate::view::{Element, Marks, advice, el};
use crate::widget::{Command, Host};

const HINT_MS: u32 = 1000;

impl Play {
    pub(super) fn can_hint(&self) -> bool {
        self.live && !self.game().state().is_over() && !self.game().is_computers_turn()
    }

    pub(super) fn ask_for_hint(&mut self, host: &mut Host) {
        if let Some(position) = self.game().position().filter(|_| self.can_hint()) {
            self.send(Event::Assisted, host);
            self.remark("Looking for a hint…", None);
            self.asker.ask((self.session.ticket(), Question::Hint), Task::Advise, &position, HINT_MS, host);
        }
    }

    pub(super) fn give_hint(&mut self, reply: &Reply, host: &mut Host) {
        let Some((line, position)) = reply.line.zip(self.game().position()) else { return };
        self.hint = Some((self.session.ticket(), line));
        self.pointer.move_to(line);
        self.remark(&advice::hint(&position, line, reply.at_least, reply.value), None);
        host.commands.push(Command::Reveal(".dab-notice:not(.dab-legend)"));
    }

    pub(super) fn toggle_overlay(&mut self, host: &mut Host) {
        self.overlay = !self.overlay;
        host.commands.extend(self.overlay.then_some(Command::Reveal(".dab-legend")));
        self.voice.say(&if self.overlay {
            advice::structure(self.game().state().board())
        } else {
            "Chains hidden.".to_owned()
        });
    }

    /// The overlay's counts, each beside a sample of its mark.
    pub(super) fn overlay_key(&self) -> Element {
        let counts = advice::counts(self.shown().state().board());
        let entries =
            ["long", "loop", "safe"].into_iter().zip(counts).map(|(mark, count)| el("li", mark).child(count));
        el("ul", "dab-notice dab-legend").children(entries)
    }

    pub(super) fn marks(&self) -> Marks {
        let (mut marks, board) = (Marks::default(), self.shown().state().board());
        let hint = self.hint.filter(|&(ticket, _)| ticket == self.session.ticket()).map(|(_, line)| line);
        marks.lines = hint.or_else(|| self.better_line()).into_iter().collect();
        if self.overlay {
            marks.safe = safe_lines(board);
            marks = marks.tinted(board);
        }
        marks
    }
}
