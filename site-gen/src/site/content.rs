//! Loads the files of `content/`, and sorts them into published pages, files to copy, and drafts.

use std::collections::HashSet;
use std::sync::Arc;

use game::site::messages;

use super::parallel::run_parallel;
use super::warnings::{extra_keys_note, future_note, missing_pages, text_file_warning};
use super::{generated, originals, summary, translations};
use crate::config::Config;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::formula;
use crate::language::{Languages, LocaleFiles};
use crate::page::{self, BuildTime, Catalog, Page, UnpublishedReason, address, moves};
use crate::source::{CONTENT, ListedFile, Source};
use crate::theme::Theme;
use crate::url_patterns::UrlPatterns;
use crate::{markdown, route};

pub struct SiteContent<'a> {
    pub catalog: Arc<Catalog>,
    /// The files that are not pages. This still includes the files that only drafts use.
    pub copied: Vec<&'a ListedFile>,
    /// The pages that are unpublished, for whatever reason. A preview has none, since it shows
    /// them.
    pub drafts: Vec<Page>,
    /// The name and the output of each draft, and of each file in `_drafts/`.
    pub unpublished: Vec<(String, String)>,
}

/// The settings that decide whether and how a page is published.
#[derive(Clone, Copy)]
pub struct PublishRules<'a> {
    pub config: &'a Config,
    pub locales: LocaleFiles<'a>,
    pub now: BuildTime,
    pub shows_drafts: bool,
}

/// Reads and parses every page, decides which are published, and builds the catalog. A default home
/// page and 404 page are added if the site has none.
pub fn load<'a>(
    files: &'a [ListedFile],
    languages: &Languages,
    theme: &Theme,
    rules: PublishRules<'_>,
    diagnostics: &mut Diagnostics,
) -> SiteContent<'a> {
    let (markdown, mut copied): (Vec<_>, Vec<_>) = files
        .iter()
        .partition(|file| route::markdown_stem(&file.name).is_some());
    let no_patterns = UrlPatterns::default();
    let patterns = valid_patterns(rules.config, diagnostics).unwrap_or(&no_patterns);
    let mut read = run_parallel("Reading", markdown, diagnostics, |file, _| {
        let mut diagnostics = Diagnostics::new();
        Some((
            read(file, languages, patterns, theme, &mut diagnostics),
            diagnostics,
        ))
    });
    let names = read.iter().map(|(page, _)| page.name_without_language());
    diagnostics.extend(patterns.unused(names, &rules.config.source));
    mark_unpublished(&mut read, rules);
    originals::apply(&mut read);
    let (mut pages, mut drafts) = (Vec::new(), Vec::new());
    for (page, found) in read {
        if page.unpublished_reason.is_some() && !rules.shows_drafts {
            // A draft's errors are dropped, since it may be as unfinished as its author likes.
            drafts.push(page);
        } else {
            diagnostics.extend(found);
            pages.push(page);
        }
    }
    let files_in_drafts = copied.extract_if(.., |file| {
        !rules.shows_drafts && page::is_in_drafts(&file.name)
    });
    let unpublished: Vec<_> = (drafts.iter())
        .map(|draft| (draft.file().to_owned(), draft.output.clone()))
        .chain(files_in_drafts.map(|file| (file.name.clone(), file.name.clone())))
        .collect();
    let superseded = translations::remove_superseded(&mut pages);
    translations::set_actual_languages(
        &mut pages,
        languages,
        rules.locales,
        superseded.is_some(),
        diagnostics,
    );
    diagnostics.extend(superseded);
    diagnostics.extend(translations::unused_languages(languages, &pages));
    address::promote_fallback_indexes(&mut pages, copied.iter().map(|file| file.name.clone()));
    moves::apply(
        &mut pages,
        copied.iter().map(|file| file.name.clone()),
        diagnostics,
    );

    let is_taken = |output: &str| {
        pages.iter().any(|page| page.output == output)
            || copied.iter().any(|file| file.name == output)
    };
    let (mut has_home, has_not_found) = (is_taken(route::INDEX), is_taken(route::NOT_FOUND));
    // A draft home page keeps its address, so that links to it are still refused.
    if !has_home && !pages.is_empty() && !drafts.iter().any(|draft| draft.output == route::INDEX) {
        pages.push(default_home(languages, theme));
        has_home = true;
    }
    diagnostics.extend(missing_pages(
        pages.is_empty(),
        has_home,
        !drafts.is_empty(),
    ));
    diagnostics.extend(extra_keys_note(&pages));
    diagnostics.extend(future_note(&drafts));
    diagnostics.extend(copied.iter().filter_map(|file| text_file_warning(file)));
    if !has_not_found {
        pages.push(default_not_found(languages, theme, has_home));
    }
    for page in pages.iter_mut().filter(|page| page.title.is_empty()) {
        page.title = title_from_address(page)
            .unwrap_or(&page.language.title)
            .to_owned();
    }
    summary::apply(&mut pages);
    let unpublished_names: Vec<_> = unpublished.iter().map(|(name, _)| name.as_str()).collect();
    let mut catalog = Catalog::new(pages, &unpublished_names, languages);
    generated::add(&mut catalog, rules.config, languages, &copied);
    SiteContent {
        catalog: Arc::new(catalog),
        copied,
        drafts,
        unpublished,
    }
}

