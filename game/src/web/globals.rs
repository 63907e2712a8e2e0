//! What a page and a worker both have.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// Milliseconds from a fixed moment.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    pub fn steady_ms() -> f64;

    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    pub fn ms_since_1970() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    pub fn random() -> f64;

    /// Only a page has this.
    pub fn print();

    #[wasm_bindgen(js_name = Date)]
    type Moment;

    #[wasm_bindgen(constructor, js_class = Date)]
    fn new(time: f64) -> Moment;

    #[wasm_bindgen(method, js_class = Date, js_name = getTimezoneOffset)]
    fn minutes_behind_utc(this: &Moment) -> f64;
}

pub fn ms_ahead_of_utc(time: u64) -> i64 {
    (Moment::new(time as f64).minutes_behind_utc() * -60_000.0) as i64
}
