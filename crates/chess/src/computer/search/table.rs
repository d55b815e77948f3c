//! The transposition table: what earlier searches found out about a position.

use cozy_chess::{Board, Move};

use super::value::{is_mate, narrow, shifted};

/// How a position's true value relates to the one that a search returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Finding {
    pub best: Option<Move>,
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The static evaluation, which is dear enough to keep.
    pub eval: i32,
}

impl Finding {
    /// An evaluation, or a search's value if that is known to be nearer the truth.
    pub fn refine(known: Option<Self>, eval: i32) -> i32 {
        known.filter(|it| it.settles(eval) && !is_mate(it.value)).map_or(eval, |it| it.value)
    }

    /// Whether the true value is known to be on the same side of `threshold` as this one.
    pub const fn settles(&self, threshold: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.value >= threshold,
            Bound::AtMost => self.value < threshold,
        }
    }
}

/// A finding in 16 bytes, with its mates counted from its own position.
#[derive(Clone, Copy)]
struct Entry {
    check: u32,
    best: Option<Move>,
    value: i16,
    bound: Bound,
    depth: i16,
    eval: i16,
    generation: u8,
}

pub struct Table {
    entries: Vec<Option<Entry>>,
    /// How many of them are in use: a power of two.
    span: usize,
    generation: u8,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        let length = ((megabytes << 20) / size_of::<Option<Entry>>()).next_power_of_two();
        Self { entries: vec![None; length], span: length, generation: 0 }
    }

    /// Lets what was found for earlier moves give way to what is found for this one. A brief search
    /// keeps to a part of the table, which is quicker for fitting in the processor's cache.
    pub fn age(&mut self, is_brief: bool) {
        self.span = if is_brief { self.entries.len().min(1 << 17) } else { self.entries.len() };
        self.generation = self.generation.wrapping_add(1);
    }

    pub fn get(&self, board: &Board, ply: u8) -> Option<Finding> {
        let (index, check) = self.locate(board);
        let entry = self.entries[index].filter(|entry| entry.check == check)?;
        Some(Finding {
            // Two positions can share a slot and a check.
            best: entry.best.filter(|&mv| board.is_legal(mv)),
            value: shifted(entry.value.into(), -i32::from(ply)),
            bound: entry.bound,
            depth: entry.depth.into(),
            eval: entry.eval.into(),
        })
    }

    pub fn put(&mut self, board: &Board, ply: u8, finding: Finding) {
        let (index, check) = self.locate(board);
        let old = self.entries[index];
        let is_dearer = |old: Entry| {
            old.generation == self.generation && i32::from(old.depth) > finding.depth + 3
        };
        let is_principal = finding.bound == Bound::Exact && finding.depth > 0;
        if !is_principal && old.is_some_and(is_dearer) {
            return;
        }
        self.entries[index] = Some(Entry {
            check,
            best: finding.best.or_else(|| old.filter(|old| old.check == check)?.best),
            value: narrow(shifted(finding.value, ply.into())),
            bound: finding.bound,
            depth: narrow(finding.depth),
            eval: narrow(finding.eval),
            generation: self.generation,
        });
    }

    #[expect(clippy::cast_possible_truncation, reason = "each takes its own half of the hash")]
    fn locate(&self, board: &Board) -> (usize, u32) {
        (board.hash() as usize & (self.span - 1), (board.hash() >> 32) as u32)
    }
}

const _: () = assert!(size_of::<Option<Entry>>() == 16);
