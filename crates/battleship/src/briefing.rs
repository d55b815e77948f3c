use serde::{Deserialize, Serialize};

use crate::{Chart, Draft, NotationError, Rules, Weapon};

/// All that a side knows when it aims. There is no way from here to the enemy's fleet.
///
/// It serialises, to be sent to another thread or process of the same build.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Briefing {
    pub(crate) chart: Chart,
    pub(crate) special: Option<Weapon>,
    pub(crate) shots: usize,
}

impl Briefing {
    /// What it knows of the enemy's waters.
    pub const fn chart(&self) -> &Chart {
        &self.chart
    }

    /// The special weapon that it has held longest, if it holds any.
    pub const fn special(&self) -> Option<Weapon> {
        self.special
    }

    /// How many shots its turn takes.
    pub const fn shots(&self) -> usize {
        self.shots
    }
}

impl From<Chart> for Briefing {
    /// The briefing for one plain shot.
    fn from(chart: Chart) -> Self {
        Self { chart, special: None, shots: 1 }
    }
}

/// The rules, the chart's rows, the wrecks, the special weapon and the shots.
#[derive(Serialize, Deserialize)]
struct Written(Rules, Vec<String>, String, Option<Weapon>, usize);

impl From<Briefing> for Written {
    fn from(Briefing { chart, special, shots }: Briefing) -> Self {
        Self(chart.rules(), chart.rows(), chart.sunk().to_string(), special, shots)
    }
}

impl TryFrom<Written> for Briefing {
    type Error = NotationError;

    fn try_from(
        Written(rules, rows, wrecks, special, shots): Written,
    ) -> Result<Self, NotationError> {
        let chart = Chart::from_rows(&rows, &Draft::parse(rules, &wrecks)?);
        Ok(Self { chart, special, shots: shots.min(Rules::MOST_SHIPS) })
    }
}
