//! The build pipeline, which turns a site's sources into checked files in memory. Nothing here
//! writes a site to disk.
//!
//! `assemble` runs the steps in order. `content` loads the pages, with `translations` and `originals` for their
//! languages, `summary` for a book's order and `generated` for the pages of tags and long lists, and `urls` gives every file its
//! address. `pictures`, `icons`, `view` and `linked_pages` prepare what templates and blocks see.
//! `render` and `head` make each `rendered_page`, and `anchors` checks the links between them.
//! `usage` finds the files that only drafts use. Last, `hosting`, `other_files` and `offline` add
//! the files that are not pages. `warnings` has the notes about files that may not do what their owner
//! expects, and `page_cache` spares a preview the pages that have not changed.

mod anchors;
mod content;
mod generated;
mod head;
mod hosting;
mod icons;
mod linked_pages;
mod menu;
mod navigation;
mod offline;
mod originals;
mod other_files;
mod page_cache;
mod parallel;
mod pictures;
mod render;
mod rendered_page;
mod summary;
mod translations;
mod urls;
mod usage;
mod view;
mod warnings;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::content::{PublishRules, SiteContent};
use self::hosting::Hosting;
pub use self::other_files::SearchSources;
use self::page_cache::Outline;
pub use self::page_cache::PageCache;
use self::pictures::Pictures;
use self::render::Renderer;
use self::rendered_page::RenderedPage;
pub use self::translations::MissingTranslations;
use self::usage::Usage;
use crate::assets::{self, Assets};
use crate::base_url::BaseUrl;
use crate::blocks::{self, Kind, Proofs, SiteContext, bank, custom};
use crate::config::{self, Config};
use crate::data::Data;
use crate::diagnostic::{self, Diagnostic, Diagnostics};
use crate::file_content::FileContent;
use crate::language::Languages;
use crate::page::{BuildTime, Catalog, Page};
use crate::photos::Photos;
use crate::policy::OtherSites;
use crate::source::{self, CONTENT, DATA, LOCALES, Listing, Region, Selection, TEMPLATES};
use crate::theme::Theme;
use crate::{markdown, relay, route};

const FOLDERS: [&str; 3] = [CONTENT, TEMPLATES, LOCALES];

/// A whole site that has passed every check.
pub struct Site {
    /// The content of every file, by output path.
    pub files: BTreeMap<String, FileContent>,
    /// What a preview's search is made from. That waits until someone searches, so it is not in
    /// `files`.
    pub deferred_search: SearchSources,
    /// What a preview's next build can use again.
    pub page_cache: PageCache,
    pub pages: usize,
    /// How many pages were not published.
    pub drafts: usize,
    /// How many other files were not published, because they belong to drafts.
    pub draft_files: usize,
    pub missing_translations: Vec<MissingTranslations>,
    pub base_path: String,
    /// Whether all of `assets/` can be cached for ever.
    pub assets_are_hashed: bool,
    /// The folders and files that the site was made from.
    pub sources: Vec<PathBuf>,
    /// The build's warnings and notes.
    pub warnings: Diagnostics,
}

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The site's folder, which holds site.toml and content/
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub root: PathBuf,
    /// The site's public address, in place of base_url in site.toml
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,
    /// What a link, image or anchor that leads nowhere does
    #[arg(long, value_name = "HOW", default_value = "error")]
    pub broken_links: BrokenLinkMode,
    /// Also publish the pages whose dates have not come yet
    #[arg(long)]
    pub future: bool,
    #[arg(skip)]
    pub shows_drafts: bool,
}

