//! Finds the places where a stylesheet or a script refers to another file.

use std::ops::Range;

use cssparser::Token;

use super::css;

const QUOTES: [char; 2] = ['"', '\''];

/// Returns the spans of the paths in `url(…)` and `@import "…"`, without any query or fragment.
pub fn in_stylesheet(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    let mut is_path_next = false;
    for (token, span) in css::tokens(text) {
        match &token {
            Token::WhiteSpace(_) | Token::Comment(_) => continue,
            Token::UnquotedUrl(_) | Token::BadUrl(_) => found.extend(in_brackets(text, span)),
            Token::QuotedString(_) if is_path_next => found.extend(in_quotes(text, span.start)),
            _ => {}
        }
        is_path_next = match token {
            Token::Function(name) => name.eq_ignore_ascii_case("url"),
            Token::AtKeyword(name) => name.eq_ignore_ascii_case("import"),
            _ => false,
        };
    }
    let paths = found.into_iter().map(|span| without_suffix(text, span));
    paths.filter(|span| !span.is_empty()).collect()
}

/// Returns the span of every quoted string that starts like a relative import.
pub fn in_script(script: &str) -> Vec<Range<usize>> {
    let starts = script.match_indices(QUOTES).map(|(at, _)| at).filter(|at| {
        ["./", "../"]
            .iter()
            .any(|dots| script[at + 1..].starts_with(dots))
    });
    starts
        .filter_map(|at| in_quotes(script, at))
        .map(|span| without_suffix(script, span))
        .collect()
}

/// Returns the span between the quote at `at` and its closing quote on the same line.
fn in_quotes(text: &str, at: usize) -> Option<Range<usize>> {
    let (quote, rest) = text[at..].split_at_checked(1)?;
    let length = rest.lines().next()?.find(quote)?;
    Some(at + 1..at + 1 + length)
}

/// Returns the span of the path inside the `url(…)` at `span`, without the spaces around it.
fn in_brackets(text: &str, span: Range<usize>) -> Option<Range<usize>> {
    let (_, inside) = text[span.clone()].split_once('(')?;
    let inside = inside.trim_start();
    let start = span.end - inside.len();
    let path = inside.strip_suffix(')').unwrap_or(inside).trim_end();
    Some(start..start + path.len())
}

/// Shortens `span` to leave out a query or a fragment.
fn without_suffix(text: &str, span: Range<usize>) -> Range<usize> {
    span.start
        ..text[span.clone()]
            .find(['?', '#'])
            .map_or(span.end, |suffix| span.start + suffix)
}

#[cfg(test)]
mod tests {
    fn paths(css: &str) -> Vec<&str> {
        let spans = super::in_stylesheet(css).into_iter();
        spans.map(|span| &css[span]).collect()
    }

    #[test]
    fn a_path_is_found_however_it_is_written() {
        let css = "@IMPORT /* why */ 'a.css'; @media print { é { b: URL( b.png?1 ), url( \"c.png#x\" ), url(d e.png) } } f { g: url(é.png";
        assert_eq!(paths(css), ["a.css", "b.png", "c.png", "d e.png", "é.png"]);
    }

    #[test]
    fn text_that_only_looks_like_a_path_is_left() {
        let css = r#"/* url(a) */ b { content: "\" url(c)"; d: curl(e) url() url(#f) "g" } @imports "h";"#;
        assert_eq!(paths(css), [""; 0]);
    }

    #[test]
    fn blocks_may_go_to_any_depth() {
        assert_eq!(paths(&("{(".repeat(100_000) + "url(a)")), ["a"]);
    }
}
