use serde::{Deserialize, Serialize};

use crate::{Cell, Fleet, NotationError, Rules};

/// The fleets that are kept, and the hunts. Older ones would count for next to nothing.
const MAX_KEPT: usize = 40;

/// What the Admiral has seen of one player. It serialises, to be kept between runs.
///
/// A game teaches only about others with the same board and ships.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Memory {
    fleets: Vec<Fleet>,
    hunts: Vec<(Rules, Vec<Cell>)>,
}

impl Memory {
    /// Adds a fleet that the player laid.
    pub fn see_fleet(&mut self, fleet: &Fleet) {
        keep(&mut self.fleets, *fleet);
    }

    /// Adds the cells that the player fired at in one game, in order.
    pub fn see_hunt(&mut self, rules: Rules, cells: &[Cell]) {
        let mut hunt = Vec::new();
        for &cell in cells {
            if rules.size().contains(cell) && !hunt.contains(&cell) {
                hunt.push(cell);
            }
        }
        if !hunt.is_empty() {
            keep(&mut self.hunts, (rules, hunt));
        }
    }

    /// Adds what another memory has and this one lacks, as the older part.
    pub fn absorb(&mut self, other: Self) {
        absorb(&mut self.fleets, other.fleets);
        absorb(&mut self.hunts, other.hunts);
    }

    /// The rules of the last fleet that it saw.
    pub fn last_rules(&self) -> Option<Rules> {
        self.fleets.last().map(Fleet::rules)
    }

    /// The fleets that bear on a game under `rules`, oldest first.
    pub(crate) fn fleets(&self, rules: Rules) -> impl Iterator<Item = &Fleet> {
        self.fleets.iter().filter(move |fleet| fleet.rules().is_same_war(rules))
    }

    /// The hunts that bear on a game under `rules`, oldest first.
    pub(crate) fn hunts(&self, rules: Rules) -> impl Iterator<Item = &[Cell]> {
        self.hunts.iter().filter(move |(own, _)| own.is_same_war(rules)).map(|(_, hunt)| &hunt[..])
    }
}

fn keep<T>(list: &mut Vec<T>, item: T) {
    if list.len() == MAX_KEPT {
        list.remove(0);
    }
    list.push(item);
}

/// A repeat is a habit, so each item of `list` stands for only one of its like in `older`.
fn absorb<T: PartialEq>(list: &mut Vec<T>, mut older: Vec<T>) {
    for item in &*list {
        older.iter().position(|other| other == item).map(|at| older.remove(at));
    }
    older.append(list);
    *list = older.split_off(older.len().saturating_sub(MAX_KEPT));
}

/// Each fleet and hunt as text, after its rules.
#[derive(Serialize, Deserialize)]
struct Written {
    fleets: Vec<(Rules, String)>,
    hunts: Vec<(Rules, String)>,
}

impl From<Memory> for Written {
    fn from(Memory { fleets, hunts }: Memory) -> Self {
        Self {
            fleets: fleets.iter().map(|fleet| (fleet.rules(), fleet.to_string())).collect(),
            hunts: hunts.iter().map(|(rules, hunt)| (*rules, Cell::join(hunt))).collect(),
        }
    }
}

impl TryFrom<Written> for Memory {
    type Error = NotationError;

    fn try_from(Written { fleets, hunts }: Written) -> Result<Self, NotationError> {
        let mut memory = Self::default();
        for (rules, fleet) in fleets {
            memory.see_fleet(&Fleet::parse(rules, &fleet)?);
        }
        for (rules, hunt) in hunts {
            memory.see_hunt(rules, &Cell::parse_list(&hunt)?);
        }
        Ok(memory)
    }
}
