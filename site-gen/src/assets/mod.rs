//! Publishes styles, icons, scripts and the wasm. Each file's name includes a hash of its content,
//! so a browser never mixes a cached old file with a new one.
//!
//! `game` lists the game's own files. `references` finds where one file refers to another, so that
//! the reference can be rewritten to the hashed name, and `minify` shrinks the built-in
//! stylesheets. Both use the tokenizer in `css`.

mod css;
pub mod game;
mod minify;
pub mod references;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::Path;

use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::file_content::FileContent;
use crate::fingerprint::{fingerprint, fingerprint_of_stream};
use crate::language::Language;
use crate::source::{Source, TEMPLATES};
use crate::{html, route};

pub const FOLDER: &str = "assets/";
pub const CACHE_IMMUTABLE: &str = "public, max-age=31536000, immutable";

pub const RELOAD_SCRIPT: &str = include_str!("../../browser/reload.js");
/// Stands for the number of the build in a preview's pages, which outlast their builds. The server
/// fills it in.
pub const BUILD_PLACEHOLDER: &str = "_site-gen-build-number";
pub const ANALYTICS_SCRIPT: &str = include_str!("../../browser/analytics.js");

/// The longest allowed chain of stylesheets or scripts that import one another.
const MAX_IMPORT_DEPTH: usize = 200;

type Files = BTreeMap<String, AssetSource>;

/// An asset before it has been given its hashed name.
pub enum AssetSource {
    /// A stylesheet or a script, which can refer to other files.
    Code(Source),
    Other {
        content: FileContent,
        fingerprint: String,
    },
}

impl AssetSource {
    pub fn built_in(name: &str, bytes: &'static [u8]) -> Self {
        if is_code(name) {
            let mut text = String::from_utf8_lossy(bytes);
            if name.ends_with(".css") {
                text = minify::stylesheet(&text).into();
            }
            return Self::Code(Source::new(format!("{TEMPLATES}/{name}"), text));
        }
        Self::Other {
            content: bytes.into(),
            fingerprint: fingerprint(bytes),
        }
    }

    pub fn read(path: &Path, display_name: &str) -> Result<Self, Diagnostic> {
        if is_code(display_name) {
            return Source::read(path, display_name).map(Self::Code);
        }
        let content = FileContent::File(path.to_owned());
        let reader = content
            .open()
            .map_err(|diagnostic| diagnostic.in_file(display_name))?;
        let fingerprint =
            fingerprint_of_stream(reader).map_err(|error| Diagnostic::io("read", path, &error))?;
        Ok(Self::Other {
            content,
            fingerprint,
        })
    }
}

/// A published asset. `output` is its hashed path in the site.
pub struct Asset {
    pub output: String,
    pub content: FileContent,
}

#[derive(Default)]
pub struct Assets {
    /// The theme's assets, by plain name, such as `site.css`.
    published: BTreeMap<String, Asset>,
    /// The game's assets. They are kept apart, so that adding one never takes a name that a theme
    /// already uses.
    game: BTreeMap<String, Asset>,
    /// The text of `site.css` with URLs from the site's root, for use inside a page.
    pub inline_css: String,
    /// Whether `widget.css` has any content. The built-in file is only a comment, and is published
    /// empty.
    pub restyles_widgets: bool,
    /// The files in `content/` that stylesheets refer to, each with the error to report if it is
    /// missing.
    pub content_used: Vec<(String, Diagnostic)>,
    /// For each output that is a theme's stylesheet or script, the outputs that it refers to.
    referenced: HashMap<String, Vec<String>>,
}

/// Returns whether the generator has a file of this name, which a theme cannot replace.
pub fn is_reserved(name: &str) -> bool {
    game::RESERVED_NAMES.contains(&name) || matches!(name, "analytics.js" | "reload.js")
}

fn is_code(name: &str) -> bool {
    [".css", ".js", ".mjs"]
        .iter()
        .any(|extension| name.ends_with(extension))
}

/// Fails if this binary has no wasm. A debug build made without the wasm target can check a site,
/// but must not publish one.
pub fn require_wasm() -> Result<(), Diagnostic> {
    if cfg!(no_widget) {
        let fix = "run `rustup target add wasm32-unknown-unknown`, or `scripts/setup` in a checkout, and build site-gen again";
        return Err(Diagnostic::new(
            "this site-gen was built without the game, so it cannot write a site",
            fix,
        ));
    }
    Ok(())
}

impl Assets {
    /// Publishes the theme's `files` and the game's files.
    pub fn new(files: &Files, diagnostics: &mut Diagnostics) -> Self {
        Self {
            game: Self::from_files(&game::files(), diagnostics).published,
            ..Self::from_files(files, diagnostics)
        }
    }

    fn from_files(files: &Files, diagnostics: &mut Diagnostics) -> Self {
        let mut assets = Self::default();
        for name in files.keys() {
            assets.publish(name, files, &mut Vec::new(), diagnostics);
        }
        assets
    }

