//! Styles, icons, scripts and the wasm. Each is published under a name made from its content, so a
//! cached old file never meets a new one.

mod compact;
mod css;
pub mod game;
pub mod mentions;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::path::Path;

use crate::body::Body;
use crate::fault::{Fault, Faults};
use crate::fingerprint::{fingerprint, fingerprint_of_stream};
use crate::language::Language;
use crate::source::{Source, TEMPLATES};
use crate::{html, route};

pub const FOLDER: &str = "assets/";
pub const CACHE_FOR_EVER: &str = "public, max-age=31536000, immutable";

pub const RELOAD_SCRIPT: &str = include_str!("../../browser/reload.js");
pub const ANALYTICS_SCRIPT: &str = include_str!("../../browser/analytics.js");

/// Of stylesheets or scripts that name one another.
const LONGEST_CHAIN: usize = 200;

type Files = BTreeMap<String, Unpublished>;

pub enum Unpublished {
    /// A stylesheet or script, which can name other files.
    Code(Source),
    Other {
        body: Body,
        fingerprint: String,
    },
}

impl Unpublished {
    pub fn built_in(name: &str, bytes: &'static [u8]) -> Self {
        if is_code(name) {
            let mut text = String::from_utf8_lossy(bytes);
            if name.ends_with(".css") {
                text = compact::stylesheet(&text).into();
            }
            return Self::Code(Source::new(format!("{TEMPLATES}/{name}"), text));
        }
        Self::Other {
            body: bytes.into(),
            fingerprint: fingerprint(bytes),
        }
    }

    pub fn read(path: &Path, shown: &str) -> Result<Self, Fault> {
        if is_code(shown) {
            return Source::read(path, shown).map(Self::Code);
        }
        let body = Body::File(path.to_owned());
        let content = body.open().map_err(|fault| fault.in_file(shown))?;
        let fingerprint =
            fingerprint_of_stream(content).map_err(|error| Fault::io("read", path, &error))?;
        Ok(Self::Other { body, fingerprint })
    }
}

pub struct Asset {
    pub output: String,
    pub body: Body,
}

#[derive(Default)]
pub struct Assets {
    /// By plain name, such as `site.css`.
    published: BTreeMap<String, Asset>,
    /// Kept apart, so that a new one never takes a name that a theme has used.
    game: BTreeMap<String, Asset>,
    /// `site.css` with URLs from the site's root, for use inside a page.
    pub inline_css: String,
    /// Whether `widget.css` has anything in it. The built-in one is only a comment, and is published
    /// empty.
    pub restyles_widgets: bool,
    /// The files in `content/` that stylesheets name, each with the fault to report if it is
    /// missing.
    pub content_used: Vec<(String, Fault)>,
    /// The outputs that each stylesheet and script of the theme names, by its own output.
    mentioned: HashMap<String, Vec<String>>,
}

/// Whether the generator has a file of this name, which a theme cannot replace.
pub fn is_reserved(name: &str) -> bool {
    game::KNOWN_TO_THEMES.contains(&name) || matches!(name, "analytics.js" | "reload.js")
}

fn is_code(name: &str) -> bool {
    [".css", ".js", ".mjs"]
        .iter()
        .any(|extension| name.ends_with(extension))
}

/// A debug build that was made without the wasm target can check a site, but must not publish one.
pub fn require_widget() -> Result<(), Fault> {
    if cfg!(no_widget) {
        let fix = "run `rustup target add wasm32-unknown-unknown`, or `scripts/setup` in a checkout, and build site-gen again";
        return Err(Fault::new(
            "this site-gen was built without the game, so it cannot write a site",
            fix,
        ));
    }
    Ok(())
}

impl Assets {
    /// The theme's `files`, and the game's.
    pub fn new(files: &Files, faults: &mut Faults) -> Self {
        Self {
            game: Self::of(&game::files(), faults).published,
            ..Self::of(files, faults)
        }
    }

    fn of(files: &Files, faults: &mut Faults) -> Self {
        let mut assets = Self::default();
        for name in files.keys() {
            assets.publish(name, files, &mut Vec::new(), faults);
        }
        assets
    }

