//! Renders one page: converts its Markdown, applies its template, and then finishes the HTML with
//! the head's tags, rewritten links and the security policy.

use std::ops::Range;
use std::sync::Arc;

use game::site::{Bundle, messages};
use tera::{Context, Value};

use super::head::Head;
use super::hosting::redirect;
use super::navigation::{self, Navigation, SectionItems};
use super::parallel::run_parallel;
use super::pictures::{self, Pictures};
use super::rendered_page::{RenderedPage, Rendering};
use super::{offline, translations, view};
use crate::blocks::{Blocks, Needs, SiteContext};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::directive::Directive;
use crate::fingerprint::fingerprint;
use crate::html::{self, Scan};
use crate::links::{self, Linker, Targets};
use crate::markdown::{self, RenderedMarkdown, faq};
use crate::metadata;
use crate::page::{Page, UnpublishedReason};
use crate::photos::{self, Photos};
use crate::search::{self, Document};
use crate::source::Spanned;
use crate::theme::Theme;

const DEFAULT_TEMPLATE: &str = "page.html";
const EMBED_TEMPLATE: &str = "embed.html";

/// A page's rendering, with the outputs that it loads or links to.
type Finished<'a> = (Rendering, Vec<&'a str>);

#[derive(Clone, Copy)]
pub struct Renderer<'a> {
    pub site: SiteContext<'a>,
    pub theme: &'a Theme,
    pub targets: &'a Targets<'a>,
    pub pictures: &'a Pictures,
    pub photos: &'a Photos<'a>,
    /// Each language's `site` variable, for templates.
    pub sites: &'a view::Sites,
    pub section_items: &'a SectionItems,
    pub homes: &'a [&'a Page],
    pub is_preview: bool,
}

