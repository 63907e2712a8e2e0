use super::Command;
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
}

impl Host {
    pub fn new(store: Store, seed: u64) -> Self {
        let (random, ids) = (Random::new(seed), Random::new(!seed));
        Self { store, ledger: Ledger::default(), random, ids, now: 0, visible_ms: 0, commands: Vec::new() }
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
        boards::new_identity(&self.store, board, &format!("{} {}", self.ids.seed(), self.now))
    }

    /// Downloads all that is stored or waiting to be, and returns what to say of it.
    pub(super) fn export(&mut self) -> String {
        const NAME: &str = "dots-and-boxes.json";
        let Some(text) = transfer::export(&mut self.store) else {
            return "There is nothing to export.".to_owned();
        };
        self.commands.push(Command::Download { name: NAME, text });
        format!("Exported as {NAME}.")
    }
}
