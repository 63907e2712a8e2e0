//! Renders a page's Markdown, puts it through its template, and finishes the result: scripts, links
//! and security policy.

use tera::{Context, Value};

use super::pictures::{self, Pictures};
use super::view;
use crate::blocks::{Blocks, Needs, Surroundings, privacy};
use crate::directive::Directive;
use crate::fault::{Fault, Faults};
use crate::links::{self, Anchor, Linker, Targets};
use crate::markdown::{self, Rendered, faq};
use crate::page::Page;
use crate::policy::Policy;
use crate::theme::Theme;
use crate::{html, route};

const DEFAULT_TEMPLATE: &str = "page.html";
/// Part of the content, so that no template can leave it out.
const DRAFT_LABEL: &str = "<div class=\"draft-label\" role=\"note\"><strong>Draft.</strong> \
                           Only this preview shows it: the build leaves it out.</div>\n";

pub struct Finished<'a> {
    pub page: &'a Page,
    pub html: String,
    pub needs: Needs,
    pub ids: Vec<String>,
    pub anchors: Vec<Anchor>,
    pub policy: Policy,
}

pub struct Renderer<'a> {
    pub site: Surroundings<'a>,
    pub theme: &'a Theme,
    pub targets: &'a Targets<'a>,
    pub pictures: &'a Pictures,
    pub preview_build: Option<u64>,
}

impl<'a> Renderer<'a> {
    /// Renders the catalog's page at `index`.
    pub fn render(&self, index: usize, faults: &mut Faults) -> Option<Finished<'a>> {
        let page = Some(&self.site.catalog.pages()[index]).filter(|page| page.is_readable)?;
        let mut blocks = Blocks::new(&self.site, index);
        let mut content = markdown::render(&page.source, page.body, &self.theme.ids, &mut blocks, faults);
        content.html += &blocks.implied_list();
        if page.settings.is_draft {
            content.html.insert_str(0, DRAFT_LABEL);
        }
        let needs = blocks.needs();
        let mut html = self.apply_template(index, content, needs, faults);
        let end_of_head = html.find("</head>").or_else(|| html.rfind("</body>")).unwrap_or(html.len());
        html.insert_str(end_of_head, &self.head_tags(page, needs));
        Some(self.finish(page, &html, needs, faults))
    }

    /// Without its template, a page is only its content, so that its own links can still be checked.
    fn apply_template(&self, index: usize, content: Rendered, needs: Needs, faults: &mut Faults) -> String {
        let page = &self.site.catalog.pages()[index];
        let template = page.settings.template.as_deref().unwrap_or(DEFAULT_TEMPLATE);
        match self.theme.render(template, &self.context(index, &content, faults), content.html.len()) {
            Ok(html) if needs.wasm && !html.contains("data-widget=\"") => {
                let message = format!("{template} leaves out this page's game");
                let fix = "print {{ page.content }} in the template, unfiltered";
                faults.push(Fault::new(message, fix).in_file(&page.source.name));
                html
            }
            Ok(html) => html,
            Err(found) => {
                faults.extend(found.into_iter().map(|fault| fault.met_in(&page.source.name)));
                content.html
            }
        }
    }

    fn finish(&self, page: &'a Page, html: &str, needs: Needs, faults: &mut Faults) -> Finished<'a> {
        let mut scan = html::scan(html);
        let mut linker = Linker::new(self.targets, page, self.site.config.base_path());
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
        policy.allow_unlinked(&scan);
        policy.allow_settings(self.site.config);
        if needs.wasm {
            policy.allow(Directive::Script, "'wasm-unsafe-eval'");
        }
        if let Some(start) = scan.head_start {
            edits.insert(
                edits.partition_point(|(span, _)| span.start < start),
                (start..start, policy.meta_tag()),
            );
        }
        Finished { page, html: html::splice(html, &edits), needs, ids: scan.ids, anchors, policy }
    }

    fn context(&self, index: usize, content: &Rendered, faults: &mut Faults) -> Context {
        let Surroundings { config, catalog, .. } = self.site;
        let page = &catalog.pages()[index];
        let permalink = pictures::whole_address(&page.url(), config).filter(|_| page.is_listed());
        // With no base_url, the 404 page cannot know where the stylesheet is.
        let is_lost = !page.is_listed() && config.base_url.is_none();
        let inline_css = if is_lost { self.theme.assets.inline_css.as_str() } else { "" };
        let is_faq = page.settings.is_faq.unwrap_or(page.output.eq_ignore_ascii_case("faq/index.html"));
        let json_ld = is_faq.then(|| faq::json_ld(&page.source, page.body)).flatten();
        let image =
            pictures::Finder { config, targets: self.targets, theme: self.theme }.of_page(page, faults);
        let preview_image =
            pictures::whole_address(image.as_ref().unwrap_or(&self.pictures.for_sharing), config);
        let summarise =
            |other: Option<&Page>| Value::from(other.map(|other| view::summary(other, &config.language)));
        let [previous, next, parent] = catalog.neighbours(index).map(summarise);

        let mut variables = view::summary(page, &config.language);
        variables.extend([
            ("content", Value::safe_string(&content.html)),
            ("has_h1", (content.top_headings > 0).into()),
            ("has_title", has_title(page, content).into()),
            ("permalink", permalink.unwrap_or_default().into()),
            ("json_ld", Value::safe_string(&json_ld.unwrap_or_default())),
            ("inline_css", Value::safe_string(inline_css)),
            ("image", image.unwrap_or_default().into()),
            ("preview_image", preview_image.unwrap_or_default().into()),
            ("folder", catalog.folder_of(index).into()),
            ("previous", previous),
            ("next", next),
            ("parent", parent),
        ]);
        let mut context = Context::new();
        context.insert_value("page", variables.into());
        context
    }

    /// Added to any template, so that none can lose the game.
    fn head_tags(&self, page: &Page, needs: Needs) -> String {
        let (config, url) = (self.site.config, |name| self.theme.assets.url(name));
        let mut tags = String::new();
        // With no base_url, the 404 page cannot know where the script is.
        let can_count = page.is_listed() || config.base_url.is_some();
        let google = config.google.as_ref().filter(|_| can_count && self.preview_build.is_none());
        if needs.styles || google.is_some() {
            tags += &format!("<link rel=\"stylesheet\" href=\"{}\">\n", url("widget.css"));
        }
        if needs.wasm {
            tags += &format!("<script type=\"module\" src=\"{}\"></script>\n", url("loader.js"));
        }
        if let Some(id) = google {
            let privacy = if self.site.has_privacy_page { route::url(privacy::PAGE) } else { String::new() };
            let script = url("analytics.js");
            let not_found = if page.is_listed() { "" } else { " data-not-found=\"true\"" };
            tags += &format!(
                "<script type=\"module\" src=\"{script}\" data-google=\"{id}\" data-privacy=\"{privacy}\"{not_found}></script>\n"
            );
        }
        if let Some(build) = self.preview_build {
            tags += &format!("<script defer src=\"{}\" data-build=\"{build}\"></script>\n", url("reload.js"));
        }
        tags
    }
}

/// Whether the content has a heading for the whole page. Several top headings are those of its sections.
fn has_title(page: &Page, content: &Rendered) -> bool {
    match content.top_headings {
        0 => false,
        1 => true,
        _ => markdown::first_heading(&page.source, page.body).as_ref() == Some(&page.title),
    }
}
