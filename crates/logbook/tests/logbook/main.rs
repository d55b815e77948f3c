//! The logbook over a storage in memory, which can be shared between tabs, filled and damaged.

mod archive;
mod formats;
mod games;
mod mishaps;
mod standings;
mod support;
