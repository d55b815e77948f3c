//! Times are in milliseconds.

use std::sync::Arc;

use store::Timestamp;

pub const SECOND: u64 = 1000;
pub const MINUTE: u64 = 60 * SECOND;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// Tells the time.
pub type Watch = Arc<dyn Fn() -> Timestamp + Send + Sync>;
