use records::json::{VERSION, read_json, write_json};
use serde::{Deserialize, Serialize};

use crate::{Flaw, Health, Settings, Storage, key_values::KeyValues};

pub(crate) const SETTINGS: &str = "wardroom/settings";

#[derive(Serialize, Deserialize)]
struct StoredSettings {
    version: u32,
    settings: Settings,
}

impl Settings {
    pub(crate) fn read(text: &str) -> Result<Self, Flaw> {
        Ok(read_json(text, |stored: &StoredSettings| stored.version)?.settings)
    }

    pub(crate) fn write(&self) -> String {
        write_json(&StoredSettings { version: VERSION, settings: self.clone() })
    }
}

/// Everything that the app keeps in a [`Storage`].
///
/// It caches nothing, so it always sees what other tabs have written. It never fails: what cannot be
/// read is set aside, what cannot be written is held in memory, and [`Store::health`] tells of both.
pub struct Store {
    pub(crate) values: KeyValues,
    /// The settings until any are stored.
    pub defaults: Settings,
}

impl Store {
    /// The store kept in `storage`.
    pub fn new(storage: impl Storage + 'static) -> Self {
        Self { values: KeyValues::new(Box::new(storage)), defaults: Settings::default() }
    }

    /// The settings.
    pub fn settings(&mut self) -> Settings {
        let stored = self.values.read(SETTINGS, Settings::read);
        stored.unwrap_or_else(|| self.defaults.clone()).following(&self.defaults)
    }

    /// Changes the settings as they are stored now, and returns them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        let mut settings = self.settings();
        self.adopt_memory(&settings.name);
        let offered = settings.rules;
        change(&mut settings);
        settings.rules_follow_language &= settings.rules == offered;
        self.values.write(SETTINGS, settings.write());
        settings
    }

    /// Whether the player has something to lose: a finished game, daily battle or puzzle.
    pub fn has_results(&mut self) -> bool {
        self.values.keys("wardroom/").iter().any(|key| key.contains("/done/"))
            || self.course().solved > 0
            || self.has_dailies()
            || !self.finished_puzzles().is_empty()
    }

    /// What has gone wrong so far.
    pub fn health(&self) -> Health {
        self.values.health()
    }

    /// The values that are set aside, as a JSON object from each key to its exact text.
    pub fn export_set_aside(&self) -> String {
        write_json(self.values.set_aside())
    }

    /// Deletes the values that are set aside.
    pub fn delete_set_aside(&mut self) {
        self.values.delete_set_aside();
    }
}
