//! The tags that are added to any template's head, so that none can lose the game.

use game::site::{Bundle, messages};

use crate::assets::{self, Assets};
use crate::blocks::{Needs, Surroundings, privacy};
use crate::page::Page;
use crate::{html, route};

pub struct Head<'a> {
    pub site: &'a Surroundings<'a>,
    pub assets: &'a Assets,
    pub preview_build: Option<u64>,
}

impl Head<'_> {
    pub fn tags(&self, page: &Page, needs: &Needs) -> String {
        let config = self.site.config;
        // With no base_url, the 404 page cannot know where the script is.
        let can_count = page.is_listed() || config.base_url.is_some();
        let google = config
            .google
            .as_ref()
            .filter(|_| can_count && self.preview_build.is_none());
        let mut tags = String::new();
        if needs.styles || google.is_some() {
            tags += &format!(
                "<link rel=\"stylesheet\" href=\"{}\">\n",
                self.assets.url("widget.css")
            );
        }
        if let Some(bundle) = needs.bundle {
            tags += &self.widget_files(bundle);
        }
        if let Some(id) = google {
            tags += &self.analytics(&id.to_string(), page);
        }
        if let Some(build) = self.preview_build {
            tags += &script(
                " defer",
                &self.assets.url("reload.js"),
                &[("build", build.to_string())],
            );
        }
        tags
    }

    fn loader(&self, bundle: Bundle) -> String {
        let data = [
            ("bundle", assets::game::stem(bundle).to_owned()),
            ("failed", messages::LoadFailed.text()),
            ("too-old", messages::BrowserTooOld.text()),
            ("blocked", messages::WasmBlocked.text()),
        ];
        script("", &self.assets.game_url("loader.js"), &data)
    }

    /// Without preloads, each file would be found only once the one that names it had arrived.
    /// Those after the loader wait for the first paint, and are small enough to overtake the wasm.
    fn widget_files(&self, bundle: Bundle) -> String {
        let link = |kind: &str, name: &str| {
            format!("<link {kind} href=\"{}\">\n", self.assets.game_url(name))
        };
        let file = |name: &str| link("rel=\"preload\" as=\"fetch\"", name);
        let module = |name: &str| link("rel=\"modulepreload\"", name);
        let stem = assets::game::stem(bundle);
        let tags = [
            file(&format!("{stem}.wasm")),
            self.loader(bundle),
            module("page.js"),
            module(&format!("{stem}.js")),
            file(&format!("{stem}.txt")),
        ];
        tags.concat()
    }

    fn analytics(&self, id: &str, page: &Page) -> String {
        let mut data = vec![
            ("google", id.to_owned()),
            ("label", messages::ConsentLabel.text()),
            ("question", messages::ConsentQuestion.text()),
            ("no", messages::ConsentNo.text()),
            ("yes", messages::ConsentYes.text()),
        ];
        if self.site.has_privacy_page {
            data.push(("privacy", route::url(privacy::PAGE)));
            data.push(("privacy-link", messages::PrivacyLink.text()));
        }
        if !page.is_listed() {
            data.push(("not-found", true.to_string()));
        }
        script(" type=\"module\"", &self.assets.url("analytics.js"), &data)
    }
}

fn script(kind: &str, url: &str, data: &[(&str, String)]) -> String {
    let data: String = data
        .iter()
        .map(|(name, value)| format!(" data-{name}=\"{}\"", html::escape(value)))
        .collect();
    format!("<script{kind} src=\"{url}\"{data}></script>\n")
}
