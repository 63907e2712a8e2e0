//! The page's locale: its messages, its plural rules and its dates.

use std::cell::OnceCell;

use js_sys::{Array, Date, Object};
use wasm_bindgen::prelude::*;

use super::js;
use crate::catalogue::{self, MessageTable};

thread_local! {
    /// The plural rules of the page's one language. They are created when first needed, because the
    /// browser has to load data for them.
    static RULES: OnceCell<js_sys::Intl::PluralRules> = const { OnceCell::new() };
}

fn plural(language: &str, number: u32) -> String {
    let new = || js_sys::Intl::PluralRules::new(&Array::of1(&language.into()), &Object::new());
    RULES.with(|rules| rules.get_or_init(new).select(number.into()).into())
}

pub fn set_locale(table: &str) {
    catalogue::set_locale(MessageTable::new(table, plural).into());
}

/// Formats a date in the page's language, using the visitor's regional variant of that language if
/// they have one.
pub fn date(time: u64) -> String {
    let root = js::document().document_element();
    let language = root
        .and_then(|root| root.get_attribute("lang"))
        .filter(|tag| !tag.is_empty());
    let language = language.unwrap_or_else(|| "en".to_owned());
    let wanted = js::window().navigator().languages().to_vec();
    let mut tags = wanted.iter().filter_map(JsValue::as_string);
    let own = tags.find(|tag| tag.split('-').next() == Some(&language));
    let style = js::object(&[("dateStyle", &"medium".into())]);
    moment(time)
        .to_locale_date_string(&own.unwrap_or(language), &style)
        .into()
}

pub fn ms_ahead_of_utc(time: u64) -> i64 {
    (moment(time).get_timezone_offset() * -60_000.0) as i64
}

fn moment(time: u64) -> Date {
    Date::new(&(time as f64).into())
}
