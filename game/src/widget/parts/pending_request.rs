//! Tracks a request to the engine, so that replies to outdated requests are ignored.

use engine::opponent::Level;
use engine::rules::{Board, Position};
use engine::{Reply, Task};

use crate::widget::{Command, Host, Ticket};

/// Holds at most one unanswered request to the engine. Sending another cancels it.
#[derive(Default)]
pub struct PendingRequest {
    open: Option<(Ticket, Board)>,
}

impl PendingRequest {
    pub fn ask(&mut self, task: Task, position: &Position, ms: u32, host: &mut Host) {
        self.cancel(host);
        let seed = host.random.seed() as u32;
        self.open = Some((host.ask(task, position, ms, seed), position.board()));
    }

    pub fn cancel(&mut self, host: &mut Host) {
        if let Some((ticket, _)) = self.open.take() {
            host.commands.push(Command::CancelRequest(ticket));
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.open.is_some()
    }

    /// Returns `reply` if it answers the pending request, and otherwise `None`. A reply with no
    /// move, as when the engine is missing, gets the move that the Hard level would play.
    pub fn accept(&mut self, ticket: Ticket, reply: &Reply, host: &mut Host) -> Option<Reply> {
        let (_, board) = self.open.take_if(|(open, _)| *open == ticket)?;
        let line = reply
            .line
            .or_else(|| Level::Hard.choose_on(board, &mut host.random));
        Some(Reply {
            line,
            ..reply.clone()
        })
    }
}