/// Returns the URL patterns, unless one is wrong. That is then reported once, and not at each page.
fn valid_patterns<'a>(
    config: &'a Config,
    diagnostics: &mut Diagnostics,
) -> Option<&'a UrlPatterns> {
    let before = diagnostics.len();
    diagnostics.extend(config.permalinks.iter().filter_map(|one| {
        let error = page::check_pattern(&one.pattern.value)?;
        Some(config.source.locate(error, one.pattern.span.clone()))
    }));
    (diagnostics.len() == before).then_some(&config.permalinks)
}

/// Sets each page's `unpublished_reason`. The reason can come from the page's own front matter,
/// from its folder's index, from a default, or from a `_` in its path.
fn mark_unpublished(pages: &mut [(Page, Diagnostics)], rules: PublishRules<'_>) {
    let indexes = || {
        let pages = pages.iter().map(|(page, _)| page);
        pages.filter(|page| address::is_index(page.name()))
    };
    let folder = |page: &Page| route::folder(page.name()).to_owned();
    // Hugo marks a new home page as a draft, and still publishes the rest of the site.
    let inner_indexes = || indexes().filter(|page| folder(page) != page.language.root);
    let own_reason =
        |page: &Page| (page.settings.visibility).unpublished_reason(page.settings.date, rules.now);
    let hidden_folders: HashSet<_> = inner_indexes()
        .filter(|page| page.settings.visibility.hides_folder)
        .map(folder)
        .collect();
    let hidden_bundles: HashSet<_> = inner_indexes()
        .filter(|page| own_reason(page).is_some() && !address::is_section(page.name()))
        .map(folder)
        .collect();
    let own_drafts: HashSet<_> = (pages.iter().map(|(page, _)| page))
        .filter(|page| own_reason(page).is_some())
        .map(|page| page.name().to_owned())
        .collect();
    let mut defaults: Vec<_> = (rules.config.selection.drafts.iter())
        .map(|pattern| (String::new(), pattern.clone()))
        .collect();
    for index in indexes() {
        let cascade = index.settings.visibility.cascade.iter();
        defaults.extend(cascade.map(|pattern| (folder(index), pattern.clone())));
    }
    for (page, _) in pages {
        let name = page.name();
        let mut folders = name.match_indices('/').map(|(slash, _)| &name[..=slash]);
        let original = page.name_without_language();
        let translates_draft = original != name && own_drafts.contains(original);
        let is_beside_draft = !address::is_readme(name)
            && [name, original]
                .iter()
                .any(|name| hidden_bundles.contains(route::folder(name)));
        // A file with no front matter cannot say for itself whether it is ready.
        let belongs_to_draft = page.body_start == 0 && is_beside_draft;
        let is_hidden_by_path = page::is_in_drafts(name)
            || rules.config.selection.underscored(page.file()).is_some()
            || folders.any(|folder| hidden_folders.contains(folder))
            || belongs_to_draft;
        let is_hidden_by_default = !page.settings.visibility.is_marked_public
            && (translates_draft
                || (defaults.iter())
                    .any(|(folder, pattern)| name.starts_with(folder) && pattern.covers(name)));
        page.unpublished_reason = match is_hidden_by_path || is_hidden_by_default {
            true => Some(UnpublishedReason::Draft),
            false => own_reason(page),
        };
    }
}

