//! Battleship, from the first ship placed to the last shot.

mod highlight;
mod hint;
mod length;
mod view;

use std::time::Duration;

use battleship::{
    Draft, Fleet, Level, PlayError, Report, RoomError, Rules, Score, Shot, Side, Weapon,
};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::{Clock, Ending, Game, Handover, Outcome, Reason, Refusal, Seat, Viewer, Violation};
pub use highlight::Highlight;
pub use hint::Hint;
pub use length::likely_turns;
pub use view::{BattleView, View, visible_fleet};

/// How two people share one device in battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seating {
    /// Each has it in turn and sees their own fleet, with a cover between.
    #[default]
    Pass,
    /// Both watch the battle, with both fleets hidden.
    Together,
}

/// A game of Battleship. Home has the first seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Battleship {
    /// The rules.
    pub rules: Rules,
    /// Who fires first.
    pub opener: Side,
    /// How the device is shared, if it is.
    pub seating: Seating,
    /// How far it has come.
    pub stage: Stage,
}

/// How far a game has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Each side's ships, until both are ready.
    Placing([Placing; 2]),
    /// From the start of the clock.
    Battle(Box<battleship::Game>),
}

/// One side's ships before the battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    /// They are still being moved about.
    Draft(Draft),
    /// They are where they will stay.
    Ready(Fleet),
}

impl Placing {
    /// The ships that are on the board.
    pub fn draft(self) -> Draft {
        match self {
            Self::Draft(draft) => draft,
            Self::Ready(fleet) => fleet.into(),
        }
    }
}

/// What a player can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Moves ships about.
    Arrange(Draft),
    /// Settles on a fleet.
    Deploy(Fleet),
    /// Fires a whole turn. Where a Blitz falls is drawn afresh, whatever cells it names.
    Fire(Vec<Shot>),
    /// Lets the turn go by.
    Pass,
}

impl Battleship {
    /// Two empty boards, if the fleet has room.
    pub fn new(rules: Rules, seating: Seating) -> Result<Self, RoomError> {
        rules.check_room()?;
        Ok(Self { rules, opener: Side::Home, seating, stage: empty_boards(rules) })
    }

    /// The battle, once it has begun.
    pub fn battle(&self) -> Option<&battleship::Game> {
        match &self.stage {
            Stage::Placing(_) => None,
            Stage::Battle(battle) => Some(battle),
        }
    }

    /// Puts one side's ships in place, and starts the battle if both sides are ready.
    pub fn place(&mut self, side: Side, ships: Placing) -> Result<(), Refusal> {
        let Stage::Placing(sides) = &mut self.stage else { return Err(Refusal::Unavailable) };
        if ships.draft().rules() != self.rules {
            return Err(Refusal::illegal(PlayError::DifferentRules));
        }
        sides[side] = ships;
        if let [Placing::Ready(home), Placing::Ready(away)] = *sides {
            let battle = battleship::Game::new([home, away], self.opener);
            self.stage = Stage::Battle(Box::new(battle?));
        }
        Ok(())
    }

    fn battle_mut(&mut self) -> Result<&mut battleship::Game, Refusal> {
        match &mut self.stage {
            Stage::Placing(_) => Err(Violation::BattleNotBegun.into()),
            Stage::Battle(battle) => Ok(battle),
        }
    }
}

/// The time for a turn of the side that leads on a shared clock, and so would win by waiting: a
/// fortieth of the limit, and as much again for each shot. Near the end the clock itself is less.
fn allowance(
    rules: Rules,
    shots_due: usize,
    [own, other]: [Score; 2],
    elapsed: Duration,
) -> Option<Duration> {
    let battleship::Clock::Shared(minutes) = rules.clock() else { return None };
    let limit = Duration::from_secs(60 * u64::from(minutes));
    let allowance = limit / 40 * u32::try_from(shots_due + 1).ok()?;
    (own.hits > other.hits && elapsed + allowance < limit).then_some(allowance)
}

fn empty_boards(rules: Rules) -> Stage {
    Stage::Placing([Placing::Draft(Draft::new(rules)); 2])
}

impl Game for Battleship {
    type Level = Level;
    type Action = Action;
    type View = View;
    type Hint = Hint;

    fn to_act(&self) -> Vec<Seat> {
        let is_awaited = |&side: &Side| match &self.stage {
            Stage::Placing(sides) => matches!(sides[side], Placing::Draft(_)),
            Stage::Battle(battle) => battle.to_move() == Some(side),
        };
        Side::BOTH.into_iter().filter(is_awaited).map(Seat::from).collect()
    }

