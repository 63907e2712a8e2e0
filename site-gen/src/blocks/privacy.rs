//! Everything that the site says about privacy. It is worked out from the settings and from what the
//! pages load, so that it cannot be untrue.

use game::view::{Element, el, words};
use game::widget::Blueprint;

use super::Surroundings;
use crate::config::Config;

/// The page that the note under each game links to.
pub const PAGE: &str = "privacy/index.html";

/// Stands for [`other_sites`] until every page has been read.
pub const OTHER_SITES_MARK: &str = "<!--site-gen: other sites-->";

/// The line under each game.
pub(super) fn note(site: &Surroundings<'_>) -> Element {
    let counting = site.config.google.as_ref().map(|_| "Visits are counted only if you agree. ");
    el("p", "dab-privacy")
        .child("Your games and statistics stay in this browser. ")
        .child(counting)
        .child(site.has_privacy_page.then(|| el("a", "").attr("href", "/privacy/").child("Privacy")))
}

/// The `privacy` block: what leaves the browser, then Export, Import and Erase.
pub(super) fn render(config: &Config, number: usize) -> String {
    let counting = if config.google.is_some() {
        "<p>If you agree, and only then, this site counts visits with Google Analytics. Google then sets \
         cookies, and gets each page’s title and address (without anything after a <code>?</code> or \
         <code>#</code>), your IP address and details of your browser. It never gets a move. If your browser \
         sends Global Privacy Control, you are not asked and not counted. Your answer is stored in this browser. \
         A no, or Erase, stops the counting and removes those cookies.</p>\
         <p class=\"dab\"><button type=\"button\" class=\"dab-button\" data-consent-again disabled>Change my answer</button></p>"
    } else {
        "<p>Visit counting is off, and the game sets no cookies.</p>"
    };
    format!("{counting}{OTHER_SITES_MARK}{}", Blueprint::Data.static_markup(&format!("_data-{number}")))
}

pub fn other_sites(config: &Config, hosts: &[&str]) -> String {
    let apart = if config.google.is_some() { "Apart from that, this site’s" } else { "This site’s" };
    let text = if hosts.is_empty() {
        format!("{apart} pages load nothing from any other site.")
    } else {
        let hosts = words::list(hosts);
        format!(
            "{apart} pages may load content from {hosts}. Those sites see your IP address, and may set cookies or count visits."
        )
    };
    el("p", "").child(text).to_string()
}
