//! The table of every file that the site will have. It detects two files that want one URL, and
//! resolves links to the files.

use std::collections::hash_map::Entry;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::OnceLock;

use super::BrokenLink;
use super::legacy_paths::LegacyPaths;
use crate::diagnostic::{Diagnostic, Diagnostics, SuggestionBudget, nearest};
use crate::language::Language;
use crate::page::{Catalog, Page};
use crate::{route, spaces};

struct Target<'a> {
    output: String,
    /// What the output is made from, as errors show it.
    origin: String,
    redirects_to: Option<&'a Page>,
}

pub struct Targets<'a> {
    /// The files, keyed by output in lower case, because some hosts and disks ignore case.
    files: HashMap<String, Target<'a>>,
    /// The outputs of the pages that are not where their file names would put them, keyed by name.
    moved: HashMap<&'a str, &'a str>,
    /// The outputs of translations, by the original's output and the language's number.
    translated: HashMap<(&'a str, usize), &'a str>,
    /// The names of the files that have a language suffix, such as `faq.de.md`, without their
    /// folders.
    suffixed: HashSet<&'a str>,
    /// The name of each unpublished file, keyed both by that name and by its output.
    unpublished: HashMap<&'a str, &'a str>,
    /// The files and folders that were left out, by their paths from the site's root.
    left_out: &'a [String],
    pages: &'a [Page],
    /// This is built when the first link needs it.
    legacy_paths: OnceLock<LegacyPaths>,
    asset_names: HashSet<String>,
    suggestions: SuggestionBudget,
}

impl<'a> Targets<'a> {
    /// Creates a table with no files yet. `unpublished` has the name and the output of each draft.
    pub fn new(
        catalog: &'a Catalog,
        unpublished: &'a [(String, String)],
        left_out: &'a [String],
    ) -> Self {
        let pages = catalog.pages();
        let moved = pages
            .iter()
            .filter(|page| {
                page.is_fallback_index
                    || page.settings.address.is_some()
                    || page.file() != page.name()
            })
            .flat_map(|page| [page.file(), page.name()].map(|name| (name, page.output.as_str())));
        let translations = pages.iter().filter(|page| !page.language.is_main());
        let translated = translations.filter_map(|page| {
            let original = catalog
                .versions_of(page)
                .find(|one| one.language.is_main())?;
            Some((
                (original.output.as_str(), page.language.number),
                page.output.as_str(),
            ))
        });
        let suffixed = pages.iter().filter_map(|page| {
            let file_name = route::file_name(page.file());
            (file_name != route::file_name(page.name())).then_some(file_name)
        });
        let unpublished = unpublished
            .iter()
            .flat_map(|(name, output)| [name, output].map(|key| (key.as_str(), name.as_str())));
        Self {
            files: HashMap::new(),
            moved: moved.collect(),
            translated: translated.collect(),
            suffixed: suffixed.collect(),
            unpublished: unpublished.collect(),
            left_out,
            pages,
            legacy_paths: OnceLock::new(),
            asset_names: HashSet::new(),
            suggestions: SuggestionBudget::default(),
        }
    }

    /// Adds an output, or fails if another file has its URL. `origin` names its source in errors.
    pub fn register(&mut self, output: &str, origin: String) -> Result<(), Diagnostic> {
        self.insert(Target {
            output: output.to_owned(),
            origin,
            redirects_to: None,
        })
    }

    pub fn register_asset(&mut self, name: &str, output: &str) -> Result<(), Diagnostic> {
        self.asset_names.insert(name.to_owned());
        self.register(output, format!("the theme's {name}"))
    }

    /// Adds a redirect from `output` to `page`, unless that address already leads to the page.
    pub fn register_redirect(&mut self, output: &str, page: &'a Page) -> Result<(), Diagnostic> {
        if self.destination(output) == Some(&page.output) {
            return Ok(());
        }
        let origin = format!("a redirect to {}", page.source.name);
        self.insert(Target {
            output: output.to_owned(),
            origin,
            redirects_to: Some(page),
        })
    }

    fn insert(&mut self, target: Target<'a>) -> Result<(), Diagnostic> {
        let first = match self.files.entry(target.output.to_lowercase()) {
            Entry::Occupied(taken) => taken.into_mut(),
            Entry::Vacant(free) => {
                free.insert(target);
                return Ok(());
            }
        };
        let case = if first.output == target.output {
            ""
        } else {
            ", on hosts that ignore case"
        };
        let url = route::url(&target.output);
        let message = format!(
            "{} and {} have one URL, /{url}{case}",
            first.origin, target.origin
        );
        Err(Diagnostic::new(message, "rename or remove one of them").in_file(&target.origin))
    }

