//! A summary's spread, as bars.

use anstyle::AnsiColor;

use super::Summary;
use crate::console::{BOLD, paint};

const MAX_BARS: i32 = 15;
const MAX_BAR_LENGTH: u64 = 40;

pub fn histogram(title: &str, summary: &Summary) -> String {
    let range = summary.most - summary.least;
    let width = [1, 2, 5, 10, 20, 50].into_iter().find(|width| range / width < MAX_BARS);
    let width = width.unwrap_or(range / MAX_BARS + 1);
    let bins: Vec<(String, u64)> = (summary.least.div_euclid(width)
        ..=summary.most.div_euclid(width))
        .map(|bin| {
            let (from, to) = (bin * width, (bin + 1) * width - 1);
            let label = if width == 1 { from.to_string() } else { format!("{from}-{to}") };
            (label, summary.counts.range(from..=to).map(|(_, &games)| u64::from(games)).sum())
        })
        .collect();
    let fullest = bins.iter().map(|&(_, games)| games).fold(1, u64::max);
    let bars = bins.iter().map(|(label, games)| {
        // Rounded up, so that a single game still shows.
        let bar: String = (0..(games * MAX_BAR_LENGTH).div_ceil(fullest)).map(|_| '█').collect();
        format!("{label:>9} │{} {games}", paint(AnsiColor::Cyan.on_default(), bar))
    });
    format!("{}\n{}", paint(BOLD, title), bars.collect::<Vec<_>>().join("\n"))
}
