use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    Flaw, GameId, Health, Kept, Settings, Stage, Storage, Table,
    shelf::{Shelf, VERSION, read_json},
};

const SETTINGS: &str = "wardroom/settings";

#[derive(Serialize, Deserialize)]
struct StoredSettings {
    version: u32,
    settings: Settings,
}

/// Everything that the app keeps in a [`Storage`].
///
/// It caches nothing, so it always sees what other tabs have written. It never fails: what cannot be
/// read is set aside, what cannot be written is held in memory, and [`Logbook::health`] tells of both.
pub struct Logbook<S> {
    pub(crate) shelf: Shelf<S>,
}

impl<S: Storage> Logbook<S> {
    /// The logbook kept in `storage`.
    pub fn new(storage: S) -> Self {
        Self { shelf: Shelf::new(storage) }
    }

    /// The settings.
    pub fn settings(&mut self) -> Settings {
        fn parse(text: &str) -> Result<Settings, Flaw> {
            Ok(read_json(text, |stored: &StoredSettings| stored.version)?.settings)
        }
        self.shelf.read(SETTINGS, parse).unwrap_or_default()
    }

    /// Changes the settings as they are stored now, and returns them.
    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) -> Settings {
        let mut stored = StoredSettings { version: VERSION, settings: self.settings() };
        change(&mut stored.settings);
        self.shelf.write(SETTINGS, serde_json::to_string(&stored).unwrap_or_default());
        stored.settings
    }

    /// One game of Battleship, finished or not.
    pub fn table(&mut self, id: GameId) -> Option<Table> {
        self.game(id)
    }

    /// The unfinished games of Battleship, last played first.
    pub fn unfinished(&mut self) -> Vec<Table> {
        self.open_games()
    }

    /// Puts a stored battle's clock forward to `clock`, and returns what it then shows. This is no
    /// move, so it never overtakes another tab, and a tab that is behind changes nothing.
    pub fn advance_clock(&mut self, id: GameId, clock: Duration) -> Duration {
        let Some(mut table) = self.table(id).filter(|table| table.outcome().is_none()) else {
            return clock;
        };
        let Stage::Battle(battle) = &mut table.stage else { return clock };
        if battle.clock >= clock {
            return battle.clock;
        }
        battle.clock = clock;
        self.shelf.write(&format!("{}{id}", Table::OPEN), table.write());
        clock
    }

    /// What has gone wrong so far.
    pub fn health(&self) -> Health {
        self.shelf.health()
    }

    /// The values that are set aside, as a JSON object from each key to its exact text.
    pub fn export_set_aside(&self) -> String {
        serde_json::to_string(self.shelf.set_aside()).unwrap_or_default()
    }

    /// Deletes the values that are set aside.
    pub fn delete_set_aside(&mut self) {
        self.shelf.delete_set_aside();
    }
}
