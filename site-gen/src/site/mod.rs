//! The pipeline: sources, then pages, then checked files in memory. Nothing here writes a site to
//! disk.

mod anchors;
mod gather;
mod head;
mod hosting;
mod pictures;
mod render;
mod urls;
mod view;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use self::gather::Gathered;
use self::hosting::Hosting;
use self::render::{Finished, Renderer};
use crate::blocks::{Proofs, Surroundings, privacy};
use crate::body::Body;
use crate::config::{self, BaseUrl, Config};
use crate::fault::{self, Fault, Faults};
use crate::source::{self, CONTENT, Listing, TEMPLATES};
use crate::terminal::Progress;
use crate::theme::Theme;
use crate::{assets, route};

/// A whole site that has passed every check.
pub struct Site {
    /// By output path.
    pub files: BTreeMap<String, Body>,
    pub pages: usize,
    /// How many pages were held back.
    pub drafts: usize,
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
    let listings =
        [CONTENT, TEMPLATES].map(|folder| source::list(root, folder, &mut Faults::new()));
    sources_with(root, listings.each_ref())
}

/// What every site is made from, and all that its symbolic links lead to.
fn sources_with(root: &Path, listings: [&Listing; 2]) -> Vec<PathBuf> {
    let own = [CONTENT, TEMPLATES, config::FILE].map(|name| root.join(name));
    own.into_iter()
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
    let content = source::list(root, CONTENT, faults);
    let templates = source::list(root, TEMPLATES, faults);
    let mut theme = Theme::load(&templates.files, &config.colors.css(), faults);
    if config.google.is_some() {
        theme
            .assets
            .add("analytics.js", assets::ANALYTICS_SCRIPT.to_owned());
    }
    if preview_build.is_some() {
        theme
            .assets
            .add("reload.js", assets::RELOAD_SCRIPT.to_owned());
    }

    let gathered = gather::gather(
        &content.files,
        &config.title,
        &theme,
        preview_build.is_some(),
        faults,
    );
    let Gathered {
        catalog,
        copied,
        held_back,
    } = &gathered;
    let targets = urls::claim(&gathered, &config, &theme, faults);
    let pictures = pictures::Finder {
        config: &config,
        targets: &targets,
        theme: &theme,
    }
    .of_site(faults);
    view::share(&mut theme, &config, catalog, &targets, &pictures);

    let site = Surroundings {
        config: &config,
        catalog,
        proofs,
        has_privacy_page: targets.has(privacy::PAGE),
        other_sites: &[],
    };
    let renderer = Renderer {
        site,
        theme: &theme,
        targets: &targets,
        pictures: &pictures,
        preview_build: *preview_build,
    };
    let indices = (0..catalog.pages().len()).collect();
    let mut finished = each("Rendering", indices, faults, |index, faults| {
        renderer.render(index, faults)
    });
    anchors::check(&finished, &theme, faults);

    let hosting = Hosting::new(&config, catalog, &targets, &finished, copied);
    let mut files = hosting.files(faults);
    let other_sites = hosting.policy.other_sites(&config);
    if !other_sites.is_empty() {
        name_other_sites(&mut finished, renderer, &other_sites);
    }
    files.extend(
        theme
            .assets
            .iter()
            .map(|(_, asset)| (asset.output.clone(), asset.body.clone())),
    );
    for file in copied {
        files
            .entry(file.name.clone())
            .or_insert_with(|| Body::File(file.path.clone()));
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
        drafts: held_back
            .iter()
            .filter(|(name, _)| route::markdown_stem(name).is_some())
            .count(),
        base_path: config.base_path().to_owned(),
        assets_are_hashed: hosting.assets_are_hashed,
        sources: sources_with(root, [&content, &templates]),
        remarks: Faults::new(),
    })
}

/// Renders again the pages that name the other sites, which are known only once every page has been
/// read.
fn name_other_sites(pages: &mut [Finished<'_>], renderer: Renderer<'_>, other_sites: &[String]) {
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
            page.html = again.html;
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
