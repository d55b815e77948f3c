use std::{cell::RefCell, collections::BTreeMap, rc::Rc, time::Duration};

use battleship::{Fleet, Level, Rules, Side};
use matches::{
    Game, Name, Players, Record, Seat,
    battleship::{Action, Battleship, Placing, Seating},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use store::{Refused, SavedMatch, Storage, Store};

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

    pub fn tab(&self) -> Store {
        Store::new(self.clone())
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

pub type Battle = SavedMatch<Battleship>;

pub fn solo(rules: Rules) -> Record<Battleship> {
    let players = Players::solo(Name::clipped("Zoë"), Seat(0), Level::Medium);
    Record::new(Battleship::new(rules, Seating::Pass).unwrap(), players)
}

pub fn friends() -> Record<Battleship> {
    Record {
        players: Players::friends(["Zoë", "  "].map(Name::clipped)), ..solo(Rules::default())
    }
}

/// A battle about to begin. The seed is also its date.
pub fn started(record: Record<Battleship>, seed: u64) -> Battle {
    let rng = &mut rng(seed);
    let mut saved = SavedMatch::new(record, seed, rng);
    for side in Side::BOTH {
        let fleet = Fleet::shuffle(saved.record.game.rules, rng).unwrap();
        saved.record.game.place(side, Placing::Ready(fleet)).unwrap();
    }
    saved
}

/// Plays on for at most this many turns, three seconds each, with Hard at home and Easy away.
pub fn play(saved: &mut Battle, turns: usize) {
    let (Record { game, clock, .. }, rng) = (&mut saved.record, &mut rng(saved.date));
    for _ in 0..turns {
        let Some(&seat) = game.to_act().first() else { break };
        let level = if seat == Seat(0) { Level::Hard } else { Level::Easy };
        let shots = level.aim(&game.battle().unwrap().briefing(seat.into()), rng);
        clock.charge(seat, Duration::from_secs(3));
        game.apply(seat, Action::Fire(shots), clock.elapsed(), rng).unwrap();
    }
}

pub fn finished(seed: u64) -> Battle {
    let mut saved = started(solo(Rules::default()), seed);
    play(&mut saved, usize::MAX);
    saved
}

/// A browser that holds the finished games of these seeds.
pub fn browser_with(seeds: impl IntoIterator<Item = u64>) -> Browser {
    let browser = Browser::new();
    for seed in seeds {
        browser.tab().save(&mut finished(seed)).unwrap();
    }
    browser
}
