//! Works out which paths other sites may put in a frame, for `_headers`.

use std::collections::{BTreeSet, HashSet};

use crate::config::{self, Config};
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::page::{Catalog, Page};
use crate::route;
use crate::source::ListedFile;

pub struct Framing {
    /// Every path on the host at which an embedded page is shown.
    pub paths: BTreeSet<String>,
    /// The same paths in fewer rules: one pattern for each folder that has only embedded pages.
    pub patterns: BTreeSet<String>,
    /// The `frame-ancestors` policy that allows the other sites.
    pub policy: String,
}

impl Framing {
    /// Returns `None` if no other site may frame any page.
    pub fn of(
        config: &Config,
        catalog: &Catalog,
        copied: &[&ListedFile],
        diagnostics: &mut Diagnostics,
    ) -> Option<Self> {
        let (embedded, others): (Vec<&Page>, Vec<_>) = catalog
            .pages()
            .iter()
            .partition(|page| page.settings.is_embed);
        let first = embedded.first()?;
        if config.frame_ancestors.is_empty() {
            let fix = format!(
                "in {}, add [embed] and then allow = [\"https://blog.example.org\"]",
                config::FILE
            );
            let diagnostic = Diagnostic::new("no other site may put this page in a frame", fix);
            diagnostics.push(diagnostic.warning().in_file(&first.source.name));
            return None;
        }
        let copied_pages = copied
            .iter()
            .map(|file| &file.name)
            .filter(|name| name.ends_with(".html"));
        let other_pages = others.iter().map(|page| &page.output).chain(copied_pages);
        let shared: HashSet<&str> = other_pages.flat_map(|output| folders_of(output)).collect();
        let paths_of = |page: &&Page| host_paths(&route::url(&page.output), config);
        let patterns_of =
            |page: &&Page| match folders_of(&page.output).find(|folder| !shared.contains(folder)) {
                Some(folder) => host_paths(&format!("{}*", route::url(folder)), config),
                None => paths_of(page),
            };
        Some(Self {
            paths: embedded.iter().flat_map(paths_of).collect(),
            patterns: embedded.iter().flat_map(patterns_of).collect(),
            policy: format!(
                "frame-ancestors 'self' {}",
                config.frame_ancestors.join(" ")
            ),
        })
    }
}

/// Returns `a/` and `a/b/` for `a/b/c`.
fn folders_of(output: &str) -> impl Iterator<Item = &str> {
    output
        .match_indices('/')
        .map(|(slash, _)| &output[..=slash])
}

/// Returns the paths at which hosts may show `url`. A host matches its rules against the path that
/// it redirects the visitor to: Cloudflare drops `.html`, and Netlify changes to lower case.
fn host_paths(url: &str, config: &Config) -> Vec<String> {
    let path = format!("{}{url}", config.base_path());
    let mut paths = vec![path.trim_end_matches(".html").to_owned(), path];
    if route::decode(url).contains(|c: char| c.is_ascii_uppercase()) {
        paths.push(paths[0].to_lowercase());
    }
    paths
}
