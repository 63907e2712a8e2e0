//! What the daily puzzle and the trainer share: one puzzle at a time from the bank, and the record
//! of how each went.

use super::parts::{BackupAction, Bank, BankOptions, StoredAttempts};
use super::puzzle::{Puzzle, PuzzleAction, PuzzleOptions};
use super::{Host, Input, Widget};

/// `S` is what the widget keeps about the puzzle that is showing.
pub struct Practice<S> {
    id: String,
    pub bank: Bank,
    pub attempts: StoredAttempts,
    pub current: Option<(Puzzle, S)>,
}

impl<S> Practice<S> {
    pub fn new(id: &str, options: BankOptions) -> Option<Self> {
        Some(Self {
            id: id.to_owned(),
            bank: Bank::new(options)?,
            attempts: StoredAttempts::default(),
            current: None,
        })
    }

    pub fn state(&self) -> Option<&S> {
        self.current.as_ref().map(|(_, state)| state)
    }

    pub fn handle(&mut self, input: Input, host: &mut Host) {
        match (input, &mut self.current) {
            (Input::Start | Input::Stored, _) => self.attempts.refresh(host),
            (Input::Fetched(ticket, text), _) => self.bank.on_fetched(ticket, text.as_deref()),
            // Early taps were made on the empty board that the page was painted with.
            (Input::EarlyTaps(_), _) | (_, None) => {}
            (input, Some((puzzle, _))) => puzzle.handle(input, host),
        }
    }

    pub fn act_on_puzzle(&mut self, action: PuzzleAction, host: &mut Host) {
        if let Some((puzzle, _)) = &mut self.current {
            puzzle.act(action, host);
        }
    }

    pub fn act_on_backup(&mut self, action: BackupAction, host: &mut Host) {
        self.attempts.backup.act(action, host);
    }

    pub fn open(&mut self, options: PuzzleOptions, state: S) {
        self.current = Some((Puzzle::nested(&self.id, options), state));
    }

    /// Also lets a file of the bank that failed to load be asked for again.
    pub fn close(&mut self, host: &mut Host) {
        if let Some((puzzle, _)) = self.current.take() {
            puzzle.close(host);
        }
        self.bank.forget_failures();
    }
}
