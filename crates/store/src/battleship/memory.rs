//! What the Admiral has seen of the device's owner.

use battleship::{Memory, Side};
use matches::{Name, Record, battleship::Battleship};
use records::json::{VERSION, read_json, write_json};
use serde::{Deserialize, Serialize};

use crate::{Collection, Flaw, Store, archive::Addition};

/// Early stores have the owner's name after this.
const MEMORY: &str = "wardroom/battleship/memory/";

#[derive(Serialize, Deserialize)]
struct StoredMemory {
    version: u32,
    memory: Memory,
}

fn read(text: &str) -> Result<Memory, Flaw> {
    Ok(read_json(text, |stored: &StoredMemory| stored.version)?.memory)
}

fn write(memory: Memory) -> String {
    write_json(&StoredMemory { version: VERSION, memory })
}

impl Collection {
    pub(crate) const MEMORY: Self = Self::extra(
        "memory",
        |store| vec![write(store.memory())],
        |store, text| {
            let mut memory = store.memory();
            memory.absorb(read(text)?);
            Ok((memory != store.memory())
                .then(|| Addition { key: MEMORY.into(), text: write(memory) }))
        },
    );
}

impl Store {
    /// What the Admiral knows of the owner.
    pub fn memory(&mut self) -> Memory {
        let owner = self.settings().name;
        self.adopt_memory(&owner);
        self.values.read(MEMORY, read).unwrap_or_default()
    }

    /// Makes the Admiral forget everything.
    pub fn forget(&mut self) {
        self.values.keys(MEMORY).iter().for_each(|key| self.values.remove(key));
    }

    /// Shows the Admiral a game that a person has just finished against the computer, and no other.
    pub fn learn(&mut self, Record { game, players, .. }: &Record<Battleship>) {
        let finished = game.battle().filter(|battle| battle.outcome().is_some());
        let (Some(game), Some(_)) = (finished, players.computer()) else { return };
        let mut memory = self.memory();
        let turns = game.turns().iter().filter(|turn| turn.side == Side::Home);
        let hunt: Vec<_> = turns.flat_map(|turn| &turn.reports).map(|&(cell, _)| cell).collect();
        memory.see_fleet(game.fleet(Side::Home));
        memory.see_hunt(game.rules(), &hunt);
        self.values.write(MEMORY, write(memory));
    }

    /// Takes over what was kept under the owner's name, which a change of name would leave behind.
    pub(crate) fn adopt_memory(&mut self, owner: &Name) {
        let key = [MEMORY, owner.or("")].concat();
        if !owner.is_blank()
            && let Some(mut memory) = self.values.read(&key, read)
        {
            memory.absorb(self.values.read(MEMORY, read).unwrap_or_default());
            self.values.write(MEMORY, write(memory));
            if self.values.is_saved(MEMORY) {
                self.values.remove(&key);
            }
        }
    }
}
