//! Finds the pictures that settings name: the logo, and the pictures that shared links show.

use super::icons;
use crate::config::Config;
use crate::diagnostic::Diagnostics;
use crate::links::{self, Targets};
use crate::page::Page;
use crate::route;
use crate::source::{ListedFile, Source, Spanned};
use crate::theme::Theme;

const ICON: &str = "icon.svg";
const DEFAULT_FOR_SHARING: &str = "link-preview.png";

/// The site-wide pictures. Each is a URL from the site's root, or a URL on another site.
pub struct Pictures {
    pub logo: String,
    pub icon: String,
    /// The picture that a shared link shows, for a page with no `image` of its own.
    pub for_sharing: String,
}

pub struct PictureFinder<'a> {
    pub config: &'a Config,
    pub targets: &'a Targets<'a>,
    pub theme: &'a Theme,
}

impl Pictures {
    /// Finds the pictures that `site.toml` names, and makes the theme's icons follow the logo.
    pub fn prepare(
        config: &Config,
        copied: &[&ListedFile],
        theme: &mut Theme,
        targets: &mut Targets<'_>,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let finder = PictureFinder {
            config,
            targets,
            theme,
        };
        let [logo, image] = [&config.logo, &config.image]
            .map(|setting| finder.locate(setting.as_ref()?, &config.source, &[""], diagnostics));
        if let Some(logo) = &logo {
            icons::follow_logo(logo, config, copied, theme, targets, diagnostics);
        }
        Self {
            icon: logo
                .clone()
                .filter(|_| !theme.has_changed(ICON))
                .unwrap_or_else(|| theme.assets.url(ICON)),
            logo: logo.unwrap_or_default(),
            for_sharing: image.unwrap_or_else(|| theme.assets.url(DEFAULT_FOR_SHARING)),
        }
    }
}

impl PictureFinder<'_> {
    pub fn of_page(&self, page: &Page, diagnostics: &mut Diagnostics) -> Option<String> {
        let folders = [route::folder(page.file()), route::folder(&page.output), ""];
        self.locate(
            page.settings.image.as_ref()?,
            &page.source,
            &folders,
            diagnostics,
        )
    }

    /// Returns a picture's URL. It is looked for in each of `folders` in `content/`, and then in
    /// `templates/`.
    fn locate(
        &self,
        written: &Spanned<String>,
        source: &Source,
        folders: &[&str],
        diagnostics: &mut Diagnostics,
    ) -> Option<String> {
        if route::scheme(&written.value)
            .is_some_and(|scheme| matches!(scheme.as_str(), "https" | "http"))
        {
            return Some(written.value.clone());
        }
        let path = route::decode(written.value.split(['?', '#']).next().unwrap_or_default());
        let in_folders = folders
            .iter()
            .filter_map(|folder| route::resolve(folder, &path));
        let interpretations: Vec<_> = in_folders
            .chain(links::from_root(&path, self.config.base_path()))
            .collect();
        let in_content = self
            .targets
            .find_any(|| interpretations.iter().cloned())
            .filter(|file| !file.ends_with(route::INDEX));
        let in_theme = || Some(self.theme.assets.url(&path)).filter(|url| !url.is_empty());
        let url = in_content.map(route::url_from_root).or_else(in_theme);
        if url.is_none() {
            let fix = "put the picture in content/, and give its path from there";
            let missing = source.error_at(
                written.span.clone(),
                format!("broken link: the site has no `{path}`"),
                fix,
            );
            // A value with no extension is probably a keyword of another theme's, so it gets only a
            // warning.
            diagnostics.push(if route::file_name(&path).contains('.') {
                missing.broken_link()
            } else {
                missing.warning()
            });
        }
        url
    }
}

/// Makes an absolute URL, as other sites need, of a URL from the site's root. That returns `None`
/// if the site has no `base_url`.
pub fn absolute_url(url: &str, config: &Config) -> Option<String> {
    match url.strip_prefix('/') {
        Some(host) if host.starts_with('/') => Some(format!("https:{url}")),
        Some(path) => Some(format!("{}{path}", config.base_url.as_ref()?.as_str())),
        None => Some(url.to_owned()),
    }
}
