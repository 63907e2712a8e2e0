//! Writes the web app manifest, which lets a site be installed to a home screen.

use serde_json::json;

use crate::assets::Assets;
use crate::config::Config;
use crate::language::Language;
use crate::route;

const ICON_SIZES: [u32; 2] = [192, 512];

pub fn output(language: &Language) -> String {
    format!("{}manifest.webmanifest", language.root)
}

/// Returns the tag that links the manifest. It also carries the page's `revision` in `data-mark`,
/// where the service worker reads it.
pub fn link(language: &Language, revision: &str) -> String {
    let url = route::url_from_root(&output(language));
    format!("<link rel=\"manifest\" href=\"{url}\" data-mark=\"{revision}\">\n")
}

pub fn icons(assets: &Assets) -> [String; 2] {
    ICON_SIZES.map(|size| icon_output(size, assets))
}

fn icon_output(size: u32, assets: &Assets) -> String {
    let url = assets.url(&format!("app-icon-{size}.png"));
    url.trim_start_matches('/').to_owned()
}

/// Returns the manifest's JSON. `start` is the output of the page that the installed site opens at.
pub fn write(language: &Language, start: &str, config: &Config, assets: &Assets) -> String {
    let from_here = |target: &str| route::relative_url(&output(language), target);
    let icon = |size: u32| {
        json!({
            "src": from_here(&icon_output(size, assets)),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": "any maskable",
        })
    };
    let manifest = json!({
        "name": language.title,
        "description": language.description,
        "lang": language.tag.as_str(),
        "start_url": from_here(start),
        "scope": from_here(route::INDEX),
        "display": "minimal-ui",
        "background_color": config.colors.light_paper(),
        "theme_color": config.colors.light_paper(),
        "icons": ICON_SIZES.map(icon),
    });
    manifest.to_string()
}
