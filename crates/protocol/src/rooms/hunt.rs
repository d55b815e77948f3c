//! All hands, as everyone may see it.

use battleship::{Cell, Chart, Draft, Mark, Report, Rules, Span};
use serde::{Deserialize, Serialize};

/// A round whose picks are open, and what is known as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Round {
    /// From 1.
    pub number: u8,
    /// The cells known to be empty: those fired at, and those beside a sunk ship if ships lie apart.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub miss: Vec<Cell>,
    /// The cells hit on ships that are afloat.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub hit: Vec<Cell>,
    /// The ships sunk, as `C3-C4`.
    #[cfg_attr(feature = "schema", schema(value_type = Vec<String>))]
    pub sunk: Vec<Span>,
}

impl Round {
    /// The round with this number and chart.
    pub fn new(number: u8, chart: &Chart) -> Self {
        let marked = |is_wanted: fn(Mark) -> bool| {
            chart.rules().size().cells().filter(|&cell| is_wanted(chart.mark(cell))).collect()
        };
        Self {
            number,
            miss: marked(|mark| matches!(mark, Mark::Miss | Mark::Clear)),
            hit: marked(|mark| matches!(mark, Mark::Hit(_))),
            sunk: chart.wrecks().map(|(_, span)| span).collect(),
        }
    }
}

/// The board of All hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct HuntView {
    /// A string for each row, as a battle's `target` is.
    pub target: Vec<String>,
    /// The ships sunk, as a battle's `sunk` is.
    pub sunk: String,
    /// Every ship, once the room is over.
    pub fleet: Option<String>,
    /// How many have picked in the round that is open.
    pub picked: usize,
    /// The last round that closed.
    pub reveal: Option<Reveal>,
}

impl HuntView {
    /// What is known, unless it makes no sense under these rules.
    pub fn chart(&self, rules: Rules) -> Option<Chart> {
        Some(Chart::from_rows(&self.target, &Draft::parse(rules, &self.sunk).ok()?))
    }
}

/// What came of a round. It has no cell's chance, which would give the next round away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Reveal {
    /// The round.
    pub number: u8,
    /// What was fired: the best cell, the room's favourites, and if those are few the next best.
    pub shots: Vec<RevealedShot>,
    /// Each cell that was picked, the favourite first.
    pub picks: Vec<Picks>,
}

/// A cell that was fired at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct RevealedShot {
    /// Such as `B7`.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub cell: Cell,
    /// `"miss"`, or an object whose one key is `hit` or `sunk`.
    #[cfg_attr(feature = "schema", schema(value_type = serde_json::Value))]
    pub report: Report,
}

/// How many picked one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Picks {
    /// Such as `B7`.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub cell: Cell,
    /// How many.
    pub count: usize,
}

/// What one pick earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct OwnScore {
    /// The pick.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub cell: Cell,
    /// Its chance, as a percentage of the best cell's.
    pub share: u32,
    /// What it earned besides, if it was fired and hit.
    pub bonus: u32,
}
