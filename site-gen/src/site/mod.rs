//! The pipeline: sources, then pages, then checked files in memory. Nothing here writes to disk.

mod anchors;
mod hosting;
mod page;
mod render;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use self::page::Page;
use self::render::{Finished, Renderer};
use crate::blocks::{Surroundings, privacy};
use crate::body::Body;
use crate::config::{self, BaseUrl, Config};
use crate::fault::{self, Fault, Faults};
use crate::links::Targets;
use crate::source::{self, CONTENT, Found};
use crate::terminal::Progress;
use crate::theme::Theme;
use crate::{assets, route};

/// A whole site that has passed every check.
pub struct Site {
    /// By output path.
    pub files: BTreeMap<String, Body>,
    pub pages: usize,
    pub base_path: String,
    /// Whether all of `assets/` can be cached for ever.
    pub assets_are_hashed: bool,
    /// The folders and files that it was made from.
    pub sources: Vec<PathBuf>,
}

#[derive(Clone, Debug, clap::Args)]
pub struct Options {
    /// The site's folder, which holds site.toml and content/
    #[arg(long, value_name = "DIR", default_value = ".")]
    pub root: PathBuf,
    /// The site's public address, in place of base_url in site.toml
    #[arg(long, value_name = "URL")]
    pub base_url: Option<BaseUrl>,
    /// Makes pages reload themselves when the preview moves on from this build.
    #[arg(skip)]
    pub preview_build: Option<u64>,
}

/// What every site is made from.
pub fn own_sources(root: &Path) -> [PathBuf; 3] {
    [CONTENT, source::TEMPLATES, config::FILE].map(|name| root.join(name))
}

/// The site, or every fault in it.
pub fn build(options: &Options) -> Result<Site, Faults> {
    let mut faults = Faults::new();
    // On a worker thread, for its large stack.
    let site = rayon::scope(|_| assemble(options, &mut faults))?;
    fault::tidy(&mut faults);
    if faults.is_empty() { Ok(site) } else { Err(faults) }
}

fn assemble(Options { root, base_url, preview_build }: &Options, faults: &mut Faults) -> Result<Site, Fault> {
    let mut config = Config::read(root, faults)?;
    config.base_url = base_url.clone().or(config.base_url);
    let (content, templates) =
        (source::list(root, CONTENT, faults), source::list(root, source::TEMPLATES, faults));
    let mut theme = Theme::load(&templates.files, faults);
    if config.google.is_some() {
        theme.assets.add("analytics.js", assets::ANALYTICS_SCRIPT.to_owned());
    }
    if preview_build.is_some() {
        theme.assets.add("reload.js", assets::RELOAD_SCRIPT.to_owned());
    }
    let targets = claim_urls(&content.files, &config, &theme, faults);
    let (markdown, copied): (Vec<_>, Vec<_>) =
        content.files.iter().partition(|file| route::markdown_stem(&file.name).is_some());
    if markdown.is_empty() {
        faults
            .push(Fault::new("the site has no pages", format!("write {CONTENT}/index.md")).in_file(CONTENT));
    }

    let surroundings = Surroundings { config: &config, has_privacy_page: targets.has(privacy::PAGE) };
    let mut pages =
        each("Reading", markdown, faults, |file, faults| Page::read(file, &surroundings, &theme, faults));
    if !content.files.iter().any(|file| route::output_of(&file.name) == route::NOT_FOUND) {
        pages.push(Page::default_not_found(&surroundings, &theme, targets.has(route::INDEX)));
    }
    let renderer = Renderer::new(&config, &mut theme, &targets, &pages, *preview_build);
    let finished: Vec<Finished> =
        each("Rendering", pages, faults, |page, faults| renderer.finish(page, faults));
    anchors::check(&finished, &theme, faults);

    let policy = hosting::site_policy(&finished, &copied);
    let assets_are_hashed = hosting::assets_are_hashed(&finished, &copied);
    let mut files = hosting::files(&config, &finished, &policy, &copied, assets_are_hashed, faults);
    files.extend(theme.assets.iter().map(|(_, asset)| (asset.output.clone(), asset.body.clone())));
    for file in copied {
        files.entry(file.name.clone()).or_insert_with(|| Body::File(file.path.clone()));
    }
    let (pages, other_sites) = (finished.len(), privacy::other_sites(&config, &policy.other_sites(&config)));
    files.extend(finished.into_iter().map(|Finished { page, html, .. }| {
        let html = if page.needs.wasm { html.replace(privacy::OTHER_SITES_MARK, &other_sites) } else { html };
        (page.output, html.into())
    }));
    let sources = own_sources(root).into_iter().chain(content.linked).chain(templates.linked).collect();
    Ok(Site { files, pages, base_path: config.base_path().to_owned(), assets_are_hashed, sources })
}

fn claim_urls(content: &[Found], config: &Config, theme: &Theme, faults: &mut Faults) -> Targets {
    let mut targets = Targets::default();
    targets.claim(route::MANIFEST, "site-gen's list of its files".to_owned(), faults);
    for (name, asset) in theme.assets.iter() {
        targets.claim_asset(name, &asset.output, faults);
    }
    for file in content {
        targets.claim(&route::output_of(&file.name), format!("{CONTENT}/{}", file.name), faults);
    }
    for name in hosting::names(config).chain([route::NOT_FOUND]) {
        if !targets.has(name) {
            targets.claim(name, format!("the generated {name}"), faults);
        }
    }
    targets.check_folders(faults);
    let missing = theme.assets.content_used.iter().filter(|(path, _)| !targets.has(path));
    faults.extend(missing.map(|(_, fault)| fault.clone()));
    targets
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
