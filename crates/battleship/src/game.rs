use std::{cmp::Ordering, time::Duration};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    Arsenal, Briefing, Cell, Chart, Clock, Fleet, Outcome, Rules, Score, Shot, Side, Transcript,
    Turn, Weapon,
    cell_set::CellSet,
    clock::{from_tenths, to_tenths},
};

/// Why a move is refused. A refused move changes nothing, and costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayError {
    /// The two fleets were laid under different rules.
    #[error("The two fleets follow different rules.")]
    DifferentRules,
    /// The game has ended.
    #[error("The battle is over.")]
    Over,
    /// The side to move has no time left: see [`Game::call_time`].
    #[error("Time is up.")]
    OutOfTime,
    /// The cell is outside this game's board.
    #[error("{0} is off the board.")]
    OffBoard(Cell),
    /// The cell was struck before, or is named twice in this turn.
    #[error("{0} has already been fired at.")]
    AlreadyFired(Cell),
    /// The cell is marked as clear water.
    #[error("{0} is clear water: no ship can be next to a sunk one.")]
    ClearWater(Cell),
    /// The turn needs this many shots, and was given another number.
    #[error("This turn takes {0} {noun}.", noun = if *.0 == 1 { "shot" } else { "shots" })]
    ShotCount(usize),
    /// The side does not hold this weapon.
    #[error("You have no {}.", .0.name())]
    NotHeld(Weapon),
    /// A salvo holds more than one special weapon.
    #[error("A salvo takes one special weapon at most.")]
    TwoWeapons,
}

/// A battle: two fleets, and what has happened to them.
///
/// Times are read off the battle's own clock, which starts at zero and which the caller runs and
/// pauses. They are kept to a tenth of a second, and never run backwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    fleets: [Fleet; 2],
    transcript: Transcript,
    /// The time that each side has spent on its turns.
    used: [Duration; 2],
    state: State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum State {
    ToMove(Side),
    Over(Outcome),
}

impl Game {
    /// A battle between these fleets, home first, in which `opener` fires first.
    pub fn new(fleets: [Fleet; 2], opener: Side) -> Result<Self, PlayError> {
        let rules = fleets[Side::Home].rules();
        if fleets[Side::Away].rules() != rules {
            return Err(PlayError::DifferentRules);
        }
        Ok(Self {
            fleets,
            transcript: Transcript::new(rules),
            used: Default::default(),
            state: State::ToMove(opener),
        })
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.fleets[Side::Home].rules()
    }

    /// The side's own ships.
    pub fn fleet(&self, side: Side) -> &Fleet {
        &self.fleets[side]
    }

    /// All of it that both sides know.
    pub const fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    /// What the side knows of its enemy's waters.
    pub fn chart(&self, side: Side) -> &Chart {
        self.transcript.chart(side)
    }

    /// The side's weapons.
    pub fn arsenal(&self, side: Side) -> &Arsenal {
        self.transcript.arsenal(side)
    }

    /// The side's shots and hits.
    pub fn score(&self, side: Side) -> Score {
        self.transcript.score(side)
    }

    /// Every turn so far, oldest first.
    pub fn turns(&self) -> &[Turn] {
        self.transcript.turns()
    }

    /// Whose turn it is, unless the game is over.
    pub const fn to_move(&self) -> Option<Side> {
        match self.state {
            State::ToMove(side) => Some(side),
            State::Over(_) => None,
        }
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        match self.state {
            State::ToMove(_) => None,
            State::Over(outcome) => Some(outcome),
        }
    }

    /// The time of the last thing that happened.
    pub fn elapsed(&self) -> Duration {
        self.used[0] + self.used[1]
    }

    /// The time that the side has left at `now`, if there is a limit.
    pub fn time_left(&self, side: Side, now: Duration) -> Option<Duration> {
        self.rules().clock().left(side, self.used_at(now))
    }

    /// How many shots the side's next turn takes.
    pub fn shots_due(&self, side: Side) -> usize {
        self.transcript.shots_due(side)
    }

    /// All that the side may know when it aims.
    pub fn briefing(&self, side: Side) -> Briefing {
        self.transcript.briefing(side)
    }

    /// Whether the side to move may fire these shots, as the whole of its turn or as part of it.
    pub fn check(&self, shots: &[Shot]) -> Result<(), PlayError> {
        let side = self.to_move().ok_or(PlayError::Over)?;
        if shots.len() > self.shots_due(side) {
            return Err(PlayError::ShotCount(self.shots_due(side)));
        }
        if shots.iter().filter(|shot| shot.weapon() != Weapon::Bomb).count() > 1 {
            return Err(PlayError::TwoWeapons);
        }
        let mut aimed = CellSet::default();
        for &shot in shots {
            if !self.arsenal(side).has(shot.weapon()) {
                return Err(PlayError::NotHeld(shot.weapon()));
            }
            match shot {
                Shot::Bomb(target) | Shot::Missile(target) | Shot::Nuke(target) => {
                    self.claim(target, &mut aimed)?;
                    self.chart(side).check_target(target)?;
                }
                Shot::Blitz(cells) => {
                    let mut fallen = CellSet::default();
                    cells.iter().try_for_each(|&cell| self.claim(cell, &mut fallen))?;
                }
            }
        }
        Ok(())
    }

