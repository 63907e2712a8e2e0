//! Renders a page's Markdown, puts it through its template, and finishes the result: scripts, links
//! and security policy.

use std::ops::Range;

use game::site::messages;
use tera::{Context, Value};

use super::finished::Finished;
use super::head::Head;
use super::pictures::{self, Pictures};
use super::{offline, translations, view};
use crate::blocks::{Blocks, Needs, Surroundings};
use crate::directive::Directive;
use crate::fault::{Fault, Faults};
use crate::fingerprint::fingerprint;
use crate::html::{self, Scan};
use crate::links::{self, Linker, Targets};
use crate::markdown::{self, Rendered, faq};
use crate::metadata;
use crate::page::{HeldBack, Page};
use crate::theme::Theme;

const DEFAULT_TEMPLATE: &str = "page.html";
const EMBED_TEMPLATE: &str = "embed.html";

#[derive(Clone, Copy)]
pub struct Renderer<'a> {
    pub site: Surroundings<'a>,
    pub theme: &'a Theme,
    pub targets: &'a Targets<'a>,
    pub pictures: &'a Pictures,
    /// Each language's `site`, for templates.
    pub sites: &'a view::Sites,
    pub homes: &'a [&'a Page],
    pub preview_build: Option<u64>,
}

impl<'a> Renderer<'a> {
    /// Renders the catalog's page at `index`.
    pub fn render(&self, index: usize, faults: &mut Faults) -> Option<Finished<'a>> {
        let page = Some(&self.site.catalog.pages()[index]).filter(|page| page.is_readable)?;
        Some(
            page.language
                .speaking(|| self.render_readable(index, faults)),
        )
    }

    fn render_readable(&self, index: usize, faults: &mut Faults) -> Finished<'a> {
        let page = &self.site.catalog.pages()[index];
        let mut blocks = Blocks::new(&self.site, index);
        let mut content = markdown::render(
            &page.source,
            page.body,
            &self.theme.ids,
            &mut blocks,
            faults,
        );
        content.html += &blocks.implied_list();
        if page.settings.is_embed {
            content = Rendered {
                html: std::mem::take(&mut blocks.embedded),
                top_headings: 0,
            };
        }
        if let Some(reason) = page.held_back {
            content.html.insert_str(0, &draft_label(reason));
        }
        if page.is_not_found() && offline::is_wanted(self.site.config, self.preview_build) {
            content.html.insert_str(0, &offline::unreachable_notice());
        }
        let needs = blocks.into_needs();
        let html = metadata::clean_data_urls(self.apply_template(index, content, faults));
        self.finish(index, &html, needs, faults)
    }

    /// Without its template, a page is only its content, so that its own links can still be
    /// checked.
    fn apply_template(&self, index: usize, content: Rendered, faults: &mut Faults) -> String {
        let page = &self.site.catalog.pages()[index];
        let context = self.context(index, &content, faults);
        self.theme
            .render(
                template_of(page),
                &page.source.name,
                &context,
                content.html.len(),
            )
            .unwrap_or_else(|found| {
                faults.extend(
                    found
                        .into_iter()
                        .map(|fault| fault.met_in(&page.source.name)),
                );
                content.html
            })
    }

    /// Adds the head's tags and the security policy, and checks and rewrites every URL.
    fn finish(&self, index: usize, html: &str, needs: Needs, faults: &mut Faults) -> Finished<'a> {
        let page = &self.site.catalog.pages()[index];
        let mut scan = html::scan(html);
        faults.extend(lost_widgets(page, &needs, &scan));
        let mut linker = Linker::new(self.targets, page, self.site.config);
        let mut edits = self.rewrite_urls(html, &mut scan, &mut linker);
        linker.policy.allow_settings(self.site.config);

        let head = Head {
            site: &self.site,
            assets: &self.theme.assets,
            preview_build: self.preview_build,
        };
        let mut tags = head.tags(page, &needs);
        let mut mark = String::new();
        if head.is_offline(page) {
            let linked = html::splice(html, &edits);
            let allowed = linker.policy.meta_tag();
            mark = fingerprint(format!("{linked}{tags}{allowed}").as_bytes());
            tags += &offline::manifest::link(&page.language, &mark);
        }
        let mut tags_scan = html::scan(&tags);
        let tags = html::splice(
            &tags,
            &self.rewrite_urls(&tags, &mut tags_scan, &mut linker),
        );

        let Linker {
            mut policy,
            anchors,
            broken,
            uses,
            ..
        } = linker;
        faults.extend(links::blame(broken, &page.source, page.body, self.theme));
        policy.allow_unlinked(&scan);
        policy.allow_unlinked(&tags_scan);
        policy.allow_restoring_addresses(html);
        if self.site.config.google.is_some() && !page.settings.is_embed {
            policy.allow_counting();
        }
        if needs.bundle.is_some() {
            policy.allow(Directive::Script, "'wasm-unsafe-eval'");
        }
        edits.extend(
            scan.head_start
                .map(|start| (start..start, policy.meta_tag())),
        );
        let direction_at = scan
            .direction_at
            .filter(|_| page.language.tag.is_right_to_left());
        edits.extend(direction_at.map(|at| (at..at, " dir=\"rtl\"".to_owned())));
        let head_end = scan.head_end.unwrap_or(html.len());
        edits.push((head_end..head_end, tags));
        edits.sort_by_key(|(span, _)| span.start);
        Finished {
            index,
            page,
            html: html::splice(html, &edits),
            mark,
            needs,
            ids: scan.ids,
            anchors,
            policy,
            uses,
        }
    }

    fn rewrite_urls(
        &self,
        html: &str,
        scan: &mut Scan,
        linker: &mut Linker<'_>,
    ) -> Vec<(Range<usize>, String)> {
        // The stylesheet's own URLs were checked with the theme.
        let unchecked = scan
            .references
            .iter_mut()
            .filter(|found| found.value != self.theme.assets.inline_css);
        let edits = unchecked.filter_map(|reference| {
            let is_quoted = html[..reference.span.start].ends_with(['"', '\'']);
            let text = linker.rewrite(reference, is_quoted)?;
            Some((reference.span.clone(), text))
        });
        edits.collect()
    }

    fn context(&self, index: usize, content: &Rendered, faults: &mut Faults) -> Context {
        let Surroundings {
            config, catalog, ..
        } = self.site;
        let page = &catalog.pages()[index];
        let permalink = pictures::whole_address(&page.url(), config).filter(|_| page.is_listed());
        // With no base_url, the 404 page cannot know where the stylesheet is.
        let is_lost = page.is_not_found() && config.base_url.is_none();
        let inline_css = if is_lost {
            self.theme.assets.inline_css.as_str()
        } else {
            ""
        };
        let is_faq = page.settings.is_faq.unwrap_or(is_usual_faq(page));
        let json_ld = is_faq
            .then(|| faq::json_ld(&page.source, page.body))
            .flatten();
        let image = pictures::Finder {
            config,
            targets: self.targets,
            theme: self.theme,
        }
        .of_page(page, faults);
        let preview_image =
            pictures::whole_address(image.as_ref().unwrap_or(&self.pictures.for_sharing), config);
        let summarise = |other: Option<&Page>| {
            Value::from(other.map(|other| view::summary(other, &page.language)))
        };
        let [previous, next, parent] = catalog.neighbours(index).map(summarise);

        let mut variables = view::summary(page, &page.language);
        let switcher = translations::switcher(page, catalog, self.homes);
        let translations: Vec<_> = switcher.into_iter().map(view::translation).collect();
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
            ("translations", translations.into()),
        ]);
        let mut context = Context::new();
        context.insert_value("page", variables.into());
        if !page.language.is_main() || page.language.is_untranslated {
            context.insert_value("site", self.sites[&page.language.key()].clone());
        }
        context
    }
}

