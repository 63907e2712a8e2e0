//! Finds the pages that widgets link to, such as the analysis board, before any page is rendered.

use std::collections::BTreeSet;

use game::site::PageUrls;
use rayon::prelude::*;

use crate::blocks::{Kind, LinkedPages, privacy};
use crate::config::Config;
use crate::english;
use crate::language::{Language, Languages};
use crate::links::Targets;
use crate::page::{Catalog, Page};
use crate::source::{Fields, Region};

/// Returns the linked pages for each language. A widget links to a page that has the right block
/// with no keys. Among several, one in the reader's language is preferred, and then the one with
/// the shortest address.
pub fn find(
    config: &Config,
    catalog: &Catalog,
    languages: &Languages,
    targets: &Targets<'_>,
    blocks_of: fn(&Page) -> Vec<(Kind, Region<'_>)>,
) -> Vec<LinkedPages> {
    let bare_blocks = |page| -> Vec<Kind> {
        let blocks = blocks_of(page).into_iter();
        let bare = blocks.filter(|(_, body)| Fields::toml(body.clone()).is_empty());
        bare.map(|(kind, _)| kind).collect()
    };
    let listed = catalog.pages().par_iter().filter(|page| page.is_listed());
    let pages: Vec<_> = listed.map(|page| (page, bare_blocks(page))).collect();
    let for_readers_of = |language: &Language| {
        let url_with = |kind| {
            let with = pages.iter().filter(|(_, kinds)| kinds.contains(&kind));
            let distance = |page: &&Page| {
                let own = page.language.number;
                (own != language.number, own, page.output.len())
            };
            with.map(|(page, _)| *page)
                .min_by_key(distance)
                .map(Page::url)
        };
        LinkedPages {
            places: PageUrls {
                game: url_with(Kind::Game),
                analysis: url_with(Kind::Analysis),
                archive: url_with(Kind::Archive),
                daily: url_with(Kind::Daily),
                live: config.relay.is_some(),
            },
            privacy: privacy_page(targets, language),
            glossary: glossary(catalog, language),
        }
    };
    languages.iter().map(for_readers_of).collect()
}

/// Returns the output of the language's glossary, and each spelling of a term with its entry's id.
fn glossary(catalog: &Catalog, language: &Language) -> Option<(String, Vec<(String, String)>)> {
    let own = catalog
        .pages()
        .iter()
        .filter(|page| page.language.number == language.number);
    let (page, terms) = own
        .filter_map(|page| Some((page, page.settings.terms.as_ref()?)))
        .next()?;
    let spellings = terms.iter().flat_map(|(id, spellings)| {
        let spellings = spellings.iter().filter(|spelling| !spelling.is_empty());
        let both = spellings
            .flat_map(|spelling| BTreeSet::from([spelling.clone(), english::capitalise(spelling)]));
        both.map(|spelling| (spelling, id.clone()))
    });
    Some((page.output.clone(), spellings.collect()))
}

fn privacy_page(targets: &Targets<'_>, language: &Language) -> Option<String> {
    let outputs = [language.root.as_str(), ""].map(|root| format!("{root}{}", privacy::PAGE));
    let output = outputs.iter().find(|output| targets.has(output))?;
    Some(targets.in_language(output, language).to_owned())
}
