//! The bank of shipped puzzles. A site publishes them in small files called batches, with an index
//! from which a page chooses the batch to fetch.

use super::{Difficulty, Theme};

/// The puzzles, one [`super::Drill`] to a line, sorted by theme and then by rating.
/// `examples/puzzles.rs` writes this file.
pub const PUZZLES: &str = include_str!("../../puzzles.tsv");

/// The puzzle of the day comes from the batches whose rating is in this range.
const DAILY_RATINGS: std::ops::Range<u16> = 700..1900;
/// Each day steps this far through the puzzles. It is a prime above their number, so none repeats
/// until all have been used.
const DAILY_STRIDE: u64 = 7919;

/// The index entry for one file. All of its puzzles have the same theme and difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub theme: Theme,
    /// The mean rating of the puzzles.
    pub rating: u16,
    pub count: usize,
}

impl Batch {
    pub fn difficulty(self) -> Difficulty {
        Difficulty::of(self.rating)
    }
}

/// Parses the index, which has `theme rating count` for each batch, separated by commas. A theme is
/// written as its index in [`Theme::ALL`].
pub fn read_index(text: &str) -> Option<Vec<Batch>> {
    let batch = |entry: &str| {
        let mut numbers = entry.split(' ').map(|number| number.parse::<u16>().ok());
        Some(Batch {
            theme: *Theme::ALL.get(usize::from(numbers.next()??))?,
            rating: numbers.next()??,
            count: numbers.next()??.into(),
        })
    };
    text.split(',').map(batch).collect()
}

/// Splits the bank into batches, and returns the index and the text of each batch's file.
pub fn published() -> (String, Vec<String>) {
    const MAX_BATCH_SIZE: usize = 20;
    let drills: Vec<_> = PUZZLES.lines().filter_map(super::Drill::read).collect();
    let kind = |drill: &super::Drill| (drill.theme, Difficulty::of(drill.rating));
    let (mut index, mut files) = (Vec::new(), Vec::new());
    for alike in drills.chunk_by(|one, next| kind(one) == kind(next)) {
        let batches = alike.len().div_ceil(MAX_BATCH_SIZE);
        for batch in alike.chunks(alike.len().div_ceil(batches)) {
            let total: usize = batch.iter().map(|drill| usize::from(drill.rating)).sum();
            let (theme, count) = (batch[0].theme as usize, batch.len());
            index.push(format!("{theme} {} {count}", total / count));
            files.push(batch.iter().map(|drill| format!("{drill}\n")).collect());
        }
    }
    (index.join(","), files)
}

/// Returns the puzzle for `day`, counted from 1970, as the number of its batch and its index in
/// that batch.
pub fn daily(index: &[Batch], day: u32) -> Option<(usize, usize)> {
    let pool: Vec<_> = entries(index, |batch| DAILY_RATINGS.contains(&batch.rating)).collect();
    let turn = (u64::from(day) * DAILY_STRIDE).checked_rem(pool.len() as u64)?;
    pool.get(turn as usize).copied()
}

/// Returns every puzzle of the wanted batches, as the number of its batch and its index in that
/// batch. The batches are interleaved, so that neighbouring puzzles differ in kind.
pub fn entries(
    index: &[Batch],
    is_wanted: impl Fn(&Batch) -> bool,
) -> impl Iterator<Item = (usize, usize)> {
    let wanted = index
        .iter()
        .enumerate()
        .filter(|(_, batch)| is_wanted(batch));
    let mut entries: Vec<_> = wanted
        .flat_map(|(number, batch)| (0..batch.count).map(move |offset| (offset, number)))
        .collect();
    entries.sort_unstable();
    entries.into_iter().map(|(offset, number)| (number, offset))
}
