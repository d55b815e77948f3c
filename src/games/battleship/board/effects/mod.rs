//! What a turn looks and sounds like. `style/widgets/effects.css` does the moving.

mod flight;
mod impact;

use std::fmt::Write;

use battleship::{Cell, Chart, Direction, Report, Ship, Shot, Span, Turn, Weapon};

use super::ship::position_style;
use crate::browser::Cue;
pub use flight::Flight;
pub use impact::Impacts;

/// One turn's shots, and what came of them.
#[derive(Clone, PartialEq, Eq)]
pub struct Volley {
    /// Greater than that of any before it.
    pub number: usize,
    pub shots: Vec<Shot>,
    pub reports: Vec<(Cell, Report)>,
}

impl Volley {
    /// The last of these turns that is `wanted`.
    pub fn last(turns: &[Turn], wanted: impl Fn(&Turn) -> bool) -> Option<Self> {
        let place = turns.iter().rposition(wanted)?;
        let Turn { shots, reports, .. } = turns[place].clone();
        Some(Self { number: place + 1, shots, reports })
    }

    /// The last shot of a hunt.
    pub fn last_bomb(reports: &[(Cell, Report)]) -> Option<Self> {
        let &(cell, report) = reports.last()?;
        Some(Self {
            number: reports.len(),
            shots: vec![Shot::Bomb(cell)],
            reports: vec![(cell, report)],
        })
    }

    pub fn has_hit(&self) -> bool {
        self.reports.iter().any(|&(_, report)| report != Report::Miss)
    }

    pub fn wrecks(&self) -> impl Iterator<Item = (Ship, Span)> {
        self.reports.iter().filter_map(|&(_, report)| match report {
            Report::Sunk(ship, span) => Some((ship, span)),
            _ => None,
        })
    }

    /// Whether it left one ship afloat, on the chart as it is afterwards.
    pub fn leaves_last_ship(&self, chart: &Chart) -> bool {
        self.wrecks().next().is_some() && chart.afloat().count() == 1
    }

    /// Its firing, and the worst that it did, which may be to the listener's own ships.
    pub fn cues(&self, chart: &Chart, is_incoming: bool) -> Vec<Cue> {
        let Some(launch) = self.launch() else { return vec![Cue::Knock] };
        let worst = match self.wrecks().next() {
            Some(_) => Cue::Sinking,
            None if self.has_hit() => Cue::Hit,
            None => Cue::Miss,
        };
        let cues = [
            (true, launch),
            (launch == Cue::Nuke, Cue::Boom),
            (is_incoming && self.has_hit(), Cue::Struck),
            (true, worst),
            (self.leaves_last_ship(chart), Cue::Alarm),
        ];
        cues.into_iter().filter_map(|(is_heard, cue)| is_heard.then_some(cue)).collect()
    }

    /// The sound of its greatest weapon, unless the turn was passed.
    fn launch(&self) -> Option<Cue> {
        let cue = |shot: &Shot| match shot.weapon() {
            Weapon::Missile => Cue::Missile,
            Weapon::Blitz => Cue::Blitz,
            Weapon::Nuke => Cue::Nuke,
            Weapon::Bomb => Cue::Shot,
        };
        self.shots.iter().map(cue).max()
    }
}

/// Adds an element on a cell, whose animation waits this many milliseconds. These are written as text
/// since they never change, and a dozen reactive views would hold up the frame.
fn put(html: &mut String, class: &str, cell: Cell, wait: usize) {
    let place = position_style(cell.row().into(), cell.column().into(), Direction::Across, 1);
    _ = write!(html, r#"<i class="lying {class}" style="{place};--wait:{wait}ms"><i></i></i>"#);
}

fn class_of(shot: Shot) -> &'static str {
    match shot.weapon() {
        Weapon::Bomb => "bomb",
        Weapon::Missile => "missile",
        Weapon::Blitz => "blitz",
        Weapon::Nuke => "nuke",
    }
}
