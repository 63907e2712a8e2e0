//! What templates see. These names are public: see docs/theme.md.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use serde::Serialize;
use serde_json::json;
use tera::{Kwargs, State, TeraResult, Value};

use super::hosting::feed;
use super::pictures::Pictures;
use crate::config::Config;
use crate::links::Targets;
use crate::page::{Catalog, Page};
use crate::route;
use crate::theme::Theme;

pub type Variables = BTreeMap<&'static str, Value>;

#[derive(Serialize)]
struct MenuItem<'a> {
    title: &'a str,
    url: String,
}

/// Sets what is the same for every page: `site`, `assets` and `pages()`.
pub fn share(
    theme: &mut Theme,
    config: &Config,
    catalog: &Arc<Catalog>,
    targets: &Targets<'_>,
    pictures: &Pictures,
) {
    let has_feed = feed::is_wanted(config, catalog);
    let site = json!({
        "title": config.title,
        "description": config.description,
        "language": config.language,
        "base_url": config.base_url.as_ref().map_or("", |url| url.as_str()),
        "has_home": targets.has(route::INDEX),
        "nav": menu(catalog, |page| page.settings.nav),
        "footer": menu(catalog, |page| page.settings.footer),
        "logo": pictures.logo,
        "icon": pictures.icon,
        "paper": { "light": config.colors.light_paper(), "dark": config.colors.dark_paper() },
        "feed": if has_feed { format!("/{}", feed::FILE) } else { String::new() },
        "words": game::site::theme_words(),
        "extra": config.extra,
    });
    let assets: BTreeMap<_, _> = theme
        .assets
        .named()
        .map(|(name, asset)| (name.to_owned(), asset.url()))
        .collect();
    theme.set_global("site", &site);
    theme.set_global("assets", &assets);
    let lists = Lists {
        catalog: Arc::clone(catalog),
        language: config.language.clone(),
        made: Mutex::default(),
    };
    theme.set_pages_function(move |arguments: Kwargs, state: &State<'_>| {
        lists.get(&arguments, state)
    });
}

fn menu(catalog: &Catalog, place: fn(&Page) -> Option<i64>) -> Vec<MenuItem<'_>> {
    let mut listed: Vec<_> = catalog
        .pages()
        .iter()
        .filter(|page| place(page).is_some())
        .collect();
    listed.sort_by_key(|page| place(page));
    let items = listed.into_iter().map(|page| MenuItem {
        title: page.settings.nav_title.as_ref().unwrap_or(&page.title),
        url: page.url(),
    });
    items.collect()
}

/// What a template knows of any page, and not only of the one being rendered.
pub fn summary(page: &Page, language: &str) -> Variables {
    let settings = &page.settings;
    let weight = |weight: f64| {
        if weight.fract() == 0.0 {
            Value::from(weight as i64)
        } else {
            weight.into()
        }
    };
    Variables::from([
        ("title", page.title.as_str().into()),
        ("description", settings.description.as_str().into()),
        ("url", page.url().into()),
        (
            "date",
            settings
                .date
                .map(|date| date.in_digits())
                .unwrap_or_default()
                .into(),
        ),
        (
            "date_text",
            settings
                .date
                .map(|date| date.in_language(language))
                .unwrap_or_default()
                .into(),
        ),
        ("author", settings.author.as_str().into()),
        ("tags", settings.tags.clone().into()),
        ("weight", settings.weight.map(weight).into()),
        ("draft", settings.is_draft.into()),
        ("extra", Value::from_serializable(&settings.extra)),
    ])
}

/// Each folder's list is made once, and only if a template asks for it.
struct Lists {
    catalog: Arc<Catalog>,
    language: String,
    made: Mutex<HashMap<String, Value>>,
}

impl Lists {
    fn get(&self, arguments: &Kwargs, state: &State<'_>) -> TeraResult<Value> {
        let page = state.get::<Value>("page")?;
        let own_folder = page
            .as_ref()
            .and_then(|page| page.get_from_path("folder")?.as_str());
        let folder = arguments.get::<&str>("folder")?.or(own_folder);
        let folder = folder.ok_or_else(|| tera::Error::message("`pages` needs a `folder` here"))?;
        let mut made = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(list) = made.get(folder) {
            return Ok(list.clone());
        }
        let missing =
            || tera::Error::message(format!("content/ has no folder of pages named `{folder}`"));
        let pages = self.catalog.listed_in(folder).ok_or_else(missing)?;
        let list = Value::from(
            pages
                .map(|page| summary(page, &self.language))
                .collect::<Vec<_>>(),
        );
        made.insert(folder.to_owned(), list.clone());
        Ok(list)
    }
}