    /// Reports each file that stands where another needs a folder.
    pub fn check_folders(&self, diagnostics: &mut Diagnostics) {
        for (key, inner) in &self.files {
            if let Some(file) = key
                .match_indices('/')
                .find_map(|(slash, _)| self.files.get(&key[..slash]))
            {
                let message = format!(
                    "{} is a file where {} needs a folder, /{}",
                    file.origin, inner.origin, file.output
                );
                diagnostics
                    .push(Diagnostic::new(message, "rename one of them").in_file(&file.origin));
            }
        }
    }

    /// Warns of each folder whose name is also written another way. Built on a disk that ignores
    /// case and put on a host that does not, the files of one of them are not found.
    pub fn check_folders_case(&self, diagnostics: &mut Diagnostics) {
        // For each folder in lower case, this holds every spelling of it, with the first file that
        // uses that spelling.
        let mut folders: HashMap<&str, BTreeMap<&str, &str>> = HashMap::new();
        for (key, Target { output, origin, .. }) in &self.files {
            for ((in_key, _), (end, _)) in key.match_indices('/').zip(output.match_indices('/')) {
                let spellings = folders.entry(&key[..in_key]).or_default();
                let first = spellings.entry(&output[..end]).or_insert(origin);
                *first = origin.as_str().min(first);
            }
        }
        for spellings in folders.values() {
            let mut spellings = spellings.iter();
            if let Some(((one, origin), (other, _))) = spellings.next().zip(spellings.next_back())
                && route::file_name(one) != route::file_name(other)
            {
                let message =
                    format!("/{one}/ and /{other}/ become one folder on Windows and macOS");
                let fix = format!("name it `{}` here too", route::file_name(other));
                diagnostics.push(Diagnostic::new(message, fix).warning().in_file(origin));
            }
        }
    }

    /// Warns of the names that some hosts or disks cannot tell apart, or cannot hold.
    pub fn check_names(&self, diagnostics: &mut Diagnostics) {
        for Target {
            output,
            origin,
            redirects_to,
        } in self.files.values()
        {
            let mut warn = |message, fix| {
                diagnostics.push(Diagnostic::new(message, fix).warning().in_file(origin));
            };
            if let Some(name) = output
                .split('/')
                .find(|name| !route::is_valid_on_windows(name))
            {
                let message = format!("Windows cannot hold a file or folder named `{name}`");
                warn(
                    message,
                    "rename it, or the site cannot be built or copied there",
                );
            }
            if let Some(folder) = self
                .shadowed_folder(output)
                .filter(|_| redirects_to.is_none())
            {
                let message = format!("Netlify shows /{output} in place of /{folder}/");
                warn(message, "rename one of them");
            }
        }
    }

