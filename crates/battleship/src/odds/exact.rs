//! Counting every fleet: share the hits out among the ships, lay all but three of them in every
//! way, and leave those three to a formula.

use std::ops::Range;

use super::{Puzzle, Tally, trio::Trio};
use crate::cell_set::CellSet;

/// One way to share out the hits: each ship's berths, the ship with the fewest first.
type Case = Vec<Range<usize>>;

/// What a case costs before any ship is laid, in berths looked at.
const CASE_COST: usize = 1000;

/// The work left, in berths looked at.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, work: usize) -> Option<()> {
        self.0 = self.0.checked_sub(work)?;
        Some(())
    }
}

/// The exact tally, unless it would take more than `work`.
pub(super) fn count(puzzle: &Puzzle, work: usize) -> Option<Tally> {
    let budget = &mut Budget(work);
    let cases = cases(puzzle, budget)?;
    let parts = || cases.iter().map(|case| case.split_at(case.len().saturating_sub(3)));
    // A dry run is cheap, and finds out before the dear part whether it can be paid for.
    for (laid, last) in parts() {
        let cost = last.iter().map(Range::len).sum();
        each_layout(puzzle, laid, budget, &mut |_, budget| budget.spend(cost))?;
    }
    let mut trio = Trio::new(puzzle);
    for (laid, last) in parts() {
        trio.take_on(last);
        each_layout(puzzle, laid, &mut Budget(work), &mut |layout, _| {
            trio.add(layout);
            Some(())
        })?;
    }
    Some(trio.finish())
}

/// Shows `visit` every fleet, as indices into [`Puzzle::berths`]. Count them first.
pub(crate) fn list(puzzle: &Puzzle, mut visit: impl FnMut(&[usize])) {
    let budget = &mut Budget(usize::MAX);
    for case in cases(puzzle, budget).unwrap_or_default() {
        each_layout(puzzle, &case, budget, &mut |fleet, _| {
            visit(fleet);
            Some(())
        });
    }
}

fn cases(puzzle: &Puzzle, budget: &mut Budget) -> Option<Vec<Case>> {
    let mut cases = Vec::new();
    let shares = &mut vec![CellSet::default(); puzzle.ships.len()];
    share_out(puzzle, puzzle.hits, shares, budget, &mut cases)?;
    Some(cases)
}

/// Gives the first hit `left` to each ship that has no share yet, in each role that covers it.
fn share_out(
    puzzle: &Puzzle,
    left: CellSet,
    shares: &mut [CellSet],
    budget: &mut Budget,
    cases: &mut Vec<Case>,
) -> Option<()> {
    let Some(hit) = left.iter().next() else {
        let mut case: Case =
            (0..).zip(shares).map(|(ship, &mut own)| puzzle.role(ship, own)).collect();
        case.sort_by_key(Range::len);
        if !case.iter().any(Range::is_empty) {
            cases.push(case);
        }
        return budget.spend(CASE_COST);
    };
    for (ship, roles) in puzzle.ships.iter().enumerate() {
        if shares[ship].is_empty() {
            budget.spend(roles.len())?;
            for role in
                roles.iter().filter(|role| role.hits.contains(hit) && left.covers(role.hits))
            {
                shares[ship] = role.hits;
                share_out(puzzle, left - role.hits, shares, budget, cases)?;
            }
            shares[ship] = CellSet::default();
        }
    }
    Some(())
}

type Visitor<'a> = dyn FnMut(&[usize], &mut Budget) -> Option<()> + 'a;

/// Visits each way to give every one of `ships` a berth with no clash, until the budget runs out.
fn each_layout(
    puzzle: &Puzzle,
    ships: &[Range<usize>],
    budget: &mut Budget,
    visit: &mut Visitor,
) -> Option<()> {
    fn extend(
        puzzle: &Puzzle,
        ships: &[Range<usize>],
        (layout, claimed): (&mut Vec<usize>, CellSet),
        budget: &mut Budget,
        visit: &mut Visitor,
    ) -> Option<()> {
        let Some(berths) = ships.get(layout.len()) else { return visit(layout, budget) };
        budget.spend(berths.len())?;
        for (index, berth) in berths.clone().zip(&puzzle.berths[berths.clone()]) {
            if !berth.cells.meets(claimed) {
                layout.push(index);
                extend(puzzle, ships, (layout, claimed | berth.claim), budget, visit)?;
                layout.pop();
            }
        }
        Some(())
    }
    extend(puzzle, ships, (&mut Vec::new(), CellSet::default()), budget, visit)
}
