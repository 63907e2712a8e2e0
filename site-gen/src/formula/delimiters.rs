//! Finds the formulas in some text, and tells them from prices, shell variables and the brackets
//! that Markdown lets an author escape.

use std::ops::Range;

/// The characters that may come before the text of a line in a list or a quote.
const MARGIN: [char; 3] = [' ', '\t', '>'];
const MAX_URL_BYTES: usize = 500;

pub struct Found {
    /// The formula with its delimiters.
    pub span: Range<usize>,
    pub latex: Range<usize>,
    pub is_display: bool,
    /// Whether this could as well be a word in escaped brackets, as `\(ABC\)` could.
    is_doubtful: bool,
}

/// Returns whether `text` has anything that could open a formula.
pub fn may_hold_formula(text: &str) -> bool {
    memchr::memchr2_iter(b'$', b'\\', text.as_bytes()).any(|at| {
        ["$", "\\(", "\\["]
            .iter()
            .any(|mark| text[at..].starts_with(mark))
    })
}

/// Finds the formulas in `text`. `passage_at` gives a number for the passage of prose, such as a
/// paragraph or a cell, that an offset is in, and `None` for an offset in code or in markup.
pub fn find(text: &str, passage_at: impl Fn(usize) -> Option<usize>) -> Vec<Found> {
    let (mut found, mut at, bytes) = (Vec::new(), 0, text.as_bytes());
    while let Some(skipped) = (bytes.get(at..)).and_then(|rest| memchr::memchr2(b'$', b'\\', rest))
    {
        at += skipped;
        if let Some(formula) = read(text, at, &passage_at) {
            at = formula.span.end;
            found.push(formula);
        } else if bytes[at] == b'\\' {
            at += 2;
        } else {
            at = text.len() - text[at..].trim_start_matches('$').len();
        }
    }
    // An author who writes one formula in `\(…\)` means the doubtful ones as formulas too.
    let uses_brackets =
        (found.iter()).any(|one| !one.is_doubtful && text[one.span.clone()].starts_with("\\("));
    found.retain(|one| uses_brackets || !one.is_doubtful);
    found
}

/// Reads the formula that opens at `start`, if one does.
fn read(text: &str, start: usize, passage_at: impl Fn(usize) -> Option<usize>) -> Option<Found> {
    let (before, rest) = text.split_at(start);
    let pairs = [
        ("$$", "$$"),
        ("$`", "`$"),
        ("$", "$"),
        ("\\(", "\\)"),
        ("\\[", "\\]"),
    ];
    let (opener, closer) = pairs.into_iter().find(|pair| rest.starts_with(pair.0))?;
    // Markdown leaves the backslash of an escape out of its text.
    let passage = passage_at(start + usize::from(rest.starts_with('\\')))?;
    let inside = start + opener.len();
    let starts_line = before
        .trim_end_matches(MARGIN)
        .chars()
        .next_back()
        .is_none_or(|c| c == '\n');
    // The lines of a displayed formula may look like a list or a heading, as `+ b` and `=` do.
    let may_cross_blocks = starts_line && matches!(opener, "$$" | "\\[");
    let is_in_reach = |end: &usize| {
        passage_at(end + closer.len() - 1).is_some_and(|other| may_cross_blocks || other == passage)
    };
    let opens_lines = is_line_end(&text[inside..]);
    let Some(end) = find_closer(text, inside, opener, closer).filter(is_in_reach) else {
        // This becomes an empty formula, which is an error.
        return (may_cross_blocks && opens_lines).then_some(Found {
            span: start..inside,
            latex: inside..inside,
            is_display: true,
            is_doubtful: false,
        });
    };
    let (latex, after) = (&text[inside..end], &text[end + closer.len()..]);
    let is_formula = match opener {
        "$" => is_between_dollars(before, latex, after),
        "$$" => !latex.starts_with('$') && !after.starts_with('$'),
        "$`" => !latex.contains('`'),
        "\\(" => has_latex(latex) || !ends_in_word(before) && !is_prose(latex),
        _ => opens_lines || has_latex(latex) || is_sum(latex),
    };
    (is_formula && !latex.trim().is_empty() && !ends_in_url(before)).then(|| Found {
        span: start..end + closer.len(),
        latex: inside..end,
        is_display: opener == "\\["
            || opener == "$$" && (opens_lines || starts_line && is_line_end(after)),
        is_doubtful: opener == "\\("
            && !(has_latex(latex) || is_sum(latex) || longest_word(latex) == 1),
    })
}

