//! Finds the front matter in a page's text.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    Toml,
    Yaml,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Split {
    pub front_matter: Option<(Syntax, Range<usize>)>,
    /// Where the Markdown starts.
    pub body: usize,
}

/// The span of an opening delimiter that is never closed.
#[derive(Debug, PartialEq, Eq)]
pub struct Unclosed(pub Range<usize>);

pub fn split(text: &str) -> Result<Split, Unclosed> {
    let mut lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((line, *end - line.len()..*end))
    });
    let none = Split {
        front_matter: None,
        body: 0,
    };
    let Some((opener, opening)) = lines.find(|(line, _)| !line.trim().is_empty()) else {
        return Ok(none);
    };
    let (syntax, closers): (_, &[&str]) = match opener.trim() {
        "+++" => (Syntax::Toml, &["+++"]),
        "---" => (Syntax::Yaml, &["---", "..."]),
        _ => return Ok(none),
    };
    // YAML can hold an indented `---` inside a value, so the closing delimiter may not be indented
    // more than the opening one.
    let indent = |line: &str| line.len() - line.trim_start().len();
    let closing =
        lines.find(|(line, _)| closers.contains(&line.trim()) && indent(line) <= indent(opener));
    let (_, closing) = closing.ok_or(Unclosed(opening.clone()))?;
    Ok(Split {
        front_matter: Some((syntax, opening.end..closing.start)),
        body: closing.end,
    })
}