    fn apply(
        &mut self,
        seat: Seat,
        action: Action,
        elapsed: Duration,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        match action {
            Action::Arrange(draft) => self.place(seat.into(), Placing::Draft(draft)),
            Action::Deploy(fleet) => self.place(seat.into(), Placing::Ready(fleet)),
            Action::Fire(mut shots) => {
                for blitz in shots.iter_mut().filter(|shot| shot.weapon() == Weapon::Blitz) {
                    *blitz = Shot::blitz(self.rules.size(), rng);
                }
                self.battle_mut()?.fire(&shots, elapsed).map_err(Refusal::illegal)
            }
            Action::Pass => self.battle_mut()?.pass(elapsed).map_err(Refusal::illegal),
        }
    }

    fn end(&mut self, ending: Ending, elapsed: Duration) -> Result<(), Refusal> {
        let battle = self.battle_mut()?;
        match ending {
            Ending::Resignation(seat) => {
                battle.resign(seat.into(), elapsed).map_err(Refusal::illegal)
            }
            Ending::Time(_) if battle.call_time(elapsed) => Ok(()),
            Ending::Time(_) => battle.forfeit(elapsed).map_err(Refusal::illegal),
            Ending::Agreement => Err(Refusal::Unavailable),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.battle()?.outcome().map(Outcome::from)
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn has_acted(&self, seat: Seat) -> bool {
        match &self.stage {
            Stage::Placing(sides) => sides[seat.0].draft().placed().next().is_some(),
            Stage::Battle(_) => true,
        }
    }

    fn restart(&self, _: &mut impl Rng) -> Self {
        Self { stage: empty_boards(self.rules), ..*self }
    }

    /// Two people take turns to open, unless one has a head start; the computer never does.
    fn rematch(&self, has_computer: bool, rng: &mut impl Rng) -> Self {
        let is_uneven = self.rules.stock(Side::Home) != self.rules.stock(Side::Away);
        let opener = if has_computer || is_uneven { self.opener } else { self.opener.other() };
        Self { opener, ..self.restart(rng) }
    }

    fn can_resign(&self) -> bool {
        self.has_begun()
    }

    fn rotates_seats(&self) -> bool {
        false
    }

    /// A great weapon is given time to burst, and a ship to go down.
    fn delay_factor(&self) -> u32 {
        self.battle().and_then(|battle| battle.turns().last()).map_or(1, |turn| {
            let is_great = turn.shots.iter().any(|shot| shot.weapon() != Weapon::Bomb);
            let has_sunk =
                turn.reports.iter().any(|(_, report)| matches!(report, Report::Sunk(..)));
            1 + u32::from(is_great) + u32::from(has_sunk)
        })
    }

    /// The battle keeps the time of each shot, so this is the clock as of the last.
    fn clock(&self) -> Clock {
        let minutes = |count: u8| Duration::from_secs(60 * u64::from(count));
        let mut clock = match self.rules.clock() {
            battleship::Clock::Split(limit) => Clock::each(minutes(limit) / 2, Duration::ZERO),
            battleship::Clock::Shared(limit) => {
                Clock::Shared { used: Duration::ZERO, limit: Some(minutes(limit)) }
            }
            battleship::Clock::Unlimited => Clock::Shared { used: Duration::ZERO, limit: None },
        };
        match (&mut clock, self.battle()) {
            (Clock::Shared { used, .. }, Some(battle)) => *used = battle.elapsed(),
            (Clock::Each { left, .. }, Some(battle)) => {
                let left_to = |side| battle.time_left(side, battle.elapsed()).unwrap_or_default();
                *left = Side::BOTH.map(left_to).into();
            }
            _ => {}
        }
        clock
    }

    fn has_begun(&self) -> bool {
        self.battle().is_some()
    }

    fn lapse(&self, seat: Seat) -> Option<(Duration, Action)> {
        let (battle, side) = (self.battle()?, Side::from(seat));
        let scores = [side, side.other()].map(|side| battle.score(side));
        let allowance = allowance(self.rules, battle.shots_due(side), scores, battle.elapsed())?;
        Some((battle.elapsed() + allowance, Action::Pass))
    }

    fn handover(&self) -> Handover {
        match (&self.stage, self.seating) {
            (Stage::Placing(_), _) => Handover::Covered,
            (Stage::Battle(_), Seating::Pass) => Handover::OnRequest,
            (Stage::Battle(_), Seating::Together) => Handover::AfterBeat,
        }
    }
}

impl crate::Level for Level {
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}

impl From<Side> for Seat {
    fn from(side: Side) -> Self {
        Self(side as usize)
    }
}

impl From<Seat> for Side {
    fn from(seat: Seat) -> Self {
        if seat == Seat(0) { Self::Home } else { Self::Away }
    }
}

impl From<battleship::Outcome> for Outcome {
    fn from(outcome: battleship::Outcome) -> Self {
        let reason = match outcome {
            battleship::Outcome::Conquest(_) => Reason::Play,
            battleship::Outcome::Resignation(_) => Reason::Resignation,
            battleship::Outcome::Time(_) | battleship::Outcome::Draw => Reason::Time,
        };
        Self::new(outcome.winner().map(Seat::from), reason)
    }
}
