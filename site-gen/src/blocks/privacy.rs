//! Everything that the site says about privacy. It is worked out from the settings and from what
//! the pages load, so that it cannot be untrue.

use game::site::{self, Blueprint, messages};

use super::{Blocks, Surroundings};
use crate::html::escape;

/// The page that the note under each game links to.
pub const PAGE: &str = "privacy/index.html";

/// The line under each game.
pub(super) fn note(site: &Surroundings<'_>) -> String {
    let mut sentences = vec![escape(&messages::PrivacyNote.text())];
    if site.config.google.is_some() {
        sentences.push(escape(&messages::PrivacyNoteCounting.text()));
    }
    if site.has_privacy_page {
        sentences.push(format!(
            "<a href=\"/privacy/\">{}</a>",
            escape(&messages::PrivacyLink.text())
        ));
    }
    format!("<p class=\"dab-privacy\">{}</p>", sentences.join(" "))
}

/// The `privacy` block: what leaves the browser, then Export, Import and Erase.
pub(super) fn render(blocks: &mut Blocks<'_>, number: usize) -> String {
    blocks.needs.other_sites = true;
    let counting = if blocks.site.config.google.is_some() {
        format!(
            "<p>{}</p><p class=\"dab\"><button type=\"button\" class=\"dab-button\" data-consent-again disabled>{}</button></p>",
            escape(&messages::CountingOn.text()),
            escape(&messages::ChangeAnswer.text()),
        )
    } else {
        format!("<p>{}</p>", escape(&messages::CountingOff.text()))
    };
    let other_sites = escape(&other_sites(blocks.site));
    let panel = blocks.widget(Blueprint::Data, format!("_data-{number}"));
    format!("{counting}<p>{other_sites}</p>{panel}")
}

fn other_sites(site: &Surroundings<'_>) -> String {
    let counting = &if site.config.google.is_some() {
        "on"
    } else {
        "off"
    };
    if site.other_sites.is_empty() {
        return messages::NoOtherSites { counting }.text();
    }
    let hosts = &site::list(site.other_sites);
    format!(
        "{} {}",
        messages::OtherSites { counting, hosts }.text(),
        messages::OtherSitesSee.text()
    )
}
