//! The `[live]` settings, which name the MQTT broker that live games pass through.

use game::site::Relay;
use url::{Host, Url};

use crate::blocks::LinkedPages;
use crate::config::{self, Config};
use crate::diagnostic::Diagnostic;
use crate::source::Fields;

/// Where `serve` has its own relay, on the preview's host.
pub const PREVIEW_PATH: &str = "/_site-gen/relay";
const EXAMPLE: &str = "\"wss://relay.example.org/mqtt\"";

pub fn read(fields: &mut Fields<'_>) -> Option<Relay> {
    fields.require("relay", EXAMPLE);
    let (username, password) = (fields.text("username"), fields.text("password"));
    let written = fields.spanned_text("relay")?;
    let url = parse(&written.value).map_err(|diagnostic| fields.report(diagnostic, written.span));
    Some(Relay {
        url: url.ok()?.into(),
        username,
        password,
    })
}

/// Reports a relay that the site's pages could not use.
pub fn check(config: &Config, linked_pages: &[LinkedPages]) -> Option<Diagnostic> {
    let is_plain = config.relay.as_ref()?.url.starts_with("ws:");
    let is_site_secure =
        (config.base_url.as_ref()).is_some_and(|url| url.origin().starts_with("https:"));
    let has_archive = (linked_pages.iter()).any(|linked| linked.places.archive.is_some());
    let diagnostic = if is_plain && is_site_secure {
        Diagnostic::new(
            "browsers do not let an https:// site connect to a ws:// relay",
            "give the broker a certificate, and write its wss:// address",
        )
    } else if !has_archive {
        Diagnostic::new(
            "the site has a relay, but no page to play live games on",
            "put an `archive` block on a page",
        )
        .warning()
    } else {
        return None;
    };
    Some(diagnostic.in_file(config::FILE))
}

pub fn of_preview() -> Relay {
    Relay {
        url: PREVIEW_PATH.to_owned(),
        ..Relay::default()
    }
}

/// Returns the relay's scheme, host and port, or `None` if it is on the page's own host.
pub fn origin(relay: &Relay) -> Option<String> {
    Some(Url::parse(&relay.url).ok()?.origin().ascii_serialization())
}

fn parse(written: &str) -> Result<Url, Diagnostic> {
    let example = format!("write the broker's WebSocket address, such as {EXAMPLE}");
    let url = (Url::parse(written.trim()).ok()).filter(Url::has_host);
    let (message, fix) = match url {
        None => ("this is not a whole address", example.as_str()),
        Some(url) if !matches!(url.scheme(), "wss" | "ws") => (
            "a browser reaches a broker only through a WebSocket",
            example.as_str(),
        ),
        Some(url) if !url.username().is_empty() || url.password().is_some() => (
            "a broker does not read a login from its address",
            "give it as `username` and `password`, which are published with the site",
        ),
        Some(url) if url.fragment().is_some() => (
            "a WebSocket's address cannot have a #",
            "remove it, and what follows it",
        ),
        Some(url) if matches!(url.host(), Some(Host::Ipv6(_))) => (
            "a security policy cannot allow an IPv6 address",
            "use the host's name",
        ),
        Some(url) => return Ok(url),
    };
    Err(Diagnostic::new(message, fix))
}
