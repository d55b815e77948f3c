//! A chart restated for counting: the berths left to each ship, and the hits to account for.

use std::ops::Range;

use crate::{Chart, Rules, Ship, Span, cell_set::CellSet};

/// How fleets are thought to be laid. A fleet weighs the product of its berths' weights.
pub(crate) struct Prior<'a> {
    pub apart: bool,
    pub weight: &'a dyn Fn(Span) -> f32,
}

impl Prior<'_> {
    pub fn uniform(rules: Rules) -> Self {
        Self { apart: rules.apart(), weight: &|_| 1.0 }
    }
}

/// A place where one ship could lie.
#[derive(Clone, Copy)]
pub(crate) struct Berth {
    pub ship: Ship,
    pub span: Span,
    pub cells: CellSet,
    /// The cells that it denies to the other ships.
    pub claim: CellSet,
    pub weight: f32,
}

/// A set of hits, perhaps empty, and the berths in which one ship covers exactly those.
pub(super) struct Role {
    pub hits: CellSet,
    pub berths: Range<usize>,
}

#[derive(Default)]
pub(crate) struct Puzzle {
    pub berths: Vec<Berth>,
    /// The roles of each ship afloat.
    pub(super) ships: Vec<Vec<Role>>,
    pub(super) hits: CellSet,
    pub(super) apart: bool,
}

impl Puzzle {
    pub fn new(chart: &Chart, prior: &Prior) -> Self {
        let mut puzzle = Self { hits: chart.hits(), apart: prior.apart, ..Self::default() };
        for ship in chart.afloat() {
            let mut by_hits: Vec<(CellSet, Vec<Berth>)> = Vec::new();
            for span in chart.berths(ship, prior.apart) {
                let (cells, weight) = (span.set(), (prior.weight)(span));
                let berth = Berth { ship, span, cells, claim: cells.claim(prior.apart), weight };
                match by_hits.iter_mut().find(|(hits, _)| *hits == cells & puzzle.hits) {
                    Some((_, berths)) => berths.push(berth),
                    None => by_hits.push((cells & puzzle.hits, vec![berth])),
                }
            }
            let roles = by_hits.into_iter().map(|(hits, berths)| {
                let start = puzzle.berths.len();
                puzzle.berths.extend(berths);
                Role { hits, berths: start..puzzle.berths.len() }
            });
            puzzle.ships.push(roles.collect());
        }
        puzzle
    }

    /// The berths in which a ship covers exactly these hits.
    pub(super) fn role(&self, ship: usize, hits: CellSet) -> Range<usize> {
        let role = self.ships[ship].iter().find(|role| role.hits == hits);
        role.map_or(0..0, |role| role.berths.clone())
    }

    /// Spares a search the contradictions that it would be slowest to prove.
    pub(super) fn is_plainly_impossible(&self) -> bool {
        let reach = self.berths.iter().fold(CellSet::default(), |all, berth| all | berth.cells);
        let length = |roles: &Vec<Role>| Some(self.berths[roles.first()?.berths.start].cells.len());
        let tonnage: Option<u32> = self.ships.iter().map(length).sum();
        !reach.covers(self.hits)
            || tonnage.is_none_or(|tonnage| !(self.hits.len()..=reach.len()).contains(&tonnage))
    }
}
