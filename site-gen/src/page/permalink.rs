//! Fills in Jekyll's placeholders, as in `/news/:year/:title/`, by the rules of its `url_drop.rb`.

use unicode_normalization::char::is_combining_mark;

use super::address;
use super::date::Date;
use crate::diagnostic::Diagnostic;
use crate::route;

/// Each placeholder for a part of the date, with its `strftime` format.
const DATE_PARTS: [(&str, &str); 17] = [
    ("year", "%Y"),
    ("short_year", "%y"),
    ("month", "%m"),
    ("i_month", "%-m"),
    ("short_month", "%b"),
    ("long_month", "%B"),
    ("day", "%d"),
    ("i_day", "%-d"),
    ("y_day", "%j"),
    ("w_year", "%G"),
    ("week", "%V"),
    ("w_day", "%u"),
    ("short_day", "%a"),
    ("long_day", "%A"),
    ("hour", "%H"),
    ("minute", "%M"),
    ("second", "%S"),
];
/// The punctuation that `:title` keeps, and that `:slug` and `:name` drop.
const SIGNS_IN_TITLES: &str = "._~!$&'()+,;=@";

/// The values that the placeholders are filled in from.
pub struct Placeholders<'a> {
    /// The page's path inside `content/`.
    pub name: &'a str,
    pub slug: Option<&'a str>,
    pub date: Option<Date>,
    pub categories: Vec<String>,
}

impl Placeholders<'_> {
    /// Returns the output that `permalink` gives the page.
    pub fn output(&self, permalink: &str) -> Result<String, Diagnostic> {
        let path = self.expand(permalink)?;
        // An empty first part, as in `/:categories/:title`, must not look like `//host`.
        match permalink.starts_with("//") || !path.starts_with("//") {
            true => address::output_for("", &path),
            false => address::output_for("", path.trim_start_matches('/')),
        }
    }

    fn expand(&self, permalink: &str) -> Result<String, Diagnostic> {
        let mut pieces = permalink.split(':');
        let mut expanded = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let end = piece.find(|c: char| !c.is_ascii_lowercase() && c != '_');
            let word = piece[..end.unwrap_or(piece.len())].trim_end_matches('_');
            let fix = "write that part out, or use :title, or with a date :year, :month and :day";
            let missing = || Diagnostic::new(format!("this page has no `:{word}`"), fix);
            expanded += &self.value(word).ok_or_else(missing)?;
            expanded += &piece[word.len()..];
        }
        Ok(expanded)
    }

    fn value(&self, word: &str) -> Option<String> {
        let stem = address::own_name(self.name);
        let slug = self
            .slug
            .unwrap_or(Date::from_name(stem).map_or(stem, |(_, rest)| rest));
        let path = route::markdown_stem(self.name)?;
        let collection = path.strip_prefix('_').and_then(|path| path.split_once('/'));
        Some(match word {
            "" => ":".to_owned(),
            "title" => slugify(slug, SIGNS_IN_TITLES),
            "slug" => slugify(slug, "").to_lowercase(),
            "name" => slugify(stem, "").to_lowercase(),
            "basename" => stem.to_owned(),
            "output_ext" => ".html".to_owned(),
            "collection" => collection?.0.to_owned(),
            "path" => collection
                .map_or(route::folder(path), |(_, inside)| inside)
                .to_owned(),
            "categories" => self.all_categories().join("/"),
            _ => {
                let (_, format) = DATE_PARTS.iter().find(|(name, _)| *name == word)?;
                self.date?.format(format)
            }
        })
    }

    /// Returns the page's categories. As in Jekyll, the folders above `_posts/` are categories too.
    fn all_categories(&self) -> Vec<String> {
        let above_posts = self
            .name
            .split_once("/_posts/")
            .map(|(above, _)| above.split('/'));
        let written = self.categories.iter().map(String::as_str);
        let mut all = Vec::new();
        for category in above_posts
            .into_iter()
            .flatten()
            .chain(written)
            .map(str::to_lowercase)
        {
            if !all.contains(&category) {
                all.push(category);
            }
        }
        all
    }
}

/// Returns an error if no page could have the URL `pattern`. It is tried on a page that has a value
/// for every placeholder.
pub fn check_pattern(pattern: &str) -> Option<Diagnostic> {
    let sample = Placeholders {
        name: "_posts/page.md",
        slug: None,
        date: Date::from_name("2026-03-04").map(|(date, _)| date),
        categories: Vec::new(),
    };
    sample.output(pattern).err().map(|_| {
        let fix = "write a path, with placeholders such as :title, :slug, :name, :categories, :year, :month and :day";
        Diagnostic::new(format!("“{pattern}” has an unknown placeholder, or is not a path in this site"), fix)
    })
}

/// Replaces each run of characters other than letters, digits and `kept_signs` with one hyphen.
pub(super) fn slugify(text: &str, kept_signs: &str) -> String {
    let is_kept = |c: char| c.is_alphanumeric() || is_combining_mark(c) || kept_signs.contains(c);
    let words = text.split(|c| !is_kept(c)).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}
