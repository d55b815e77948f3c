//! Text under keys, where neither a refused write nor an unreadable value loses anything.

use std::collections::HashMap;

use serde::Deserialize;
use thiserror::Error;

use crate::Timestamp;

/// The format version that is written, and the newest that can be read.
pub(crate) const VERSION: u32 = 1;

/// Where an unreadable value goes when its own key is needed.
const ASIDE: &str = "wardroom/aside/";

/// A value that can be rebuilt from the others, and so gives way when they need its room.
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

/// Why a stored value cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Flaw {
    /// It is cut short, altered, or describes an illegal game, for this reason.
    #[error("{0}")]
    Damaged(String),
    /// Its format version is one that this build does not know.
    #[error("It comes from a newer version of Wardroom.")]
    Newer,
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

/// Reads JSON, and tells a newer format from a damaged one.
pub(crate) fn read_json<'a, T: Deserialize<'a>>(
    text: &'a str,
    version: fn(&T) -> u32,
) -> Result<T, Flaw> {
    match serde_json::from_str(text) {
        Ok(value) if version(&value) <= VERSION => Ok(value),
        Err(error) if !is_newer(text) => {
            // Its line and column would count from the start of this value, not of any file.
            let cause = error.to_string();
            Err(Flaw::Damaged(cause.split(" at line ").take(1).chain(["."]).collect()))
        }
        _ => Err(Flaw::Newer),
    }
}

pub(crate) fn check_date(date: Timestamp) -> Result<(), Flaw> {
    const YEAR_10000: Timestamp = 253_402_300_800_000;
    if date < YEAR_10000 { Ok(()) } else { Err(Flaw::Damaged("Its date is impossible.".into())) }
}

fn is_newer(text: &str) -> bool {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    serde_json::from_str(text).is_ok_and(|Versioned { version }| version > VERSION)
}

pub(crate) struct Shelf<S> {
    storage: S,
    /// What the storage refused. It is read in place of the stored value.
    unsaved: HashMap<String, String>,
    /// Unreadable values. They stay under their keys, where a newer version may still want them.
    unreadable: HashMap<String, String>,
}

impl<S: Storage> Shelf<S> {
    pub fn new(storage: S) -> Self {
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
            self.set_cache(None);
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

    pub fn cache(&self) -> Option<String> {
        self.storage.get(CACHE)
    }

    pub fn set_cache(&mut self, text: Option<&str>) {
        if text.is_none_or(|text| self.storage.set(CACHE, text).is_err()) {
            self.storage.remove(CACHE);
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
