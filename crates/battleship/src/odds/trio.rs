//! The ways to lay the last three ships, by inclusion and exclusion, in time linear in their berths.
//!
//! A berth is a box of cells. Its *points* are those cells and the joints between them, and count
//! +1 and −1 by turns, which adds up to 1 for any box. What boxes share is a box too, so the points
//! that they share add up to 1 if they clash and to 0 if not. Three boxes that clash in pairs also
//! share a cell. Every term of the formula is therefore a sum over points, of how many berths of
//! each ship cover the point.
//!
//! Several layouts of the other ships go through at once, one to a lane of the processor's vectors.
//! No count in a lane passes 2²⁴, so `f32` holds each exactly.

use std::{array, ops::Range};

use super::{
    Puzzle, Tally,
    lanes::{LANES, Lanes},
};
use crate::{Size, Span};

pub(super) struct Trio<'a> {
    puzzle: &'a Puzzle,
    /// The points of each berth. The last berth is a phantom with none, which never clashes, and
    /// stands in where there are fewer than three ships.
    points: Vec<Vec<u16>>,
    ships: [Range<usize>; 3],
    /// The layouts waiting, and the weight of each.
    layouts: Vec<Vec<usize>>,
    waiting: usize,
    weights: Lanes,
    /// For each point, how many of the ships laid cover it.
    taken: Vec<Lanes>,
    /// For each point, the weight of each ship's free berths that cover it.
    cover: Vec<[Lanes; 3]>,
    /// For each point and ship, the clashing pairs of the other two that a berth there would meet.
    tangles: Vec<[Lanes; 3]>,
    /// For each berth, its weight if it is free, and the pairs of other berths that leave it alone.
    scratch: Vec<(Lanes, Lanes)>,
    tally: Tally,
}

