//! Reads a page's front matter, in the spellings of this generator and others.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Map, Value};

use super::aliases::{self, Alias};
use super::date::Date;
use super::permalink::Placeholders;
use super::visibility::{Visibility, parse_bool};
use super::{address, keys, move_keys};
use crate::diagnostic::{Diagnostic, Diagnostics, nearest};
use crate::language::Tag;
use crate::route;
use crate::source::{Fields, Spanned};
use crate::theme::Theme;
use crate::url_patterns::UrlPatterns;

#[derive(Default)]
pub struct Settings {
    pub title: Option<String>,
    pub description: String,
    /// A few words for the page's card, in place of its description.
    pub summary: String,
    pub date: Option<Date>,
    /// When the page last changed in a way that readers should hear of.
    pub updated: Option<Date>,
    pub author: String,
    pub tags: Vec<String>,
    pub weight: Option<f64>,
    pub image: Option<Spanned<String>>,
    /// The output file that `permalink`, `slug` or the folder's pattern asks for.
    pub address: Option<Spanned<String>>,
    /// The output file that `url` or `path` asks for, until `moves::apply` has decided on it.
    pub requested_output: Option<Spanned<String>>,
    /// The address that the page sends its visitors on to, in place of showing its text.
    pub redirect_to: Option<Spanned<String>>,
    pub aliases: Vec<Alias>,
    pub visibility: Visibility,
    /// Whether the page shows only its blocks, for use in a frame on another site.
    pub is_embed: bool,
    /// Whether the pages of this page's folder are lessons, which are numbered.
    pub is_course: bool,
    /// The page's position in the navigation, if it has one.
    pub nav: Option<i64>,
    /// Whether `nav = false` keeps the page out of a navigation that is made from the folders.
    pub declines_nav: bool,
    pub footer: Option<i64>,
    pub declines_footer: bool,
    pub nav_title: Option<String>,
    pub template: Option<String>,
    pub is_faq: Option<bool>,
    /// The language that the `lang` key says the page is written in.
    pub written_in: Option<Tag>,
    /// On a translation, the hash that its original had when it was translated.
    pub translated_from: Option<Spanned<String>>,
    /// On a glossary, the ways of writing each term, by the id of its heading.
    pub terms: Option<BTreeMap<String, Vec<String>>>,
    pub extra: Map<String, Value>,
    /// The keys that went to `extra` because site-gen does not know them.
    pub extra_keys: Vec<String>,
}

impl Settings {
    /// Reads the front matter. `name` is the page's path inside `content/`, which starts with its
    /// language's `root`.
    pub fn read(
        fields: Fields<'_>,
        name: &str,
        root: &str,
        patterns: &UrlPatterns,
        theme: &Theme,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        // Hugo's keys may be in any case.
        let mut fields = fields.ignoring_case();
        let visibility = Visibility::read(&mut fields, address::is_section(name));
        let date = date(&mut fields, name, &visibility);
        let [address, requested_output] =
            explicit_addresses(&mut fields, &name[root.len()..], date, patterns);
        let address = address.map(|chosen| under_root(root, chosen));
        let output = (requested_output.clone().or(address.clone())).map_or_else(
            || default_output(name),
            |chosen| under_root(root, chosen).value,
        );
        let mut settings = Self {
            title: fields.title(),
            description: fields.text("description").unwrap_or_default(),
            summary: (fields.peek("summary").and_then(Value::as_str))
                .map_or(String::new(), str::to_owned),
            date,
            updated: updated(&mut fields),
            author: author(&mut fields),
            tags: tags(&mut fields),
            weight: weight(&mut fields),
            image: image(&mut fields),
            aliases: aliases::read(&mut fields, &output, root),
            address,
            requested_output,
            redirect_to: move_keys::redirect_to(&mut fields),
            visibility,
            // The key is only peeked at, so that it still reaches `extra`: other generators' themes
            // have their own uses for it.
            is_embed: fields.peek("embed").and_then(parse_bool) == Some(true),
            is_course: fields.peek("course").and_then(parse_bool) == Some(true),
            declines_nav: fields.peek("nav").and_then(parse_bool) == Some(false),
            nav: menu_position(&mut fields, "nav"),
            declines_footer: fields.peek("footer").and_then(parse_bool) == Some(false),
            footer: menu_position(&mut fields, "footer"),
            nav_title: fields.text("nav_title"),
            template: template(&mut fields, theme, diagnostics),
            is_faq: fields.get_with_example("faq", "true"),
            // Some themes use the key for a programming language.
            written_in: fields
                .peek("lang")
                .and_then(|tag| tag.as_str()?.parse().ok())
                .filter(Tag::is_human_language),
            translated_from: fields.text("translated_from").map(|value| Spanned {
                value,
                span: fields.span("translated_from"),
            }),
            terms: (fields.peek("glossary")).and_then(|terms| BTreeMap::deserialize(terms).ok()),
            extra: fields.extra(),
            extra_keys: Vec::new(),
        };
        fields.check_yaml(&["authors"]);
        for (key, value) in keys::take_extra(&mut fields) {
            if !keys::is_shared(&key, &value) {
                settings.extra_keys.push(key.clone());
            }
            settings.extra.entry(key).or_insert(value);
        }
        fields.finish(diagnostics);
        settings
    }

