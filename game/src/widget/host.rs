//! `Host`, through which widgets reach storage, clocks, random numbers and the browser.

use engine::Random;
use engine::rules::Position;
use engine::{Request, Task};

use super::{Command, Ticket};
use crate::catalogue::say;
use crate::live::Secret;
use crate::session::Identity;
use crate::storage::{StorageIndex, Store, backup, slots, transfer};

pub(super) const DAY_MS: u64 = 24 * 60 * 60 * 1000;

/// Everything outside a widget that it may use while handling an input. All of a page's widgets
/// share one host.
pub struct Host {
    pub store: Store,
    pub storage_index: StorageIndex,
    /// The site's path on its origin, such as `/` or `/dots/`.
    pub site_path: String,
    /// The page's absolute URL, without a fragment.
    pub page_url: String,
    /// Formats a timestamp as a date, in the way that the visitor would write it.
    pub format_date: Box<dyn Fn(u64) -> String>,
    /// Returns how many milliseconds the visitor's time zone is ahead of UTC at a timestamp.
    pub utc_offset_at: fn(u64) -> i64,
    pub random: Random,
    /// Generates ids. It is separate from `random`, so that the computer's moves depend only on the
    /// seed.
    ids: Random,
    /// Generates keys. A page that can play live replaces it with the browser's own generator.
    pub secret: fn(&mut Self) -> Secret,
    /// The current time, in milliseconds since 1970.
    pub now: u64,
    /// A clock, in milliseconds, that stops while the page is hidden.
    pub visible_ms: u64,
    /// The commands to run once the widget has handled the current input.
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
            format_date: Box::new(|_| String::new()),
            utc_offset_at: |_| 0,
            random,
            ids,
            secret: |host| std::array::from_fn(|_| host.ids.seed() as u8),
            now: 0,
            visible_ms: 0,
            commands: Vec::new(),
            last_ticket: 0,
        }
    }

    /// Turns a URL relative to the site's root into one relative to the origin.
    pub(super) fn href(&self, url: &str) -> String {
        self.site_path.clone() + url.trim_start_matches('/')
    }

    /// Returns the visitor's local date, in days since 1970, and the milliseconds left until
    /// midnight.
    pub(super) fn today(&self) -> (u32, u32) {
        self.day_at(self.now)
    }

    /// Does the same for any time.
    pub(super) fn day_at(&self, time: u64) -> (u32, u32) {
        let local = time.saturating_add_signed((self.utc_offset_at)(time));
        ((local / DAY_MS) as u32, (DAY_MS - local % DAY_MS) as u32)
    }

    pub(super) fn ticket(&mut self) -> Ticket {
        self.last_ticket = self.last_ticket.wrapping_add(1);
        self.last_ticket
    }

    /// Sends a request to the engine, and returns the ticket that its reply will carry.
    pub(super) fn ask(&mut self, task: Task, position: &Position, ms: u32, seed: u32) -> Ticket {
        let (ticket, position) = (self.ticket(), position.clone());
        let request = Request {
            task,
            position,
            ms,
            seed,
        };
        self.commands.push(Command::SendRequest(ticket, request));
        ticket
    }

    /// Starts a timer, and returns the ticket that `Input::Timer` will carry.
    pub(super) fn wait(&mut self, ms: u32) -> Ticket {
        let ticket = self.ticket();
        self.commands.push(Command::StartTimer(ticket, ms));
        ticket
    }

    /// Flushes pending writes, and updates the storage index with whatever has changed.
    pub(super) fn sync(&mut self) {
        self.store.flush();
        if !self.storage_index.refresh(&mut self.store) {
            self.commands.push(Command::ContinueScan);
        }
        // Reading a game in an older storage version can cause further writes.
        self.store.flush();
    }

    pub(super) fn new_secret(&mut self) -> Secret {
        (self.secret)(self)
    }

    pub(super) fn new_identity(&mut self, slot: &str) -> Identity {
        slots::new_identity(
            &self.store,
            slot,
            &format!("{} {}", self.ids.seed(), self.now),
        )
    }

    /// Downloads all stored data, including pending writes, and returns a message for the visitor.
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
