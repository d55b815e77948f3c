//! The scale of the search: centipawns, with mates beyond any of them.

use crate::Verdict;

/// No line is followed further from the root.
pub const DEEPEST_PLY: u8 = 120;
pub const DRAW: i32 = 0;
pub const INFINITE: i32 = 32_000;
const MATE: i32 = 31_000;
/// Every mate is worth more than this, and nothing else is.
pub const DECISIVE: i32 = 30_000;

/// The value of being mated this far from the root: later is better.
pub fn mated_at(ply: u8) -> i32 {
    i32::from(ply) - MATE
}

pub const fn is_mate(value: i32) -> bool {
    value.abs() > DECISIVE
}

pub const fn plies_to_mate(value: i32) -> i32 {
    MATE - value.abs()
}

/// The same value with any mate counted from a point that is `plies` further down the line.
pub const fn shifted(value: i32, plies: i32) -> i32 {
    if is_mate(value) { value + value.signum() * plies } else { value }
}

pub const fn verdict(value: i32) -> Verdict {
    if is_mate(value) {
        Verdict::Mate(value.signum() * ((plies_to_mate(value) + 1) / 2))
    } else {
        Verdict::Centipawns(value)
    }
}

/// Every value, depth and statistic here fits in 16 bits, which keeps the tables small.
pub fn narrow(value: i32) -> i16 {
    i16::try_from(value).unwrap_or(if value < 0 { i16::MIN } else { i16::MAX })
}
