use crate::storage::Backend;

/// `None` where the browser refuses access.
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(super::window().local_storage().ok().flatten())
    }
}

impl Backend for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.as_ref().is_some_and(|storage| storage.set_item(key, value).is_ok())
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        js_sys::Object::keys(storage).iter().filter_map(|key| key.as_string()).collect()
    }

    fn key_count(&self) -> usize {
        self.0.as_ref().and_then(|storage| storage.length().ok()).unwrap_or(0) as usize
    }

    fn is_blocked(&self) -> bool {
        self.0.is_none()
    }
}
