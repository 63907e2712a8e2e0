//! The computer's turn: who works out each line, and how long before it appears.

use super::{Play, Question};
use crate::engine::{Reply, Task};
use crate::opponent::Level;
use crate::opponent::book::Book;
use crate::session::{Event, Ticket};
use crate::theory::free_captures;
use crate::widget::{Command, Host};

const EXPERT_MS: u32 = 1000;
/// How long another window gets for the computer's line, before this one supposes that it was closed.
const PATIENCE_MS: u32 = 2000;
const PATIENCE_WITH_EXPERT_MS: u32 = 8000;

impl Play {
    pub(super) fn think(&mut self, ticket: Ticket, host: &mut Host) {
        let game = self.session.game();
        self.planned = None;
        if let Some(position) = game.position().filter(|_| game.setup().level == Level::Expert) {
            self.planned =
                host.random.pick(free_captures(position.board())).filter(|_| !Book::covers(&position));
            if self.planned.is_none() {
                let question = Question::Line { asked_at: host.visible_ms };
                return self.asker.ask((ticket, question), Task::Play, &position, EXPERT_MS, host);
            }
        }
        host.commands.push(Command::Wait(ticket, self.pause_ms()));
    }

    /// Leaves the computer's turn to the window that began it.
    pub(super) fn stand_by(&mut self, host: &mut Host) {
        if self.game().is_computers_turn() {
            let is_expert = self.game().setup().level == Level::Expert;
            self.standing_by = Some(self.session.ticket());
            host.commands.push(Command::Wait(
                self.session.ticket(),
                if is_expert { PATIENCE_WITH_EXPERT_MS } else { PATIENCE_MS },
            ));
        }
    }

    pub(super) fn plan(&mut self, ticket: Ticket, reply: &Reply, asked_at: u64, host: &mut Host) {
        self.planned = reply.line;
        let waited = host.visible_ms.saturating_sub(asked_at).try_into().unwrap_or(u32::MAX);
        host.commands.push(Command::Wait(ticket, self.pause_ms().saturating_sub(waited)));
    }

    pub(super) fn draw_for_computer(&mut self, ticket: Ticket, host: &mut Host) {
        if self.standing_by == Some(ticket) && self.session.awaits(ticket) {
            return self.send(Event::Resume, host);
        }
        let game = self.session.game();
        if self.session.awaits(ticket)
            && let Some(line) = self
                .planned
                .take()
                .or_else(|| game.setup().level.choose_on(game.state().board(), &mut host.random))
        {
            self.send(Event::Reply(ticket, line), host);
        }
    }

    /// Long enough to follow a line, and shorter with each box of a chain.
    fn pause_ms(&self) -> u32 {
        let drawn_this_turn = (self.game().record().moves().len() - self.game().turn_start()) as u32;
        500u32.saturating_sub(90 * drawn_this_turn).max(140)
    }
}
