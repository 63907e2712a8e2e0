//! Asks the engine for a hint, and holds the suggested line.

use engine::rules::{Line, Position};
use engine::{Reply, Task};

use super::PendingRequest;
use crate::view::advice;
use crate::widget::{Host, Ticket};

/// The engine's advice on one position.
#[derive(Default)]
pub struct Hint {
    pending: PendingRequest,
    position: Option<Position>,
    line: Option<Line>,
}

impl Hint {
    pub fn ask(&mut self, position: Position, ms: u32, host: &mut Host) {
        self.pending.ask(Task::Advise, &position, ms, host);
        self.position = Some(position);
    }

    /// Returns the suggested line and its explanation, if `ticket` belongs to this hint's request.
    pub fn on_reply(
        &mut self,
        ticket: Ticket,
        reply: &Reply,
        host: &mut Host,
    ) -> Option<(Line, String)> {
        let reply = self.pending.accept(ticket, reply, host)?;
        self.line = reply.line;
        let line = reply.line?;
        Some((line, advice::hint(self.position.as_ref()?, line, &reply)))
    }

    /// Forgets the hint and cancels its request. Call this when the position changes.
    pub fn clear(&mut self, host: &mut Host) {
        self.pending.cancel(host);
        self.line = None;
    }

    pub fn line(&self) -> Option<Line> {
        self.line
    }
}
