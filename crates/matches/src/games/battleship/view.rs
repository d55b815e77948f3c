use std::time::Duration;

use battleship::{Arsenal, Briefing, Chart, Draft, Fleet, Game, Rules, Score, Side, Turn};

use super::{Battleship, Seating, Stage, allowance};
use crate::Viewer;

/// A game of Battleship, as one viewer may know it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    /// The viewer's own ships so far. A spectator's board is empty.
    Placing(Draft),
    /// From the start of the clock.
    Battle(Box<BattleView>),
}

/// A battle, as one viewer may know it. Pairs are home, then away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BattleView {
    /// How the device is shared, if it is.
    pub seating: Seating,
    /// The viewer's own ships, and at the end everyone's.
    pub fleets: [Option<Fleet>; 2],
    /// What each side knows as it aims.
    pub briefings: [Briefing; 2],
    /// Each side's weapons.
    pub arsenals: [Arsenal; 2],
    /// Each side's shots and hits.
    pub scores: [Score; 2],
    /// Every turn so far, oldest first.
    pub turns: Vec<Turn>,
    /// The time for this turn, if its side would otherwise beat the computer by waiting.
    pub allowance: Option<Duration>,
    /// The whole battle, once it is over and has no secrets.
    pub finished: Option<Game>,
}

impl View {
    pub(super) fn of(game: &Battleship, viewer: Viewer) -> Self {
        let battle = match (&game.stage, viewer) {
            (Stage::Battle(battle), _) => battle,
            (Stage::Placing(sides), Viewer::Seat(seat)) => {
                return Self::Placing(sides[Side::from(seat)].draft());
            }
            (Stage::Placing(_), Viewer::Spectator) => return Self::Placing(Draft::new(game.rules)),
        };
        let is_over = battle.outcome().is_some();
        let may_see = |side: Side| is_over || viewer == Viewer::Seat(side.into());
        Self::Battle(Box::new(BattleView {
            seating: game.seating,
            fleets: Side::BOTH.map(|side| may_see(side).then(|| *battle.fleet(side))),
            briefings: Side::BOTH.map(|side| battle.briefing(side)),
            arsenals: Side::BOTH.map(|side| battle.arsenal(side).clone()),
            scores: Side::BOTH.map(|side| battle.score(side)),
            turns: battle.turns().into(),
            allowance: battle.to_move().and_then(|side| allowance(battle, side)),
            finished: is_over.then(|| (**battle).clone()),
        }))
    }

    /// The battle, once it has begun.
    pub fn battle(&self) -> Option<&BattleView> {
        match self {
            Self::Placing(_) => None,
            Self::Battle(battle) => Some(battle),
        }
    }
}

impl BattleView {
    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.chart(Side::Home).rules()
    }

    /// What a side knows of its enemy's waters.
    pub fn chart(&self, side: Side) -> &Chart {
        self.briefings[side].chart()
    }
}