    /// Plays the turn of the side to move, at the time `now`.
    pub fn fire(&mut self, shots: &[Shot], now: Duration) -> Result<(), PlayError> {
        let side = self.to_move().ok_or(PlayError::Over)?;
        self.check(shots)?;
        if shots.len() != self.shots_due(side) {
            return Err(PlayError::ShotCount(self.shots_due(side)));
        }
        self.take_turn(side, shots, now)
    }

    /// The side to move lets its turn go by at the time `now`. The turn has no shots.
    pub fn pass(&mut self, now: Duration) -> Result<(), PlayError> {
        self.take_turn(self.to_move().ok_or(PlayError::Over)?, &[], now)
    }

    /// This game with recorded moves played on by `play`.
    ///
    /// Early records counted a salvo's misses in the order of aiming, and may use a weapon that was
    /// earned only so. If `play` fails, it is tried once more with that count.
    pub fn follow_record<E>(self, play: impl Fn(Self) -> Result<Self, E>) -> Result<Self, E> {
        let mut early = self.clone();
        early.transcript.counts_in_order = true;
        play(self).or_else(|error| play(early).map_err(|_| error))
    }

    /// This game as it began.
    pub(crate) fn opening(&self) -> Option<Self> {
        let mut start = Self::new(self.fleets, self.turns().first()?.side).ok()?;
        start.transcript.counts_in_order = self.transcript.counts_in_order;
        Some(start)
    }

    /// Plays a turn that is known to be legal, unless its time has run out.
    pub(crate) fn take_turn(
        &mut self,
        side: Side,
        shots: &[Shot],
        now: Duration,
    ) -> Result<(), PlayError> {
        self.run_clock_to(side, now)?;
        let (at, enemy) = (self.elapsed(), &self.fleets[side.other()]);
        let next =
            self.transcript.add_turn(side, shots, at, |chart, cell| chart.strike(enemy, cell));
        self.state = next.map_or(State::Over(Outcome::Conquest(side)), State::ToMove);
        Ok(())
    }

    /// Ends the game in the other side's favour, whoever is to move.
    pub fn resign(&mut self, side: Side, now: Duration) -> Result<(), PlayError> {
        self.run_clock_to(self.to_move().ok_or(PlayError::Over)?, now)?;
        self.state = State::Over(Outcome::Resignation(side.other()));
        Ok(())
    }

    /// Ends the game if its time has run out by `now`, and tells whether it did.
    pub fn call_time(&mut self, now: Duration) -> bool {
        let Some(side) =
            self.to_move().filter(|&side| self.time_left(side, now) == Some(Duration::ZERO))
        else {
            return false;
        };
        let last_of_it = self.time_left(side, self.elapsed()).unwrap_or_default();
        self.used[side] += last_of_it;
        let lead = self.score(Side::Home).hits.cmp(&self.score(Side::Away).hits);
        self.state = State::Over(match (self.rules().clock(), lead) {
            (Clock::Split(_), _) => Outcome::Time(side.other()),
            (_, Ordering::Greater) => Outcome::Time(Side::Home),
            (_, Ordering::Less) => Outcome::Time(Side::Away),
            (_, Ordering::Equal) => Outcome::Draw,
        });
        true
    }

    /// The side to move loses on time, whatever its clock says: it has left, or overrun some other limit.
    pub fn forfeit(&mut self, now: Duration) -> Result<(), PlayError> {
        let side = self.to_move().ok_or(PlayError::Over)?;
        self.run_clock_to(side, now)?;
        self.state = State::Over(Outcome::Time(side.other()));
        Ok(())
    }

    fn used_at(&self, now: Duration) -> [Duration; 2] {
        let mut used = self.used;
        if let Some(side) = self.to_move() {
            used[side] += from_tenths(to_tenths(now)).saturating_sub(self.elapsed());
        }
        used
    }

    fn run_clock_to(&mut self, mover: Side, now: Duration) -> Result<(), PlayError> {
        if self.time_left(mover, now) == Some(Duration::ZERO) {
            return Err(PlayError::OutOfTime);
        }
        self.used = self.used_at(now);
        Ok(())
    }

    /// Adds a cell of the board to `taken`, where it must be new.
    fn claim(&self, cell: Cell, taken: &mut CellSet) -> Result<(), PlayError> {
        if !self.rules().size().contains(cell) {
            return Err(PlayError::OffBoard(cell));
        }
        if taken.contains(cell) {
            return Err(PlayError::AlreadyFired(cell));
        }
        taken.insert(cell);
        Ok(())
    }
}
