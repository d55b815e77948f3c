//! What the Admiral has seen of each player.

use battleship::{Memory, Side};
use matches::{Name, Record, battleship::Battleship};
use serde::{Deserialize, Serialize};

use crate::{
    Flaw, Store,
    format::{VERSION, read_json, write_json},
};

#[derive(Serialize, Deserialize)]
struct StoredMemory {
    version: u32,
    memory: Memory,
}

fn key(player: &Name) -> String {
    ["wardroom/battleship/memory/", player.or("")].concat()
}

impl Store {
    /// What the Admiral knows of the player of this name.
    pub fn memory(&mut self, player: &Name) -> Memory {
        fn parse(text: &str) -> Result<Memory, Flaw> {
            Ok(read_json(text, |stored: &StoredMemory| stored.version)?.memory)
        }
        self.values.read(&key(player), parse).unwrap_or_default()
    }

    /// Makes the Admiral forget this player.
    pub fn forget(&mut self, player: &Name) {
        self.values.remove(&key(player));
    }

    /// Shows the Admiral a game that a person has just finished against the computer, and no other.
    pub fn learn(&mut self, Record { game, players, .. }: &Record<Battleship>) {
        let finished = game.battle().filter(|battle| battle.outcome().is_some());
        let (Some(game), Some(_)) = (finished, players.computer()) else { return };
        let player = &players.given_name(Side::Home.into());
        let mut stored = StoredMemory { version: VERSION, memory: self.memory(player) };
        let turns = game.turns().iter().filter(|turn| turn.side == Side::Home);
        let hunt: Vec<_> = turns.flat_map(|turn| &turn.reports).map(|&(cell, _)| cell).collect();
        stored.memory.see_fleet(game.fleet(Side::Home));
        stored.memory.see_hunt(game.rules(), &hunt);
        self.values.write(&key(player), write_json(&stored));
    }
}
