//! Reads the keys of other generators that move a page or send its visitors on: Hugo's `url`,
//! Zola's `path` and Jekyll's `redirect_to`.

use serde_json::Value;

use crate::diagnostic::Diagnostic;
use crate::route;
use crate::source::{Fields, Spanned};

pub const KEYS: [&str; 2] = ["url", "path"];

/// Returns the value of `url` or `path`, if it may be the page's own address.
pub fn read(fields: &Fields<'_>) -> Option<Spanned<String>> {
    KEYS.into_iter().find_map(|key| {
        let written = fields.peek(key)?.as_str()?.trim();
        let is_html = written.ends_with(".html") || written.ends_with(".htm");
        let is_file = route::file_name(written).contains('.') && !is_html;
        let starts_with_host = written
            .split_once('/')
            .is_some_and(|(first, _)| first.contains('.'));
        let is_prose = written.contains(char::is_whitespace) && !written.starts_with('/');
        let is_other = written.is_empty() || is_file || starts_with_host || is_prose;
        (!is_other).then(|| Spanned {
            value: written.to_owned(),
            span: fields.span(key),
        })
    })
}

/// Reads `redirect_to`. As in Jekyll, only the first of a list counts.
pub fn redirect_to(fields: &mut Fields<'_>) -> Option<Spanned<String>> {
    let (written, span) = (fields.peek("redirect_to")?, fields.span("redirect_to"));
    let text = written.get(0).unwrap_or(written);
    let value = Value::as_str(text).unwrap_or_default().trim().to_owned();
    if value.contains(['/', '.', ':']) {
        return Some(Spanned { value, span });
    }
    let message = "`redirect_to` is not an address, so the page is published as it is";
    let fix = "write one such as /faq/, faq.md or https://example.org/";
    fields.report(Diagnostic::new(message, fix).warning(), span);
    None
}
