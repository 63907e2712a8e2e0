//! Where a stylesheet or a script names another file.

use std::ops::Range;

const QUOTES: [char; 2] = ['"', '\''];

/// The paths in `url(…)` and `@import "…"`, without any query or fragment.
pub fn in_stylesheet(css: &str) -> Vec<Range<usize>> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < css.len() {
        let rest = &css[at..];
        let keyword = ["url(", "@import"].into_iter().find(|word| {
            rest.get(..word.len())
                .is_some_and(|start| start.eq_ignore_ascii_case(word))
        });
        at += match keyword {
            Some(keyword) => {
                let value = rest[keyword.len()..].trim_start();
                let span = quoted(value).or_else(|| {
                    (keyword == "url(")
                        .then(|| 0..value.split(')').next().unwrap_or("").trim_end().len())
                });
                let start = css.len() - value.len();
                found.extend(
                    span.clone()
                        .map(|span| without_suffix(css, start + span.start..start + span.end)),
                );
                start - at + span.map_or(0, |span| span.end + usize::from(span.start > 0))
            }
            None if rest.starts_with("/*") => rest.find("*/").map_or(rest.len(), |end| end + 2),
            None => quoted(rest).map_or(rest.ceil_char_boundary(1), |span| span.end + 1),
        };
    }
    found.retain(|span| !span.is_empty());
    found
}

/// Every quoted text that starts like a relative import.
pub fn in_script(script: &str) -> Vec<Range<usize>> {
    let starts = script.match_indices(QUOTES).map(|(at, _)| at).filter(|at| {
        ["./", "../"]
            .iter()
            .any(|dots| script[at + 1..].starts_with(dots))
    });
    starts
        .filter_map(|at| {
            quoted(&script[at..]).map(|span| without_suffix(script, at + span.start..at + span.end))
        })
        .collect()
}

/// What lies between the quote that `text` starts with and its partner.
fn quoted(text: &str) -> Option<Range<usize>> {
    let quote = text.chars().next().filter(|first| QUOTES.contains(first))?;
    Some(1..1 + text[1..].lines().next()?.find(quote)?)
}

fn without_suffix(text: &str, span: Range<usize>) -> Range<usize> {
    span.start
        ..text[span.clone()]
            .find(['?', '#'])
            .map_or(span.end, |suffix| span.start + suffix)
}
