use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{
    Flaw, GameId, Health, Settings, Stage, Storage, Table, record,
    shelf::{Shelf, VERSION, read_json},
    sorted_by,
};

const SETTINGS: &str = "wardroom/settings";
// Each game has a key of its own, so that two tabs never write over each other's results.
const OPEN: &str = "wardroom/battleship/open/";
pub(crate) const DONE: &str = "wardroom/battleship/done/";

/// Whether a change to this storage key is a change to this game.
pub fn concerns_game(key: &str, id: GameId) -> bool {
    [OPEN, DONE].iter().any(|prefix| key == format!("{prefix}{id}"))
}

/// A save was refused because another tab has played on. This is where the game now stands.
#[derive(Debug, PartialEq, Eq)]
pub struct Overtaken(pub Box<Table>);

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

    /// One game, finished or not.
    pub fn table(&mut self, id: GameId) -> Option<Table> {
        [DONE, OPEN]
            .iter()
            .find_map(|prefix| self.shelf.read(&format!("{prefix}{id}"), record::read))
    }

    /// The unfinished games, last played first.
    pub fn unfinished(&mut self) -> Vec<Table> {
        let mut tables = Vec::new();
        for key in self.shelf.keys(OPEN) {
            if self.shelf.read(&key.replacen(OPEN, DONE, 1), record::read_entry).is_none() {
                tables.extend(self.shelf.read(&key, record::read));
            }
        }
        sorted_by(tables, |table| (u64::MAX - table.date, table.id))
    }

    /// The game as it now stands, if another tab has played on since `table` was read or saved.
    pub fn newer(&mut self, table: &Table) -> Option<Table> {
        // This runs for every shot, so the stored game is replayed only if it has changed.
        let [open, done] = [OPEN, DONE]
            .map(|prefix| self.shelf.read(&format!("{prefix}{}", table.id), record::read_revision));
        if done.is_none() && open == Some(table.revision) { None } else { self.table(table.id) }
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
        self.shelf.write(&format!("{OPEN}{id}"), record::write(&table));
        clock
    }

    /// Stores a game, unless another tab has played on.
    pub fn save(&mut self, table: &mut Table) -> Result<(), Overtaken> {
        if let Some(stored) = self.newer(table) {
            return Err(Overtaken(Box::new(stored)));
        }
        table.revision = table.revision.wrapping_add(1);
        let finished = table.outcome().is_some();
        let key = format!("{}{}", if finished { DONE } else { OPEN }, table.id);
        self.shelf.write(&key, record::write(table));
        // With the storage full, the last position that did fit is better than nothing.
        if finished && self.shelf.is_saved(&key) {
            self.discard(table.id);
        }
        Ok(())
    }

    /// Deletes an unfinished game.
    pub fn discard(&mut self, id: GameId) {
        self.shelf.remove(&format!("{OPEN}{id}"));
        self.shelf.flush();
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
