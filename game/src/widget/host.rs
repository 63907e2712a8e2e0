use engine::Random;
use engine::rules::Position;
use engine::{Request, Task};

use super::{Command, Ticket};
use crate::catalogue::say;
use crate::session::Identity;
use crate::storage::{StorageIndex, Store, backup, slots, transfer};

pub(super) const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// The world, as a widget sees it while it handles one input.
pub struct Host {
    pub store: Store,
    pub storage_index: StorageIndex,
    /// Where the site lives on its origin, such as `/` or `/dots/`.
    pub site_path: String,
    /// The page's whole address, without a fragment.
    pub page_url: String,
    /// Gives the day of a time, as the visitor would write it.
    pub date_of: Box<dyn Fn(u64) -> String>,
    /// Gives how many milliseconds the visitor's clock is ahead of UTC at a time.
    pub zone_of: fn(u64) -> i64,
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
            storage_index: StorageIndex::default(),
            site_path: "/".to_owned(),
            page_url: String::new(),
            date_of: Box::new(|_| String::new()),
            zone_of: |_| 0,
            random,
            ids,
            now: 0,
            visible_ms: 0,
            commands: Vec::new(),
            last_ticket: 0,
        }
    }

    /// A URL from the site's root, as one from its origin.
    pub(super) fn href(&self, url: &str) -> String {
        self.site_path.clone() + url.trim_start_matches('/')
    }

    /// The visitor's date, in days since 1970, and the milliseconds that are left of it.
    pub(super) fn today(&self) -> (u32, u32) {
        let local = self.now.saturating_add_signed((self.zone_of)(self.now));
        ((local / DAY_MS) as u32, (DAY_MS - local % DAY_MS) as u32)
    }

    pub(super) fn ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.last_ticket
    }

    pub(super) fn ask(&mut self, task: Task, position: &Position, ms: u32, seed: u32) -> Ticket {
        let (ticket, position) = (self.ticket(), position.clone());
        let request = Request {
            task,
            position,
            ms,
            seed,
        };
        self.commands.push(Command::Ask(ticket, request));
        ticket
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
        if !self.storage_index.refresh(&mut self.store) {
            self.commands.push(Command::ContinueScan);
        }
        // Reading an old version's save can write.
        self.store.flush();
    }

    pub(super) fn new_identity(&mut self, board: &str) -> Identity {
        slots::new_identity(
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
        backup::mark_offered(&mut self.store, &self.storage_index);
        self.commands.push(Command::Download { name: NAME, text });
        say!(Exported, file = NAME)
    }
}
