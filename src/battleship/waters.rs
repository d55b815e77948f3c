use battleship::{Cell, Chart, Direction, Fleet, Game, Mark, Rules, Ship, Shot, Side, Span};
use leptos::prelude::*;
use workers::battleship::Heat;

use super::{
    sea::Sea,
    shading::Shading,
    vessel::{Vessel, lie},
};
use crate::ui::{Face, GridHandle, lazy::lazy};

lazy!(LazyHitNames(outlook: Memo<Outlook>) in extras = HitNames);

/// All that may be shown of one side's waters. A hidden fleet is not in it, so it cannot be drawn.
#[derive(Clone, PartialEq, Eq)]
pub struct Outlook {
    chart: Chart,
    fleet: Option<Fleet>,
    /// The cells struck by the enemy's last turn.
    latest: Vec<Cell>,
    shading: Shading,
}

impl Outlook {
    pub fn new(chart: Chart, fleet: Option<Fleet>, latest: Vec<Cell>) -> Self {
        Self { chart, fleet, latest, shading: Shading::default() }
    }

    pub fn of(game: &Game, owner: Side, show_fleet: bool) -> Self {
        let last_turn = game.turns().iter().rfind(|turn| turn.side != owner);
        let latest = last_turn.iter().flat_map(|turn| &turn.reports).map(|&(cell, _)| cell);
        let fleet = show_fleet.then(|| *game.fleet(owner));
        Self::new(game.chart(owner.other()).clone(), fleet, latest.collect())
    }

    pub fn shaded(self, shading: Shading) -> Self {
        Self { shading, ..self }
    }

    /// The same, with each open cell's chance and the best shots marked.
    pub fn heated(self, heat: &Heat, best: &[Shot]) -> Self {
        Self { shading: Shading::new(&self.chart, heat, best), ..self }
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
        let face = Face {
            name: format!("{cell}, {state}"),
            class: format!("{class}{latest}"),
            note: None,
        };
        self.shading.paint(cell, face)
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
