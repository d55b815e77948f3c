use std::iter;

use battleship::{Briefing, Cell, Odds, Shot, Weapon};
use serde::{Deserialize, Serialize};

/// The odds for a turn, and where they say to fire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    chances: Vec<(Cell, f64)>,
    /// The likeliest turn with each weapon that can be aimed among its bombs.
    turns: Vec<(Weapon, Vec<Shot>)>,
    /// Whether the odds were sampled, and not counted.
    pub is_estimate: bool,
}

impl Hint {
    /// The advice that these odds give.
    pub fn new(briefing: &Briefing, odds: &Odds) -> Self {
        let chart = briefing.chart();
        let turn = |weapon| {
            let weapons = iter::once(weapon).chain(iter::repeat(Weapon::Bomb));
            (weapon, odds.likeliest(chart, &weapons.take(briefing.shots()).collect::<Vec<_>>()))
        };
        Self {
            chances: chart.rules().size().cells().map(|cell| (cell, odds.chance(cell))).collect(),
            turns: [Weapon::Bomb, Weapon::Missile, Weapon::Nuke].map(turn).into(),
            is_estimate: !odds.is_exact(),
        }
    }

    /// The chance that a ship lies on this cell.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances.iter().find(|(own, _)| *own == cell).map_or(0.0, |&(_, chance)| chance)
    }

    /// The likeliest turn with this weapon in hand. A Blitz cannot be aimed, so it gets the bombs'.
    pub fn best(&self, weapon: Weapon) -> &[Shot] {
        let turn = self.turns.iter().find(|(own, _)| *own == weapon).or(self.turns.first());
        turn.map_or(&[], |(_, shots)| shots)
    }
}