    /// Returns `about` for `about.html`, if the site has a real page, and not a redirect, at
    /// `about/`.
    fn shadowed_folder<'b>(&self, output: &'b str) -> Option<&'b str> {
        let folder = output.strip_suffix(".html")?;
        let index = self
            .files
            .get(&format!("{folder}/{}", route::INDEX).to_lowercase())?;
        index.redirects_to.is_none().then_some(folder)
    }

    /// Returns the file to write for each redirect, and the page that it leads to.
    ///
    /// Netlify sends `/about/` to `about.html` if there is one, so a redirect with that name would
    /// loop for ever. It is written as the folder `about.html/` instead, which answers the same
    /// address and hides nothing.
    pub fn redirects(&self) -> impl Iterator<Item = (String, &'a Page)> {
        self.files.values().filter_map(
            |Target {
                 output,
                 redirects_to,
                 ..
             }| {
                let page = (*redirects_to)?;
                Some(match self.shadowed_folder(output) {
                    Some(_) => (format!("{output}/{}", route::INDEX), page),
                    None => (output.clone(), page),
                })
            },
        )
    }

    pub fn has(&self, output: &str) -> bool {
        self.destination(output).is_some()
    }

    pub fn names_a_language(&self, path: &str) -> bool {
        self.suffixed.contains(route::file_name(path))
    }

    /// Returns the translation of the page at `output`, or `output` itself if there is none.
    pub fn in_language<'b>(&'b self, output: &'b str, language: &Language) -> &'b str {
        self.translated
            .get(&(output, language.number))
            .copied()
            .unwrap_or(output)
    }

    /// Returns the file that a visitor to `output` ends up at, after any redirect.
    fn destination(&self, output: &str) -> Option<&str> {
        let target = self
            .files
            .get(&output.to_lowercase())
            .filter(|target| target.output == output)?;
        Some(
            target
                .redirects_to
                .map_or(&target.output, |page| &page.output),
        )
    }

    /// Returns the output for the first of `paths` that has one. Legacy paths are tried only if
    /// none does.
    pub fn find_any<Paths: Iterator<Item = String>>(
        &self,
        paths: impl Fn() -> Paths,
    ) -> Option<&str> {
        paths()
            .find_map(|path| self.find(&path))
            .or_else(|| paths().find_map(|path| self.find_legacy(&path)))
    }

    /// Returns the output for a path from the site's root, which may name a Markdown file.
    fn find(&self, path: &str) -> Option<&str> {
        let [file, index] = route::candidates(path);
        let file = match route::markdown_stem(path) {
            Some(_) if self.moved.contains_key(path) => return Some(self.moved[path]),
            Some(_) if self.unpublished.contains_key(path) => return None,
            Some(_) => route::output_of(path),
            None => file,
        };
        self.destination(&file).or_else(|| self.destination(&index))
    }

    /// Returns the output that another generator or host would have served at `path`.
    fn find_legacy(&self, path: &str) -> Option<&str> {
        let legacy_paths = || {
            self.legacy_paths
                .get_or_init(|| LegacyPaths::new(self.pages, self.outputs()))
        };
        self.destination(&format!("{path}.html"))
            .or_else(|| legacy_paths().find(path))
    }

    fn outputs(&self) -> impl Iterator<Item = &str> {
        self.files.values().map(|target| target.output.as_str())
    }

    /// Creates the error for a link to nothing. `interpretations` are all that `path` could mean
    /// from the site's root, and `meant` is the likeliest.
    pub(super) fn explain_missing(
        &self,
        written: &str,
        path: &str,
        interpretations: &[String],
        meant: Option<String>,
    ) -> BrokenLink {
        if let Some(diagnostic) = interpretations
            .iter()
            .find_map(|path| self.explain_unpublished(path))
        {
            return BrokenLink::with_diagnostic(written, diagnostic.broken_link());
        }
        let fix = match path {
            _ if path.starts_with(spaces::is_no_break) => {
                "it starts with a no-break space: type a plain one".to_owned()
            }
            _ if path.contains("{{") || path.contains("{%") => {
                "template tags are not filled in here: write the address itself, such as /faq/"
                    .to_owned()
            }
            _ if meant.is_none() => self.suggest(path, None).unwrap_or_else(|| {
                "it leads out of content/: move that file in, or link to its address on the web"
                    .to_owned()
            }),
            _ => self
                .suggest(path, meant)
                .unwrap_or_else(|| self.general_advice(path)),
        };
        BrokenLink::new(
            written,
            format!("broken link: the site has no `{path}`"),
            fix,
        )
    }

    /// Returns an error that gives the reason, if the owner has a file for `path` that is not
    /// published.
    fn explain_unpublished(&self, path: &str) -> Option<Diagnostic> {
        let candidates = route::candidates(path);
        if let Some(draft) = candidates
            .iter()
            .find_map(|name| self.unpublished.get(name.as_str()))
        {
            let message = format!("broken link: content/{draft} is held back as a draft");
            let fix = match draft.split('/').find(|part| part.starts_with('_')) {
                Some(part)
                    if !part.starts_with("_index.") && !["_drafts", "_posts"].contains(&part) =>
                {
                    format!(
                        "its name starts with `_`: to publish it, write include = [\"{part}\"] in site.toml"
                    )
                }
                _ => "publish it, or take the link out until you do".to_owned(),
            };
            return Some(Diagnostic::new(message, fix));
        }
        let in_content = self
            .left_out
            .iter()
            .filter_map(|name| name.strip_prefix("content/"));
        let mut holders = in_content
            .filter(|name| *name == path || name.ends_with('/') && path.starts_with(name));
        holders.next().map(|name| {
            let message =
                format!("broken link: content/{name} is left out, as private or as another tool's");
            let fix = format!("if anyone may see it, write include = [\"{path}\"] in site.toml");
            Diagnostic::new(message, fix)
        })
    }

    fn suggest(&self, path: &str, meant: Option<String>) -> Option<String> {
        let output = self.suggestions.search(self.files.len(), || {
            let meant = meant.or_else(|| route::resolve("", path.trim_start_matches("../")))?;
            let paths = self
                .outputs()
                .map(|output| output.trim_end_matches(route::INDEX).trim_end_matches('/'));
            self.find(nearest(
                route::markdown_stem(&meant).unwrap_or(&meant),
                paths,
            )?)
        })?;
        Some(format!("did you mean /{}?", route::url(output)))
    }

    fn general_advice(&self, path: &str) -> String {
        if path.starts_with("www.") {
            format!("a link to another site starts with https://{path}")
        } else if is_like_email(path) {
            format!("a link to an email address starts with mailto:{path}")
        } else if self.asset_names.contains(path) {
            format!("a template names a file in templates/ as {{{{ assets[\"{path}\"] }}}}")
        } else {
            "add that file to content/, or correct the link".to_owned()
        }
    }
}

/// Returns true for `me@example.org`, and false for `logo@2x.png`.
fn is_like_email(path: &str) -> bool {
    path.split_once('@')
        .is_some_and(|(_, host)| host.starts_with(char::is_alphabetic) && !host.contains('/'))
}
