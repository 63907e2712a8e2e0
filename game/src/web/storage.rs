//! What the wasm asks of `site-gen/browser/storage.js`.

use wasm_bindgen::prelude::*;

use crate::storage::Backend;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "object")]
    pub type BrowserStorage;

    #[wasm_bindgen(method)]
    fn read(this: &BrowserStorage, key: &str) -> Option<String>;

    #[wasm_bindgen(method)]
    fn write(this: &BrowserStorage, key: &str, value: &str) -> bool;

    #[wasm_bindgen(method)]
    fn delete(this: &BrowserStorage, key: &str);

    #[wasm_bindgen(method)]
    fn list(this: &BrowserStorage) -> Vec<String>;

    #[wasm_bindgen(method)]
    fn count(this: &BrowserStorage) -> usize;

    #[wasm_bindgen(method, js_name = isRefused)]
    fn is_refused(this: &BrowserStorage) -> bool;
}

impl Backend for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.read(key)
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.write(key, value)
    }

    fn remove(&mut self, key: &str) {
        self.delete(key);
    }

    fn keys(&self) -> Vec<String> {
        self.list()
    }

    fn key_count(&self) -> usize {
        self.count()
    }

    fn is_blocked(&self) -> bool {
        self.is_refused()
    }
}
