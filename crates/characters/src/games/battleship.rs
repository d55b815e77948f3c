use battleship::{Level, Report, Side};
use matches::{
    Seat,
    battleship::{Battleship, View},
};

use crate::{Character, HasCharacters, Occasion, Turn};

/// The turns in a row without a hit that are worth a line.
const LONG_RUN: usize = 7;
/// More of them than this, in one game, are no news.
const MAX_LONG_RUNS: usize = 2;
/// The ships that a side must have trailed by, for drawing level to be a comeback.
const DEFICIT: usize = 2;

impl HasCharacters for Battleship {
    fn character(level: Level) -> Character {
        match level {
            Level::Recruit => Character::Pip,
            Level::Easy => Character::Cook,
            Level::Medium => Character::Plumb,
            Level::Hard => Character::Vane,
            Level::Admiral => Character::Admiral,
        }
    }

    fn turns(view: &View, own: Seat) -> Vec<Turn> {
        let Some(battle) = view.battle() else { return Vec::new() };
        let mut tally = Tally { ships: battle.rules().ships().count(), ..Tally::default() };
        battle.turns.iter().map(|turn| tally.add(turn, own.into())).collect()
    }
}

/// The battle so far, for each side.
#[derive(Default)]
struct Tally {
    ships: usize,
    sunk: [usize; 2],
    misses: [usize; 2],
    /// Whether its run of misses has had a line, and how many runs have.
    is_run_noted: [bool; 2],
    noted_runs: [usize; 2],
    has_just_spoken: bool,
    /// Whether it has been far behind, and has not yet drawn level.
    is_trailing: [bool; 2],
}

impl Tally {
    fn add(&mut self, turn: &battleship::Turn, own: Side) -> Turn {
        let (side, is_own) = (turn.side, turn.side == own);
        let is_blow = turn.reports.iter().any(|&(_, report)| report != Report::Miss);
        let mut ship = None;
        for (_, report) in &turn.reports {
            if let Report::Sunk(wreck, _) = report {
                ship = Some(wreck.class());
                self.sunk[side] += 1;
            }
        }
        self.misses[side] = if is_blow { 0 } else { self.misses[side] + 1 };
        self.is_run_noted[side] &= !is_blow;
        self.is_trailing[side.other()] |= self.sunk[side] >= self.sunk[side.other()] + DEFICIT;

        let either = |as_own, as_rival| Some(if is_own { as_own } else { as_rival });
        let occasion = if ship.is_none() {
            // It waits a turn rather than replace a line that has only just been said.
            let is_due = self.misses[side] >= LONG_RUN && !self.is_run_noted[side];
            let is_said = is_due && !self.has_just_spoken && self.noted_runs[side] < MAX_LONG_RUNS;
            self.is_run_noted[side] |= is_said;
            self.noted_runs[side] += usize::from(is_said);
            either(Occasion::OwnMisses, Occasion::RivalMisses).filter(|_| is_said)
        } else if self.is_trailing[side] && self.sunk[side] >= self.sunk[side.other()] {
            self.is_trailing[side] = false;
            either(Occasion::OwnComeback, Occasion::RivalComeback)
        } else if self.sunk[side] + 1 == self.ships {
            either(Occasion::RivalLastShip, Occasion::OwnLastShip)
        } else {
            either(Occasion::Gain, Occasion::Loss)
        };
        self.has_just_spoken = occasion.is_some();
        Turn { is_own, is_blow, misses: self.misses[side], occasion, ship }
    }
}
