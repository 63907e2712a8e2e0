//! Gives every file of the site its URL, and reports any two that want the same.

use super::content::SiteContent;
use super::{hosting, offline};
use crate::config::Config;
use crate::diagnostic::Diagnostics;
use crate::language::Languages;
use crate::links::Targets;
use crate::page::Page;
use crate::route;
use crate::source::CONTENT;
use crate::theme::Theme;

pub fn register_all<'a>(
    content: &'a SiteContent<'_>,
    left_out: &'a [String],
    config: &Config,
    languages: &Languages,
    theme: &Theme,
    diagnostics: &mut Diagnostics,
) -> Targets<'a> {
    let pages = content.catalog.pages();
    let mut targets = Targets::new(&content.catalog, &content.unpublished, left_out);
    for (name, origin) in [
        (route::MANIFEST, "site-gen's list of its files"),
        (route::STAGING, "site-gen's working folder"),
    ] {
        diagnostics.extend(targets.register(name, origin.to_owned()).err());
    }
    for (name, asset) in theme.assets.iter() {
        diagnostics.extend(targets.register_asset(name, &asset.output).err());
    }
    for file in &content.copied {
        diagnostics.extend(
            targets
                .register(&file.name, format!("{CONTENT}/{}", file.name))
                .err(),
        );
    }
    // Explicit addresses are registered second, so that a clash is reported at the key that caused
    // it.
    let (chosen, by_name): (Vec<_>, Vec<_>) = pages
        .iter()
        .partition(|page| page.settings.address.is_some());
    for page in by_name.into_iter().chain(chosen) {
        let clash = targets
            .register(&page.output, page.source.name.clone())
            .err();
        diagnostics.extend(clash.map(|diagnostic| match &page.settings.address {
            Some(address) => page.source.locate(diagnostic, address.span.clone()),
            None => diagnostic,
        }));
    }
    for page in pages {
        for alias in &page.settings.aliases {
            let clash = targets.register_redirect(&alias.output, page).err();
            diagnostics
                .extend(clash.map(|diagnostic| page.source.locate(diagnostic, alias.span.clone())));
        }
    }
    for name in offline::RESERVED.iter().filter(|_| config.offline) {
        diagnostics.extend(
            targets
                .register(name, format!("the generated {name}"))
                .err(),
        );
    }
    let manifests = languages
        .iter()
        .filter(|_| config.offline)
        .map(offline::manifest::output);
    for name in hosting::names(config, &content.catalog, languages)
        .into_iter()
        .chain(manifests)
    {
        if !targets.has(&name) {
            diagnostics.extend(
                targets
                    .register(&name, format!("the generated {name}"))
                    .err(),
            );
        }
    }
    pages
        .iter()
        .for_each(|page| add_optional_redirects(page, &mut targets));
    targets.check_folders(diagnostics);
    targets.check_names(diagnostics);
    targets.check_folders_case(diagnostics);
    let missing = theme
        .assets
        .content_used
        .iter()
        .filter(|(path, _)| !targets.has(path));
    diagnostics.extend(missing.map(|(_, diagnostic)| diagnostic.clone()));
    targets
}

/// Adds redirects from the addresses that the page may once have had, where no other file wants
/// them.
fn add_optional_redirects<'a>(page: &'a Page, targets: &mut Targets<'a>) {
    let of_aliases = page
        .settings
        .aliases
        .iter()
        .flat_map(|alias| alias.other_outputs.clone())
        .chain(page.former_outputs.clone());
    for output in of_aliases.chain(page.is_fallback_index.then(|| page.output_by_name())) {
        // The home page's address is never taken on a guess, and a file cannot also be a folder.
        let mut folders = output.match_indices('/').map(|(slash, _)| &output[..slash]);
        if output != route::INDEX && !folders.any(|folder| targets.has(folder)) {
            let _ = targets.register_redirect(&output, page);
        }
    }
}
