//! The pipeline: sources, then pages, then checked files in memory. Nothing here writes a site to
//! disk.

mod anchors;
mod doubts;
mod finished;
mod gather;
mod head;
mod hosting;
mod offline;
mod pictures;
mod places;
mod render;
mod translations;
mod urls;
mod usage;
mod view;

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use self::finished::Finished;
use self::gather::{Gathered, Rules};
use self::hosting::Hosting;
use self::render::Renderer;
use self::usage::Usage;
use crate::assets::{self, Assets};
use crate::base_url::BaseUrl;
use crate::blocks::{Kind, Proofs, Surroundings, bank};
use crate::body::Body;
use crate::config::{self, Config};
use crate::fault::{self, Fault, Faults};
use crate::language::Languages;
use crate::page::{Catalog, Now, Page};
use crate::policy::OtherSites;
use crate::source::{self, CONTENT, Found, LOCALES, Listing, Region, Selection, TEMPLATES};
use crate::terminal::Progress;
use crate::theme::Theme;
use crate::{markdown, metadata};

const FOLDERS: [&str; 3] = [CONTENT, TEMPLATES, LOCALES];

/// A whole site that has passed every check.
pub struct Site {
    /// By output path.
    pub files: BTreeMap<String, Body>,
    pub pages: usize,
    /// How many pages were held back.
    pub drafts: usize,
    /// How many other files were, since no published page uses them.
    pub files_of_drafts: usize,
    pub base_path: String,
    /// Whether all of `assets/` can be cached for ever.
    pub assets_are_hashed: bool,
    /// The folders and files that it was made from.
    pub sources: Vec<PathBuf>,
    /// Warnings and notes.
    pub remarks: Faults,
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
    pub broken_links: BrokenLinks,
    /// Also publish the pages whose dates have not come yet
    #[arg(long)]
    pub future: bool,
    /// Shows drafts, and makes pages reload themselves when the preview moves on from this build.
    #[arg(skip)]
    pub preview_build: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum BrokenLinks {
    /// Stops the build
    Error,
    /// Is reported, and published as it was written
    Warn,
}

/// What the site at `root` would be made from now, even if it has faults.
pub fn sources(root: &Path) -> Vec<PathBuf> {
    let config = Config::read(root, &mut Faults::new()).unwrap_or_default();
    let listings = FOLDERS.map(|folder| {
        source::list_by_name(
            root,
            folder,
            &selection_in(folder, &config),
            &mut Faults::new(),
        )
    });
    sources_with(root, listings.each_ref())
}

/// In the theme and the locales, only what is private is left out.
fn selection_in(folder: &str, config: &Config) -> Selection {
    match folder {
        CONTENT => config.selection.clone(),
        _ => Selection {
            include: config.selection.include.clone(),
            ..Selection::default()
        },
    }
}

/// What every site is made from, and all that its symbolic links lead to.
fn sources_with(root: &Path, listings: [&Listing; 3]) -> Vec<PathBuf> {
    let own = FOLDERS.into_iter().chain([config::FILE]);
    own.map(|name| root.join(name))
        .chain(
            listings
                .into_iter()
                .flat_map(|listing| listing.links.clone()),
        )
        .collect()
}

/// The site, or every fault in it.
pub fn build(options: &Options, proofs: &Proofs) -> Result<Site, Faults> {
    let mut faults = Faults::new();
    // On a worker thread, for its large stack.
    let site = rayon::scope(|_| assemble(options, proofs, &mut faults))?;
    if options.broken_links == BrokenLinks::Warn {
        faults = faults
            .into_iter()
            .map(|fault| {
                if fault.is_broken_link() {
                    fault.warning()
                } else {
                    fault
                }
            })
            .collect();
    }
    fault::tidy(&mut faults);
    if faults.iter().any(Fault::is_error) {
        Err(faults)
    } else {
        Ok(Site {
            remarks: faults,
            ..site
        })
    }
}

fn assemble(options: &Options, proofs: &Proofs, faults: &mut Faults) -> Result<Site, Fault> {
    let Options {
        root,
        preview_build,
        ..
    } = options;
    let mut config = Config::read(root, faults)?;
    config.base_url = options.base_url.clone().or(config.base_url);
    let [content, templates, locales] =
        FOLDERS.map(|folder| source::list(root, folder, &selection_in(folder, &config), faults));
    let languages = config.languages(config.locales(&locales.files), faults);
    let mut theme = Theme::load(&templates.files, &config.colors.css(), faults);

    let rules = Rules {
        selection: &config.selection,
        locales: config.locales(&locales.files),
        now: Now::read(options.future)?,
        shows_drafts: preview_build.is_some(),
    };
    let gathered = gather::gather(&content.files, &languages, &theme, rules, faults);
    let Gathered {
        catalog, drafts, ..
    } = &gathered;
    add_assets(
        &mut theme.assets,
        &config,
        &languages,
        catalog,
        *preview_build,
    );
    let targets = urls::claim(
        &gathered,
        &content.left_out,
        &config,
        &languages,
        &theme,
        faults,
    );
    let pictures = pictures::Finder {
        config: &config,
        targets: &targets,
        theme: &theme,
    }
    .of_site(faults);
    let sites = view::share(
        &mut theme, &config, &languages, catalog, &targets, &pictures,
    );

    let site = Surroundings {
        config: &config,
        catalog,
        proofs,
        destinations: &places::find(catalog, &languages, &targets, blocks_of),
        blocks_of,
        other_sites: &OtherSites::default(),
    };
    let renderer = Renderer {
        site,
        theme: &theme,
        targets: &targets,
        pictures: &pictures,
        sites: &sites,
        homes: &translations::homes(catalog),
        preview_build: *preview_build,
    };
    let indices = (0..catalog.pages().len()).collect();
    let mut finished = each("Rendering", indices, faults, |index, faults| {
        renderer.render(index, faults)
    });
    anchors::check(&finished, &theme, faults);

    let usage = Usage::new(&config, &theme.assets, &gathered.copied);
    let private = match rules.shows_drafts {
        true => HashSet::new(),
        false => usage.only_for_drafts(&gathered, &targets, &finished),
    };
    let mut copied = gathered.copied.clone();
    copied.retain(|file| !private.contains(file.name.as_str()));
    let copied = &copied;
    let unpublished = drafts.iter().map(Page::file).chain(private.iter().copied());
    let underscored = unpublished.filter_map(|name| config.selection.underscored(name));
    let left_out = [&content.left_out[..], &templates.left_out].concat();
    faults.extend(doubts::left_out_note(&left_out, underscored));

    let hosting = Hosting::new(&config, catalog, &targets, &finished, copied);
    let mut files = hosting.files(languages.main(), faults);
    let other_sites = hosting.policy.other_sites(&config);
    if !other_sites.all.is_empty() {
        name_other_sites(&mut finished, renderer, &other_sites);
    }
    files.extend(
        theme
            .assets
            .iter()
            .map(|(_, asset)| (asset.output.clone(), asset.body.clone())),
    );
    if finished.iter().any(|page| page.needs.bank) {
        files.extend(bank::files());
    }
    check_copied(copied, preview_build.is_some(), faults);
    for file in copied {
        files
            .entry(file.name.clone())
            .or_insert_with(|| Body::File(file.path.clone()));
    }
    if offline::is_wanted(&config, *preview_build) {
        let copy = offline::Copy {
            config: &config,
            languages: &languages,
            assets: &theme.assets,
            pages: &finished,
            usage: &usage,
            targets: &targets,
        };
        copy.add_to(&mut files, faults);
    }
    let pages = finished.len();
    files.extend(
        finished
            .into_iter()
            .map(|Finished { page, html, .. }| (page.output.clone(), html.into())),
    );
    Ok(Site {
        files,
        pages,
        drafts: drafts.len(),
        files_of_drafts: private.len() + gathered.held_back.len() - drafts.len(),
        base_path: config.base_path().to_owned(),
        assets_are_hashed: hosting.assets_are_hashed,
        sources: sources_with(root, [&content, &templates, &locales]),
        remarks: Faults::new(),
    })
}

/// Refuses the files that cannot be read or cleaned. A preview is rebuilt at every save, so it looks
/// only at how each begins.
fn check_copied(copied: &[&Found], is_preview: bool, faults: &mut Faults) {
    each("Checking", copied.to_vec(), faults, |file, faults| {
        let fault = match is_preview {
            true => metadata::is_picture(&file.path).err(),
            false => metadata::open(&file.path).err(),
        };
        faults.extend(fault.map(|fault| fault.in_file(&format!("{CONTENT}/{}", file.name))));
        Some(())
    });
}

/// Those that depend on the settings.
fn add_assets(
    assets: &mut Assets,
    config: &Config,
    languages: &Languages,
    catalog: &Catalog,
    preview_build: Option<u64>,
) {
    for language in languages.iter().chain(catalog.untranslated_languages()) {
        assets.add_words(language);
    }
    if config.google.is_some() {
        assets.add("analytics.js", assets::ANALYTICS_SCRIPT.to_owned());
    }
    if preview_build.is_some() {
        assets.add("reload.js", assets::RELOAD_SCRIPT.to_owned());
    }
    if offline::is_wanted(config, preview_build) {
        assets.add_to_game(offline::STARTER, offline::STARTER_SCRIPT.to_owned());
    }
}

fn blocks_of(page: &Page) -> Vec<(Kind, Region<'_>)> {
    markdown::blocks(&page.source, page.body)
}

/// Renders again the pages that name the other sites, which are known only once every page has been
/// read.
fn name_other_sites(pages: &mut [Finished<'_>], renderer: Renderer<'_>, other_sites: &OtherSites) {
    let renderer = Renderer {
        site: Surroundings {
            other_sites,
            ..renderer.site
        },
        ..renderer
    };
    for page in pages.iter_mut().filter(|page| page.needs.other_sites) {
        // Its faults are known already.
        if let Some(again) = renderer.render(page.index, &mut Faults::new()) {
            (page.html, page.mark) = (again.html, again.mark);
        }
    }
}

/// Runs a step on every core, keeping the order of the results and all of the faults.
fn each<In: Send, Out: Send>(
    step: &'static str,
    inputs: Vec<In>,
    faults: &mut Faults,
    run: impl Fn(In, &mut Faults) -> Option<Out> + Sync,
) -> Vec<Out> {
    let progress = Progress::new(step, inputs.len());
    let one = |input| {
        let mut faults = Faults::new();
        let output = run(input, &mut faults);
        progress.tick();
        (output, faults)
    };
    let (outputs, found): (Vec<_>, Vec<_>) = inputs.into_par_iter().map(one).unzip();
    faults.extend(found.into_iter().flatten());
    outputs.into_iter().flatten().collect()
}
