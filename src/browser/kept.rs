//! What a tab keeps for itself through a reload: a half-made move, or a view. Where the browser
//! blocks this, a reload loses only that.

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use store::Storage;

use super::storage::WebStorage;

const PRIVATE: &str = "private/";
const SESSION: &str = "session";

pub fn recall<T: DeserializeOwned>(name: &str) -> Option<T> {
    serde_json::from_str(&WebStorage::session().get(&key(name))?).ok()
}

pub fn keep(name: &str, value: &impl Serialize) {
    _ = WebStorage::session().set(&key(name), &serde_json::to_string(value).unwrap_or_default());
}

/// A signal that starts as it was left, or else as `first`.
pub fn signal<T>(name: String, first: T) -> RwSignal<T>
where
    T: Serialize + DeserializeOwned + Send + Sync + 'static,
{
    let signal = RwSignal::new(recall(&name).unwrap_or(first));
    Effect::new(move || keep(&name, &*signal.read()));
    signal
}

/// Has all whose names start so deleted when the player's session ends.
pub fn make_private(prefix: &str) {
    keep(&[PRIVATE, prefix].concat(), &());
}

/// Deletes what is private, if it dates from another session than this.
pub fn enter_session(session: u32) {
    let mut storage = WebStorage::session();
    if recall(SESSION).unwrap_or(0) == session {
        return;
    }
    for mark in storage.keys(&key(PRIVATE)) {
        for private in storage.keys(&mark.replacen(PRIVATE, "", 1)) {
            storage.remove(&private);
        }
        storage.remove(&mark);
    }
    keep(SESSION, &session);
}

fn key(name: &str) -> String {
    ["wardroom/kept/", name].concat()
}
