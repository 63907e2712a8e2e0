use super::{Command, Host};
use crate::engine::{Request, Task};
use crate::rules::Position;
use crate::session::Ticket;

/// A widget's line to the engine. It has one question open at most, and knows what it was `For`.
pub struct Asker<For> {
    ticket: Ticket,
    open: Option<For>,
}

impl<For> Default for Asker<For> {
    fn default() -> Self {
        Self { ticket: 0, open: None }
    }
}

impl<For> Asker<For> {
    pub fn ask(&mut self, purpose: For, task: Task, position: &Position, ms: u32, host: &mut Host) {
        self.cancel(host);
        self.ticket = self.ticket.wrapping_add(1);
        self.open = Some(purpose);
        let request = Request { task, position: position.clone(), ms, seed: host.random.seed() as u32 };
        host.commands.push(Command::Ask(self.ticket, request));
    }

    pub fn cancel(&mut self, host: &mut Host) {
        if self.open.take().is_some() {
            host.commands.push(Command::CancelAsk);
        }
    }

    pub fn open(&self) -> Option<&For> {
        self.open.as_ref()
    }

    /// What the answer with `ticket` is for, unless it is stale.
    pub fn close(&mut self, ticket: Ticket) -> Option<For> {
        self.open.take_if(|_| ticket == self.ticket)
    }
}
