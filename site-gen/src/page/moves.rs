//! Moves pages to the addresses that their `url` or `path` keys ask for.
//!
//! Owners also use `url` and `path` for their own ends, such as a link that a template shows. So a
//! value moves its page only if it looks like a page's address and nothing else has that address,
//! and the page's former address redirects.

use std::collections::HashMap;

use super::Page;
use super::move_keys::KEYS;
use crate::diagnostic::Diagnostics;
use crate::route;
use crate::source::Spanned;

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
