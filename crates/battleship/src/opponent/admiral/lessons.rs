use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Habit,
    belief::{Belief, Expectation},
    tactics,
};
use crate::{Cell, Chart, Memory, Rules, cell_map::CellMap, odds::Effort};

/// What the Admiral makes of a [`Memory`], for showing to the player.
#[derive(Clone, Debug, PartialEq)]
pub struct Lessons {
    fleets: usize,
    habits: Vec<Habit>,
    chances: CellMap<f64>,
}

impl Lessons {
    /// What `memory` teaches about a game under `rules`.
    pub fn new(memory: &Memory, rules: Rules) -> Self {
        let expectation = Expectation::new(rules, memory);
        let mut habits = Vec::new();
        let hunches = || expectation.hunches.iter().map(|(hunch, _)| hunch);
        for habit in hunches().flat_map(|hunch| hunch.habits(rules)) {
            let sharing = hunches().filter(|hunch| hunch.habits(rules).any(|own| own == habit));
            if sharing.map(|hunch| hunch.trust).sum::<f64>() > 0.6 && !habits.contains(&habit) {
                habits.push(habit);
            }
        }
        let (chart, rng) = (Chart::new(rules), &mut Xoshiro256PlusPlus::seed_from_u64(0));
        let belief = Belief::new(&chart, &expectation, Effort::sampling(400), rng);
        let chances = belief.map(|belief| tactics::chances(&belief.prospects(), chart.open()));
        Self { fleets: memory.fleets(rules).count(), habits, chances: chances.unwrap_or_default() }
    }

    /// How many fleets they are drawn from.
    pub const fn fleets(&self) -> usize {
        self.fleets
    }

    /// The habits that it is fairly sure of, the most trusted first.
    pub fn habits(&self) -> &[Habit] {
        &self.habits
    }

    /// An estimate of the chance that it gives the cell of holding a ship in the next game.
    pub fn chance(&self, cell: Cell) -> f64 {
        self.chances[cell]
    }
}