fn read(
    file: &ListedFile,
    languages: &Languages,
    patterns: &UrlPatterns,
    theme: &Theme,
    diagnostics: &mut Diagnostics,
) -> Page {
    let shown = format!("{CONTENT}/{}", file.name);
    match Source::read(&file.path, &shown) {
        Ok(source) => parse(source, languages, patterns, theme, diagnostics),
        Err(diagnostic) => {
            diagnostics.push(diagnostic);
            let mut page = parse(
                Source::new(shown, ""),
                languages,
                patterns,
                theme,
                diagnostics,
            );
            page.is_readable = false;
            page
        }
    }
}

fn parse(
    source: Source,
    languages: &Languages,
    patterns: &UrlPatterns,
    theme: &Theme,
    diagnostics: &mut Diagnostics,
) -> Page {
    let mut page = Page::parse(source, languages, patterns, theme, diagnostics);
    page.private_text = markdown::preprocess(&mut page.source, page.body_start, diagnostics);
    if page.settings.is_embed && markdown::blocks(&page.source, page.body_start).is_empty() {
        page.settings.is_embed = false;
        let diagnostic = Diagnostic::new(
            "`embed` shows only a page's blocks, and this page has none",
            "add a `game` block, or remove the key",
        );
        diagnostics.push(diagnostic.warning().in_file(&page.source.name));
    }
    let settings = &mut page.settings;
    let texts = settings.title.iter_mut().chain(&mut settings.nav_title);
    texts
        .chain([&mut settings.description, &mut settings.summary])
        .for_each(formula::text::flatten);
    let title = page
        .settings
        .title
        .take()
        .or_else(|| markdown::first_heading(&page.source, page.body_start));
    page.title = title.unwrap_or_default();
    page
}

/// Returns a home page that lists the top folder. It gets the site's title.
fn default_home(languages: &Languages, theme: &Theme) -> Page {
    default_page("index.md", "```pages\n```\n", languages, theme)
}

fn default_not_found(languages: &Languages, theme: &Theme, has_home: bool) -> Page {
    let text = languages.main().with_locale(|| {
        let title = toml::Value::from(messages::NotFoundTitle.text());
        let onward = has_home.then(|| messages::NotFoundOnward.text());
        let (words, onward) = (messages::NotFound.text(), onward.unwrap_or_default());
        format!("+++\ntitle = {title}\n+++\n{words} {onward}\n")
    });
    default_page("404.md", &text, languages, theme)
}

fn default_page(name: &str, text: &str, languages: &Languages, theme: &Theme) -> Page {
    let source = Source::new(format!("{CONTENT}/{name}"), text);
    parse(
        source,
        languages,
        &UrlPatterns::default(),
        theme,
        &mut Diagnostics::new(),
    )
}

/// Returns the last part of the page's address, or `None` for a home page or a 404 page.
fn title_from_address(page: &Page) -> Option<&str> {
    let path = page.output.strip_prefix(&page.language.root)?;
    let path = path.strip_suffix(route::INDEX).unwrap_or(path);
    Some(route::file_name(path.trim_end_matches('/')))
        .filter(|name| !name.is_empty() && !page.is_not_found())
}
