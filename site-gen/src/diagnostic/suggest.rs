//! Finds the known name that is closest to a mistyped one, for “did you mean…?” suggestions.

use std::sync::atomic::{AtomicUsize, Ordering};

/// Longer words get no suggestion, because comparing two words costs the product of their lengths.
const MAX_WORD_BYTES: usize = 200;
/// This many searches are always made, whatever they cost.
const FREE_SEARCHES: usize = 10;
/// Further searches stop once about this many candidates have been compared in total.
const MAX_CANDIDATES: usize = 100_000;

/// Returns the candidate that `word` was most likely meant to be, if any is close enough.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > MAX_WORD_BYTES {
        return None;
    }
    let word = word.to_lowercase();
    let tolerance = (word.chars().count() / 3).clamp(1, 6);
    let close_in_length = candidates
        .into_iter()
        .filter(|other| other.len().abs_diff(word.len()) <= 2 * tolerance);
    let scored =
        close_in_length.map(|other| (strsim::osa_distance(&word, &other.to_lowercase()), other));
    scored
        .min()
        .filter(|&(distance, _)| distance <= tolerance)
        .map(|(_, other)| other)
}

/// Returns whether `written` is so like `known` that it is surely a typo. This is stricter than
/// [`nearest`], and is for places where an unknown word would otherwise be allowed.
pub fn is_near_miss(written: &str, known: &str) -> bool {
    let (written, known) = (written.to_lowercase(), known.to_lowercase());
    let tolerance = if known.len() < 7 { 1 } else { 2 };
    // A different first letter makes a different word: `height` is not `weight`, nor `rate` `date`.
    let differs_only_at_start = written.get(1..) == known.get(1..);
    written.len().abs_diff(known.len()) <= tolerance
        && !differs_only_at_start
        && strsim::osa_distance(&written, &known) <= tolerance
}

/// Limits the work spent on suggestions. A search reads all of a site's names or a whole file, so
/// searching for each of many errors would make a failing build slow.
#[derive(Default)]
pub struct SuggestionBudget(AtomicUsize);

impl SuggestionBudget {
    /// Runs `search`, which compares `candidates` names, unless the budget is used up.
    pub fn search<T>(&self, candidates: usize, search: impl FnOnce() -> Option<T>) -> Option<T> {
        let made = self.0.fetch_add(1, Ordering::Relaxed);
        if made < FREE_SEARCHES || made.saturating_mul(candidates) < MAX_CANDIDATES {
            search()
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_more_candidates_the_fewer_searches() {
        let searches = |candidates| {
            let suggestions = SuggestionBudget::default();
            (0..5000)
                .filter_map(|_| suggestions.search(candidates, || Some(())))
                .count()
        };
        assert_eq!([10, 1000, 1_000_000].map(searches), [5000, 100, 10]);
    }
}
