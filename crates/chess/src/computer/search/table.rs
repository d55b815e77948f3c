//! The transposition table: what earlier searches found out about a position.

use cozy_chess::{Board, Move};

use super::value::{is_mate, narrow, shifted};

/// How a position's true value relates to the one that a search returned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
    /// The position was evaluated, and not searched.
    Unknown,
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
    pub const fn unsearched(eval: i32) -> Self {
        Self { best: None, value: eval, bound: Bound::Unknown, depth: -1, eval }
    }

    /// An evaluation, or a search's value if that is known to be nearer the truth.
    pub fn refine(known: Option<Self>, eval: i32) -> i32 {
        known
            .filter(|finding| finding.settles(eval) && !is_mate(finding.value))
            .map_or(eval, |finding| finding.value)
    }

    /// Whether the true value is known to be on the same side of `threshold` as this one.
    pub const fn settles(&self, threshold: i32) -> bool {
        match self.bound {
            Bound::Exact => true,
            Bound::AtLeast => self.value >= threshold,
            Bound::AtMost => self.value < threshold,
            Bound::Unknown => false,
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

/// The places open to a position, in one line of the processor's cache.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Option<Entry>; 2]);

pub struct TranspositionTable {
    buckets: Vec<Bucket>,
    /// How many of them are in use: a power of two.
    span: usize,
    generation: u8,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> Self {
        let length = ((megabytes << 20) / size_of::<Bucket>()).next_power_of_two();
        Self { buckets: vec![Bucket::default(); length], span: length, generation: 0 }
    }

    /// Lets what was found for earlier moves give way to what is found for this one. A brief search
    /// keeps to a part of the table, which is quicker for fitting in the processor's cache.
    pub fn age(&mut self, is_brief: bool) {
        self.span = if is_brief { self.buckets.len().min(1 << 16) } else { self.buckets.len() };
        self.generation = self.generation.wrapping_add(1);
    }

    /// Starts fetching a position's bucket, which takes as long as much of a node's other work.
    pub fn prefetch(&self, board: &Board) {
        prefetch_index::prefetch_index(&self.buckets, self.locate(board).0);
    }

    pub fn get(&self, board: &Board, ply: u8) -> Option<Finding> {
        let (index, check) = self.locate(board);
        let entry = self.buckets[index].0.iter().flatten().find(|entry| entry.check == check)?;
        Some(Finding {
            // Two positions can share a bucket and a check.
            best: entry.best.filter(|&mv| board.is_legal(mv)),
            value: shifted(entry.value.into(), -i32::from(ply)),
            bound: entry.bound,
            depth: entry.depth.into(),
            eval: entry.eval.into(),
        })
    }

    /// Replaces what was known of this position, or else the shallowest and oldest of its bucket.
    pub fn put(&mut self, board: &Board, ply: u8, finding: Finding) {
        let ((index, check), generation) = (self.locate(board), self.generation);
        let age = |entry: Entry| i32::from(generation.wrapping_sub(entry.generation));
        let worth = |slot: Option<Entry>| match slot {
            Some(entry) if entry.check == check => i32::MIN,
            Some(entry) => i32::from(entry.depth) - 3 * age(entry),
            None => i32::MIN + 1,
        };
        let [first, second] = &mut self.buckets[index].0;
        let slot = if worth(*first) <= worth(*second) { first } else { second };

        let old = slot.filter(|old| old.check == check);
        let is_dearer = |old: Entry| age(old) == 0 && i32::from(old.depth) > finding.depth + 3;
        let is_principal = finding.bound == Bound::Exact && finding.depth > 0;
        if is_principal || !old.is_some_and(is_dearer) {
            *slot = Some(Entry {
                check,
                best: finding.best.or_else(|| old?.best),
                value: narrow(shifted(finding.value, ply.into())),
                bound: finding.bound,
                depth: narrow(finding.depth),
                eval: narrow(finding.eval),
                generation,
            });
        }
    }

    #[expect(clippy::cast_possible_truncation, reason = "each takes its own half of the hash")]
    fn locate(&self, board: &Board) -> (usize, u32) {
        (board.hash() as usize & (self.span - 1), (board.hash() >> 32) as u32)
    }
}

const _: () = assert!(size_of::<Bucket>() == 32);
