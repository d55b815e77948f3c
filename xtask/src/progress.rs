//! Tells the user what the build is doing.

use std::time::Instant;

use anyhow::{Context, Result};

/// Announces `work`, and says when it is done, since steps overlap.
pub fn step<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    eprintln!("==> {name}");
    let start = Instant::now();
    let outcome = work().with_context(|| format!("{name} failed"))?;
    let seconds = start.elapsed().as_secs();
    if seconds > 0 {
        eprintln!("==> {name}: done in {seconds} s");
    }
    Ok(outcome)
}