impl Options {
    pub fn for_root(root: PathBuf) -> Self {
        Self {
            root,
            base_url: None,
            broken_links: BrokenLinkMode::Error,
            future: false,
            shows_drafts: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum BrokenLinkMode {
    /// Stops the build
    Error,
    /// Is reported, and published as it was written
    Warn,
}

/// Returns the paths that the site at `root` is made from, even if it has errors.
pub fn sources(root: &Path) -> Vec<PathBuf> {
    let config = Config::read(root, &mut Diagnostics::new()).unwrap_or_default();
    let listings = FOLDERS.map(|folder| {
        source::list_by_name(
            root,
            folder,
            &selection_in(folder, &config),
            &mut Diagnostics::new(),
        )
    });
    let data = Data::new(root, selection_in(DATA, &config));
    data.listing();
    sources_with(root, listings.each_ref(), &data)
}

/// Returns the selection of files for `folder`. The owner's `exclude` and the rules for other
/// generators' content apply only to `content/`.
fn selection_in(folder: &str, config: &Config) -> Selection {
    match folder {
        CONTENT => config.selection.clone(),
        _ => Selection {
            include: config.selection.include.clone(),
            ..Selection::default()
        },
    }
}

/// Returns the paths that every site is made from, and the symbolic links found in `listings`.
fn sources_with(root: &Path, listings: [&Listing; 3], data: &Data) -> Vec<PathBuf> {
    let own = FOLDERS.into_iter().chain([config::FILE]);
    own.map(|name| root.join(name))
        .chain(
            listings
                .into_iter()
                .flat_map(|listing| listing.links.clone()),
        )
        .chain(data.sources())
        .collect()
}

/// Builds the site in memory. If there is any error, this returns all of the diagnostics instead.
///
/// With the cache of an earlier `preview`, or an empty one, it builds a preview, whose pages
/// reload themselves after the next build.
pub fn build(
    options: &Options,
    proofs: &Proofs,
    preview: Option<&PageCache>,
) -> Result<Site, Diagnostics> {
    let mut diagnostics = Diagnostics::new();
    // The build runs on a worker thread, which has a large stack.
    let site = rayon::scope(|_| assemble(options, proofs, preview, &mut diagnostics))?;
    if options.broken_links == BrokenLinkMode::Warn {
        diagnostics = diagnostics
            .into_iter()
            .map(|diagnostic| {
                if diagnostic.is_broken_link() {
                    diagnostic.warning()
                } else {
                    diagnostic
                }
            })
            .collect();
    }
    diagnostic::sort_and_dedup(&mut diagnostics);
    if diagnostics.iter().any(Diagnostic::is_error) {
        Err(diagnostics)
    } else {
        Ok(Site {
            warnings: diagnostics,
            ..site
        })
    }
}

/// Runs every step of the build. Most errors go to `diagnostics`, and do not stop it.
fn assemble(
    options: &Options,
    proofs: &Proofs,
    preview: Option<&PageCache>,
    diagnostics: &mut Diagnostics,
) -> Result<Site, Diagnostic> {
    let (root, is_preview) = (&options.root, preview.is_some());
    let mut config = Config::read(root, diagnostics)?;
    config.base_url = options.base_url.clone().or(config.base_url);
    if is_preview {
        config.relay = Some(relay::of_preview());
    }
    let [content, templates, locales] = FOLDERS
        .map(|folder| source::list(root, folder, &selection_in(folder, &config), diagnostics));
    let data = Arc::new(Data::new(root, selection_in(DATA, &config)));
    let stamps = is_preview.then(|| {
        let not_pages =
            (content.files.iter()).filter(|file| route::markdown_stem(&file.name).is_none());
        let others = [&templates, &locales, data.listing()].into_iter();
        page_cache::stamps(not_pages.chain(others.flat_map(|listing| &listing.files)))
    });
    let languages = config.languages(config.locales(&locales.files), diagnostics);
    let mut theme = Theme::load(&templates.files, &config.colors.css(), diagnostics);
    diagnostics.extend(custom::unusable_templates(&theme));
    view::set_data(&mut theme, Arc::clone(&data));

    let rules = PublishRules {
        config: &config,
        locales: config.locales(&locales.files),
        now: BuildTime::read(options.future)?,
        shows_drafts: options.shows_drafts,
    };
    let site_content = content::load(&content.files, &languages, &theme, rules, diagnostics);
    let SiteContent {
        catalog, drafts, ..
    } = &site_content;
    add_assets(&mut theme.assets, &config, &languages, catalog, is_preview);
    let mut targets = urls::register_all(
        &site_content,
        &content.left_out,
        &config,
        &languages,
        &theme,
        diagnostics,
    );
    let pictures = Pictures::prepare(
        &config,
        &site_content.copied,
        &mut theme,
        &mut targets,
        diagnostics,
    );
    let sites = view::set_globals(
        &mut theme, &config, &languages, catalog, &targets, &pictures,
    );

    let site = SiteContext {
        config: &config,
        catalog,
        proofs,
        theme: &theme,
        data: &data,
        variables_of: &|index| {
            view::for_block(&catalog.pages()[index], catalog.folder_of(index), &sites)
        },
        linked_pages: &linked_pages::find(&config, catalog, &languages, &targets, blocks_of),
        blocks_of,
        excerpt_of: |page| {
            page.excerpt
                .get_or_init(|| markdown::excerpt(&page.source, page.body_start))
        },
        // A missing picture is reported when its own page is rendered.
        image_of: &|page| {
            let finder = pictures::PictureFinder {
                config: &config,
                targets: &targets,
                theme: &theme,
            };
            finder.of_page(page, &mut Diagnostics::new())
        },
        other_sites: &OtherSites::default(),
    };
    let photos = Photos::new(&site_content.copied);
    let renderer = Renderer {
        site,
        photos: &photos,
        theme: &theme,
        targets: &targets,
        pictures: &pictures,
        sites: &sites,
        section_items: &navigation::SectionItems::new(catalog),
        homes: &translations::homes(catalog),
        is_preview,
    };
    let outline = stamps.map(|files| Outline {
        settings: config.source.text.clone(),
        files,
        catalog: Arc::clone(catalog),
        linked_pages: site.linked_pages.to_vec(),
    });
    let cached = (preview.zip(outline.as_ref())).map(|(cache, outline)| cache.still_valid(outline));
    let mut rendered = renderer.render_all(&cached.unwrap_or_default(), diagnostics);
    diagnostics.extend(data.errors());
    anchors::check(&rendered, &theme, diagnostics);
    if !is_preview {
        diagnostics.extend(relay::check(&config, site.linked_pages));
    }

    let usage = Usage::new(&config, &theme.assets, &site_content.copied);
    let private = match rules.shows_drafts {
        true => HashSet::new(),
        false => usage.only_for_drafts(&site_content, &targets, &rendered, &|draft| {
            blocks_in_draft(draft, &theme, &sites)
        }),
    };
    let mut copied = site_content.copied.clone();
    copied.retain(|file| !private.contains(file.name.as_str()));
    let copied = &copied;
    let unpublished = drafts.iter().map(Page::file).chain(private.iter().copied());
    let underscored = unpublished.filter_map(|name| config.selection.underscored(name));
    let left_out = [&content.left_out[..], &templates.left_out].concat();
    diagnostics.extend(warnings::left_out_note(&left_out, underscored));

    let hosting = Hosting::new(&config, catalog, &targets, &rendered, copied);
    let mut files = hosting.files(&languages, diagnostics);
    let other_sites = hosting.policy.other_sites(&config);
    if !other_sites.all.is_empty() {
        rerender_with_other_sites(&mut rendered, renderer, &other_sites);
    }
    files.extend(
        theme
            .assets
            .iter()
            .map(|(_, asset)| (asset.output.clone(), asset.content.clone())),
    );
    if rendered.iter().any(|page| page.needs.bank) {
        files.extend(bank::files());
    }
    files.extend(other_files::resized_photos(&photos, &rendered, diagnostics));
    let mut search = SearchSources::new(&languages, &rendered);
    if !is_preview {
        files.extend(std::mem::take(&mut search).files());
    }
    other_files::check_copied(copied, is_preview, diagnostics);
    for file in copied {
        files
            .entry(file.name.clone())
            .or_insert_with(|| FileContent::File(file.path.clone()));
    }
    if offline::is_wanted(&config, is_preview) {
        let copy = offline::OfflineCopy {
            config: &config,
            languages: &languages,
            catalog,
            assets: &theme.assets,
            pages: &rendered,
            usage: &usage,
            photos: &photos,
            targets: &targets,
        };
        copy.add_to(&mut files, diagnostics);
    }
    let html_of = |one: &RenderedPage<'_>| FileContent::Bytes(one.html.clone());
    files.extend((rendered.iter()).map(|one| (one.page.output.clone(), html_of(one))));
    let site = Site {
        files,
        deferred_search: search,
        page_cache: outline.map_or_else(PageCache::default, |outline| {
            PageCache::new(outline, &rendered)
        }),
        pages: rendered.len(),
        drafts: drafts.len(),
        draft_files: private.len() + site_content.unpublished.len() - drafts.len(),
        missing_translations: translations::missing(catalog, &languages),
        base_path: config.base_path().to_owned(),
        assets_are_hashed: hosting.assets_are_hashed,
        sources: sources_with(root, [&content, &templates, &locales], &data),
        warnings: Diagnostics::new(),
    };
    // Freeing thousands of pages takes a tenth of a build, and the process is about to end.
    if !is_preview {
        std::mem::forget((rendered, Arc::clone(catalog)));
    }
    Ok(site)
}

/// Returns the HTML of a draft's own blocks, which may name files that its Markdown does not.
fn blocks_in_draft(draft: &Page, theme: &Theme, sites: &view::Sites) -> String {
    let context = || view::for_block(draft, route::folder(draft.name()), sites);
    markdown::fences(&draft.source, draft.body_start)
        .into_iter()
        .filter_map(|(info, body)| blocks::render_for_draft(theme, &info, body, context()))
        .collect()
}

/// Adds the assets that depend on the site's settings.
fn add_assets(
    assets: &mut Assets,
    config: &Config,
    languages: &Languages,
    catalog: &Catalog,
    is_preview: bool,
) {
    for language in languages.iter().chain(catalog.untranslated_languages()) {
        assets.add_locale(language);
    }
    if config.google.is_some() {
        assets.add("analytics.js", assets::ANALYTICS_SCRIPT.to_owned());
    }
    if is_preview {
        assets.add("reload.js", assets::RELOAD_SCRIPT.to_owned());
    }
    if offline::is_wanted(config, is_preview) {
        assets.add_to_game(offline::REGISTER_FILE, offline::REGISTER_SCRIPT.to_owned());
    }
}

fn blocks_of(page: &Page) -> Vec<(Kind, Region<'_>)> {
    markdown::blocks(&page.source, page.body_start)
}

/// Renders again the pages whose privacy text names other sites, since those sites are known only
/// once every page has been rendered.
fn rerender_with_other_sites(
    pages: &mut [RenderedPage<'_>],
    renderer: Renderer<'_>,
    other_sites: &OtherSites,
) {
    let renderer = Renderer {
        site: SiteContext {
            other_sites,
            ..renderer.site
        },
        ..renderer
    };
    for page in pages.iter_mut().filter(|page| page.needs.other_sites) {
        // The first render has already reported this page's diagnostics.
        if let Some(again) = renderer.render(page.index, &mut Diagnostics::new()) {
            page.rendering = again.rendering;
        }
    }
}
