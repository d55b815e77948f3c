use std::time::Duration;

use battleship::{
    Arsenal, Briefing, Chart, Draft, Fleet, Game, Rules, Score, Side, Transcript, Turn,
};

use super::{Battleship, Stage, allowance};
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
        let fleets = Side::BOTH.map(|side| visible_fleet(battle, side, viewer).copied());
        let finished = battle.outcome().map(|_| (**battle).clone());
        Self::Battle(Box::new(BattleView::new(battle.transcript(), fleets, finished)))
    }

    /// The battle, once it has begun.
    pub fn battle(&self) -> Option<&BattleView> {
        match self {
            Self::Placing(_) => None,
            Self::Battle(battle) => Some(battle),
        }
    }
}

/// A side's fleet, if it is the viewer's own or the battle is over.
pub fn visible_fleet(battle: &Game, side: Side, viewer: Viewer) -> Option<&Fleet> {
    (battle.outcome().is_some() || viewer == Viewer::Seat(side.into())).then(|| battle.fleet(side))
}

impl BattleView {
    /// What everyone knows, and what this viewer knows besides.
    pub fn new(
        transcript: &Transcript,
        fleets: [Option<Fleet>; 2],
        finished: Option<Game>,
    ) -> Self {
        Self {
            fleets,
            briefings: Side::BOTH.map(|side| transcript.briefing(side)),
            arsenals: Side::BOTH.map(|side| transcript.arsenal(side).clone()),
            scores: Side::BOTH.map(|side| transcript.score(side)),
            turns: transcript.turns().into(),
            finished,
        }
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.chart(Side::Home).rules()
    }

    /// What a side knows of its enemy's waters.
    pub fn chart(&self, side: Side) -> &Chart {
        self.briefings[side].chart()
    }

    /// The time for the turn of this side, which is to move, if it would otherwise beat the
    /// computer by waiting.
    pub fn allowance(&self, side: Side) -> Option<Duration> {
        let elapsed = self.turns.last().map_or(Duration::ZERO, |turn| turn.at);
        let scores = [side, side.other()].map(|side| self.scores[side]);
        allowance(self.rules(), self.briefings[side].shots(), scores, elapsed)
    }
}
