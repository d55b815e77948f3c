use battleship::{Cell, Chart, Direction, Fleet, Game, Mark, Rules, Ship, Shot, Side, Span};
use leptos::prelude::*;
use workers::battleship::Heat;

use super::{
    sea::Sea,
    vessel::{Vessel, lie},
    words::percent,
};
use crate::ui::{Face, GridHandle, lazy::lazy};

lazy!(LazyHitNames(outlook: Memo<Outlook>) in extras = HitNames);

/// From no chance to the best on the board.
const SHADES: [&str; 9] = [
    " warm", " warm w1", " warm w2", " warm w3", " warm w4", " warm w5", " warm w6", " warm w7",
    " warm w8",
];

/// All that may be shown of one side's waters. A hidden fleet is not in it, so it cannot be drawn.
#[derive(Clone, PartialEq, Eq)]
pub struct Outlook {
    chart: Chart,
    fleet: Option<Fleet>,
    /// The cells struck by the enemy's last turn.
    latest: Vec<Cell>,
    heat: Option<Heat>,
    /// The heat of the hottest open cell.
    peak: u16,
    /// Where the best shots are aimed.
    best: Vec<Cell>,
}

impl Outlook {
    pub const fn new(chart: Chart, fleet: Option<Fleet>, latest: Vec<Cell>) -> Self {
        Self { chart, fleet, latest, heat: None, peak: 0, best: Vec::new() }
    }

    pub fn of(game: &Game, owner: Side, show_fleet: bool) -> Self {
        let last_turn = game.turns().iter().rfind(|turn| turn.side != owner);
        let latest = last_turn.iter().flat_map(|turn| &turn.reports).map(|&(cell, _)| cell);
        let fleet = show_fleet.then(|| *game.fleet(owner));
        Self::new(game.chart(owner.other()).clone(), fleet, latest.collect())
    }

    /// The same, with each open cell's chance.
    pub fn heated(self, heat: &Heat, best: &[Shot]) -> Self {
        let open =
            self.rules().size().cells().filter(|&cell| self.chart.mark(cell) == Mark::Unknown);
        let peak = open.map(|cell| heat.at(cell)).max().unwrap_or(0);
        let best = best.iter().filter_map(|shot| shot.target()).collect();
        Self { heat: Some(heat.clone()), peak, best, ..self }
    }

    pub const fn rules(&self) -> Rules {
        self.chart.rules()
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        self.chart.wrecks().any(|(wreck, _)| wreck == ship)
    }

    fn span(&self, ship: Ship) -> Option<Span> {
        let mut known = self.chart.wrecks().chain(self.fleet.iter().flat_map(Fleet::ships));
        known.find(|&(known, _)| known == ship).map(|(_, span)| span)
    }

    fn face(&self, cell: Cell) -> Face {
        let ship_here = self.fleet.as_ref().map(|fleet| fleet.ship_at(cell).map(|(ship, _)| ship));
        let (state, class) = match (self.chart.mark(cell), ship_here) {
            (Mark::Unknown, None) => ("unknown".into(), "open"),
            (Mark::Unknown, Some(Some(ship))) => (ship.to_string(), ""),
            (Mark::Unknown, Some(None)) => ("water".into(), ""),
            (Mark::Clear, _) => ("water".into(), "clear"),
            (Mark::Miss, _) => ("miss".into(), "miss"),
            (Mark::Hit(Some(ship)), _) | (Mark::Hit(None), Some(Some(ship))) => {
                (format!("hit {ship}"), "hit")
            }
            (Mark::Hit(None), _) => ("hit".into(), "hit"),
            (Mark::Sunk(ship), _) => (format!("sunk {ship}"), "hit sunk"),
        };
        let latest = if self.latest.contains(&cell) { " latest" } else { "" };
        let mut face = Face {
            name: format!("{cell}, {state}"),
            class: format!("{class}{latest}"),
            note: None,
        };
        if let (Some(heat), Mark::Unknown) = (&self.heat, self.chart.mark(cell)) {
            let shade = SHADES
                [usize::from(heat.at(cell)) * (SHADES.len() - 1) / usize::from(self.peak.max(1))];
            face.class += if self.best.contains(&cell) { " warm best" } else { shade };
            face.note = Some(percent(heat.at(cell)));
        }
        face
    }
}

/// One side's waters in battle: its shots taken, and whichever ships may be seen.
#[component]
pub fn Waters(
    outlook: Memo<Outlook>,
    grid: GridHandle,
    #[prop(into)] label: Signal<&'static str>,
    activate: Callback<Cell>,
    /// Drawn over the ships.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let rules = outlook.read_untracked().rules();
    let vessel = move |ship| {
        let span = Memo::new(move |_| outlook.read().span(ship));
        let class = Signal::derive(move || if outlook.read().is_sunk(ship) { "wreck" } else { "" });
        view! { <Vessel ship span class /> }
    };
    let face = Callback::new(move |cell| outlook.read().face(cell));
    view! {
        <Sea size=rules.size() grid label face activate>
            {rules.ships().map(vessel).collect_view()}
            {rules.named_hits().then(|| view! { <LazyHitNames outlook /> })}
            {children.map(|children| children())}
        </Sea>
    }
}

/// Beside each named hit on a hidden ship, the start of its name: `Ba`, `De II`.
#[component]
fn HitNames(outlook: Memo<Outlook>) -> impl IntoView {
    move || {
        let Outlook { chart, fleet, .. } = &*outlook.read();
        let tag = |cell: Cell| {
            let Mark::Hit(Some(ship)) = chart.mark(cell) else { return None };
            let name = ship.to_string().replace(&ship.class().name()[2..], "");
            let style = lie(cell.row().into(), cell.column().into(), Direction::Across, 1);
            Some(view! {
                <div class="lying tag" style=style>
                    <span>{name}</span>
                </div>
            })
        };
        chart.rules().size().cells().filter(|_| fleet.is_none()).filter_map(tag).collect_view()
    }
}
