//! Aiming a turn: the weapon in hand, and the shots laid so far.

use battleship::{Cell, Shot, Weapon};
use leptos::prelude::*;

use super::Bridge;
use crate::browser::rng;

/// A turn is fired as its last shot is aimed. Only a blast that the player has not yet seen, as when
/// aiming by touch, waits for a second tap.
#[derive(Clone, Copy)]
pub struct Gunnery {
    pub bridge: Bridge,
    /// What is in the field for typed cells.
    pub typed: RwSignal<String>,
    weapon: RwSignal<Weapon>,
    aimed: RwSignal<Vec<Shot>>,
}

impl Gunnery {
    pub fn new(bridge: Bridge) -> Self {
        Self {
            bridge,

            typed: RwSignal::default(),
            weapon: RwSignal::new(Weapon::Bomb),
            aimed: RwSignal::default(),
        }
    }

    /// The weapon that the next cell chosen is aimed with.
    pub fn weapon(self) -> Weapon {
        self.weapon.get()
    }

    pub fn aimed(self) -> Vec<Shot> {
        self.aimed.get()
    }

    /// The weapon in hand, or the one that is aimed and waits only to be fired.
    pub fn armed(self) -> Weapon {
        self.waiting().map_or_else(|| self.weapon(), Shot::weapon)
    }

    /// The blast that completes the turn, until the player confirms it.
    pub fn waiting(self) -> Option<Shot> {
        self.aimed().last().copied().filter(|_| self.still_to_aim() == 0)
    }

    /// How many shots of this turn are still to be aimed.
    pub fn still_to_aim(self) -> usize {
        self.bridge.game().shots_due(self.bridge.viewer()).saturating_sub(self.aimed.read().len())
    }

    /// Takes up a weapon. A special one takes the place of any other aimed this turn.
    pub fn choose(self, weapon: Weapon) {
        if !self.bridge.can_fire() || !self.bridge.game().arsenal(self.bridge.viewer()).has(weapon)
        {
            return;
        }
        self.bridge.set_refusal(None);
        if weapon != Weapon::Bomb || self.waiting().is_some() {
            self.aimed.write().retain(|shot| shot.weapon() == Weapon::Bomb);
        }
        if weapon == Weapon::Blitz {
            self.weapon.set(Weapon::Bomb);
            self.aimed.write().push(Shot::blitz(self.bridge.game().rules().size(), &mut rng()));
        } else {
            self.weapon.set(weapon);
        }
    }

    /// Takes back everything aimed.
    pub fn stand_down(self) {
        self.hold(Vec::new());
    }

    /// A click, tap or key on a cell, whose blast the player may have seen previewed. Tells whether
    /// it did anything.
    pub fn tap(self, cell: Cell, previewed: bool) -> bool {
        let aimed = self.aimed();
        let chosen = aimed.iter().copied().find(|shot| shot.target() == Some(cell));
        match (chosen, self.waiting()) {
            (Some(chosen), waiting) if waiting != Some(chosen) => {
                self.take_back(chosen);
                true
            }
            (Some(_), _) | (None, Some(Shot::Blitz(_))) => self.fire(&aimed),
            (None, waiting) => {
                if let Some(shot) = waiting {
                    self.take_back(shot);
                }
                self.aim(&[cell], previewed)
            }
        }
    }

    /// Aims at typed cells, or with none fires what is waiting. Tells whether the text was used.
    pub fn order(self, text: &str) -> bool {
        if !self.bridge.can_fire() {
            return self.refuse(&"Not yet: wait for your turn.");
        }
        if text.trim().is_empty() && !self.aimed.read().is_empty() {
            return self.fire(&self.aimed());
        }
        match Cell::parse_list(text).as_deref() {
            Ok(&[cell]) => self.tap(cell, true),
            Ok(cells) => self.aim(cells, true),
            Err(error) => self.refuse(error),
        }
    }

    fn aim(self, cells: &[Cell], previewed: bool) -> bool {
        if !self.bridge.can_fire() {
            return false;
        }
        let (mut aimed, mut weapon) = (self.aimed(), self.weapon());
        let may_fire = previewed || weapon == Weapon::Bomb;
        aimed.extend(
            cells.iter().filter_map(|&cell| std::mem::replace(&mut weapon, Weapon::Bomb).at(cell)),
        );
        let legal = self.bridge.game().check(&aimed);
        if let Err(error) = legal {
            return self.refuse(&error);
        }
        if may_fire && cells.len() == self.still_to_aim() {
            return self.fire(&aimed);
        }
        self.bridge.set_refusal(None);
        self.hold(aimed);
        true
    }

    fn fire(self, shots: &[Shot]) -> bool {
        let fired = self.bridge.fire(shots);
        if fired {
            self.stand_down();
        }
        fired
    }

    fn hold(self, aimed: Vec<Shot>) {
        self.aimed.set(aimed);
        self.weapon.set(Weapon::Bomb);
    }

    fn take_back(self, shot: Shot) {
        self.bridge.set_refusal(None);
        self.aimed.write().retain(|&aimed| aimed != shot);
        if shot.weapon() != Weapon::Bomb {
            self.weapon.set(shot.weapon());
        }
    }

    fn refuse(self, reason: &dyn ToString) -> bool {
        self.bridge.set_refusal(Some(reason.to_string()));
        false
    }
}
