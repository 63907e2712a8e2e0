//! The storage backend for `localStorage`. If the browser blocks it, it reads as empty and rejects
//! writes.

use std::cell::{Cell, LazyCell};

use js_sys::Object;
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, Storage};

use super::js::{self, window};
use super::queue::with_page;
use crate::storage::Backend;
use crate::widget::Input;

pub struct LocalStorage {
    storage: Option<Storage>,
    has_asked_to_persist: bool,
}

impl LocalStorage {
    pub fn new() -> Self {
        let storage = window().local_storage().ok().flatten();
        Self {
            storage: storage.filter(|storage| storage.length().is_ok()),
            has_asked_to_persist: false,
        }
    }

    /// Asks the browser not to evict the site's data. Firefox is skipped because it would prompt
    /// the visitor, whereas the other browsers decide by themselves.
    fn ask_to_persist() {
        let navigator = window().navigator();
        if navigator
            .user_agent()
            .is_ok_and(|name| !name.contains("Firefox/"))
        {
            drop(js::try_call(
                &js::property(&navigator, "storage"),
                "persist",
                &[],
            ));
        }
    }
}

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.storage.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        let is_stored =
            (self.storage.as_ref()).is_some_and(|storage| storage.set_item(key, value).is_ok());
        if is_stored && !std::mem::replace(&mut self.has_asked_to_persist, true) {
            Self::ask_to_persist();
        }
        is_stored
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.storage {
            let _ = storage.remove_item(key);
        }
    }

    /// Lists the keys with `Object.keys`, because each call of `Storage::key` takes time in
    /// proportion to the number of keys.
    fn keys(&self) -> Vec<String> {
        let keys = (self.storage.iter())
            .flat_map(|storage| Object::keys(storage.unchecked_ref::<Object>()).to_vec());
        keys.filter_map(|key| key.as_string()).collect()
    }

    fn key_count(&self) -> usize {
        let count = self
            .storage
            .as_ref()
            .and_then(|storage| storage.length().ok());
        count.unwrap_or(0) as usize
    }

    fn is_blocked(&self) -> bool {
        self.storage.is_none()
    }
}

thread_local! {
    static IS_READ_DUE: Cell<bool> = const { Cell::new(false) };
    /// Schedules the next read. Unlike a timer, a message is not throttled in a hidden tab.
    static CHANNEL: LazyCell<MessageChannel> = const { LazyCell::new(channel) };
}

fn channel() -> MessageChannel {
    let channel = MessageChannel::new().unwrap_throw();
    channel
        .port1()
        .set_onmessage(Some(&js::function(Box::new(|_| {
            IS_READ_DUE.set(false);
            with_page(|page| page.broadcast(&Input::StorageChanged));
        }))));
    channel
}

/// Sends `Input::StorageChanged` to every widget in a later browser task. Several calls before then
/// send it only once.
pub fn continue_scan() {
    if !IS_READ_DUE.replace(true) {
        let _ = CHANNEL.with(|channel| channel.port2().post_message(&JsValue::NULL));
    }
}