    /// Returns the page's `image` and every string in `extra`, any of which a theme may use as a
    /// file's path.
    pub fn possible_paths(&self) -> Vec<&str> {
        fn texts(value: &Value) -> Vec<&str> {
            match value {
                Value::Array(items) => items.iter().flat_map(texts).collect(),
                Value::Object(table) => table.values().flat_map(texts).collect(),
                other => other.as_str().into_iter().collect(),
            }
        }
        let image = self.image.iter().map(|image| image.value.as_str());
        image.chain(self.extra.values().flat_map(texts)).collect()
    }
}

/// Reads the page's date. If `date` is missing, Hugo's `publishDate` is used, or else a date in the
/// file's name.
fn date(fields: &mut Fields<'_>, name: &str, visibility: &Visibility) -> Option<Date> {
    let Some(written) = fields.spanned_text("date") else {
        let in_name = Date::from_name(address::own_name(name)).map(|(date, _)| date);
        return visibility.publish_date.or(in_name);
    };
    Date::parse(&written.value)
        .map_err(|diagnostic| fields.report(diagnostic, written.span))
        .ok()
}

/// Reads the date of the last update. A value that is not a date gets only a warning, because an
/// owner's template may show it from `extra` as it is.
fn updated(fields: &mut Fields<'_>) -> Option<Date> {
    let with_text = |key| Some((key, fields.peek(key)?.as_str()?.trim().to_owned()));
    let mut written = keys::UPDATED_KEYS.into_iter().filter_map(with_text);
    let (key, text) = written.find(|(_, text)| !text.is_empty())?;
    Date::parse(&text)
        .map_err(|diagnostic| fields.report(diagnostic.warning(), fields.span(key)))
        .ok()
}

/// Returns the names in a string, a number, a table's `name`, or a list of those.
fn names(value: &Value) -> Vec<String> {
    match value {
        Value::String(text) => vec![text.trim().to_owned()],
        Value::Number(number) => vec![number.to_string()],
        Value::Array(items) => items
            .iter()
            .flat_map(names)
            .filter(|name| !name.is_empty())
            .collect(),
        Value::Object(table) => table.get("name").map(names).unwrap_or_default(),
        Value::Bool(_) | Value::Null => Vec::new(),
    }
}

fn author(fields: &mut Fields<'_>) -> String {
    if fields
        .peek("author")
        .is_some_and(|author| author.is_boolean() || author.is_number())
    {
        return fields.text("author").unwrap_or_default();
    }
    let written = fields
        .value("author")
        .or_else(|| fields.peek("authors").cloned());
    written
        .map(|written| names(&written).join(", "))
        .unwrap_or_default()
}

fn tags(fields: &mut Fields<'_>) -> Vec<String> {
    let other_keys = |fields: &Fields<'_>| {
        fields
            .peek("tag")
            .or_else(|| fields.peek("taxonomies")?.get("tags"))
            .cloned()
    };
    match fields.value("tags").or_else(|| other_keys(fields)) {
        Some(Value::Array(tags))
            if !tags.iter().all(Value::is_string)
                && let Some(written) = fields.texts("tags") =>
        {
            written
        }
        Some(Value::String(all)) => {
            let separator = if all.contains(',') { ',' } else { ' ' };
            all.split(separator)
                .map(str::trim)
                .filter(|tag| !tag.is_empty())
                .map(str::to_owned)
                .collect()
        }
        other => other.as_ref().map(names).unwrap_or_default(),
    }
}

/// Parses a number, with or without quotes.
fn number(written: &Value) -> Option<f64> {
    let number = written
        .as_f64()
        .or_else(|| written.as_str()?.trim().parse().ok());
    number.filter(|number| number.is_finite())
}

fn weight(fields: &mut Fields<'_>) -> Option<f64> {
    let number = number(&fields.value("weight")?);
    if number.is_none() {
        fields.reject(
            "weight",
            "`weight` is not a number",
            "give the page's place in its folder, such as 1",
        );
    }
    number
}

fn image(fields: &mut Fields<'_>) -> Option<Spanned<String>> {
    let (key, written) = match fields.value("image") {
        Some(written) => ("image", written),
        None => ("images", fields.peek("images")?.get(0)?.clone()),
    };
    // Jekyll's plugins also take a table, with the picture's size or description beside its path.
    let path = written.as_str().or_else(|| {
        ["path", "src", "url"]
            .iter()
            .find_map(|key| written.get(key)?.as_str())
    });
    let path = path.map(str::trim).filter(|path| !path.is_empty())?;
    Some(Spanned {
        value: path.to_owned(),
        span: fields.span(key),
    })
}

