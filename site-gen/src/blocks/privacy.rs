//! Renders the `privacy` block and the privacy note under each game. The text is derived from the
//! settings and from what the pages load, so that it cannot be untrue.

use game::site::{self, WidgetSpec, messages};

use super::{Blocks, SiteContext};
use crate::html::escape;
use crate::policy::{OtherSite, OtherSites};
use crate::{relay, route};

/// The page that the note under each game links to.
pub const PAGE: &str = "privacy/index.html";

/// The start of the name that the service worker gives its cache.
const CACHE_PREFIX: &str = "dots-and-boxes:";

/// Renders the privacy note that goes under a game.
pub(super) fn note(blocks: &mut Blocks<'_>, number: usize) -> String {
    blocks.needs.other_sites = true;
    let (site, page) = (blocks.site, blocks.page());
    let (is_embed, offline) = (page.settings.is_embed, site.config.offline);
    let mut sentences = vec![escape(&match site.other_sites.with_scripts.is_empty() {
        true => messages::PrivacyNote.text(),
        false => messages::PrivacyNoteScripts.text(),
    })];
    if site.config.google.is_some() && !is_embed {
        sentences.push(escape(&messages::PrivacyNoteCounting.text()));
    }
    if site.config.relay.is_some() && !is_embed {
        sentences.push(escape(&messages::PrivacyNoteLive.text()));
    }
    if let Some(output) = &site.linked_pages_for(page).privacy {
        sentences.push(format!(
            "<a href=\"{}\">{}</a>",
            route::url_from_root(output),
            escape(&messages::PrivacyLink.text())
        ));
    }
    if !is_embed {
        return format!("<p class=\"dab-privacy\">{}</p>", sentences.join(" "));
    }
    // Browsers give a frame separate storage, which the privacy page cannot reach, so the frame
    // gets its own controls.
    let panel = blocks.widget(
        WidgetSpec::Frame { offline },
        format!("_frame-data-{number}"),
    );
    format!(
        "<details class=\"dab-privacy\"><summary>{}</summary><p>{}</p>{panel}<p>{}</p></details>",
        escape(&messages::FrameSummary.text()),
        escape(&messages::FrameStorage.text()),
        sentences.join(" ")
    )
}

/// Renders the `privacy` block: what data leaves the browser, then Export, Import and Erase.
pub(super) fn render(blocks: &mut Blocks<'_>, number: usize) -> String {
    blocks.needs.other_sites = true;
    let counting = if blocks.site.config.google.is_some() {
        format!(
            "<p>{}</p><p class=\"dab\"><button type=\"button\" class=\"dab-button\" data-consent-again disabled>{}</button></p>",
            escape(&messages::CountingOn.text()),
            escape(&messages::ChangeAnswer.text()),
        )
    } else if blocks.site.other_sites.with_scripts.is_empty() {
        format!("<p>{}</p>", escape(&messages::CountingOff.text()))
    } else {
        // Any of the other sites' scripts may count visits, so the page cannot say that counting is
        // off.
        String::new()
    };
    let other_sites = escape(&other_sites(blocks.site));
    let offline = blocks.site.config.offline;
    let copy = match offline {
        true => format!(
            "<p>{}</p>",
            escape(
                &messages::OfflineCopy {
                    name: &CACHE_PREFIX
                }
                .text()
            )
        ),
        false => String::new(),
    };
    let panel = blocks.widget(WidgetSpec::Data { offline }, format!("_data-{number}"));
    let live = live_games(blocks.site).unwrap_or_default();
    format!("{counting}<p>{other_sites}</p>{live}{copy}{panel}")
}

fn live_games(site: &SiteContext<'_>) -> Option<String> {
    let host = match relay::origin(site.config.relay.as_ref()?) {
        Some(origin) => origin.split_once("://")?.1.to_owned(),
        None => messages::RelayOwnHost.text(),
    };
    let text = messages::Relay { host: &host }.text();
    Some(format!("<p>{}</p>", escape(&text)))
}

fn other_sites(site: &SiteContext<'_>) -> String {
    let counting = &if site.config.google.is_some() {
        "on"
    } else {
        "off"
    };
    let OtherSites {
        all,
        with_scripts,
        may_redirect,
    } = site.other_sites;
    if all.is_empty() {
        return messages::NoOtherSites { counting }.text();
    }
    let mut sentences = vec![
        messages::OtherSites {
            counting,
            hosts: &list(all),
        }
        .text(),
        messages::OtherSitesSee.text(),
    ];
    sentences.extend(may_redirect.then(|| messages::OtherSitesRedirect.text()));
    if !with_scripts.is_empty() {
        sentences.push(
            messages::OtherScripts {
                hosts: &list(with_scripts),
            }
            .text(),
        );
    }
    sentences.join(" ")
}

fn list(hosts: &[OtherSite]) -> String {
    site::list(hosts.iter().map(|other| match other {
        OtherSite::Any => messages::AnyOtherSite.text(),
        OtherSite::Named(host) => host.clone(),
    }))
}
