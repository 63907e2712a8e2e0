//! Decides which of an owner's files belong in a site.
//!
//! Hidden files, keys, and other tools' sources and settings are left out. The `exclude` setting
//! leaves out more, and `include` brings any of them back.

use std::fs::File;
use std::io::Read;
use std::sync::LazyLock;

use glob::{MatchOptions, Pattern};

use super::ListedFile;
use crate::route;

/// The hidden files that hosts read, and that are therefore published.
const FOR_HOSTS: [&str; 4] = [".well-known", ".htaccess", ".nojekyll", ".domains"];

/// The names of files that usually hold secrets. `*.xmp` is here because a photo editor keeps a
/// photo's location in such a file beside it.
const SECRETS: &str = "id_rsa* id_dsa* id_ecdsa* id_ed25519* *.pem *.key *.p8 *.p12 *.pfx *.ppk \
    *.jks *.keystore *.kdbx *.env *.env.* env.local env.production wp-config.php *.xmp *.htpasswd *.tfstate *.tfvars credentials credentials.json \
    client_secret*.json secrets.json secrets.toml secrets.yml secrets.yaml _netrc";

const TOOL_FILES: &str = "node_modules bower_components __pycache__ package.json \
    package-lock.json yarn.lock pnpm-lock.yaml tsconfig.json *.config.js *.config.mjs *.config.ts \
    Gemfile Gemfile.lock *.gemspec Rakefile Makefile Dockerfile docker-compose.yml go.mod go.sum \
    _config*.yml _config*.yaml _config.toml config.toml config.yml config.yaml hugo.toml \
    hugo.yml hugo.yaml hugo.json zola.toml site.toml book.toml mkdocs.yml netlify.toml \
    wrangler.toml _category_.json vendor/bundle";

/// Pages and styles that another tool would compile. Copying them would publish their source,
/// including any drafts.
const TOOL_SOURCES: &str = "*.mdx *.mdown *.mkd *.mkdn *.rmd *.qmd *.rst *.adoc *.asciidoc *.astro *.textile \
    *.liquid *.njk *.erb *.hbs *.scss *.sass *.less *.styl";

/// These are left out only in `content/`, since a theme may keep its own templates under such
/// names.
const JEKYLL_FOLDERS: [&str; 6] = [
    "_layouts",
    "_includes",
    "_data",
    "_sass",
    "_plugins",
    "_site",
];

/// How much of a file is searched for a private key. A key's first line is near the top, even
/// inside JSON.
const BYTES_TO_INSPECT: u64 = 1024;
/// How much is searched in a file that starts with certificates, which may come before a key.
const BYTES_OF_CERTIFICATES: u64 = 1 << 20;

static LEFT_OUT: LazyLock<Vec<NamePattern>> = LazyLock::new(|| {
    let names = [SECRETS, TOOL_FILES, TOOL_SOURCES].map(str::split_whitespace);
    let patterns = names.into_iter().flatten().map(NamePattern::new);
    patterns.flatten().collect()
});

/// A name such as `*.csv`, which matches in any folder, or a path such as `docs/notes.txt`.
#[derive(Clone)]
pub struct NamePattern {
    glob: Pattern,
    is_path: bool,
}

impl NamePattern {
    pub fn new(written: &str) -> Result<Self, glob::PatternError> {
        let written = written.trim().replace('\\', "/");
        let written = written.trim_end_matches('/');
        Ok(Self {
            glob: Pattern::new(written.trim_start_matches("./").trim_start_matches('/'))?,
            is_path: written.contains('/'),
        })
    }

    fn matches(&self, path: &str) -> bool {
        self.matches_split(path, route::file_name(path))
    }

    /// `name` is the last part of `path`, which a caller with many patterns finds only once.
    fn matches_split(&self, path: &str, name: &str) -> bool {
        let options = MatchOptions {
            case_sensitive: false,
            require_literal_separator: true,
            // This keeps `*` in `include` from matching hidden files.
            require_literal_leading_dot: true,
        };
        let subject = if self.is_path { path } else { name };
        self.glob.matches_with(subject, options)
    }

    /// Returns whether the pattern matches the page at `path`, with or without its extension, or a
    /// folder above it.
    pub fn covers(&self, path: &str) -> bool {
        let folders = path.match_indices('/').map(|(end, _)| &path[..end]);
        let mut paths = folders.chain([path]).chain(route::markdown_stem(path));
        paths.any(|path| self.matches(path))
    }