/// Returns the output that `permalink`, the folder's pattern or `slug` gives the page, and the one
/// that `url` or `path` asks for.
fn explicit_addresses(
    fields: &mut Fields<'_>,
    name: &str,
    date: Option<Date>,
    patterns: &UrlPatterns,
) -> [Option<Spanned<String>>; 2] {
    let (slug, permalink) = (
        fields.spanned_text("slug"),
        fields.spanned_text("permalink"),
    );
    let categories = fields.peek("categories").or(fields.peek("category"));
    let placeholders = Placeholders {
        name,
        slug: slug.as_ref().map(|slug| slug.value.as_str()),
        date,
        categories: match categories {
            Some(Value::String(all)) => all.split_whitespace().map(str::to_owned).collect(),
            other => other.map(names).unwrap_or_default(),
        },
    };
    let requested = move_keys::read(fields)
        .filter(|_| permalink.is_none())
        .and_then(|Spanned { value, span }| {
            let value = placeholders.output(&value).ok()?;
            Some(Spanned { value, span })
        });
    // A pattern is for a folder's pages, and not for the pages that list them.
    let pattern = patterns.find(name).filter(|(_, inside)| {
        let is_own_page = address::is_index(inside) || address::is_readme(inside);
        let lists_folder = address::is_section(name) || is_own_page && !inside.contains('/');
        !lists_folder && route::output_of(name) != route::NOT_FOUND && requested.is_none()
    });
    let (output, span) = match (permalink, pattern, &slug) {
        (Some(permalink), ..) => (placeholders.output(&permalink.value), permalink.span),
        (None, Some((pattern, _)), _) => {
            let fix = format!(
                "its folder's pattern in site.toml is {pattern}: give the page what that needs, or a `permalink`"
            );
            (
                placeholders
                    .output(pattern)
                    .map_err(|error| error.with_fix(fix)),
                0..0,
            )
        }
        // The home page has no last part to replace.
        (None, None, Some(slug)) if !address::is_index(name) || !route::folder(name).is_empty() => {
            (address::with_slug(name, &slug.value), slug.span.clone())
        }
        (None, None, _) => return [None, requested],
    };
    let value = output.map_err(|diagnostic| fields.report(diagnostic, span.clone()));
    [value.ok().map(|value| Spanned { value, span }), requested]
}

/// Returns the page's output if it has no `slug` or `permalink`, and nothing else wants its
/// folder's address.
fn default_output(name: &str) -> String {
    match address::is_section(name) || address::is_readme(name) {
        true => format!("{}{}", route::folder(name), route::INDEX),
        false => route::output_of(name),
    }
}

/// Moves `address` into the language's folder `root`, so that a translation can keep its original's
/// `permalink`.
pub(super) fn under_root(root: &str, mut address: Spanned<String>) -> Spanned<String> {
    if !address.value.starts_with(root) {
        address.value.insert_str(0, root);
    }
    address
}

/// Reads the page's position in a menu. A number gives the order, and `true` comes after all
/// numbers.
fn menu_position(fields: &mut Fields<'_>, key: &'static str) -> Option<i64> {
    let written = fields.value(key)?;
    if let Some(is_listed) = parse_bool(&written) {
        return is_listed.then_some(i64::MAX);
    }
    let position = number(&written).filter(|number| number.fract() == 0.0);
    if position.is_none() {
        let message = format!("`{key}` is not a whole number");
        fields.reject(key, message, "give the page's place, such as 1");
    }
    position.map(|position| position as i64)
}

fn template(
    fields: &mut Fields<'_>,
    theme: &Theme,
    diagnostics: &mut Diagnostics,
) -> Option<String> {
    let name = fields.text("template")?;
    if theme.has(&name) {
        return Some(name);
    }
    let message = format!("there is no template `{name}`");
    let file = format!("{}.html", name.trim_end_matches(".html"));
    let without_ending = theme.names().map(|other| other.trim_end_matches(".html"));
    match nearest(name.trim_end_matches(".html"), without_ending) {
        Some(near) => fields.reject("template", message, format!("did you mean `{near}.html`?")),
        None if theme.has_own_templates() => {
            fields.reject("template", message, format!("add templates/{file}"));
        }
        // This is only a warning, because the pages have probably come from another generator
        // without its theme.
        None => {
            let diagnostic = Diagnostic::new(
                format!("{message}, so page.html stands in"),
                format!("add templates/{file}, or remove the key"),
            );
            diagnostics.push(diagnostic.warning().with_page(fields.file_name()));
        }
    }
    None
}
