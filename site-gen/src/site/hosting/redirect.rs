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
    let language = target.language.tag.as_str();
    let title = html::escape(&target.title);
    let policy = policy().meta_tag();
    format!(
        "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">{policy}\n<title>{title}</title>\n\
         <link rel=\"canonical\" href=\"{canonical}\">\n<meta http-equiv=\"refresh\" content=\"0; url={url}\">\n\
         <p><a href=\"{url}\">{title}</a></p>\n<script>{SCRIPT}</script>\n</html>\n"
    )
}
