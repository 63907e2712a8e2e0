//! Gives the catalogue the page's table, and the browser's plural rules for its language.

use std::cell::OnceCell;

use wasm_bindgen::prelude::*;

use crate::catalogue::{self, Table};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type PluralRules;

    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(language: &str) -> PluralRules;

    #[wasm_bindgen(method)]
    fn select(this: &PluralRules, number: u32) -> String;
}

thread_local! {
    static LANGUAGE: OnceCell<String> = const { OnceCell::new() };
    /// Made when first needed, since the browser has data to load for it.
    static RULES: PluralRules = LANGUAGE.with(|language| PluralRules::new(language.get().map_or("en", String::as_str)));
}

pub fn speak(table: &str) {
    LANGUAGE
        .with(|language| drop(language.set(table.lines().next().unwrap_or_default().to_owned())));
    catalogue::speak(Table::new(table, |number| {
        RULES.with(|rules| rules.select(number))
    }));
}
