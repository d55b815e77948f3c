use serde::{Deserialize, Serialize};

use crate::{Cell, Chart, Draft, Mark, NotationError, Report, Rules, Weapon};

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

/// The rules, a sign for each cell, the wrecks, the special weapon and the shots.
#[derive(Serialize, Deserialize)]
struct Written(Rules, String, String, Option<Weapon>, usize);

const MISS: char = 'o';
/// A hit on a named ship is that ship's place in the fleet instead.
const HIT: char = 'x';

impl From<Briefing> for Written {
    fn from(Briefing { chart, special, shots }: Briefing) -> Self {
        let sign = |cell: Cell| match chart.mark(cell) {
            Mark::Miss => MISS,
            Mark::Hit(ship) => ship.and_then(|ship| ('0'..).nth(ship.index())).unwrap_or(HIT),
            Mark::Unknown | Mark::Clear | Mark::Sunk(_) => '.',
        };
        let signs = chart.rules().size().cells().map(sign).collect();
        Self(chart.rules(), signs, chart.wrecks.to_string(), special, shots)
    }
}

impl TryFrom<Written> for Briefing {
    type Error = NotationError;

    fn try_from(
        Written(rules, signs, wrecks, special, shots): Written,
    ) -> Result<Self, NotationError> {
        let mut chart = Chart::new(rules);
        for (cell, sign) in rules.size().cells().zip(signs.chars()) {
            match (sign, sign.to_digit(10)) {
                (MISS, _) => chart.record(cell, Report::Miss),
                (HIT, _) => chart.record(cell, Report::Hit(None)),
                (_, Some(ship)) => {
                    chart.record(cell, Report::Hit(rules.ships().nth(ship as usize)));
                }
                _ => {}
            }
        }
        for (ship, span) in Draft::parse(rules, &wrecks)?.placed() {
            chart.record(span.last(), Report::Sunk(ship, span));
        }
        chart.mark_clear_water();
        Ok(Self { chart, special, shots: shots.min(Rules::MOST_SHIPS) })
    }
}
