//! Tokenizes just enough of Tera's syntax to enforce the limits on templates. Tera's own parser is
//! private.

use std::ops::Range;

/// A word, a quoted string or a sign inside `{% %}` or `{{ }}`.
pub struct Token<'a> {
    pub text: &'a str,
    pub span: Range<usize>,
}

/// Returns the tokens of each tag and expression. Comments and raw text are skipped.
pub fn read(template: &str) -> Vec<Vec<Token<'_>>> {
    let (mut tags, mut at) = (Vec::new(), 0);
    while let Some(brace) = template[at..].find('{') {
        at += brace + 1;
        let closer = match template.as_bytes().get(at) {
            Some(b'%') => "%}",
            Some(b'{') => "}}",
            Some(b'#') => {
                at = end_of(template, at + 1, "#}");
                continue;
            }
            _ => continue,
        };
        at += 1;
        let tag = read_tag(template, &mut at, closer);
        if closer == "%}" && matches!(&tag[..], [Token { text: "raw", .. }]) {
            at = end_of_raw(template, at);
        }
        tags.push(tag);
    }
    tags
}

fn end_of(template: &str, from: usize, marker: &str) -> usize {
    template[from..]
        .find(marker)
        .map_or(template.len(), |start| from + start + marker.len())
}

fn end_of_raw(template: &str, mut at: usize) -> usize {
    while at < template.len() {
        at = end_of(template, at, "{%");
        if template[at..]
            .trim_start_matches('-')
            .trim_start()
            .starts_with("endraw")
        {
            break;
        }
    }
    at
}

/// Reads up to `closer`, and moves `at` past it.
fn read_tag<'a>(template: &'a str, at: &mut usize, closer: &str) -> Vec<Token<'a>> {
    let mut tokens = Vec::new();
    *at += usize::from(template[*at..].starts_with('-'));
    loop {
        let rest = template[*at..].trim_start();
        *at = template.len() - rest.len();
        if let Some(after) = rest.strip_prefix('-').unwrap_or(rest).strip_prefix(closer) {
            *at = template.len() - after.len();
            return tokens;
        }
        let Some(length) = token_length(rest) else {
            return tokens;
        };
        tokens.push(Token {
            text: &rest[..length],
            span: *at..*at + length,
        });
        *at += length;
    }
}

fn token_length(text: &str) -> Option<usize> {
    // Dots are part of a word, so that the `for` in `page.for` is not taken for a keyword.
    let is_in_word = |c: char| c.is_alphanumeric() || matches!(c, '_' | '.');
    Some(match text.chars().next()? {
        quote @ ('"' | '\'' | '`') => string_length(text, quote),
        first if is_in_word(first) => text.find(|c| !is_in_word(c)).unwrap_or(text.len()),
        sign => sign.len_utf8(),
    })
}

fn string_length(text: &str, quote: char) -> usize {
    let mut inside = text.char_indices().skip(1);
    while let Some((at, c)) = inside.next() {
        match c {
            '\\' => drop(inside.next()),
            _ if c == quote => return at + 1,
            _ => {}
        }
    }
    text.len()
}
