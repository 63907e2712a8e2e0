use super::{Command, Ticket};
use crate::catalogue::say;
use crate::opponent::Random;
use crate::session::Identity;
use crate::storage::{Ledger, Store, boards, transfer};

/// The world, as a widget sees it while it handles one input.
pub struct Host {
    pub store: Store,
    pub ledger: Ledger,
    pub random: Random,
    /// Apart from `random`, so that the computer's lines depend only on the seed.
    ids: Random,
    /// Milliseconds since 1970.
    pub now: u64,
    /// A clock, in milliseconds, that stops while the page is hidden.
    pub visible_ms: u64,
    pub commands: Vec<Command>,
    last_ticket: Ticket,
}

impl Host {
    pub fn new(store: Store, seed: u64) -> Self {
        let (random, ids) = (Random::new(seed), Random::new(!seed));
        Self {
            store,
            ledger: Ledger::default(),
            random,
            ids,
            now: 0,
            visible_ms: 0,
            commands: Vec::new(),
            last_ticket: 0,
        }
    }

    pub(super) fn ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.last_ticket
    }

    /// Starts a timer.
    pub(super) fn wait(&mut self, ms: u32) -> Ticket {
        let ticket = self.ticket();
        self.commands.push(Command::Wait(ticket, ms));
        ticket
    }

    /// Stores what is waiting, and reads what has changed.
    pub(super) fn sync(&mut self) {
        self.store.flush();
        if !self.ledger.catch_up(&mut self.store) {
            self.commands.push(Command::ReadOn);
        }
        // Reading an old version's save can write.
        self.store.flush();
    }

    pub(super) fn new_identity(&mut self, board: &str) -> Identity {
        boards::new_identity(
            &self.store,
            board,
            &format!("{} {}", self.ids.seed(), self.now),
        )
    }

    /// Downloads all that is stored or waiting to be, and returns what to say of it.
    pub(super) fn export(&mut self) -> String {
        const NAME: &str = "dots-and-boxes.json";
        let Some(text) = transfer::export(&mut self.store) else {
            return say!(NothingToExport);
        };
        self.commands.push(Command::Download { name: NAME, text });
        say!(Exported, file = NAME)
    }
}
