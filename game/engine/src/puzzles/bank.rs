//! The shipped puzzles. They are published in small files, with an index to choose a file by.

use super::{Difficulty, Theme};

/// A [`super::Drill`] on each line, by theme and then by rating. `examples/puzzles.rs` writes it.
pub const PUZZLES: &str = include_str!("../../puzzles.tsv");

/// The ratings of the files that the puzzle of the day comes from.
const DAILY_RATINGS: std::ops::Range<u16> = 700..1900;
/// A prime above the number of puzzles, so that none repeats until all have had their day.
const DAILY_STRIDE: u64 = 7919;

/// One file. Its puzzles have one theme and one difficulty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Batch {
    pub theme: Theme,
    /// Their mean.
    pub rating: u16,
    pub count: usize,
}

impl Batch {
    pub fn difficulty(self) -> Difficulty {
        Difficulty::of(self.rating)
    }
}

/// `theme rating count` for each batch, between commas. A theme is its place in [`Theme::ALL`].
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

/// The index, and the text of each batch's file.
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

/// The batch that has the puzzle of `day`, counted from 1970, and the puzzle's place in it.
pub fn daily(index: &[Batch], day: u32) -> Option<(usize, usize)> {
    let pool: Vec<_> = places(index, |batch| DAILY_RATINGS.contains(&batch.rating)).collect();
    let turn = (u64::from(day) * DAILY_STRIDE).checked_rem(pool.len() as u64)?;
    pool.get(turn as usize).copied()
}

/// Each puzzle of the batches that are wanted, as its batch and its place there. The batches take
/// turns, so that neighbours differ.
pub fn places(
    index: &[Batch],
    is_wanted: impl Fn(&Batch) -> bool,
) -> impl Iterator<Item = (usize, usize)> {
    let wanted = index
        .iter()
        .enumerate()
        .filter(|(_, batch)| is_wanted(batch));
    let mut places: Vec<_> = wanted
        .flat_map(|(number, batch)| (0..batch.count).map(move |place| (place, number)))
        .collect();
    places.sort_unstable();
    places.into_iter().map(|(place, number)| (number, place))
}
