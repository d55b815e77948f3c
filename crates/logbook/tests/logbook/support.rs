use std::{cell::RefCell, collections::BTreeMap, rc::Rc, time::Duration};

use battleship::{Fleet, Level, Rules, Side};
use logbook::{Logbook, Name, Players, Refused, Stage, Storage, Table, Terms};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub const SETTINGS: &str = "wardroom/settings";

/// One browser's storage. Its clones are its tabs.
#[derive(Clone)]
pub struct Browser {
    items: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<RefCell<usize>>,
}

impl Browser {
    pub fn new() -> Self {
        Self { items: Rc::default(), quota: Rc::new(usize::MAX.into()) }
    }

    pub fn tab(&self) -> Logbook<Self> {
        Logbook::new(self.clone())
    }

    pub fn items(&self) -> BTreeMap<String, String> {
        self.items.borrow().clone()
    }

    pub fn put(&self, key: &str, text: &str) {
        self.items.borrow_mut().insert(key.into(), text.into());
    }

    /// Leaves room for only this many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        *self.quota.borrow_mut() = self.used() + bytes;
    }

    fn used(&self) -> usize {
        self.items.borrow().values().map(String::len).sum()
    }
}

impl Storage for Browser {
    fn keys(&self, prefix: &str) -> Vec<String> {
        self.items.borrow().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.items.borrow().get(key).cloned()
    }

    fn set(&mut self, key: &str, text: &str) -> Result<(), Refused> {
        if self.used() + text.len() - self.get(key).map_or(0, |old| old.len())
            > *self.quota.borrow()
        {
            return Err(Refused);
        }
        self.put(key, text);
        Ok(())
    }

    fn remove(&mut self, key: &str) {
        self.items.borrow_mut().remove(key);
    }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn solo(rules: Rules) -> Terms {
    Terms::new(rules, Players::Solo { name: Name::clipped("Zoë"), level: Level::Medium })
}

/// A battle about to begin. The seed is also its date.
pub fn started(terms: Terms, seed: u64) -> Table {
    let rng = &mut rng(seed);
    let mut table = Table::new(terms, seed, rng).unwrap();
    while table.game().is_none() {
        let fleet = Fleet::shuffle(table.terms.rules, rng).unwrap();
        table.deploy(fleet, |terms| Fleet::shuffle(terms.rules, rng)).unwrap();
    }
    table
}

/// Plays on for at most this many turns, three seconds each, with Hard at home and Easy away.
pub fn play(table: &mut Table, turns: usize) {
    let Stage::Battle(battle) = &mut table.stage else { panic!("the battle has not begun") };
    let rng = &mut rng(table.date);
    for _ in 0..turns {
        let Some(side) = battle.game.to_move() else { break };
        let level = if side == Side::Home { Level::Hard } else { Level::Easy };
        battle.clock += Duration::from_secs(3);
        battle.game.fire(&level.aim(&battle.game.briefing(side), rng), battle.clock).unwrap();
    }
}

pub fn finished(seed: u64) -> Table {
    let mut table = started(solo(Rules::default()), seed);
    play(&mut table, usize::MAX);
    table
}

/// A browser that holds the finished games of these seeds.
pub fn browser_with(seeds: impl IntoIterator<Item = u64>) -> Browser {
    let browser = Browser::new();
    for seed in seeds {
        browser.tab().save(&mut finished(seed)).unwrap();
    }
    browser
}