impl<'a> Renderer<'a> {
    /// Renders every page, apart from those that have a rendering in `cached` at their index.
    pub fn render_all(
        &self,
        cached: &[Option<Arc<Rendering>>],
        diagnostics: &mut Diagnostics,
    ) -> Vec<RenderedPage<'a>> {
        let pages = self.site.catalog.pages().iter().enumerate().collect();
        let render = |(index, page), diagnostics: &mut _| match cached.get(index) {
            Some(Some(rendering)) => Some(RenderedPage {
                index,
                page,
                uses: Vec::new(),
                rendering: Arc::clone(rendering),
            }),
            _ => self.render(index, diagnostics),
        };
        run_parallel("Rendering", pages, diagnostics, render)
    }

    /// Renders the catalog's page at `index`. Returns `None` if its file could not be read.
    pub fn render(&self, index: usize, diagnostics: &mut Diagnostics) -> Option<RenderedPage<'a>> {
        let page = Some(&self.site.catalog.pages()[index]).filter(|page| page.is_readable)?;
        let earlier = diagnostics.len();
        let (mut rendering, uses) =
            (page.language).with_locale(|| self.render_readable(index, diagnostics));
        rendering.has_diagnostics = diagnostics.len() > earlier;
        Some(RenderedPage {
            index,
            page,
            uses,
            rendering: Arc::new(rendering),
        })
    }

    fn render_readable(&self, index: usize, diagnostics: &mut Diagnostics) -> Finished<'a> {
        let page = &self.site.catalog.pages()[index];
        if let Some(target) = &page.settings.redirect_to {
            return self.render_redirect(index, target, diagnostics);
        }
        let mut blocks = Blocks::new(&self.site, index);
        let mut content = markdown::render(
            &page.source,
            page.body_start,
            &self.theme.ids,
            &mut blocks,
            diagnostics,
        );
        let implied_list = blocks.implied_list();
        let lists_pages = blocks.lists_pages() || !implied_list.is_empty();
        content.html += &implied_list;
        if page.settings.is_embed {
            content = RenderedMarkdown {
                html: std::mem::take(&mut blocks.embedded),
                ..RenderedMarkdown::default()
            };
        }
        if let Some(reason) = page.unpublished_reason {
            content.html.insert_str(0, &draft_label(reason));
        }
        if page.is_not_found() && offline::is_wanted(self.site.config, self.is_preview) {
            content.html.insert_str(0, &offline::unreachable_notice());
        }
        let navigation = Navigation::of(
            self.site.catalog,
            self.section_items,
            index,
            &content,
            lists_pages,
        );
        let mut needs = blocks.into_needs();
        if content.has_figures {
            needs.stylesheets.insert(photos::STYLESHEET);
        }
        if !content.contents.is_empty() {
            needs.stylesheets.insert(navigation::STYLESHEET);
        }
        let html = self.apply_template(index, &content, navigation, diagnostics);
        let (mut rendered, uses) =
            self.finish(index, &metadata::clean_data_urls(html), needs, diagnostics);
        // A preview shows drafts, but its search is the published site's. A generated page only lists others.
        if rendered.needs.search && page.unpublished_reason.is_none() && !page.is_generated {
            rendered.documents = Document::of_page(page, &content.html);
        }
        (rendered, uses)
    }

    fn render_redirect(
        &self,
        index: usize,
        target: &Spanned<String>,
        diagnostics: &mut Diagnostics,
    ) -> Finished<'a> {
        let page = &self.site.catalog.pages()[index];
        let html = redirect::in_place_of(page, &target.value);
        let (rendered, uses) = self.finish(index, &html, Needs::default(), diagnostics);
        if uses.contains(&page.output.as_str()) {
            let (message, fix) = (
                "this page redirects to itself",
                "name another page, or remove the key",
            );
            diagnostics.push(page.source.error_at(target.span.clone(), message, fix));
        }
        (rendered, uses)
    }

    /// Puts the content into the page's template. If the template fails, the bare content is
    /// returned, so that its links can still be checked.
    fn apply_template(
        &self,
        index: usize,
        content: &RenderedMarkdown,
        navigation: Navigation,
        diagnostics: &mut Diagnostics,
    ) -> String {
        let page = &self.site.catalog.pages()[index];
        let context = self.context(index, content, navigation, diagnostics);
        self.theme
            .render(
                template_of(page),
                &page.source.name,
                &context,
                content.html.len(),
            )
            .unwrap_or_else(|found| {
                diagnostics.extend(
                    found
                        .into_iter()
                        .map(|diagnostic| diagnostic.with_page(&page.source.name)),
                );
                content.html.clone()
            })
    }

    /// Adds the head's tags and the security policy, and checks and rewrites every URL.
    fn finish(
        &self,
        index: usize,
        html: &str,
        mut needs: Needs,
        diagnostics: &mut Diagnostics,
    ) -> Finished<'a> {
        let page = &self.site.catalog.pages()[index];
        let mut scan = html::scan(html);
        diagnostics.extend(missing_widgets_error(page, &needs, &scan));
        let has_id = |wanted: &str| scan.ids.iter().any(|id| id == wanted);
        needs.search = self.offers_search(page) && has_id(search::BOX_ID);
        if navigation::STYLED_IDS.into_iter().any(has_id) {
            needs.stylesheets.insert(navigation::STYLESHEET);
        }
        let mut linker = Linker::new(self.targets, page, self.site.config);
        // A 404 page is shown at any depth, where the relative URLs of smaller versions would break.
        let images = match html.contains("<img") && !page.is_not_found() {
            true => photos::tags::complete(html, &page.output, &linker, self.photos),
            false => photos::tags::Completed::default(),
        };
        if !images.edits.is_empty() {
            needs.stylesheets.insert(photos::STYLESHEET);
        }
        let mut edits = self.rewrite_urls(html, &mut scan, &mut linker);
        edits.extend(images.edits);
        linker.policy.allow_settings(self.site.config);
        let glossary = self.site.linked_pages_for(page).glossary.as_ref();
        needs.terms = glossary.is_some_and(|(output, _)| {
            let links_to_it = linker.anchors.iter().any(|anchor| anchor.page == *output);
            page.is_listed() && page.output != *output && (needs.terms || links_to_it)
        });

        let head = Head {
            site: &self.site,
            assets: &self.theme.assets,
            is_preview: self.is_preview,
        };
        let mut tags = head.tags(page, &needs);
        let mut revision = String::new();
        if head.is_in_offline_copy(page) {
            edits.sort_by_key(|(span, _)| span.start);
            let linked = html::splice(html, &edits);
            let allowed = linker.policy.meta_tag();
            revision = fingerprint(format!("{linked}{tags}{allowed}").as_bytes());
            tags += &offline::manifest::link(&page.language, &revision);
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
        diagnostics.extend(links::locate_broken(
            broken,
            &page.source,
            page.body_start,
            self.theme,
        ));
        policy.allow_inline(&scan);
        policy.allow_inline(&tags_scan);
        for style in &needs.formula_styles {
            policy.allow_style_attribute(style);
        }
        policy.allow_email_decoder(html);
        if self.site.config.google.is_some() && !page.settings.is_embed {
            policy.allow_counting();
        }
        if needs.search {
            policy.allow(Directive::Script, "'self'");
            policy.allow(Directive::Style, "'self'");
        }
        if needs.bundle == Some(Bundle::Live) {
            policy.allow_relay(self.site.config);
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
        let rendering = Rendering {
            html: html::splice(html, &edits).into(),
            revision,
            needs,
            ids: scan.ids,
            anchors,
            policy,
            photos: images.shown.into_iter().map(str::to_owned).collect(),
            documents: Vec::new(),
            has_diagnostics: false,
        };
        (rendering, uses)
    }

    /// A 404 page has no search, because it is shown at any depth and so cannot find the index.
    fn offers_search(&self, page: &Page) -> bool {
        self.site.config.search && page.is_listed()
    }

    fn rewrite_urls(
        &self,
        html: &str,
        scan: &mut Scan,
        linker: &mut Linker<'_>,
    ) -> Vec<(Range<usize>, String)> {
        // The inlined stylesheet is skipped, because its URLs were checked with the theme.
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

    /// Builds the variables that the page's template sees.
    fn context(
        &self,
        index: usize,
        content: &RenderedMarkdown,
        navigation: Navigation,
        diagnostics: &mut Diagnostics,
    ) -> Context {
        let SiteContext {
            config, catalog, ..
        } = self.site;
        let page = &catalog.pages()[index];
        let permalink = pictures::absolute_url(&page.url(), config).filter(|_| page.is_listed());
        let needs_inline_css = !page.knows_site_root(config);
        let inline_css = if needs_inline_css {
            self.theme.assets.inline_css.as_str()
        } else {
            ""
        };
        let is_faq = page.settings.is_faq.unwrap_or(is_default_faq(page));
        let json_ld = is_faq
            .then(|| faq::json_ld(&page.source, page.body_start))
            .flatten();
        let image = pictures::PictureFinder {
            config,
            targets: self.targets,
            theme: self.theme,
        }
        .of_page(page, diagnostics);
        let preview_image =
            pictures::absolute_url(image.as_ref().unwrap_or(&self.pictures.for_sharing), config);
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
            ("has_search", self.offers_search(page).into()),
            ("tag_links", view::tag_links(page, catalog)),
            ("is_generated", page.is_generated.into()),
            ("previous", previous),
            ("next", next),
            ("parent", parent),
            ("translations", translations.into()),
        ]);
        variables.extend(navigation.variables());
        let mut context = Context::new();
        context.insert_value("page", variables.into());
        if !page.language.is_main() || page.language.is_untranslated {
            context.insert_value("site", self.sites[&page.language.key()].clone());
        }
        context
    }
}

