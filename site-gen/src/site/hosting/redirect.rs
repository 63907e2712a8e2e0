//! Writes redirect pages, which work on any static host.

use crate::config::Config;
use crate::page::Page;
use crate::policy::Policy;
use crate::{html, route};

/// A refresh tag alone would drop the fragment, which may name a heading or hold a position.
const SCRIPT: &str = "location.replace(document.links[0].href + location.search + location.hash)";

pub fn policy() -> Policy {
    let mut policy = Policy::default();
    policy.allow_script(SCRIPT);
    policy
}

pub fn page(output: &str, target: &Page, config: &Config) -> String {
    let url = route::relative_url(output, &target.output);
    let canonical = config.base_url.as_ref().map_or(url.clone(), |base| {
        html::escape(base.as_str()) + &route::url(&target.output)
    });
    let head = policy().meta_tag() + &format!("\n<link rel=\"canonical\" href=\"{canonical}\">");
    document(target, &head, &url)
}

/// Returns the HTML of a page that has a `redirect_to`. Like any page's, it is then checked and
/// given its policy.
pub fn in_place_of(page: &Page, written: &str) -> String {
    let url = html::escape(written);
    let canonical =
        route::scheme(written).map(|_| format!("\n<link rel=\"canonical\" href=\"{url}\">"));
    document(page, &canonical.unwrap_or_default(), &url)
}

/// Returns a document that leads to `url`, which is already escaped, under the title of `page`.
fn document(page: &Page, head: &str, url: &str) -> String {
    let (language, title) = (page.language.tag.as_str(), html::escape(&page.title));
    // The visitor's query and fragment cannot be added to an address that has its own.
    let script = match url.contains(['?', '#']) {
        true => String::new(),
        false => format!("<script>{SCRIPT}</script>\n"),
    };
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<head><meta charset=\"utf-8\">{head}\n<title>{title}</title>\n\
         <meta http-equiv=\"refresh\" content=\"0; url={url}\"></head>\n\
         <p><a href=\"{url}\">{title}</a></p>\n{script}</html>\n"
    )
}
