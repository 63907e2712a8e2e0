//! Reads the keys of other generators that move a page or send its visitors on: Hugo's `url`,
//! Zola's `path` and Jekyll's `redirect_to`.
//!
//! Owners also use `url` and `path` for their own ends, such as a link that a template shows. So a
//! value moves its page only if it looks like a page's address and nothing else has that address,
//! and the page's former address redirects.

use std::collections::HashMap;

use serde_json::Value;

use super::Page;
use crate::diagnostic::{Diagnostic, Diagnostics};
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

/// Moves each page to the address that its `url` or `path` asks for. `others` are the outputs of
/// the files that are not among `pages`.
pub fn apply(
    pages: &mut [Page],
    others: impl Iterator<Item = String>,
    diagnostics: &mut Diagnostics,
) {
    if pages
        .iter()
        .all(|page| page.settings.requested_output.is_none())
    {
        return;
    }
    let mut claims: HashMap<String, usize> = HashMap::new();
    let of_pages = pages.iter().flat_map(|page| {
        let aliases = page
            .settings
            .aliases
            .iter()
            .map(|alias| alias.output.clone());
        let outputs = aliases
            .chain(wanted_output(page))
            .chain([page.output.clone()]);
        let mut own: Vec<_> = outputs.map(|output| output.to_lowercase()).collect();
        own.sort_unstable();
        own.dedup();
        own
    });
    for output in of_pages.chain(others.map(|output| output.to_lowercase())) {
        *claims.entry(output).or_default() += 1;
    }
    for page in pages {
        let (Some(output), Some(requested)) =
            (wanted_output(page), page.settings.requested_output.take())
        else {
            continue;
        };
        if claims[&output.to_lowercase()] > 1 {
            let message = format!(
                "another page or file wants /{}, so this page stays at {}",
                route::url(&output),
                page.url()
            );
            let fix = "choose another address; if this is a link for your template, move the key to the `extra` table";
            diagnostics.push(page.source.error_at(requested.span, message, fix).warning());
            continue;
        }
        // Hugo and Zola do not put a translation's own address under its language's folder.
        page.former_outputs = vec![
            std::mem::replace(&mut page.output, output.clone()),
            requested.value,
        ];
        page.settings.address = Some(Spanned {
            value: output,
            span: requested.span,
        });
        page.settings
            .extra_keys
            .retain(|key| !KEYS.contains(&&*key.to_lowercase()));
    }
}

/// Returns the output that the page asks for. A home page and a 404 page never move.
fn wanted_output(page: &Page) -> Option<String> {
    let requested = page.settings.requested_output.clone()?;
    let is_fixed = page.output == page.language.home() || page.is_not_found();
    (!is_fixed).then(|| super::settings::under_root(&page.language.root, requested).value)
}
