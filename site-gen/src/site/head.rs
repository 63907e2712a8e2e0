//! Builds the tags that are added to every page's `<head>`. They are added after the template has
//! run, so that no template can leave out what the game needs.

use game::site::{Bundle, messages};

use super::{offline, pictures};
use crate::assets::{self, Assets};
use crate::blocks::{Needs, SiteContext};
use crate::page::Page;
use crate::{html, route, search};

const FIND_HOME_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/find-home.js"));
const OPEN_SEARCH_SCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/open-search.js"));

pub struct Head<'a> {
    pub site: &'a SiteContext<'a>,
    pub assets: &'a Assets,
    pub is_preview: bool,
}

impl Head<'_> {
    /// Returns whether the page is in the site's offline copy, and so also keeps that copy up to
    /// date.
    pub fn is_in_offline_copy(&self, page: &Page) -> bool {
        offline::is_wanted(self.site.config, self.is_preview) && page.is_listed()
    }

    pub fn tags(&self, page: &Page, needs: &Needs) -> String {
        let config = self.site.config;
        let can_count_visits =
            page.is_listed() || (page.is_not_found() && page.knows_site_root(config));
        let google = config
            .google
            .as_ref()
            .filter(|_| can_count_visits && !self.is_preview);
        let mut tags = self.stylesheets(page, needs, google.is_some());
        if let Some(bundle) = needs.bundle {
            tags += &self.widget_files(bundle, page);
        } else if self.is_in_offline_copy(page) {
            tags += &script(
                " type=\"module\" async",
                &self.assets.game_url(offline::REGISTER_FILE),
                &[],
            );
        }
        if needs.search {
            tags += &self.search(page);
        }
        if self.shows_code(page, needs) {
            tags += &self.copy_buttons();
        }
        if let Some((glossary, _)) = self
            .site
            .linked_pages_for(page)
            .glossary
            .as_ref()
            .filter(|_| needs.terms)
        {
            let data = [("glossary", route::relative_url(&page.output, glossary))];
            tags += &script(" type=\"module\"", &self.assets.game_url("terms.js"), &data);
        }
        tags += &self.alternates(page);
        if !page.knows_site_root(config) {
            // A script has to find the site's root in the browser.
            let stylesheet = self.assets.url("site.css");
            let stylesheet = stylesheet.trim_start_matches('/');
            let page_output = html::escape(&page.output);
            tags += &format!(
                "<script data-stylesheet=\"{stylesheet}\" data-own=\"{page_output}\">{FIND_HOME_SCRIPT}</script>\n"
            );
        }
        if let Some(id) = google {
            tags += &self.analytics(&id.to_string(), page);
        }
        if self.is_preview {
            tags += &script(
                " defer",
                &self.assets.url("reload.js"),
                &[("build", assets::BUILD_PLACEHOLDER.to_owned())],
            );
        }
        tags
    }

    /// Returns the links to the page's stylesheets. The owner's `widget.css` comes last, so that
    /// its rules override the built-in ones.
    fn stylesheets(&self, page: &Page, needs: &Needs, asks_consent: bool) -> String {
        let needs_base_css = needs.styles || asks_consent;
        let sheets = [
            (needs_base_css, "base.css"),
            (needs.bundle.is_some(), "game.css"),
            (needs.bundle >= Some(Bundle::Widgets), "study.css"),
            (needs.formulas, "formulas.css"),
            (self.shows_code(page, needs), "code.css"),
            (needs.terms, "terms.css"),
            (asks_consent, "consent.css"),
            (page.settings.is_embed, "embed.css"),
        ];
        let wanted = sheets.into_iter().filter(|(is_wanted, _)| *is_wanted);
        let names = wanted
            .map(|(_, name)| name)
            .chain(needs.stylesheets.iter().copied());
        let own =
            (needs_base_css && self.assets.restyles_widgets).then(|| self.assets.url("widget.css"));
        let urls = names.map(|name| self.assets.game_url(name)).chain(own);
        urls.map(|url| stylesheet(&url)).collect()
    }

    /// Returns the links that tell search engines of the page's translations. They accept only
    /// absolute URLs.
    fn alternates(&self, page: &Page) -> String {
        let versions = self.site.catalog.versions_of(page);
        let versions: Vec<_> = versions.filter(|one| one.is_listed()).collect();
        if versions.len() < 2 || !page.is_listed() {
            return String::new();
        }
        let link = |language: &str, version: &Page| {
            let url = pictures::absolute_url(&version.url(), self.site.config)?;
            let url = html::escape(&url);
            Some(format!(
                "<link rel=\"alternate\" hreflang=\"{language}\" href=\"{url}\">\n"
            ))
        };
        let each = versions
            .iter()
            .map(|one| link(one.language.tag.as_str(), one));
        let original = versions.iter().find(|one| one.language.is_main());
        each.chain(original.map(|one| link("x-default", one)))
            .flatten()
            .collect()
    }

    fn loader(&self, bundle: Bundle, locale_file: &str, page: &Page) -> String {
        let file_name_of = |name| route::file_name(&self.assets.game_url(name)).to_owned();
        let mut data = vec![
            ("bundle", assets::game::stem(bundle).to_owned()),
            ("words", file_name_of(locale_file)),
            ("failed", messages::LoadFailed.text()),
            ("too-old", messages::BrowserTooOld.text()),
            ("blocked", messages::WasmBlocked.text()),
            ("sandboxed", messages::FrameSandboxed.text()),
        ];
        data.extend(
            self.is_in_offline_copy(page)
                .then(|| ("offline-script", file_name_of(offline::REGISTER_FILE))),
        );
        script("", &self.assets.game_url("loader.js"), &data)
    }

    /// Returns the loader script, and preloads for the files that it needs.
    ///
    /// Without preloads, each file would be requested only once the file that names it had arrived.
    /// The preloads after the loader wait for the first paint, and their files are small enough to
    /// arrive before the wasm.
    fn widget_files(&self, bundle: Bundle, page: &Page) -> String {
        let link = |attributes: &str, name: &str| {
            format!(
                "<link {attributes} href=\"{}\">\n",
                self.assets.game_url(name)
            )
        };
        let file = |name: &str| link("rel=\"preload\" as=\"fetch\"", name);
        let module = |name: &str| link("rel=\"modulepreload\"", name);
        let stem = assets::game::stem(bundle);
        let locale_file = assets::game::locale_file_name(bundle, &page.language);
        let tags = [
            file(&format!("{stem}.wasm")),
            self.loader(bundle, &locale_file, page),
            module("page.js"),
            module(&format!("{stem}.js")),
            file(&locale_file),
        ];
        tags.concat()
    }

    /// Returns the script that opens the search box. It is inline, so that a page fetches nothing for
    /// the search until then.
    fn search(&self, page: &Page) -> String {
        let code = self.assets.game_url("search/box.js");
        let data = data_attributes(&[
            ("search", search::manifest_output(&page.language)),
            (
                "code",
                route::relative_url(&page.output, code.trim_start_matches('/')),
            ),
            ("found", messages::SearchFound { number: &"{}" }.text()),
            ("none", messages::SearchNone.text()),
            ("more", messages::SearchMore.text()),
            ("failed", messages::SearchFailed.text()),
        ]);
        format!("<script type=\"module\"{data}>{OPEN_SEARCH_SCRIPT}</script>\n")
    }

    /// An embedded page shows only its blocks.
    fn shows_code(&self, page: &Page, needs: &Needs) -> bool {
        needs.code && !page.settings.is_embed && page.knows_site_root(self.site.config)
    }

    fn copy_buttons(&self) -> String {
        let data = [
            ("copy", messages::CodeCopy.text()),
            ("copied", messages::CodeCopied.text()),
            ("not-copied", messages::CodeNotCopied.text()),
        ];
        script(
            " type=\"module\"",
            &self.assets.game_url("copy-code.js"),
            &data,
        )
    }

    fn analytics(&self, id: &str, page: &Page) -> String {
        let mut data = vec![
            ("google", id.to_owned()),
            ("label", messages::ConsentLabel.text()),
            ("question", messages::ConsentQuestion.text()),
            ("no", messages::ConsentNo.text()),
            ("yes", messages::ConsentYes.text()),
        ];
        if let Some(output) = &self.site.linked_pages_for(page).privacy {
            data.push(("privacy", route::url(output)));
            data.push(("privacy-link", messages::PrivacyLink.text()));
        }
        if page.is_not_found() {
            data.push(("not-found", true.to_string()));
        }
        script(" type=\"module\"", &self.assets.url("analytics.js"), &data)
    }
}

fn stylesheet(url: &str) -> String {
    format!("<link rel=\"stylesheet\" href=\"{url}\">\n")
}

fn script(attributes: &str, url: &str, data: &[(&str, String)]) -> String {
    format!(
        "<script{attributes} src=\"{url}\"{}></script>\n",
        data_attributes(data)
    )
}

fn data_attributes(data: &[(&str, String)]) -> String {
    data.iter()
        .map(|(name, value)| format!(" data-{name}=\"{}\"", html::escape(value)))
        .collect()
}
