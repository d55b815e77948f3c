//! The statistics of one whole number a game.

use std::collections::BTreeMap;

use serde::Serialize;

#[derive(Serialize)]
pub struct Summary {
    pub mean: f64,
    /// One game alone has none.
    pub standard_error: Option<f64>,
    pub median: f64,
    pub least: i32,
    pub most: i32,
    /// How many games gave each value.
    pub counts: BTreeMap<i32, u32>,
}

impl Summary {
    /// The headings for [`Summary::cells`].
    pub const COLUMNS: [&str; 5] = ["Mean", "Standard error", "Median", "Least", "Most"];

    /// The summary of these values, if there are any.
    pub fn of(values: impl IntoIterator<Item: Into<i32>>) -> Option<Self> {
        let mut sorted: Vec<i32> = values.into_iter().map(Into::into).collect();
        sorted.sort_unstable();
        let (&least, &most) = sorted.first().zip(sorted.last())?;
        let mut counts = BTreeMap::new();
        for &value in &sorted {
            *counts.entry(value).or_default() += 1;
        }
        let games = f64::from(counts.values().sum::<u32>());
        let values = || sorted.iter().copied().map(f64::from);
        let mean = values().sum::<f64>() / games;
        let squares: f64 = values().map(|value| (value - mean).powi(2)).sum();
        let standard_error = (games > 1.0).then(|| (squares / (games - 1.0) / games).sqrt());
        let (low, high) = (sorted[(sorted.len() - 1) / 2], sorted[sorted.len() / 2]);
        let median = f64::midpoint(low.into(), high.into());
        Some(Self { mean, standard_error, median, least, most, counts })
    }

    pub fn cells(&self) -> [String; 5] {
        [
            format!("{:.2}", self.mean),
            self.standard_error.map_or("-".into(), |error| format!("{error:.2}")),
            self.median.to_string(),
            self.least.to_string(),
            self.most.to_string(),
        ]
    }

    /// ` ± 0.25`, to follow a mean that was multiplied by `scale`.
    pub fn margin(&self, scale: f64) -> String {
        self.standard_error.map(|error| format!(" ± {:.2}", scale * error)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_matches_a_sum_worked_by_hand() {
        let summary = Summary::of([9, 2, 4, 4, 4, 5, 5, 7]).expect("there are values");
        assert_eq!(summary.cells(), ["5.00", "0.76", "4.5", "2", "9"]);
        assert_eq!(summary.counts, [(2, 1), (4, 3), (5, 2), (7, 1), (9, 1)].into());
    }

    #[test]
    fn one_game_has_no_standard_error() {
        let summary = Summary::of([3]).expect("there is a value");
        assert_eq!(summary.cells(), ["3.00", "-", "3", "3", "3"]);
        assert_eq!(summary.margin(1.0), "");
    }
}
