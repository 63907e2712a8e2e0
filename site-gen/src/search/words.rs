//! Splits text into the words that are indexed, and reduces each to its plain spelling and its stem.
//!
//! `browser/search/words.js` splits and spells a query in the same way. It gets the two tables here
//! from the index, and needs no stemmer.

use pagefind_stem::{Algorithm, Stemmer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Longer runs of letters are hashes or encoded data, which nobody types.
const MAX_WORD_BYTES: usize = 80;

/// The plain spelling of the letters that Unicode does not split into a letter and an accent.
pub const PLAIN_LETTERS: [(char, &str); 8] = [
    ('ß', "ss"),
    ('æ', "ae"),
    ('œ', "oe"),
    ('ø', "o"),
    ('đ', "d"),
    ('ł', "l"),
    ('ı', "i"),
    ('ς', "σ"),
];

/// The first and last characters of the scripts that put no spaces between words: Thai and Lao,
/// Burmese, Khmer, Japanese kana and Chinese characters.
pub const UNSPACED: [(char, char); 7] = [
    ('\u{e00}', '\u{eff}'),
    ('\u{1000}', '\u{109f}'),
    ('\u{1780}', '\u{17ff}'),
    ('\u{3005}', '\u{30ff}'),
    ('\u{3400}', '\u{9fff}'),
    ('\u{ff66}', '\u{ff9f}'),
    ('\u{20000}', '\u{3ffff}'),
];

fn is_unspaced(character: char) -> bool {
    !character.is_ascii()
        && UNSPACED
            .iter()
            .any(|&(first, last)| (first..=last).contains(&character))
}

/// Calls `on_word` with each word of `text`, as it is written.
///
/// Where a script has no spaces, each character starts a word of two characters. Any real word can
/// then be found as a series of those pairs, with no dictionary.
pub fn split<'a>(text: &'a str, mut on_word: impl FnMut(&'a str)) {
    let is_gap = |c: char| !c.is_alphanumeric() && (c.is_ascii() || !is_combining_mark(c));
    for mut rest in text.split(is_gap) {
        while let Some(first) = rest.chars().next() {
            let (word_end, next_start) = if is_unspaced(first) {
                let second = rest.chars().nth(1).filter(|&second| is_unspaced(second));
                (
                    first.len_utf8() + second.map_or(0, char::len_utf8),
                    first.len_utf8(),
                )
            } else {
                let end = rest.find(is_unspaced).unwrap_or(rest.len());
                (end, end)
            };
            if word_end <= MAX_WORD_BYTES {
                on_word(&rest[..word_end]);
            }
            rest = &rest[next_start..];
        }
    }
}

/// Returns `word` in lower case, with no accents.
pub fn plain(word: &str) -> String {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let lower = word.nfkd().collect::<String>().to_lowercase();
    let bare: String = lower.chars().filter(|c| !is_accent(c)).nfc().collect();
    PLAIN_LETTERS
        .iter()
        .fold(bare, |word, &(letter, plain)| match word.contains(letter) {
            true => word.replace(letter, plain),
            false => word,
        })
}

/// Returns the start of a word that decides which shard of the index it is in. So a prefix at least
/// this long needs only one shard.
pub fn shard_key(word: &str) -> &str {
    let length = if word.starts_with(is_unspaced) { 1 } else { 3 };
    word.char_indices()
        .nth(length)
        .map_or(word, |(end, _)| &word[..end])
}

/// Returns the stemmer for a language's code, if there is one.
pub fn stemmer(language: &str) -> Option<Stemmer> {
    Some(Stemmer::create(match language {
        "ar" => Algorithm::Arabic,
        "ca" => Algorithm::Catalan,
        "da" => Algorithm::Danish,
        "de" => Algorithm::German,
        "el" => Algorithm::Greek,
        "en" => Algorithm::English,
        "es" => Algorithm::Spanish,
        "fi" => Algorithm::Finnish,
        "fr" => Algorithm::French,
        "hi" => Algorithm::Hindi,
        "hu" => Algorithm::Hungarian,
        "id" => Algorithm::Indonesian,
        "it" => Algorithm::Italian,
        "nb" | "nn" | "no" => Algorithm::Norwegian,
        "nl" => Algorithm::Dutch,
        "pl" => Algorithm::Polish,
        "pt" => Algorithm::Portuguese,
        "ro" => Algorithm::Romanian,
        "ru" => Algorithm::Russian,
        "sv" => Algorithm::Swedish,
        "tr" => Algorithm::Turkish,
        _ => return None,
    }))
}
