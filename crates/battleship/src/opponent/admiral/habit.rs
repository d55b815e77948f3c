//! The ways in which a player may be predictable, and how far each has proved true of this one.

use serde::{Deserialize, Serialize};

use crate::{Direction, Fleet, Memory, Rules, Size, Span, cell_set::CellSet, count};

/// How much a fleet counts beside the one after it.
const FADING: f64 = 0.92;
/// The chance that a player takes up a new habit between two games.
const CHANGE: f64 = 0.02;

/// Something that the Admiral expects of a player's next fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    /// Ships do not touch, though the rules allow it.
    Apart,
    /// Ships keep a certain distance from the edge, or none.
    Depth,
    /// Ships lie mostly across, or mostly down.
    Direction,
    /// Ships gather in one part of the board.
    Region,
    /// Ships return to where they lay before.
    Berths,
}

/// A way to sort berths into kinds, of which a player may favour some.
#[derive(Clone, Copy)]
struct Sorting {
    habit: Option<Habit>,
    kind: fn(Size, Span) -> usize,
    /// How many ships' worth of belief it starts with that no kind is favoured.
    doubt: f64,
    /// The share of players thought to follow it.
    share: f64,
}

const SORTINGS: [Sorting; 6] = [
    Sorting { habit: None, kind: |_, _| 0, doubt: 1.0, share: 0.7 },
    Sorting { habit: Some(Habit::Depth), kind: by_depth, doubt: 1.0, share: 0.1 },
    Sorting { habit: Some(Habit::Direction), kind: by_direction, doubt: 2.0, share: 0.04 },
    Sorting { habit: Some(Habit::Region), kind: by_region, doubt: 4.0, share: 0.06 },
    // One player has a few favourite spots; another sails the very same fleet again.
    Sorting { habit: Some(Habit::Berths), kind: by_berth, doubt: 10.0, share: 0.05 },
    Sorting { habit: Some(Habit::Berths), kind: by_berth, doubt: 0.3, share: 0.05 },
];
const KINDS: usize = 2 * 6 * Size::LARGEST.area() as usize;
/// The share of players thought to keep their ships apart.
const APART: f64 = 0.2;

/// Along the edge is one kind, and touching it another.
fn by_depth(size: Size, span: Span) -> usize {
    let depths = || span.cells().map(|cell| usize::from(size.depth(cell)));
    if depths().all(|depth| depth == 0) { 0 } else { 1 + depths().fold(3, usize::min) }
}

fn by_direction(_: Size, span: Span) -> usize {
    usize::from(span.direction() == Direction::Down)
}

/// Which ninth of the board its middle lies in.
fn by_region(size: Size, span: Span) -> usize {
    let third = |first: u8, last: u8, side: u8| usize::from(3 * (first + last + 1) / (2 * side));
    let (first, last) = (span.first(), span.last());
    3 * third(first.row(), last.row(), size.rows())
        + third(first.column(), last.column(), size.columns())
}

fn by_berth(size: Size, span: Span) -> usize {
    (span.first().index() * 6 + usize::from(span.length() - 1)) * 2 + by_direction(size, span)
}

/// One theory of how the player lays a fleet.
#[derive(Clone)]
pub(super) struct Hunch {
    sorting: Sorting,
    size: Size,
    pub apart: bool,
    /// The chance that it is the right one.
    pub trust: f64,
    /// For each kind of berth: the share of ships that chance would put there, and the ships seen.
    kinds: Vec<(f64, f64)>,
    ships_seen: f64,
}

impl Hunch {
    /// Every theory, each trusted as far as it foretold the fleets in `memory` before seeing them.
    /// The first is that the player has no habit.
    pub fn all(rules: Rules, memory: &Memory) -> Vec<Self> {
        let berths: Vec<Vec<_>> = rules
            .ships()
            .map(|ship| Span::all(rules.size(), ship.length()))
            .map(|spans| spans.into_iter().map(|span| (span, span.set())).collect())
            .collect();
        let contact = if rules.apart() { &[true][..] } else { &[false, true] };
        let mut hunches: Vec<_> = contact
            .iter()
            .flat_map(|&apart| SORTINGS.map(|sorting| Self::new(sorting, rules, apart, &berths)))
            .collect();
        let first_trust: Vec<_> = hunches.iter().map(|hunch| hunch.trust).collect();
        for fleet in memory.fleets(rules) {
            for hunch in &mut hunches {
                hunch.trust *= hunch.chance_of(fleet, &berths);
                hunch.see(fleet);
            }
            let total: f64 = hunches.iter().map(|hunch| hunch.trust).sum();
            for (hunch, first) in hunches.iter_mut().zip(&first_trust) {
                // A fleet whose ships touch has no chance at all, where they now must not.
                let earned = if total > 0.0 { hunch.trust / total } else { *first };
                hunch.trust = earned * (1.0 - CHANGE) + first * CHANGE;
            }
        }
        hunches
    }

    fn new(sorting: Sorting, rules: Rules, apart: bool, berths: &[Vec<(Span, CellSet)>]) -> Self {
        let mut kinds = vec![(0.0, 0.0); KINDS];
        for of_ship in berths {
            let share = 1.0 / count(berths.len() * of_ship.len());
            for &(span, _) in of_ship {
                kinds[(sorting.kind)(rules.size(), span)].0 += share;
            }
        }
        let contact = match (rules.apart(), apart) {
            (true, _) => 1.0,
            (false, true) => APART,
            (false, false) => 1.0 - APART,
        };
        let trust = sorting.share * contact;
        Self { sorting, size: rules.size(), apart, trust, kinds, ships_seen: 0.0 }
    }

    /// What it holds that the rules do not.
    pub fn habits(&self, rules: Rules) -> impl Iterator<Item = Habit> {
        self.sorting.habit.into_iter().chain((self.apart && !rules.apart()).then_some(Habit::Apart))
    }

    /// How many times likelier than by chance a ship is to lie here.
    pub fn weight(&self, span: Span) -> f64 {
        let (share, seen) = self.kinds[(self.sorting.kind)(self.size, span)];
        (seen / share + self.sorting.doubt) / (self.ships_seen + self.sorting.doubt)
    }

    /// The chance of laying this fleet, one ship after another.
    fn chance_of(&self, fleet: &Fleet, berths: &[Vec<(Span, CellSet)>]) -> f64 {
        let (mut chance, mut claimed) = (1.0, CellSet::default());
        for ((_, span), berths) in fleet.ships().zip(berths) {
            if span.set().meets(claimed) {
                return 0.0;
            }
            let free = berths.iter().filter(|(_, cells)| !cells.meets(claimed));
            chance *= self.weight(span) / free.map(|&(span, _)| self.weight(span)).sum::<f64>();
            claimed |= span.set().claim(self.apart || fleet.rules().apart());
        }
        chance
    }

    fn see(&mut self, fleet: &Fleet) {
        self.kinds.iter_mut().for_each(|(_, seen)| *seen *= FADING);
        self.ships_seen *= FADING;
        for (_, span) in fleet.ships() {
            self.kinds[(self.sorting.kind)(self.size, span)].1 += 1.0;
            self.ships_seen += 1.0;
        }
    }
}
