//! Renders code blocks, each in a box that can hold its copy button.

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::SpannedEvent;
use crate::highlight::highlight;
use crate::html::escape;

/// Colouring takes about a second for each megabyte, so code past these limits stays plain.
const MAX_COLOURED_BLOCK_BYTES: usize = 100_000;
const MAX_COLOURED_PAGE_BYTES: usize = 500_000;

/// Replaces each code block with its HTML. Returns whether there were any.
pub(super) fn render(events: &mut Vec<SpannedEvent<'_>>) -> bool {
    if !events
        .iter()
        .any(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))))
    {
        return false;
    }
    let (mut parsed, mut bytes_left) =
        (std::mem::take(events).into_iter(), MAX_COLOURED_PAGE_BYTES);
    while let Some((event, span)) = parsed.next() {
        let Event::Start(Tag::CodeBlock(kind)) = &event else {
            events.push((event, span));
            continue;
        };
        let info = match kind {
            CodeBlockKind::Fenced(info) => info,
            CodeBlockKind::Indented => "",
        };
        let mut code = String::new();
        while let Some((Event::Text(text), _)) = parsed.next() {
            code += &text;
        }
        if language(info) == "rust" {
            code = code
                .split_inclusive('\n')
                .filter(|line| !is_hidden_rust(line))
                .collect();
        }
        let fits = code.len() <= bytes_left.min(MAX_COLOURED_BLOCK_BYTES);
        let coloured = fits.then(|| highlight(&code, language(info))).flatten();
        bytes_left -= coloured.as_ref().map_or(0, |_| code.len());
        events.push((Event::Html(to_html(info, &code, coloured).into()), span));
    }
    true
}

/// Returns whether rustdoc and mdBook would hide this line. Such a line is there only to make an
/// example compile, and is not Rust as it stands.
fn is_hidden_rust(line: &str) -> bool {
    line.trim() == "#" || line.trim_start().starts_with("# ")
}

/// Returns the language that an info string names. Other tools write `rust,ignore`, `js{2}` and
/// `{.python}`.
fn language(info: &str) -> &str {
    let mut words = info.split(|c: char| !c.is_alphanumeric() && !"+#-_".contains(c));
    words.find(|word| !word.is_empty()).unwrap_or_default()
}

/// The block is focusable, so that the keyboard can scroll it when it is too wide.
fn to_html(info: &str, code: &str, coloured: Option<String>) -> String {
    let language = match info.split(' ').next().unwrap_or_default() {
        "" => String::new(),
        name => format!(" class=\"language-{}\"", escape(name)),
    };
    let (class, code) = match coloured {
        Some(html) => (" class=\"highlighted\"", html),
        None => ("", escape(code)),
    };
    format!(
        "<div class=\"code-block\"><pre{class} tabindex=\"0\"><code{language}>{code}</code></pre></div>\n"
    )
}
