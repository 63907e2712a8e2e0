//! The bank of puzzles, fetched a batch at a time.

use engine::puzzles::Drill;
use engine::puzzles::bank::{Batch, read_index};

use super::notice;
use crate::catalogue::say;
use crate::view::{Element, button};
use crate::widget::{Command, Host, Ticket};

/// Where the generator has put the bank.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct BankOptions {
    /// From the site's root. A batch is the file in it that is named by its number: `7.txt`.
    pub folder: String,
    /// What each batch holds.
    pub index: String,
}

#[derive(Clone)]
enum File {
    NotAsked,
    Asked(Ticket),
    Failed,
    Here(Vec<Drill>),
}

pub struct Bank {
    folder: String,
    pub index: Vec<Batch>,
    files: Vec<File>,
}

impl Bank {
    pub fn new(options: BankOptions) -> Option<Self> {
        let index = read_index(&options.index)?;
        Some(Self {
            folder: options.folder,
            files: vec![File::NotAsked; index.len()],
            index,
        })
    }

    /// `None` until it has arrived. The first call asks for it.
    pub fn batch(&mut self, number: usize, host: &mut Host) -> Option<&[Drill]> {
        let file = self.files.get_mut(number)?;
        if matches!(file, File::NotAsked) {
            let (ticket, url) = (host.ticket(), format!("{}{number}.txt", self.folder));
            host.commands.push(Command::Fetch(ticket, host.href(&url)));
            *file = File::Asked(ticket);
        }
        match file {
            File::Here(drills) => Some(drills),
            _ => None,
        }
    }

    /// Some hosts answer with a page of their own for a file that is gone.
    pub fn on_fetched(&mut self, ticket: Ticket, text: Option<&str>) {
        let is_it = |file: &File| matches!(file, File::Asked(own) if *own == ticket);
        let Some(number) = self.files.iter().position(is_it) else {
            return;
        };
        let drills: Option<Vec<_>> = text.and_then(|text| text.lines().map(Drill::read).collect());
        let whole = drills.filter(|drills| drills.len() == self.index[number].count);
        self.files[number] = whole.map_or(File::Failed, File::Here);
    }

    /// What to tell the visitor if a batch has failed to come.
    pub fn failure<A>(&self, load_again: A) -> Option<Element<A>> {
        let has_failed = self.files.iter().any(|file| matches!(file, File::Failed));
        has_failed.then(|| {
            notice(say!(DrillNotLoaded))
                .attr("role", "alert")
                .child(button(say!(DrillLoadAgain), load_again))
        })
    }

    /// Lets what failed be asked for again.
    pub fn forget_failures(&mut self) {
        for file in &mut self.files {
            if matches!(file, File::Failed) {
                *file = File::NotAsked;
            }
        }
    }
}