/// Returns the offset of the first `closer` that is not escaped, unless a blank line or another
/// `opener` comes before it.
fn find_closer(text: &str, mut at: usize, opener: &str, closer: &str) -> Option<usize> {
    loop {
        let rest = &text.as_bytes()[at..];
        match rest {
            _ if rest.starts_with(closer.as_bytes()) => return Some(at),
            _ if rest.starts_with(opener.as_bytes()) => return None,
            [] => return None,
            [b'\n', ..] if is_line_end(text[at + 1..].trim_start_matches(MARGIN)) => return None,
            [b'\\', b'\\' | b'$', ..] => at += 2,
            _ => at += 1,
        }
    }
}

fn is_line_end(rest: &str) -> bool {
    let next = rest.trim_start_matches([' ', '\t']).chars().next();
    next.is_none_or(|c| c == '\n')
}

/// Returns whether what stands between two single dollar signs is a formula.
fn is_between_dollars(before: &str, latex: &str, after: &str) -> bool {
    let is_padded = latex.trim().len() < latex.len() && !has_argument(latex);
    // In "US$5" the sign ends a word, but in "H$_2$O" it opens a formula.
    let is_currency = ends_in_word(before) && !latex.starts_with(['_', '^', '\\']);
    let is_mentioned = latex.starts_with([')', ',', ';', ':', '"', '\'', '”', '’', '?'])
        || latex.len() > 1 && latex.starts_with(['*', '/']);
    let is_price = latex.starts_with(|c: char| c.is_ascii_digit())
        && !latex.contains(['\\', '^', '_', '=', '+'])
        && (latex.ends_with(['/', '-', '–', '(', '*'])
            || latex
                .split_whitespace()
                .skip(1)
                .any(|word| longest_word(word) > 1));
    !(is_padded || is_currency || is_mentioned || is_price || opens_another(latex, after))
}

/// Returns whether the second dollar sign begins a price or a variable, as in `$5-$10` and
/// `$HOME/$USER`. In `$n$th` it does not.
fn opens_another(latex: &str, after: &str) -> bool {
    let ends_in_separator =
        latex.ends_with(|c: char| c.is_ascii_punctuation() && !")]}|'!".contains(c));
    let starts_with_name = latex.chars().take_while(char::is_ascii_alphabetic).count() > 2;
    match after.chars().next() {
        Some('0'..='9') => true,
        Some(bracket @ ('{' | '(')) => ends_in_separator || latex.starts_with(bracket),
        Some('a'..='z' | 'A'..='Z' | '_') => {
            ends_in_separator || starts_with_name || latex.starts_with('{')
        }
        _ => false,
    }
}

fn ends_in_word(before: &str) -> bool {
    before.ends_with(|c: char| c.is_ascii_alphanumeric())
}

fn ends_in_url(before: &str) -> bool {
    let recent = &before[before.ceil_char_boundary(before.len().saturating_sub(MAX_URL_BYTES))..];
    let mut words = recent.rsplit(|c: char| !c.is_ascii_graphic() || ")>|".contains(c));
    words
        .next()
        .is_some_and(|word| word.contains("://") || word.starts_with("www."))
}

/// Returns whether `text` has a command or a power. `\[^1\]` is an escaped footnote, not a power.
fn has_latex(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| match pair {
        [b'\\', next] => next.is_ascii_alphabetic(),
        [_, b'^'] | [b'_', b'{'] => true,
        _ => false,
    })
}

/// Returns whether `text` has a command with an argument, such as `\frac{1}`, which no path has.
fn has_argument(text: &str) -> bool {
    let mut commands = text.split('\\').skip(1);
    commands.any(|command| {
        let rest = command.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        rest.len() < command.len() && rest.starts_with('{')
    })
}

/// Returns whether `text` is numbers and short names with an operator, and no Markdown escape.
fn is_sum(text: &str) -> bool {
    text.contains(['=', '+', '*', '<', '>', '_'])
        && text.contains(char::is_alphanumeric)
        && !text.contains("\\_")
        && !text.contains("\\*")
        && longest_word(text) <= 3
}

fn is_prose(text: &str) -> bool {
    !is_sum(text) && longest_word(text) > 2 && !text.trim().chars().all(char::is_alphabetic)
}

fn longest_word(text: &str) -> usize {
    let words = text.split(|c: char| !c.is_alphabetic());
    words.map(|word| word.chars().count()).max().unwrap_or(0)
}