    /// Returns whether the pattern names something inside the folder at `path`.
    fn reaches_into(&self, path: &str) -> bool {
        let rest = self.glob.as_str().strip_prefix(path);
        rest.is_some_and(|rest| rest.starts_with('/'))
    }
}

/// The rules for which files of a folder are published.
#[derive(Clone, Default)]
pub struct Selection {
    pub include: Vec<NamePattern>,
    pub exclude: Vec<NamePattern>,
    /// The pages that are drafts unless they say otherwise.
    pub drafts: Vec<NamePattern>,
    /// Whether the rules are for `content/`, where another generator's files may have been put.
    pub is_for_content: bool,
}

impl Selection {
    /// Returns whether the file or folder at `path` stays out of the site.
    pub fn leaves_out(&self, path: &str) -> bool {
        let is_unwanted = |part: &str| {
            let name = route::file_name(part);
            name.starts_with('.') && !FOR_HOSTS.contains(&name)
                || self.is_for_content && JEKYLL_FOLDERS.contains(&name)
                || LEFT_OUT
                    .iter()
                    .chain(&self.exclude)
                    .any(|pattern| pattern.matches_split(part, name))
        };
        self.first_not_included(path, is_unwanted).is_some()
            && !self
                .include
                .iter()
                .any(|pattern| pattern.reaches_into(path))
    }

    /// Returns the file or folder on `path` whose name starts with `_`, which other generators take
    /// to mean “do not publish”.
    pub fn underscored<'a>(&self, path: &'a str) -> Option<&'a str> {
        self.first_not_included(path, |part| {
            let name = route::file_name(part);
            let is_folder = part.len() < path.len();
            let is_page = route::markdown_stem(name).is_some();
            let is_section = name.to_lowercase().starts_with("_index.");
            name.starts_with('_')
                && if is_folder {
                    name != "_posts"
                } else {
                    is_page && !is_section
                }
        })
    }

    /// Returns the first of `a`, `a/b` and `a/b/c` that `is_unwanted` accepts, unless `include`
    /// names it or something further down. So including a folder does not bring back the private
    /// keys inside it.
    fn first_not_included<'a>(
        &self,
        path: &'a str,
        is_unwanted: impl Fn(&str) -> bool,
    ) -> Option<&'a str> {
        let ends = path
            .match_indices('/')
            .map(|(end, _)| end)
            .chain([path.len()]);
        let parts: Vec<&str> = ends.map(|end| &path[..end]).collect();
        let is_included = |depth: usize| {
            self.include.iter().any(|pattern| match pattern.is_path {
                true => parts[depth..].iter().any(|part| pattern.matches(part)),
                false => pattern.matches(parts[depth]),
            })
        };
        (0..parts.len())
            .find(|&depth| is_unwanted(parts[depth]) && !is_included(depth))
            .map(|depth| parts[depth])
    }

    /// Returns whether a file with a harmless name is a private key, or a template for Jekyll.
    pub fn leaves_out_by_content(&self, file: &ListedFile) -> bool {
        let is_included = self
            .include
            .iter()
            .any(|pattern| pattern.matches(&file.name));
        if is_included || route::markdown_stem(&file.name).is_some() {
            return false;
        }
        let mut start = read_start(file, BYTES_TO_INSPECT);
        if start.contains("-----BEGIN CERTIFICATE") {
            start = read_start(file, BYTES_OF_CERTIFICATES);
        }
        let key_marks = [
            "PRIVATE KEY-----",
            "PRIVATE KEY BLOCK-----",
            "PuTTY-User-Key-File",
        ];
        let jekyll_fills_it_in = [".html", ".htm", ".xml", ".css", ".js", ".json"]
            .iter()
            .any(|ending| file.name.ends_with(ending));
        let first_line = start.trim_start_matches('\u{feff}').lines().next();
        let has_front_matter = matches!(first_line.map(str::trim_end), Some("---" | "+++"));
        key_marks.iter().any(|mark| start.contains(mark))
            || self.is_for_content && jekyll_fills_it_in && has_front_matter
    }
}

/// Reads the start of a file as text. Zero bytes are dropped, so that Latin letters are found in
/// UTF-16 too.
fn read_start(file: &ListedFile, bytes: u64) -> String {
    let mut start = Vec::new();
    // A file that cannot be read is reported when it is copied.
    let _ = File::open(&file.path).and_then(|opened| opened.take(bytes).read_to_end(&mut start));
    String::from_utf8_lossy(&start).replace('\0', "")
}
