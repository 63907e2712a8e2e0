//! Builds the inverted index: for each term, the documents that have it and how much it matters
//! there. A term is a stem, such as `play`, with all the forms of it that the site uses.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rayon::prelude::*;

use super::{Document, words};

/// A shard is larger than this only if all of its words have one [`words::shard_key`].
const SHARD_BYTES: usize = 24_000;
/// How many words of the text one word of a heading or a title counts as.
const HEADING_BOOST: u32 = 5;
/// The part of a posting's weight that only a page's title earns. No number of other uses makes up
/// for it.
const TITLE_WEIGHT: usize = 12;
/// The constants of BM25. The first says how soon more uses of a word stop counting, and the second
/// how much a long document is marked down.
const SATURATION: f32 = 4.0;
const LENGTH_PENALTY: f32 = 0.4;
/// A posting's weight is below this. `browser/search/index.js` has the same number.
const WEIGHTS: usize = 32;

/// How a word is used in one document.
struct Use {
    document: usize,
    count: u32,
    is_in_title: bool,
}

/// One file of the index.
pub struct Shard {
    pub first_key: String,
    /// A list of terms, each as `[stem, forms, postings]`.
    pub json: String,
}

#[derive(Default)]
struct Term {
    forms: BTreeSet<String>,
    uses: Vec<Use>,
}

/// Returns the index of `documents`, in the order of the shards' keys.
pub fn shards(documents: &[&Document], language: &str) -> Vec<Shard> {
    let norms = length_norms(documents);
    let terms: Vec<_> = terms(count_words(documents), language)
        .into_par_iter()
        .map(|(stem, Term { forms, uses })| {
            let json = serde_json::to_string(&(&stem, &forms, postings(uses, &norms)));
            (forms, json.unwrap_or_default())
        })
        .collect();
    let mut by_key: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (forms, json) in &terms {
        for key in BTreeSet::from_iter(forms.iter().map(|form| words::shard_key(form))) {
            by_key.entry(key).or_default().push(json);
        }
    }
    let mut shards: Vec<(&str, Vec<&str>, usize)> = Vec::new();
    for (key, entries) in by_key {
        let size: usize = entries.iter().map(|entry| entry.len()).sum();
        match shards.last_mut() {
            Some((_, all, bytes)) if *bytes + size <= SHARD_BYTES => {
                all.extend(entries);
                *bytes += size;
            }
            _ => shards.push((key, entries, size)),
        }
    }
    let finish = |(key, entries, _): (&str, Vec<&str>, _)| Shard {
        first_key: key.to_owned(),
        json: format!("[{}]", entries.join(",")),
    };
    shards.into_iter().map(finish).collect()
}

/// Returns the uses of each word, as it is written.
fn count_words<'a>(documents: &[&'a Document]) -> HashMap<&'a str, Vec<Use>> {
    let add_document = |mut counts: HashMap<&'a str, Vec<Use>>,
                        (id, document): (usize, &&'a Document)| {
        let mut add = |text, count, is_in_title| {
            words::split(text, |word| {
                let uses = counts.entry(word).or_default();
                match uses.last_mut() {
                    Some(last) if last.document == id => last.count += count,
                    _ => uses.push(Use {
                        document: id,
                        count,
                        is_in_title,
                    }),
                }
            });
        };
        match document.is_continued {
            true => add(&document.title, 1, false),
            false => add(&document.title, HEADING_BOOST, true),
        }
        for section in &document.sections {
            add(&section.heading, HEADING_BOOST, false);
            add(&section.text, 1, false);
        }
        counts
    };
    let partial = documents.par_iter().enumerate().with_min_len(256);
    partial
        .fold(HashMap::new, add_document)
        .reduce(HashMap::new, |mut counts, more| {
            for (word, uses) in more {
                counts.entry(word).or_default().extend(uses);
            }
            counts
        })
}

/// Groups words by their stems.
fn terms(counts: HashMap<&str, Vec<Use>>, language: &str) -> BTreeMap<String, Term> {
    let stem = |stemmer: &mut Option<pagefind_stem::Stemmer>, (word, uses): (&str, _)| {
        // Stemmers need the accents.
        let lower = word.to_lowercase();
        let stem = stemmer
            .as_ref()
            .map_or(lower.as_str().into(), |stemmer| stemmer.stem(&lower));
        (words::plain(&stem), words::plain(word), uses)
    };
    let stemmed: Vec<_> = counts
        .into_par_iter()
        .map_init(|| words::stemmer(language), stem)
        .collect();
    let mut terms: BTreeMap<String, Term> = BTreeMap::new();
    for (stem, form, uses) in stemmed {
        let term = terms.entry(stem).or_default();
        term.forms.insert(form);
        term.uses.extend(uses);
    }
    terms
}

/// Returns for each document the number of uses at which a word gets half of the greatest weight.
fn length_norms(documents: &[&Document]) -> Vec<f32> {
    let length = |document: &&Document| {
        let sections = document.sections.iter();
        1 + sections.map(|section| section.text.len()).sum::<usize>()
    };
    let mean = documents.iter().map(length).sum::<usize>() as f32 / documents.len() as f32;
    let norm =
        |length: usize| SATURATION * (1.0 - LENGTH_PENALTY + LENGTH_PENALTY * length as f32 / mean);
    documents.iter().map(length).map(norm).collect()
}

/// Returns a number for each document that uses a term: its distance from the document before, times
/// [`WEIGHTS`], plus the term's weight there. Small numbers keep the file short.
fn postings(mut uses: Vec<Use>, norms: &[f32]) -> Vec<usize> {
    uses.sort_unstable_by_key(|one| one.document);
    let mut previous = 0;
    let posting = |of_document: &[Use]| {
        let id = of_document[0].document;
        let count = of_document.iter().map(|one| one.count).sum::<u32>() as f32;
        let of_count = (WEIGHTS - TITLE_WEIGHT - 1) as f32 * count / (count + norms[id]);
        let is_in_title = of_document.iter().any(|one| one.is_in_title);
        let weight = of_count.ceil() as usize + TITLE_WEIGHT * usize::from(is_in_title);
        (id - std::mem::replace(&mut previous, id)) * WEIGHTS + weight
    };
    uses.chunk_by(|one, next| one.document == next.document)
        .map(posting)
        .collect()
}