fn template_of(page: &Page) -> &str {
    let default = if page.settings.is_embed {
        EMBED_TEMPLATE
    } else {
        DEFAULT_TEMPLATE
    };
    page.settings.template.as_deref().unwrap_or(default)
}

fn is_default_faq(page: &Page) -> bool {
    let output = page.output.strip_prefix(&page.language.root);
    output.is_some_and(|output| output.eq_ignore_ascii_case("faq/index.html"))
}

/// Returns the label for an unpublished page in a preview. It goes into the content, so that no
/// template can leave it out.
fn draft_label(reason: UnpublishedReason) -> String {
    let label = html::escape(&messages::DraftLabel.text());
    let explanation = html::escape(&match reason {
        UnpublishedReason::Draft => messages::DraftExplanation.text(),
        UnpublishedReason::Future => messages::DraftFuture.text(),
        UnpublishedReason::Expired => messages::DraftExpired.text(),
    });
    format!(
        "<div class=\"draft-label\" role=\"note\"><strong>{label}</strong> {explanation}</div>\n"
    )
}

/// Returns an error if the page has widgets, and its template has dropped all of them.
fn missing_widgets_error(page: &Page, needs: &Needs, scan: &Scan) -> Option<Diagnostic> {
    let has_lost_all =
        !needs.widgets.is_empty() && !needs.widgets.iter().any(|id| scan.ids.contains(id));
    has_lost_all.then(|| {
        let message = format!("{} leaves out this page's game", template_of(page));
        let fix = "print {{ page.content }} in the template, unfiltered";
        Diagnostic::new(message, fix).in_file(&page.source.name)
    })
}

/// Returns whether the content has a heading for the whole page. Several `<h1>` headings are taken
/// to head sections, unless the first is the title.
fn has_title(page: &Page, content: &RenderedMarkdown) -> bool {
    match content.top_headings {
        0 => false,
        1 => true,
        _ => markdown::first_heading(&page.source, page.body_start).as_ref() == Some(&page.title),
    }
}
