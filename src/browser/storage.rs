use js_sys::Promise;
use leptos::prelude::window;
use store::{Refused, Storage};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::IS_PRESENT;

/// Asks the browser never to clear the site's storage by itself, and tells whether it agreed.
pub async fn persist() -> bool {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"], js_name = persist)]
        fn ask() -> Result<Promise, JsValue>;
    }
    let Ok(answer) = ask() else { return false };
    JsFuture::from(answer).await.is_ok_and(|agreed| agreed.is_truthy())
}

/// `localStorage` or `sessionStorage`. Where the browser blocks it, it is empty and refuses writes.
pub struct WebStorage(Option<web_sys::Storage>);

impl WebStorage {
    /// Shared by every tab, and kept.
    pub fn local() -> Self {
        Self(IS_PRESENT.then(window).and_then(|window| window.local_storage().ok()?))
    }

    /// This tab's own, and kept across a reload.
    pub fn session() -> Self {
        Self(IS_PRESENT.then(window).and_then(|window| window.session_storage().ok()?))
    }
}

impl Storage for WebStorage {
    fn keys(&self, prefix: &str) -> Vec<String> {
        let Some(storage) = &self.0 else { return Vec::new() };
        // Thousands of keys cross from JavaScript much faster as one string.
        let keys = String::from(js_sys::Object::keys(storage).join("\n"));
        keys.lines().filter(|key| key.starts_with(prefix)).map(String::from).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        self.0.as_ref().ok_or(Refused)?.set_item(key, text).map_err(|_| Refused)
    }

    fn remove(&mut self, key: &str) {
        if let Some(storage) = &self.0 {
            _ = storage.remove_item(key);
        }
    }
}
