//! What any game's arena needs: many games at once, outside programs, and statistics.

mod histogram;
mod process_tree;
mod program;
mod schedule;
mod summary;
mod table;

pub use histogram::histogram;
pub use process_tree::{defer_interrupt, end_all_programs};
pub use program::{CommandLine, Failure, Program, read_answer};
pub use schedule::{Fixture, Schedule, threads};
pub use summary::Summary;
pub use table::table;
