//! Checks each `#fragment` against the ids of the page that it points to.

use std::collections::{HashMap, HashSet};
use std::sync::OnceLock;

use game::site::LinkTarget;
use rayon::prelude::*;

use super::rendered_page::RenderedPage;
use crate::diagnostic::{Diagnostics, SuggestionBudget, nearest};
use crate::links::{self, Anchor, BrokenLink};
use crate::route;
use crate::theme::Theme;

pub fn check(pages: &[RenderedPage<'_>], theme: &Theme, diagnostics: &mut Diagnostics) {
    let by_output: HashMap<_, _> = pages
        .iter()
        .filter(|rendered| rendered.page.settings.redirect_to.is_none())
        .map(|rendered| (rendered.page.output.as_str(), (rendered, OnceLock::new())))
        .collect();
    // Copied files, redirects, and pages that could not be read, have no known ids.
    let target_of = |anchor: &Anchor| {
        let (target, ids) = by_output.get(anchor.page.as_str())?;
        let ids: &HashSet<_> = ids.get_or_init(|| target.ids.iter().map(String::as_str).collect());
        Some((*target, ids))
    };
    let is_found = |anchor: &Anchor| {
        target_of(anchor).is_none_or(|(_, ids)| ids.contains(anchor.fragment.as_str()))
    };
    let doubtful: Vec<_> = (pages.par_iter())
        .filter(|rendered| !rendered.anchors.iter().all(is_found))
        .collect();
    // These go in order, so that the same errors get suggestions in every run.
    let suggestions = SuggestionBudget::default();
    for rendered in doubtful {
        let broken = rendered.anchors.iter().filter_map(|anchor| {
            let (target, ids) = target_of(anchor)?;
            check_anchor(anchor, target, ids, &suggestions)
        });
        let page = rendered.page;
        let located = links::locate_broken(broken.collect(), &page.source, page.body_start, theme);
        diagnostics.extend(located);
    }
}

fn check_anchor(
    Anchor {
        written,
        fragment,
        page,
    }: &Anchor,
    target: &RenderedPage<'_>,
    ids: &HashSet<&str>,
    suggestions: &SuggestionBudget,
) -> Option<BrokenLink> {
    // Browsers handle these fragments without an id.
    if matches!(fragment.as_str(), "" | "top")
        || fragment.starts_with(":~:")
        || ids.contains(fragment.as_str())
    {
        return None;
    }
    let url = route::url(page);
    if let Some((opener, opens)) = game::site::check_link(fragment) {
        if !target.needs.accepted_links.contains(&opener) {
            let (lack, fix) = match opener {
                LinkTarget::Board => (
                    "no game to open this position",
                    "link to a page with a `game` or `analysis` block",
                ),
                LinkTarget::Analysis => (
                    "no analysis board to open this",
                    "link to a page with an `analysis` block",
                ),
                LinkTarget::Trainer => (
                    "no trainer to open this theme",
                    "link to a page with a `trainer` block",
                ),
                LinkTarget::Archive => (
                    "nothing to open a game by link",
                    "link to a page with an `archive` block",
                ),
            };
            return Some(BrokenLink::new(written, format!("/{url} has {lack}"), fix));
        }
        let error = opens.err()?;
        let (kind, fix) = match opener {
            LinkTarget::Trainer => (
                "link",
                "choose the theme in the trainer, and copy the address",
            ),
            _ => ("position link", "use Copy link in the game's menu"),
        };
        return Some(BrokenLink::new(
            written,
            format!("broken {kind}: {error}"),
            fix,
        ));
    }
    let fix = match suggestions.search(ids.len(), || nearest(fragment, ids.iter().copied())) {
        Some(id) => format!("did you mean #{id}?"),
        None => {
            format!(
                "end a heading in {} with {{#{fragment}}}, or correct the link",
                target.page.source.name
            )
        }
    };
    Some(BrokenLink::new(
        written,
        format!("broken link: /{url} has no #{fragment}"),
        fix,
    ))
}
