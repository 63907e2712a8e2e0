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
    /// Made when first needed, since the browser has data to load for it. A page has one language.
    static RULES: OnceCell<PluralRules> = const { OnceCell::new() };
}

fn plural(language: &str, number: u32) -> String {
    RULES.with(|rules| {
        rules
            .get_or_init(|| PluralRules::new(language))
            .select(number)
    })
}

pub fn speak(table: &str) {
    catalogue::speak(Table::new(table, plural).into());
}
