//! Aiming a turn of Battleship: the weapon in hand, and the shots laid so far.

use std::mem;

use battleship::{Arsenal, Briefing, Cell, Labels, PlayError, Shot, Side, Weapon};
use matches::{Refusal, Violation, battleship::BattleView};

/// The turn to fire, once it is whole.
type Aimed = Result<Option<Vec<Shot>>, Refusal>;

/// A single shot is fired as it is aimed, but a blast that the player has not yet seen, as when aiming
/// by touch, waits for a second tap. A salvo waits to be looked over, unless it was typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Aim {
    briefing: Briefing,
    arsenal: Arsenal,
    weapon: Weapon,
    shots: Vec<Shot>,
}

impl Aim {
    /// The start of this side's next turn.
    pub fn new(battle: &BattleView, side: Side) -> Self {
        let (briefing, arsenal) = (battle.briefings[side].clone(), battle.arsenals[side].clone());
        Self { briefing, arsenal, weapon: Weapon::Bomb, shots: Vec::new() }
    }

    /// What has been done so far, to be put back after a reload.
    pub fn sketch(&self) -> (Weapon, Vec<Shot>) {
        (self.weapon, self.shots.clone())
    }

    /// Goes on from a [`Aim::sketch`] of this same turn.
    pub fn restore(&mut self, sketch: (Weapon, Vec<Shot>)) {
        (self.weapon, self.shots) = sketch;
    }

    /// The weapon that the next cell chosen is aimed with.
    pub const fn weapon(&self) -> Weapon {
        self.weapon
    }

    /// The shots aimed so far.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// How many shots of this turn are still to be aimed.
    pub fn still_to_aim(&self) -> usize {
        self.briefing.shots().saturating_sub(self.shots.len())
    }

    /// The weapon in hand, or the one that is aimed and waits only to be fired.
    pub fn armed(&self) -> Weapon {
        self.waiting().map_or(self.weapon, Shot::weapon)
    }

    /// The special weapon that this turn uses, aimed yet or not; or else the bomb.
    pub fn special(&self) -> Weapon {
        let mut weapons = self.shots.iter().map(|shot| shot.weapon()).chain([self.weapon]);
        weapons.find(|&weapon| weapon != Weapon::Bomb).unwrap_or(Weapon::Bomb)
    }

    /// Takes up a weapon, if it is held. A special one takes the place of any other aimed this turn.
    pub fn choose(&mut self, weapon: Weapon) {
        if !self.arsenal.has(weapon) {
            return;
        }
        if weapon != Weapon::Bomb || self.waiting().is_some() {
            self.shots.retain(|shot| shot.weapon() == Weapon::Bomb);
        }
        // In a whole salvo, it takes the place of the last bomb.
        if weapon != Weapon::Bomb && self.still_to_aim() == 0 {
            self.shots.pop();
        }
        self.weapon = if weapon == Weapon::Blitz { Weapon::Bomb } else { weapon };
        // The match draws where it falls, so any cells will do.
        let blitz = Cell::new(0, 0).map(|cell| Shot::Blitz([cell; 5]));
        self.shots.extend(blitz.filter(|_| weapon == Weapon::Blitz));
    }

    /// Takes back everything aimed.
    pub fn stand_down(&mut self) {
        (self.weapon, self.shots) = (Weapon::Bomb, Vec::new());
    }

    /// The turn, once all of it is aimed.
    pub fn whole(&self) -> Option<Vec<Shot>> {
        (self.still_to_aim() == 0).then(|| self.shots.clone())
    }

    /// Whether the turn has more than one shot.
    pub fn is_salvo(&self) -> bool {
        self.briefing.shots() > 1
    }

    /// A click, tap or key on a cell, whose blast the player may have seen previewed.
    pub fn tap(&mut self, cell: Cell, previewed: bool) -> Aimed {
        let is_seen = !self.is_salvo() && (previewed || self.armed() == Weapon::Bomb);
        self.point_at(cell, is_seen)
    }

    /// Aims at typed cells, or with none fires what is aimed.
    pub fn type_cells(&mut self, text: &str, labels: Labels) -> Aimed {
        if text.trim().is_empty() && !self.shots.is_empty() {
            return Ok(Some(self.shots.clone()));
        }
        match labels.parse_list(text)?[..] {
            [cell] => self.point_at(cell, true),
            ref cells => self.add(cells, true),
        }
    }

    /// The blast that is the whole turn, until the player confirms it.
    fn waiting(&self) -> Option<Shot> {
        self.shots.last().copied().filter(|_| !self.is_salvo())
    }

    fn point_at(&mut self, cell: Cell, is_seen: bool) -> Aimed {
        let chosen = self.shots.iter().copied().find(|shot| shot.target() == Some(cell));
        match (chosen, self.waiting()) {
            (Some(chosen), None) => {
                self.take_back(chosen);
                Ok(None)
            }
            (Some(_), _) | (None, Some(Shot::Blitz(_))) => Ok(self.whole()),
            (None, None) if self.still_to_aim() == 0 => Err(Violation::AllShotsAimed.into()),
            (None, waiting) => {
                if let Some(shot) = waiting {
                    self.take_back(shot);
                }
                self.add(&[cell], is_seen)
            }
        }
    }

    fn add(&mut self, cells: &[Cell], is_seen: bool) -> Aimed {
        if cells.len() > self.still_to_aim() {
            return Err(Refusal::illegal(PlayError::ShotCount(self.briefing.shots())));
        }
        let (mut shots, mut weapon) = (self.shots.clone(), self.weapon);
        for &cell in cells {
            self.briefing.chart().check_target(cell)?;
            if shots.iter().any(|shot| shot.target() == Some(cell)) {
                return Err(Violation::AimedTwice(cell).into());
            }
            shots.extend(mem::replace(&mut weapon, Weapon::Bomb).at(cell));
        }
        if cells.len() == self.still_to_aim() && is_seen {
            return Ok(Some(shots));
        }
        (self.shots, self.weapon) = (shots, weapon);
        Ok(None)
    }

    fn take_back(&mut self, shot: Shot) {
        self.shots.retain(|&aimed| aimed != shot);
        if shot.weapon() != Weapon::Bomb {
            self.weapon = shot.weapon();
        }
    }
}