    /// Publishes the file `name`. The files that it refers to are published first, because their
    /// hashes become part of its content. `import_stack` holds the files that led to `name`.
    fn publish(
        &mut self,
        name: &str,
        files: &Files,
        import_stack: &mut Vec<String>,
        diagnostics: &mut Diagnostics,
    ) {
        if self.published.contains_key(name) {
            return;
        }
        let source = match &files[name] {
            AssetSource::Code(source) => source,
            AssetSource::Other {
                content,
                fingerprint,
            } => {
                return self.insert(name, fingerprint, content.clone());
            }
        };
        import_stack.push(name.to_owned());
        let targets = self.publish_referenced(name, source, files, import_stack, diagnostics);
        import_stack.pop();
        let rewritten = |url: &dyn Fn(&str) -> String| {
            let edits: Vec<_> = targets
                .iter()
                .map(|(span, target)| (span.clone(), url(target)))
                .collect();
            html::splice(&source.text, &edits)
        };
        match name {
            "site.css" => self.inline_css = rewritten(&|target| route::url_from_root(target)),
            "widget.css" => self.restyles_widgets = !source.text.trim().is_empty(),
            _ => {}
        }
        let own_path = format!("{FOLDER}{name}");
        self.add(
            name,
            rewritten(&|target| format!("./{}", route::relative_url(&own_path, target))),
        );
        let outputs = targets.into_iter().map(|(_, output)| output).collect();
        self.referenced
            .insert(self.published[name].output.clone(), outputs);
    }

    /// Publishes the files that `source` refers to. Returns the span of each reference, with the
    /// output that it stands for.
    fn publish_referenced(
        &mut self,
        name: &str,
        source: &Source,
        files: &Files,
        import_stack: &mut Vec<String>,
        diagnostics: &mut Diagnostics,
    ) -> Vec<(Range<usize>, String)> {
        let folder = format!("{FOLDER}{}", route::folder(name));
        let is_css = name.ends_with(".css");
        let references = if is_css {
            references::in_stylesheet(&source.text)
        } else {
            references::in_script(&source.text)
        };
        let mut targets = Vec::new();
        for span in references {
            let written = &source.text[span.clone()];
            let error_at = |message: String, fix: &str| source.error_at(span.clone(), message, fix);
            let path = route::resolve(&folder, &route::decode(written)).unwrap_or_default();
            match path
                .strip_prefix(FOLDER)
                .filter(|other| files.contains_key(*other))
            {
                _ if route::scheme(written).is_some() => {}
                Some(other) if import_stack.iter().any(|name| name == other) => {
                    let message = format!("{name} and {other} need each other");
                    diagnostics.push(error_at(message, "move what they share into a third file"));
                }
                Some(_) if import_stack.len() > MAX_IMPORT_DEPTH => {
                    let message =
                        format!("files import each other more than {MAX_IMPORT_DEPTH} deep");
                    diagnostics.push(error_at(message, "merge some of them"));
                }
                Some(other) => {
                    self.publish(other, files, import_stack, diagnostics);
                    targets.push((span, self.published[other].output.clone()));
                }
                None if is_css => {
                    let fix = "add that file beside the stylesheet, or name one in content/ from the root, as /picture.png";
                    let missing =
                        error_at(format!("broken link: the site has no `{written}`"), fix);
                    self.content_used
                        .push((path.clone(), missing.broken_link()));
                    targets.push((span, path));
                }
                None => {}
            }
        }
        targets
    }

    /// Adds a generated file to the theme's assets.
    pub fn add(&mut self, name: &str, text: String) {
        self.insert(name, &fingerprint(text.as_bytes()), text.into());
    }

    /// Does the same for a file that is not text, and returns its output.
    pub fn add_bytes(&mut self, name: &str, bytes: Vec<u8>) -> &str {
        self.insert(name, &fingerprint(&bytes), bytes.into());
        &self.published[name].output
    }

    /// Adds a file that is generated for this site to the game's assets.
    pub fn add_to_game(&mut self, name: &str, text: String) {
        let asset = Asset::new(name, &fingerprint(text.as_bytes()), text.into());
        self.game.insert(name.to_owned(), asset);
    }

    /// Adds each bundle's table of messages in `language`.
    pub fn add_locale(&mut self, language: &Language) {
        for bundle in game::BUNDLES {
            self.add_to_game(
                &game::locale_file_name(bundle, language),
                language.locale.table(bundle),
            );
        }
    }

    fn insert(&mut self, name: &str, fingerprint: &str, content: FileContent) {
        self.published
            .insert(name.to_owned(), Asset::new(name, fingerprint, content));
    }

    /// Returns the URL of a theme asset from the site's root, or an empty string if there is no
    /// such asset.
    pub fn url(&self, name: &str) -> String {
        self.published.get(name).map(Asset::url).unwrap_or_default()
    }

    /// Does the same as [`Self::url`] for one of the game's files.
    pub fn game_url(&self, name: &str) -> String {
        self.game.get(name).map(Asset::url).unwrap_or_default()
    }

    /// Returns the outputs that the theme's stylesheet or script at `output` refers to.
    pub fn references_in(&self, output: &str) -> &[String] {
        self.referenced.get(output).map_or(&[], Vec::as_slice)
    }

    /// Returns the outputs of the theme's files, without the game's.
    pub fn of_theme(&self) -> impl Iterator<Item = &str> {
        self.published.values().map(|asset| asset.output.as_str())
    }

    /// Returns the assets that templates can use, each with its plain name.
    pub fn named(&self) -> impl Iterator<Item = (&str, &Asset)> {
        let known = self.game.iter().filter(|(name, _)| is_reserved(name));
        self.published
            .iter()
            .chain(known)
            .map(|(name, asset)| (name.as_str(), asset))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Asset)> {
        self.published
            .iter()
            .chain(&self.game)
            .map(|(name, asset)| (name.as_str(), asset))
    }
}

impl Asset {
    fn new(name: &str, fingerprint: &str, content: FileContent) -> Self {
        let file_name = route::file_name(name);
        let (stem, extension) = file_name.split_at(file_name.rfind('.').unwrap_or(file_name.len()));
        let folder = route::folder(name);
        let output = format!("{FOLDER}{folder}{stem}.{fingerprint}{extension}");
        Self { output, content }
    }

    /// Returns the asset's URL from the site's root.
    pub fn url(&self) -> String {
        route::url_from_root(&self.output)
    }
}