impl<'a> Trio<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let (mut points, count) = number_points(puzzle);
        points.push(Vec::new());
        Self {
            puzzle,
            ships: [0..0, 0..0, 0..0],
            layouts: vec![Vec::new(); LANES],
            waiting: 0,
            weights: Lanes::default(),
            taken: vec![Lanes::default(); count],
            cover: vec![Default::default(); count],
            tangles: vec![Default::default(); count],
            scratch: vec![Default::default(); points.len()],
            tally: Tally { total: 0.0, masses: vec![0.0; points.len()], is_exact: true },
            points,
        }
    }

    /// From now on the last ships, up to three, have these berths.
    pub fn take_on(&mut self, ships: &[Range<usize>]) {
        self.flush();
        let phantom = self.puzzle.berths.len();
        self.ships =
            array::from_fn(|ship| ships.get(ship).cloned().unwrap_or(phantom..phantom + 1));
    }

    /// Counts the fleets that complete this layout of the other ships.
    pub fn add(&mut self, layout: &[usize]) {
        let lane = self.waiting;
        self.weights.0[lane] = layout.iter().map(|&berth| self.weight(berth)).product();
        for &point in layout.iter().flat_map(|&berth| &self.points[berth]) {
            self.taken[usize::from(point)].0[lane] = 1.0;
        }
        layout.clone_into(&mut self.layouts[lane]);
        self.waiting += 1;
        if self.waiting == LANES {
            self.flush();
        }
    }

    pub fn finish(mut self) -> Tally {
        self.flush();
        self.tally.masses.pop();
        self.tally
    }

    fn weight(&self, berth: usize) -> f32 {
        self.puzzle.berths.get(berth).map_or(1.0, |berth| berth.weight)
    }

    fn flush(&mut self) {
        if self.waiting == 0 {
            return;
        }
        let free = self.find_free_berths();
        let clashing = self.find_clashes(free);
        let totals = self.tally_berths(clashing);
        for (layout, total) in self.layouts[..self.waiting].iter().zip(totals) {
            self.tally.total += total;
            for &berth in layout {
                self.tally.masses[berth] += total;
            }
        }
        self.taken.fill(Lanes::default());
        (self.waiting, self.weights) = (0, Lanes::default());
    }

    /// Returns the weight of each ship's free berths.
    fn find_free_berths(&mut self) -> [Lanes; 3] {
        self.cover.fill(Default::default());
        let mut all = [Lanes::default(); 3];
        for (ship, all) in all.iter_mut().enumerate() {
            for berth in self.ships[ship].clone() {
                let (points, weight) = (&self.points[berth], self.weight(berth));
                // Every other point is enough: the cells are among them.
                let mut taken = Lanes::default();
                for pair in points.chunks(2) {
                    taken += self.taken[usize::from(pair[0])];
                }
                let free = taken.zip(
                    Lanes([weight; LANES]),
                    |taken, free| if taken == 0.0 { free } else { 0.0 },
                );
                for &point in points {
                    self.cover[usize::from(point)][ship] += free;
                }
                self.scratch[berth].0 = free;
                *all += free;
            }
        }
        all
    }

    /// Returns, for each ship, the weight of the clashing pairs of the other two.
    fn find_clashes(&mut self, all: [Lanes; 3]) -> [Lanes; 3] {
        // A pair that meets a berth with both its ships is added twice below.
        for (tangles, [a, b, c]) in self.tangles.iter_mut().zip(&self.cover) {
            let zero = Lanes::default();
            tangles[0] = zero - *b * *c;
            tangles[1] = zero - *c * *a;
            tangles[2] = zero - *a * *b;
        }
        let mut clashing = [Lanes::default(); 3];
        for [ship, next, last] in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
            for berth in self.ships[ship].clone() {
                let (points, (free, clear)) = (&self.points[berth], &mut self.scratch[berth]);
                let meets_next = signed_sum(points, &self.cover, next);
                let meets_last = signed_sum(points, &self.cover, last);
                *clear = (all[next] - meets_next) * (all[last] - meets_last);
                let (with_next, with_last) = (*free * meets_next, *free * meets_last);
                for &point in points {
                    let tangles = &mut self.tangles[usize::from(point)];
                    tangles[last] += with_next;
                    tangles[next] += with_last;
                }
                clashing[last] += with_next;
            }
        }
        clashing
    }

    /// Adds up each berth's fleets, and returns each layout's.
    fn tally_berths(&mut self, clashing: [Lanes; 3]) -> [f64; LANES] {
        let mut totals = [0.0; LANES];
        for (ship, berths) in self.ships.iter().enumerate() {
            for berth in berths.clone() {
                let (free, clear) = self.scratch[berth];
                let pairs =
                    clear - clashing[ship] + signed_sum(&self.points[berth], &self.tangles, ship);
                let fleets = self.weights * free * pairs;
                self.tally.masses[berth] += f64::from(fleets.sum());
                if ship == 0 {
                    totals
                        .iter_mut()
                        .zip(&fleets.0)
                        .for_each(|(total, &more)| *total += f64::from(more));
                }
            }
        }
        totals
    }
}

/// A field's values on these points, added and subtracted by turns.
#[inline]
fn signed_sum(points: &[u16], field: &[[Lanes; 3]], ship: usize) -> Lanes {
    let mut sum = Lanes::default();
    // Points are odd in number, so the first and the last come out added.
    for &point in points {
        sum = field[usize::from(point)][ship] - sum;
    }
    sum
}

/// Each berth's points in reading order, numbered without gaps, and how many there are in all.
fn number_points(puzzle: &Puzzle) -> (Vec<Vec<u16>>, usize) {
    const SIDE: usize = 2 * Size::LARGEST.rows() as usize + 1;
    // Ships that keep apart are boxes one cell longer and wider, which must not overlap.
    let margin = u8::from(puzzle.apart);
    let (mut numbers, mut count) = ([[None; SIDE]; SIDE], 0);
    let mut points_of = |span: Span| {
        let (first, last) = (span.first(), span.last());
        let mut points = Vec::with_capacity(2 * usize::from(span.length()));
        for row in 2 * first.row()..=2 * (last.row() + margin) {
            for column in 2 * first.column()..=2 * (last.column() + margin) {
                points.push(*numbers[usize::from(row)][usize::from(column)].get_or_insert_with(
                    || {
                        count += 1;
                        count - 1
                    },
                ));
            }
        }
        points
    };
    (puzzle.berths.iter().map(|berth| points_of(berth.span)).collect(), count.into())
}
