//! What any game's arena needs: many games at once, outside programs, and statistics.

mod histogram;
mod process_tree;
mod program;
mod schedule;
mod summary;
mod table;

pub use histogram::histogram;
pub use program::{CommandLine, Program};
pub use schedule::{Fixture, Schedule, threads};
pub use summary::Summary;
pub use table::table;