fn template_of(page: &Page) -> &str {
    let usual = if page.settings.is_embed {
        EMBED_TEMPLATE
    } else {
        DEFAULT_TEMPLATE
    };
    page.settings.template.as_deref().unwrap_or(usual)
}

fn is_usual_faq(page: &Page) -> bool {
    let output = page.output.strip_prefix(&page.language.root);
    output.is_some_and(|output| output.eq_ignore_ascii_case("faq/index.html"))
}

/// Part of the content, so that no template can leave it out.
fn draft_label(reason: HeldBack) -> String {
    let label = html::escape(&messages::DraftLabel.text());
    let explanation = html::escape(&match reason {
        HeldBack::Draft => messages::DraftExplanation.text(),
        HeldBack::Future => messages::DraftFuture.text(),
        HeldBack::Expired => messages::DraftExpired.text(),
    });
    format!(
        "<div class=\"draft-label\" role=\"note\"><strong>{label}</strong> {explanation}</div>\n"
    )
}

fn lost_widgets(page: &Page, needs: &Needs, scan: &Scan) -> Option<Fault> {
    let has_lost_all =
        !needs.widgets.is_empty() && !needs.widgets.iter().any(|id| scan.ids.contains(id));
    has_lost_all.then(|| {
        let message = format!("{} leaves out this page's game", template_of(page));
        let fix = "print {{ page.content }} in the template, unfiltered";
        Fault::new(message, fix).in_file(&page.source.name)
    })
}

/// Whether the content has a heading for the whole page. Several top headings are those of its
/// sections.
fn has_title(page: &Page, content: &Rendered) -> bool {
    match content.top_headings {
        0 => false,
        1 => true,
        _ => markdown::first_heading(&page.source, page.body).as_ref() == Some(&page.title),
    }
}
