//! Reads the `[permalinks]` table of `site.toml`, which gives each folder's pages a URL pattern.

use unicode_normalization::UnicodeNormalization;

use crate::diagnostic::{Diagnostic, nearest};
use crate::source::{CONTENT, Fields, Source, Spanned};

/// The names that Jekyll has for its usual patterns.
const STYLES: [(&str, &str); 5] = [
    ("date", "/:categories/:year/:month/:day/:title.html"),
    ("pretty", "/:categories/:year/:month/:day/:title/"),
    ("ordinal", "/:categories/:year/:y_day/:title.html"),
    (
        "weekdate",
        "/:categories/:year/W:week/:short_day/:title.html",
    ),
    ("none", "/:categories/:title.html"),
];
/// Jekyll finds posts in a folder of this name at any depth.
const POSTS: &str = "_posts/";

pub struct UrlPattern {
    /// The path from the top of `content/`, which ends in `/` unless it is empty.
    folder: Spanned<String>,
    pub pattern: Spanned<String>,
}

impl UrlPattern {
    /// Returns how much of the page's path `name` the folder covers, if the page is in it.
    fn covered(&self, name: &str) -> Option<usize> {
        let folder = &self.folder.value;
        let inner_posts = || name.find(&format!("/{POSTS}")).filter(|_| folder == POSTS);
        let start = name
            .starts_with(folder)
            .then_some(0)
            .or_else(|| Some(inner_posts()? + 1))?;
        Some(start + folder.len())
    }
}

#[derive(Default)]
pub struct UrlPatterns(Vec<UrlPattern>);

impl UrlPatterns {
    pub fn read(fields: &mut Fields<'_>) -> Self {
        let mut patterns = Vec::new();
        for (key, value) in fields.take_unknown() {
            let written = value.as_str().unwrap_or_default().trim();
            let style = STYLES.iter().find(|(name, _)| *name == written);
            let pattern = style.map_or(written, |(_, pattern)| pattern);
            if !pattern.contains(':') {
                let message = format!("the pattern for `{}` has no placeholder", key.value);
                let fix =
                    "write one such as \"/news/:year/:title/\", or Jekyll's \"date\" or \"pretty\"";
                fields.report(Diagnostic::new(message, fix), key.span);
                continue;
            }
            let parts = key
                .value
                .split('/')
                .filter(|part| !matches!(*part, "" | "."));
            patterns.push(UrlPattern {
                pattern: Spanned {
                    value: pattern.to_owned(),
                    span: key.span.clone(),
                },
                folder: Spanned {
                    value: parts.flat_map(|part| part.nfc().chain(['/'])).collect(),
                    span: key.span,
                },
            });
        }
        Self(patterns)
    }

    /// Returns the pattern of the nearest folder above the page `name`, with the page's path inside
    /// that folder.
    pub fn find<'a>(&self, name: &'a str) -> Option<(&str, &'a str)> {
        let covering = self
            .0
            .iter()
            .filter_map(|one| Some((one, one.covered(name)?)));
        let (one, end) = covering.max_by_key(|(one, end)| (*end, one.folder.value.len()))?;
        Some((&one.pattern.value, &name[end..]))
    }

    pub fn iter(&self) -> impl Iterator<Item = &UrlPattern> {
        self.0.iter()
    }

    /// Warns of each folder that holds none of the pages `names`. `config` is `site.toml`.
    pub fn unused<'a>(
        &self,
        names: impl Iterator<Item = &'a str> + Clone,
        config: &Source,
    ) -> Vec<Diagnostic> {
        let unused = self
            .0
            .iter()
            .filter(|one| !names.clone().any(|name| one.covered(name).is_some()));
        let warning = |UrlPattern { folder, .. }: &UrlPattern| {
            let written = folder.value.trim_end_matches('/');
            let folders = names
                .clone()
                .filter_map(|name| Some(name.rsplit_once('/')?.0));
            let fix = match nearest(written, folders) {
                Some(near) => format!("did you mean \"{near}\"?"),
                None => format!("name a folder from the top of {CONTENT}/, such as \"_posts\""),
            };
            let message = format!("{CONTENT}/ has no folder of pages named `{written}`");
            config.error_at(folder.span.clone(), message, fix).warning()
        };
        unused.map(warning).collect()
    }
}
