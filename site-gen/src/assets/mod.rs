//! Styles, icons, scripts and the wasm. Each is published under a name made from its content, so a
//! cached old file never meets a new one.

pub mod mentions;

use std::borrow::Cow;
use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::fault::{Fault, Faults};
use crate::{html, route, source};

pub const FOLDER: &str = "assets/";
pub const CACHE_FOR_EVER: &str = "public, max-age=31536000, immutable";

pub const RELOAD_SCRIPT: &str = include_str!("../../browser/reload.js");
pub const ANALYTICS_SCRIPT: &str = include_str!("../../browser/analytics.js");

const GAME: [(&str, &[u8]); 5] = [
    ("game.wasm", include_bytes!(concat!(env!("OUT_DIR"), "/game_bg.wasm"))),
    ("game.js", include_bytes!(concat!(env!("OUT_DIR"), "/game.js"))),
    ("book.bin", game::opponent::book::FILE),
    ("worker.js", include_bytes!("../../browser/worker.js")),
    ("loader.js", include_bytes!("../../browser/loader.js")),
];

type Files = BTreeMap<String, Cow<'static, [u8]>>;

pub struct Asset {
    pub output: String,
    pub bytes: Cow<'static, [u8]>,
}

#[derive(Default)]
pub struct Assets {
    /// By plain name, such as `site.css`.
    published: BTreeMap<String, Asset>,
    /// `site.css` with URLs from the site's root, for use inside a page.
    pub inline_css: String,
    /// The files in `content/` that stylesheets name, each with the fault to report if it is missing.
    pub content_used: Vec<(String, Fault)>,
}

pub fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Whether the generator has a file of this name, which a theme cannot replace.
pub fn is_reserved(name: &str) -> bool {
    GAME.iter().any(|(own, _)| *own == name) || matches!(name, "analytics.js" | "reload.js")
}

/// Whether a file can name others.
pub fn is_code(name: &str) -> bool {
    [".css", ".js", ".mjs"].iter().any(|extension| name.ends_with(extension))
}

/// A debug build that was made without the wasm target can check a site, but must not publish one.
pub fn require_widget() -> Result<(), Fault> {
    if cfg!(no_widget) {
        let fix = "run `rustup target add wasm32-unknown-unknown`, or `scripts/setup` in a checkout, and build site-gen again";
        return Err(Fault::new("this site-gen was built without the game, so it cannot write a site", fix));
    }
    Ok(())
}

impl Assets {
    pub fn new(mut files: Files, faults: &mut Faults) -> Self {
        files.extend(GAME.map(|(name, bytes)| (name.to_owned(), bytes.into())));
        let mut assets = Self::default();
        for name in files.keys() {
            assets.publish(name, &files, &mut Vec::new(), faults);
        }
        assets
    }

    /// Publishes what `name` mentions first, since their hashes become part of its content.
    /// `waiting` holds the files that in turn mention `name`.
    fn publish(&mut self, name: &str, files: &Files, waiting: &mut Vec<String>, faults: &mut Faults) {
        if self.published.contains_key(name) {
            return;
        }
        if !is_code(name) {
            return self.add(name, files[name].clone());
        }
        let (text, is_css) = (String::from_utf8_lossy(&files[name]), name.ends_with(".css"));
        let (place, mut targets) = (format!("{FOLDER}{name}"), Vec::new());
        waiting.push(name.to_owned());
        for span in if is_css { mentions::in_stylesheet(&text) } else { mentions::in_script(&text) } {
            let (written, file) = (&text[span.clone()], format!("{}/{name}", source::TEMPLATES));
            let fault = |message: String, fix: &str| Fault::new(message, fix).at(&file, &text, span.clone());
            let path = route::follow(route::folder(&place), &route::decode(written)).unwrap_or_default();
            match path.strip_prefix(FOLDER).filter(|other| files.contains_key(*other)) {
                _ if route::scheme(written).is_some() => {}
                Some(other) if waiting.iter().any(|name| name == other) => {
                    faults.push(fault(
                        format!("{name} and {other} need each other"),
                        "move what they share into a third file",
                    ));
                }
                Some(other) => {
                    self.publish(other, files, waiting, faults);
                    targets.push((span, self.published[other].output.clone()));
                }
                None if is_css => {
                    let fix = "add that file beside the stylesheet, or name one in content/ from the root, as /picture.png";
                    self.content_used.push((
                        path.clone(),
                        fault(format!("broken link: the site has no `{written}`"), fix),
                    ));
                    targets.push((span, path));
                }
                None => {}
            }
        }
        waiting.pop();
        let rewritten = |url: &dyn Fn(&str) -> String| {
            html::splice(
                &text,
                &targets.iter().map(|(span, target)| (span.clone(), url(target))).collect::<Vec<_>>(),
            )
        };
        if name == "site.css" {
            self.inline_css = rewritten(&|target| format!("/{}", route::url(target)));
        }
        self.add(
            name,
            rewritten(&|target| format!("./{}", route::relative_url(&place, target))).into_bytes().into(),
        );
    }

    pub fn add(&mut self, name: &str, bytes: Cow<'static, [u8]>) {
        let dot = route::folder(name).len()
            + route::file_name(name).rfind('.').unwrap_or(route::file_name(name).len());
        let output = format!("{FOLDER}{}.{}{}", &name[..dot], fingerprint(&bytes), &name[dot..]);
        self.published.insert(name.to_owned(), Asset { output, bytes });
    }

    /// The URL from the site's root.
    pub fn url(&self, name: &str) -> String {
        self.published.get(name).map_or(String::new(), |asset| format!("/{}", route::url(&asset.output)))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Asset)> {
        self.published.iter().map(|(name, asset)| (name.as_str(), asset))
    }
}
