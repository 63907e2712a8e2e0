//! Builds the variables that templates see. Their names are public: see docs/theme.md.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::json;
use tera::{Context, Kwargs, State, TeraResult, Value};

use super::hosting::feed;
use super::menu;
use super::pictures::Pictures;
use crate::config::Config;
use crate::data::Data;
use crate::language::{Language, Languages};
use crate::links::Targets;
use crate::page::{Catalog, Date, Page, tags};
use crate::route;
use crate::theme::Theme;

pub type Variables = BTreeMap<&'static str, Value>;

/// The `site` variable for each language, by [`Language::key`].
pub type Sites = HashMap<(usize, String), Value>;

/// Sets what is the same for every page: `assets`, `pages()` and the main language's `site`.
/// Returns each language's `site`.
pub fn set_globals(
    theme: &mut Theme,
    config: &Config,
    languages: &Languages,
    catalog: &Arc<Catalog>,
    targets: &Targets<'_>,
    pictures: &Pictures,
) -> Sites {
    let site_in = |language: &Language| {
        let feed = [language, languages.main()]
            .into_iter()
            .find_map(|language| feed::output(config, catalog, language));
        let own_home = language.home();
        let home = [own_home.as_str(), route::INDEX]
            .into_iter()
            .find(|home| targets.has(home));
        Value::from_serializable(&json!({
            "title": language.title,
            "description": language.description,
            "language": language.tag.as_str(),
            "base_url": config.base_url.as_ref().map_or("", |url| url.as_str()),
            "has_home": home.is_some(),
            "home": route::url_from_root(home.unwrap_or_default()),
            "nav": menu::main(catalog, language),
            "footer": menu::footer(catalog, language),
            "logo": pictures.logo,
            "icon": pictures.icon,
            "paper": { "light": config.colors.light_paper(), "dark": config.colors.dark_paper() },
            "feed": feed.map(|output| route::url_from_root(&output)).unwrap_or_default(),
            "words": language.with_locale(game::site::theme_messages),
            "extra": config.extra,
        }))
    };
    let all = languages.iter().chain(catalog.untranslated_languages());
    let sites: Sites = all
        .map(|language| (language.key(), site_in(language)))
        .collect();
    let assets: BTreeMap<_, _> = theme
        .assets
        .named()
        .map(|(name, asset)| (name.to_owned(), asset.url()))
        .collect();
    theme.set_global("site", &sites[&languages.main().key()]);
    theme.set_global("assets", &assets);
    let lists = PageLists {
        catalog: Arc::clone(catalog),
        languages: languages.clone(),
        cache: Mutex::default(),
    };
    theme.set_pages_function(move |arguments: Kwargs, state: &State<'_>| {
        lists.get(&arguments, state)
    });
    sites
}

/// Sets the `data()` function.
pub fn set_data(theme: &mut Theme, data: Arc<Data>) {
    theme.set_data_function(move |arguments: Kwargs, _: &State<'_>| {
        data.value(arguments.must_get::<&str>("file")?)
    });
}

/// Returns what an owner's block sees besides its own keys. `folder` is the one that `page` lists.
pub fn for_block(page: &Page, folder: &str, sites: &Sites) -> Context {
    let mut variables = summary(page, &page.language);
    variables.insert("folder", folder.into());
    let mut context = Context::new();
    context.insert_value("page", variables.into());
    context.insert_value("site", sites[&page.language.key()].clone());
    context
}

/// Returns the variables that a template has for any page, and not only for the page being
/// rendered. `language` is the reader's.
pub fn summary(page: &Page, language: &Language) -> Variables {
    let settings = &page.settings;
    let weight = |weight: f64| {
        if weight.fract() == 0.0 {
            Value::from(weight as i64)
        } else {
            weight.into()
        }
    };
    let in_digits = |date: Option<Date>| Value::from(date.map(Date::in_digits).unwrap_or_default());
    let in_words = |date: Option<Date>| {
        Value::from(
            date.map(|date| date.in_language(language))
                .unwrap_or_default(),
        )
    };
    Variables::from([
        (
            "title",
            page.with_language_mark(&page.title, language).into(),
        ),
        ("description", settings.description.as_str().into()),
        ("url", page.url().into()),
        ("language", page.text_language().into()),
        ("date", in_digits(settings.date)),
        ("date_text", in_words(settings.date)),
        ("updated", in_digits(settings.updated)),
        ("updated_text", in_words(settings.updated)),
        ("author", settings.author.as_str().into()),
        ("tags", settings.tags.clone().into()),
        ("weight", settings.weight.map(weight).into()),
        ("draft", page.unpublished_reason.is_some().into()),
        ("extra", Value::from_serializable(&settings.extra)),
    ])
}

/// Returns the page's tags, each with the URL of its page, or an empty one if it has none.
pub fn tag_links(page: &Page, catalog: &Catalog) -> Value {
    let mut seen = HashSet::new();
    let names = page
        .settings
        .tags
        .iter()
        .filter(|name| seen.insert(tags::key(name)));
    let link = |name: &String| {
        let output = catalog
            .tag(name, &page.language)
            .and_then(|tag| tag.output.as_deref());
        let url = output.map(route::url_from_root).unwrap_or_default();
        Variables::from([("name", name.as_str().into()), ("url", url.into())])
    };
    names.map(link).collect::<Vec<_>>().into()
}

/// Returns the variables for one link of the language switcher.
pub fn translation(page: &Page) -> Value {
    let language = &page.language;
    Value::from(Variables::from([
        ("language", language.tag.as_str().into()),
        ("name", language.name.as_str().into()),
        ("url", page.url().into()),
    ]))
}

/// The state of the `pages()` template function. Each folder's list is built once, and only if a
/// template asks for it.
struct PageLists {
    catalog: Arc<Catalog>,
    languages: Languages,
    /// The lists built so far, by the language's number and the folder.
    cache: Mutex<HashMap<(usize, String), Value>>,
}

impl PageLists {
    fn get(&self, arguments: &Kwargs, state: &State<'_>) -> TeraResult<Value> {
        let page = state.get::<Value>("page")?;
        let own_folder = page
            .as_ref()
            .and_then(|page| page.get_from_path("folder")?.as_str());
        let folder = arguments.get::<&str>("folder")?.or(own_folder);
        let folder = folder.ok_or_else(|| tera::Error::message("`pages` needs a `folder` here"))?;
        let site = state.get::<Value>("site")?;
        let tag = site
            .as_ref()
            .and_then(|site| site.get_from_path("language")?.as_str());
        let language = self
            .languages
            .iter()
            .find(|one| Some(one.tag.as_str()) == tag);
        let language = language.unwrap_or(self.languages.main());
        let key = (language.number, folder.to_owned());
        let mut cache = self.cache.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(list) = cache.get(&key) {
            return Ok(list.clone());
        }
        let missing =
            || tera::Error::message(format!("content/ has no folder of pages named `{folder}`"));
        let pages = self
            .catalog
            .listed_in(folder, language)
            .ok_or_else(missing)?;
        let list = Value::from(
            pages
                .map(|page| summary(page, language))
                .collect::<Vec<_>>(),
        );
        cache.insert(key, list.clone());
        Ok(list)
    }
}