    /// Publishes what `name` mentions first, since their hashes become part of its content.
    /// `waiting` holds the files that in turn mention `name`.
    fn publish(
        &mut self,
        name: &str,
        files: &Files,
        waiting: &mut Vec<String>,
        faults: &mut Faults,
    ) {
        if self.published.contains_key(name) {
            return;
        }
        let source = match &files[name] {
            Unpublished::Code(source) => source,
            Unpublished::Other { body, fingerprint } => {
                return self.insert(name, fingerprint, body.clone());
            }
        };
        waiting.push(name.to_owned());
        let targets = self.publish_mentioned(name, source, files, waiting, faults);
        waiting.pop();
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
        let place = format!("{FOLDER}{name}");
        self.add(
            name,
            rewritten(&|target| format!("./{}", route::relative_url(&place, target))),
        );
        let outputs = targets.into_iter().map(|(_, output)| output).collect();
        self.mentioned
            .insert(self.published[name].output.clone(), outputs);
    }

    /// Returns each mention, with the output file that it stands for.
    fn publish_mentioned(
        &mut self,
        name: &str,
        source: &Source,
        files: &Files,
        waiting: &mut Vec<String>,
        faults: &mut Faults,
    ) -> Vec<(Range<usize>, String)> {
        let folder = format!("{FOLDER}{}", route::folder(name));
        let is_css = name.ends_with(".css");
        let mentions = if is_css {
            mentions::in_stylesheet(&source.text)
        } else {
            mentions::in_script(&source.text)
        };
        let mut targets = Vec::new();
        for span in mentions {
            let written = &source.text[span.clone()];
            let fault = |message: String, fix: &str| source.fault(span.clone(), message, fix);
            let path = route::follow(&folder, &route::decode(written)).unwrap_or_default();
            match path
                .strip_prefix(FOLDER)
                .filter(|other| files.contains_key(*other))
            {
                _ if route::scheme(written).is_some() => {}
                Some(other) if waiting.iter().any(|name| name == other) => {
                    let message = format!("{name} and {other} need each other");
                    faults.push(fault(message, "move what they share into a third file"));
                }
                Some(_) if waiting.len() > LONGEST_CHAIN => {
                    let message = format!("files import each other more than {LONGEST_CHAIN} deep");
                    faults.push(fault(message, "merge some of them"));
                }
                Some(other) => {
                    self.publish(other, files, waiting, faults);
                    targets.push((span, self.published[other].output.clone()));
                }
                None if is_css => {
                    let fix = "add that file beside the stylesheet, or name one in content/ from the root, as /picture.png";
                    let missing = fault(format!("broken link: the site has no `{written}`"), fix);
                    self.content_used
                        .push((path.clone(), missing.broken_link()));
                    targets.push((span, path));
                }
                None => {}
            }
        }
        targets
    }

    pub fn add(&mut self, name: &str, text: String) {
        self.insert(name, &fingerprint(text.as_bytes()), text.into());
    }

    /// Adds a file of the game's that is made for this site.
    pub fn add_to_game(&mut self, name: &str, text: String) {
        let asset = Asset::new(name, &fingerprint(text.as_bytes()), text.into());
        self.game.insert(name.to_owned(), asset);
    }

    pub fn add_words(&mut self, language: &Language) {
        for bundle in game::BUNDLES {
            self.add_to_game(
                &game::words_name(bundle, language),
                language.words.table(bundle),
            );
        }
    }

    fn insert(&mut self, name: &str, fingerprint: &str, body: Body) {
        self.published
            .insert(name.to_owned(), Asset::new(name, fingerprint, body));
    }

    /// The URL from the site's root.
    pub fn url(&self, name: &str) -> String {
        self.published.get(name).map(Asset::url).unwrap_or_default()
    }

    /// As [`Self::url`], for one of the game's files.
    pub fn game_url(&self, name: &str) -> String {
        self.game.get(name).map(Asset::url).unwrap_or_default()
    }

    /// The outputs that the theme's stylesheet or script at `output` names.
    pub fn named_in(&self, output: &str) -> &[String] {
        self.mentioned.get(output).map_or(&[], Vec::as_slice)
    }

    /// The outputs of the theme's files, and not the game's.
    pub fn of_theme(&self) -> impl Iterator<Item = &str> {
        self.published.values().map(|asset| asset.output.as_str())
    }

    /// By the names that templates know them by.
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
    fn new(name: &str, fingerprint: &str, body: Body) -> Self {
        let file_name = route::file_name(name);
        let (stem, extension) = file_name.split_at(file_name.rfind('.').unwrap_or(file_name.len()));
        let folder = route::folder(name);
        let output = format!("{FOLDER}{folder}{stem}.{fingerprint}{extension}");
        Self { output, body }
    }

    /// From the site's root.
    pub fn url(&self) -> String {
        route::url_from_root(&self.output)
    }
}
