//! What the Admiral has seen of each player.

use battleship::{Memory, Side};
use serde::{Deserialize, Serialize};

use crate::{
    Flaw, Logbook, Name, Players, Storage, Table,
    shelf::{VERSION, read_json},
};

#[derive(Serialize, Deserialize)]
struct StoredMemory {
    version: u32,
    memory: Memory,
}

fn key(player: &Name) -> String {
    ["wardroom/battleship/memory/", player.or("")].concat()
}

impl<S: Storage> Logbook<S> {
    /// What the Admiral knows of the player of this name.
    pub fn memory(&mut self, player: &Name) -> Memory {
        fn parse(text: &str) -> Result<Memory, Flaw> {
            Ok(read_json(text, |stored: &StoredMemory| stored.version)?.memory)
        }
        self.shelf.read(&key(player), parse).unwrap_or_default()
    }

    /// Makes the Admiral forget this player.
    pub fn forget(&mut self, player: &Name) {
        self.shelf.remove(&key(player));
    }

    /// Shows the Admiral a game that a person has just finished against the computer, and no other.
    pub fn learn(&mut self, table: &Table) {
        let finished = table.game().filter(|game| game.outcome().is_some());
        let (Players::Solo { name: player, .. }, Some(game)) = (&table.terms.players, finished)
        else {
            return;
        };
        let mut stored = StoredMemory { version: VERSION, memory: self.memory(player) };
        let turns = game.turns().iter().filter(|turn| turn.side == Side::Home);
        let hunt: Vec<_> = turns.flat_map(|turn| &turn.reports).map(|&(cell, _)| cell).collect();
        stored.memory.see_fleet(game.fleet(Side::Home));
        stored.memory.see_hunt(game.rules(), &hunt);
        self.shelf.write(&key(player), serde_json::to_string(&stored).unwrap_or_default());
    }
}
