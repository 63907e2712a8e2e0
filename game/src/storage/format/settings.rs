//! The stored forms of the visitor's settings: the setup for new games, and whether sound is on.

use engine::opponent::Level;
use engine::rules::{Record, State};

use super::envelope::{Item, unwrap, wrap};
use super::version_1;
use crate::session::{Controller, Lineup, Pen, Setup};

const SETUP_VERSION: u32 = 2;
const SOUND_VERSION: u32 = 1;
/// The letter for each pen, in the order of `Pen::ALL`.
const PEN_LETTERS: [u8; 4] = *b"ptar";

impl Item for Setup {
    fn decode(_: &str, text: &str) -> Option<Self> {
        match unwrap::<String>(text, SETUP_VERSION) {
            Some(data) => read_setup(&data),
            None => version_1::read_settings(text),
        }
    }

    fn encode(&self) -> String {
        wrap(write_setup(*self, &self.start()), SETUP_VERSION)
    }
}

/// Formats a setup, such as `5x5 swedish;tc ph;easy`. A stored game begins with the same three
/// fields.
pub fn write_setup(setup: Setup, start: &State) -> String {
    format!(
        "{start};{};{}",
        write_lineup(setup.lineup),
        setup.level.key()
    )
}

pub fn read_setup(text: &str) -> Option<Setup> {
    let (start, rest) = text.split_once(';')?;
    let (lineup, level) = rest.split_once(';')?;
    let (setup, start) = read_setup_fields(start, lineup, level)?;
    (start.is_starting() && !setup.lineup.is_by_link()).then_some(setup)
}

pub fn read_setup_fields(start: &str, lineup: &str, level: &str) -> Option<(Setup, State)> {
    let record = Record::from_notation(start).ok()?;
    let start = *record.start();
    let setup = Setup {
        size: start.size(),
        edges: start.edges(),
        level: Level::from_key(level)?,
        lineup: read_lineup(lineup)?,
    };
    (record.moves().is_empty() && setup.on(&start) == setup).then_some((setup, start))
}

fn write_lineup(lineup: Lineup) -> String {
    let mut text = String::new();
    for seat in lineup.seats().seats() {
        text.extend((!text.is_empty()).then_some(' '));
        text.push(PEN_LETTERS[lineup.pen(seat) as usize].into());
        text.push(match lineup.controller(lineup.pen(seat)) {
            Controller::Here => 'h',
            Controller::Computer => 'c',
            Controller::Remote => 'l',
        });
    }
    text
}

fn read_lineup(text: &str) -> Option<Lineup> {
    let pen_of = |word: &str| {
        let letter = word.bytes().next()?;
        Pen::ALL
            .into_iter()
            .find(|&pen| PEN_LETTERS[pen as usize] == letter)
    };
    let mut lineup =
        Lineup::of_two(Controller::Here, Pen::Purple).for_players(text.split(' ').count());
    for word in text.split(' ').filter(|word| word.ends_with('c')) {
        lineup = lineup.with(pen_of(word)?, Controller::Computer);
    }
    if text.contains('l') {
        lineup = lineup.against(Controller::Remote);
    }
    lineup = lineup.started_by(pen_of(text)?);
    // The steps above ignore anything impossible, so only valid text survives a round trip.
    (write_lineup(lineup) == text).then_some(lineup)
}

/// Whether sound is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SoundSetting(pub bool);

impl Item for SoundSetting {
    fn decode(_: &str, text: &str) -> Option<Self> {
        unwrap(text, SOUND_VERSION).map(Self)
    }

    fn encode(&self) -> String {
        wrap(self.0, SOUND_VERSION)
    }
}
