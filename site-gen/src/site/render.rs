//! Puts a page through its template, and finishes the result: scripts, links and security policy.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use tera::{Context, Value};

use super::page::Page;
use crate::blocks::privacy;
use crate::config::Config;
use crate::directive::Directive;
use crate::fault::{Fault, Faults};
use crate::links::{self, Anchor, Linker, Targets};
use crate::policy::Policy;
use crate::theme::Theme;
use crate::{html, route};

pub struct Finished {
    pub page: Page,
    pub html: String,
    pub ids: Vec<String>,
    pub anchors: Vec<Anchor>,
    pub policy: Policy,
}

pub struct Renderer<'a> {
    config: &'a Config,
    theme: &'a Theme,
    targets: &'a Targets,
    preview_build: Option<u64>,
}

#[derive(Serialize)]
struct MenuItem<'a> {
    title: &'a str,
    url: String,
}

/// From the site's root. Like any other link, it is made relative once the page is rendered.
fn url(page: &Page) -> String {
    format!("/{}", route::url(&page.output))
}

fn menu(pages: &[Page], place: fn(&Page) -> Option<i64>) -> Vec<MenuItem<'_>> {
    let mut listed: Vec<_> = pages.iter().filter(|page| place(page).is_some()).collect();
    listed.sort_by_key(|page| place(page));
    listed
        .iter()
        .map(|page| MenuItem { title: page.nav_title.as_ref().unwrap_or(&page.title), url: url(page) })
        .collect()
}

impl<'a> Renderer<'a> {
    pub fn new(
        config: &'a Config,
        theme: &'a mut Theme,
        targets: &'a Targets,
        pages: &[Page],
        preview_build: Option<u64>,
    ) -> Self {
        let site = json!({
            "title": config.title,
            "description": config.description,
            "language": config.language,
            "base_url": config.base_url.as_ref().map_or("", |url| url.as_str()),
            "has_home": targets.has(route::INDEX),
            "nav": menu(pages, |page| page.nav),
            "footer": menu(pages, |page| page.footer),
            "extra": config.extra,
        });
        let assets: BTreeMap<_, _> =
            theme.assets.iter().map(|(name, _)| (name.to_owned(), theme.assets.url(name))).collect();
        theme.set_global("site", &site);
        theme.set_global("assets", &assets);
        Self { config, theme, targets, preview_build }
    }

    pub fn finish(&self, mut page: Page, faults: &mut Faults) -> Option<Finished> {
        let content = std::mem::take(&mut page.content.html);
        let rendered = self.theme.render(&page.template, &self.context(&page, &content), content.len());
        let met_here = |fault: Fault| fault.met_in(&page.source.name);
        let rendered = rendered.map_err(|found| faults.extend(found.into_iter().map(met_here))).ok();
        if page.needs.wasm && rendered.as_ref().is_some_and(|html| !html.contains("data-widget=\"")) {
            let message = format!("{} leaves out this page's game", page.template);
            faults.push(
                Fault::new(message, "print {{ page.content }} in the template, unfiltered")
                    .in_file(&page.source.name),
            );
        }
        // Without its template, a page's own links can still be checked.
        let mut html = rendered.unwrap_or(content);
        html.insert_str(
            html.find("</head>").or(html.rfind("</body>")).unwrap_or(html.len()),
            &self.head_tags(&page),
        );

        let mut scan = html::scan(&html);
        let mut linker = Linker::new(self.targets, page.name(), &page.output, self.config.base_path());
        let mut edits = Vec::new();
        // The stylesheet's own URLs were checked with the theme.
        for reference in
            scan.references.iter_mut().filter(|found| found.value != self.theme.assets.inline_css)
        {
            let quoted = html[..reference.span.start].ends_with(['"', '\'']);
            edits.extend(linker.rewrite(reference, quoted).map(|text| (reference.span.clone(), text)));
        }
        let Linker { mut policy, anchors, broken, .. } = linker;
        faults.extend(links::blame(broken, &page.source, page.body, self.theme));
        policy.allow_inline(&scan);
        policy.allow_settings(self.config);
        if page.needs.wasm {
            policy.allow(Directive::Script, "'wasm-unsafe-eval'");
        }
        if let Some(start) = scan.head_start {
            let tag = format!(
                "\n<meta http-equiv=\"Content-Security-Policy\" content=\"{}\">",
                html::escape(&policy.to_string()).replace("&#39;", "'")
            );
            edits.insert(edits.partition_point(|(span, _)| span.start < start), (start..start, tag));
        }
        Some(Finished { html: html::splice(&html, &edits), page, ids: scan.ids, anchors, policy })
    }

    fn context(&self, page: &Page, content: &str) -> Context {
        let is_not_found = page.output == route::NOT_FOUND;
        let base_url = self.config.base_url.as_ref();
        let permalink = base_url
            .filter(|_| !is_not_found)
            .map(|base| format!("{}{}", base.as_str(), route::url(&page.output)));
        // With no base_url, the 404 page cannot know where the stylesheet is.
        let inline_css =
            if is_not_found && base_url.is_none() { self.theme.assets.inline_css.as_str() } else { "" };
        let variables = BTreeMap::from([
            ("title", Value::from(page.title.as_str())),
            ("description", page.description.as_str().into()),
            ("content", Value::safe_string(content)),
            ("has_h1", page.content.has_h1.into()),
            ("url", url(page).into()),
            ("permalink", permalink.unwrap_or_default().into()),
            ("json_ld", Value::safe_string(page.json_ld.as_deref().unwrap_or_default())),
            ("inline_css", Value::safe_string(inline_css)),
            ("extra", Value::from_serializable(&page.extra)),
        ]);
        let mut context = Context::new();
        context.insert_value("page", variables.into());
        context
    }

    /// Added to any template, so that none can lose the game.
    fn head_tags(&self, page: &Page) -> String {
        let url = |name| self.theme.assets.url(name);
        let mut tags = String::new();
        // With no base_url, the 404 page cannot know where the script is.
        let can_count = page.output != route::NOT_FOUND || self.config.base_url.is_some();
        let google = self.config.google.as_ref().filter(|_| can_count && self.preview_build.is_none());
        if page.needs.styles || google.is_some() {
            tags += &format!("<link rel=\"stylesheet\" href=\"{}\">\n", url("widget.css"));
        }
        if page.needs.wasm {
            tags += &format!("<script type=\"module\" src=\"{}\"></script>\n", url("loader.js"));
        }
        if let Some(id) = google {
            let privacy =
                if self.targets.has(privacy::PAGE) { route::url(privacy::PAGE) } else { String::new() };
            let script = url("analytics.js");
            tags += &format!(
                "<script type=\"module\" src=\"{script}\" data-google=\"{id}\" data-privacy=\"{privacy}\"></script>\n"
            );
        }
        if let Some(build) = self.preview_build {
            tags += &format!("<script defer src=\"{}\" data-build=\"{build}\"></script>\n", url("reload.js"));
        }
        tags
    }
}
