//! What the daily puzzle and the trainer share: one puzzle at a time from the puzzle bank, and the
//! log of the visitor's attempts.

use super::parts::{BackupAction, Bank, BankOptions, StoredAttempts};
use super::puzzle::{Puzzle, PuzzleAction, PuzzleOptions};
use super::{Host, Input, Widget};
use crate::view::Glossary;

/// The current puzzle, the bank and the attempt log. `S` is the owning widget's extra state for the
/// current puzzle.
pub struct Practice<S> {
    id: String,
    glossary: Glossary,
    pub bank: Bank,
    pub attempts: StoredAttempts,
    pub current: Option<(Puzzle, S)>,
}

impl<S> Practice<S> {
    pub fn new(id: &str, options: BankOptions) -> Option<Self> {
        Some(Self {
            id: id.to_owned(),
            glossary: options.glossary.clone(),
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
            (Input::Start | Input::StorageChanged, _) => self.attempts.refresh(host),
            (Input::Fetched(ticket, text), _) => self.bank.on_fetched(ticket, text.as_deref()),
            // Early taps are dropped, because they were made on the empty placeholder board.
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
        self.current = Some((
            Puzzle::nested(&self.id, options.with_terms(&self.glossary)),
            state,
        ));
    }

    /// Closes the current puzzle, and allows any batch that failed to load to be fetched again.
    pub fn close(&mut self, host: &mut Host) {
        if let Some((puzzle, _)) = self.current.take() {
            puzzle.close(host);
        }
        self.bank.reset_failures();
    }
}
