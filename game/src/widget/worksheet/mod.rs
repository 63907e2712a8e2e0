//! The worksheet widget, which makes a printable sheet of puzzles with an answer key. The URL holds
//! everything that is needed to make the same sheet again.
//!
//! This file selects the puzzles, and `markup` renders them.

mod markup;

use engine::Random;
use engine::puzzles::{Difficulty, Drill, bank};

use super::parts::{Bank, BankOptions};
use super::{Command, Host, Input, Widget};
use crate::session::link;
use crate::view::{Element, Field};

/// The numbers of puzzles on offer. Each fills whole pages, at six to a page.
const COUNTS: [usize; 4] = [6, 12, 18, 24];
/// The number of different seeds, which keeps a seed short enough to copy from paper.
const SEEDS: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorksheetAction {
    Shuffle,
    LoadAgain,
    Print,
}

/// The settings that determine a sheet.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SheetSettings {
    difficulty: Difficulty,
    count: usize,
    seed: u64,
}

pub struct Worksheet {
    bank: Bank,
    settings: SheetSettings,
    /// The batch and index of each of the sheet's puzzles in the bank.
    locations: Vec<(usize, usize)>,
    /// The sheet's puzzles. This is empty until all of them have loaded.
    drills: Vec<Drill>,
    is_link_damaged: bool,
    has_started: bool,
}

impl SheetSettings {
    const DEFAULT: Self = Self {
        difficulty: Difficulty::Easy,
        count: COUNTS[0],
        seed: 1,
    };

    fn link(self) -> String {
        format!(
            "sheet={},{},{}",
            self.difficulty.key(),
            self.count,
            self.seed
        )
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split(',');
        Some(Self {
            difficulty: Difficulty::from_key(parts.next()?)?,
            count: read_count(parts.next()?)?,
            seed: parts.next()?.parse().ok()?,
        })
    }

    /// Selects distinct puzzles, spread evenly over the themes, and returns the batch and index of
    /// each.
    fn select_puzzles(self, bank: &Bank) -> Vec<(usize, usize)> {
        let mut left: Vec<_> =
            bank::entries(&bank.index, |batch| batch.difficulty() == self.difficulty).collect();
        let (mut random, mut chosen) = (Random::new(self.seed), Vec::new());
        let theme = |&(batch, _): &(usize, usize)| bank.index[batch].theme;
        while chosen.len() < self.count && !left.is_empty() {
            let uses = |location: &(usize, usize)| {
                let same = |other: &&(usize, usize)| theme(other) == theme(location);
                chosen.iter().filter(same).count()
            };
            let fewest = left.iter().map(uses).min();
            let rarest: Vec<_> = (0..left.len())
                .filter(|&index| Some(uses(&left[index])) == fewest)
                .collect();
            chosen.push(left.swap_remove(rarest[random.below(rarest.len())]));
        }
        chosen
    }
}

fn read_count(text: &str) -> Option<usize> {
    text.parse().ok().filter(|count| COUNTS.contains(count))
}

impl Widget for Worksheet {
    type Action = WorksheetAction;

    fn read(_: &str, spec: &str) -> Option<Self> {
        Self::new(super::options(spec, "worksheet")?)
    }

    fn handle(&mut self, input: Input, host: &mut Host) {
        let mut settings = self.settings;
        match input {
            Input::Start => self.has_started = true,
            Input::Fetched(ticket, text) => self.bank.on_fetched(ticket, text.as_deref()),
            Input::Link(fragment) => self.open_link(&fragment),
            Input::LinkGone => self.apply_settings(SheetSettings::DEFAULT),
            Input::Edited(field, text) => {
                match field {
                    Field::Count => settings.count = read_count(&text).unwrap_or(settings.count),
                    _ => {
                        settings.difficulty =
                            Difficulty::from_key(&text).unwrap_or(settings.difficulty);
                    }
                }
                self.change_settings(settings, host);
            }
            _ => return,
        }
        self.load_drills(host);
    }

    fn act(&mut self, action: WorksheetAction, host: &mut Host) {
        match action {
            WorksheetAction::Shuffle => {
                let seed = host.random.below(SEEDS) as u64;
                self.change_settings(
                    SheetSettings {
                        seed,
                        ..self.settings
                    },
                    host,
                );
            }
            WorksheetAction::LoadAgain => self.bank.reset_failures(),
            WorksheetAction::Print if self.drills.is_empty() => {}
            WorksheetAction::Print => host.commands.push(Command::Print),
        }
        self.load_drills(host);
    }

    fn view(&self) -> Element<WorksheetAction> {
        self.markup()
    }
}

impl Worksheet {
    pub fn new(options: BankOptions) -> Option<Self> {
        let bank = Bank::new(options)?;
        Some(Self {
            locations: SheetSettings::DEFAULT.select_puzzles(&bank),
            bank,
            settings: SheetSettings::DEFAULT,
            drills: Vec::new(),
            is_link_damaged: false,
            has_started: false,
        })
    }

    fn open_link(&mut self, fragment: &str) {
        let Some(text) = link::parts(fragment).find_map(|part| part.strip_prefix("sheet=")) else {
            return;
        };
        match SheetSettings::read(text) {
            Some(settings) => self.apply_settings(settings),
            None => self.is_link_damaged = true,
        }
    }

    fn apply_settings(&mut self, settings: SheetSettings) {
        self.settings = settings;
        self.is_link_damaged = false;
        self.locations = settings.select_puzzles(&self.bank);
    }

    fn change_settings(&mut self, settings: SheetSettings, host: &mut Host) {
        self.apply_settings(settings);
        self.bank.reset_failures();
        host.commands.push(Command::SetFragment(settings.link()));
    }

    /// Fetches every batch that is needed at once, and sorts the puzzles with the easiest first.
    fn load_drills(&mut self, host: &mut Host) {
        let locations = self.locations.iter();
        let found: Vec<_> = locations
            .map(|&(batch, index)| self.bank.batch(batch, host)?.get(index).cloned())
            .collect();
        self.drills = found.into_iter().collect::<Option<_>>().unwrap_or_default();
        self.drills.sort_by_key(|drill| drill.rating);
    }
}
