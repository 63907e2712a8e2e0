//! Styles, icons, scripts and the wasm. Each is published under a name made from its content, so a
//! cached old file never meets a new one.

use std::borrow::Cow;
use std::collections::BTreeMap;

use sha2::{Digest, Sha256};

use crate::fault::Fault;
use crate::route;

pub const FOLDER: &str = "assets/";

const WASM: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/game_bg.wasm"));

pub const RELOAD_SCRIPT: &str = include_str!("../browser/reload.js");
pub const ANALYTICS_SCRIPT: &str = include_str!("../browser/analytics.js");

/// Each comes after the files that it names.
const SCRIPTS: [(&str, &str); 3] = [
    ("game.js", include_str!(concat!(env!("OUT_DIR"), "/game.js"))),
    ("worker.js", include_str!("../browser/worker.js")),
    ("loader.js", include_str!("../browser/loader.js")),
];

pub struct Asset {
    pub output: String,
    pub bytes: Cow<'static, [u8]>,
}

/// By plain name, such as `site.css`.
#[derive(Default)]
pub struct Assets(BTreeMap<String, Asset>);

pub fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6].iter().map(|byte| format!("{byte:02x}")).collect()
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
    pub fn new(theme_files: BTreeMap<String, Cow<'static, [u8]>>) -> Self {
        let mut assets = Self::default();
        assets.add("game.wasm", WASM.into());
        assets.add("book.bin", game::opponent::book::FILE.into());
        for (name, script) in SCRIPTS {
            assets.add(name, assets.with_published_names(name, script, &[("\"", "\"")]).into());
        }
        let (styles, others): (Vec<_>, Vec<_>) =
            theme_files.into_iter().partition(|(name, _)| name.ends_with(".css"));
        for (name, bytes) in others {
            assets.add(&name, bytes);
        }
        for (name, css) in styles {
            let around_urls = [("\"", "\""), ("'", "'"), ("(", ")")];
            assets.add(
                &name,
                assets.with_published_names(&name, &String::from_utf8_lossy(&css), &around_urls).into(),
            );
        }
        assets
    }

    pub fn add(&mut self, name: &str, bytes: Cow<'static, [u8]>) {
        let dot = route::folder(name).len()
            + route::file_name(name).rfind('.').unwrap_or(route::file_name(name).len());
        let output = format!("{FOLDER}{}.{}{}", &name[..dot], fingerprint(&bytes), &name[dot..]);
        self.0.insert(name.to_owned(), Asset { output, bytes });
    }

    /// Swaps the plain names in `text`, between any of `brackets`, for published ones.
    fn with_published_names(&self, name: &str, text: &str, brackets: &[(&str, &str)]) -> Vec<u8> {
        let mut text = text.to_owned();
        for (plain, asset) in &self.0 {
            let plain = route::relative_url(name, plain);
            let published = route::relative_url(name, &asset.output[FOLDER.len()..]);
            for ((open, close), dot) in brackets.iter().flat_map(|pair| [(pair, ""), (pair, "./")]) {
                text = text.replace(
                    &format!("{open}{dot}{plain}{close}"),
                    &format!("{open}{dot}{published}{close}"),
                );
            }
        }
        text.into_bytes()
    }

    /// The URL from the site's root.
    pub fn url(&self, name: &str) -> String {
        self.0.get(name).map_or(String::new(), |asset| format!("/{}", route::url(&asset.output)))
    }

    pub fn text(&self, name: &str) -> Cow<'_, str> {
        self.0.get(name).map_or("".into(), |asset| String::from_utf8_lossy(&asset.bytes))
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Asset)> {
        self.0.iter().map(|(name, asset)| (name.as_str(), asset))
    }
}
