//! Whether a stated chance of winning comes true as often as it says.

#![allow(clippy::unwrap_used, reason = "a failed step fails the benchmark")]

#[path = "../tests/coach/calibration.rs"]
mod calibration;

fn main() {
    println!("Over 2,000 games between Hards\n{:>7} {:>7} {:>7}", "Turns", "Stated", "Won");
    for (turns, stated, won) in calibration::calibration(1_000_000..1_002_000) {
        println!("{turns:7} {:6.1}% {:6.1}%", 100.0 * stated, 100.0 * won);
    }
}
