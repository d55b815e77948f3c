//! Text under keys, where neither a refused write nor an unreadable value loses anything.

use std::collections::HashMap;

use records::json::is_newer;

use crate::Flaw;

/// Where an unreadable value goes when its own key is needed.
const ASIDE: &str = "wardroom/aside/";

/// Starts the keys of values that can be rebuilt from the others, and so give way to them.
const CACHE: &str = "wardroom/cache";

/// The storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Refused;

/// A place that keeps text under keys, and that other tabs may change at any moment.
pub trait Storage {
    /// Every key that starts with `prefix`.
    fn keys(&self, prefix: &str) -> Vec<String>;
    /// The text under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores `text` under `key`.
    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused>;
    /// Deletes `key`.
    fn remove(&mut self, key: &str);
}

/// What the player should be told about their stored data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Health {
    /// Something is held only in memory, because the storage refused it.
    pub unsaved: bool,
    /// How many damaged values are set aside.
    pub damaged: usize,
    /// How many values from a newer version are set aside.
    pub newer: usize,
}

pub(crate) struct KeyValues {
    storage: Box<dyn Storage>,
    /// What the storage refused. It is read in place of the stored value.
    unsaved: HashMap<String, String>,
    /// Unreadable values. They stay under their keys, where a newer version may still want them.
    unreadable: HashMap<String, String>,
}

impl KeyValues {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        let moved = storage.keys(ASIDE).into_iter();
        let unreadable =
            moved.filter_map(|key| storage.get(&key).map(|text| (key, text))).collect();
        Self { storage, unsaved: HashMap::new(), unreadable }
    }

    pub fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.storage.keys(prefix);
        keys.retain(|key| self.is_saved(key));
        keys.extend(self.unsaved.keys().filter(|key| key.starts_with(prefix)).cloned());
        keys
    }

    /// The value under `key`. One that `parse` refuses is set aside, and reads as missing.
    pub fn read<T>(&mut self, key: &str, parse: fn(&str) -> Result<T, Flaw>) -> Option<T> {
        if let Some(text) = self.unsaved.get(key) {
            return parse(text).ok();
        }
        if self.holds_unreadable(key) {
            return None;
        }
        let text = self.storage.get(key)?;
        parse(&text).map_err(|_| self.unreadable.insert(key.into(), text.clone())).ok()
    }

    /// Stores `text`, or else changes nothing. Read the key first, so that its flaws are known.
    pub fn try_write(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        if self.holds_unreadable(key) {
            self.move_aside(key)?;
        }
        if self.storage.set(key, text).is_err() {
            self.clear_caches();
            self.storage.set(key, text)?;
        }
        self.unsaved.remove(key);
        Ok(())
    }

    /// Stores `text`, or else holds it in memory until there is room.
    pub fn write(&mut self, key: &str, text: String) {
        self.unsaved.insert(key.into(), text);
        self.flush();
    }

    /// Offers the storage everything that it refused.
    pub fn flush(&mut self) {
        for (key, text) in self.unsaved.clone() {
            _ = self.try_write(&key, &text);
        }
    }

    /// The text under `key`, readable or not.
    pub fn text(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).cloned().or_else(|| self.storage.get(key))
    }

    pub fn cache(&self, name: &str) -> Option<String> {
        self.storage.get(&format!("{CACHE}/{name}"))
    }

    pub fn set_cache(&mut self, name: &str, text: &str) {
        if self.storage.set(&format!("{CACHE}/{name}"), text).is_err() {
            self.clear_caches();
        }
    }

    pub fn clear_caches(&mut self) {
        for key in self.storage.keys(CACHE) {
            self.storage.remove(&key);
        }
    }

    pub fn is_saved(&self, key: &str) -> bool {
        !self.unsaved.contains_key(key)
    }

    /// Deletes the value under `key`, unless it is set aside.
    pub fn remove(&mut self, key: &str) {
        self.unsaved.remove(key);
        if !self.holds_unreadable(key) {
            self.storage.remove(key);
        }
    }

    pub fn health(&self) -> Health {
        let newer = self.unreadable.values().filter(|text| is_newer(text)).count();
        Health { unsaved: !self.unsaved.is_empty(), damaged: self.unreadable.len() - newer, newer }
    }

    /// Each value that is set aside, by key, exactly as it was found.
    pub const fn set_aside(&self) -> &HashMap<String, String> {
        &self.unreadable
    }

    pub fn delete_set_aside(&mut self) {
        for (key, text) in std::mem::take(&mut self.unreadable) {
            if self.storage.get(&key) == Some(text) {
                self.storage.remove(&key);
            }
        }
    }

    /// Whether `key` is set aside still: another tab may have replaced its value.
    fn holds_unreadable(&mut self, key: &str) -> bool {
        if self.unreadable.get(key).is_some_and(|text| self.storage.get(key).as_ref() != Some(text))
        {
            self.unreadable.remove(key);
        }
        self.unreadable.contains_key(key)
    }

    fn move_aside(&mut self, key: &str) -> Result<(), Refused> {
        let mut aside = format!("{ASIDE}{key}");
        while self.storage.get(&aside).is_some() {
            aside.push('+');
        }
        self.storage.set(&aside, &self.unreadable[key])?;
        if let Some(text) = self.unreadable.remove(key) {
            self.unreadable.insert(aside, text);
        }
        Ok(())
    }
}
