//! One side's waters, and all that is drawn on them.

pub mod chart_frame;
pub mod effects;
pub mod markers;
pub mod picture;
pub mod roster;
mod shading;
pub mod ship;

use battleship::{
    Cell, Chart, Direction, Fleet, Mark, Report, Rules, Ship, Shot, Side, Span, Turn,
};
use leptos::prelude::*;

use crate::{
    text::{self, Localised, Term},
    ui::{Face, GridHandle},
};
use chart_frame::ChartFrame;
use effects::{Impacts, Volley};
use shading::Shading;
use ship::{PlacedShip, position_style};

/// All that may be shown of one side's waters. A hidden fleet is not in it, so it cannot be drawn.
#[derive(Clone, PartialEq, Eq)]
pub struct BoardView {
    chart: Chart,
    fleet: Option<Fleet>,
    /// The enemy's last turn.
    latest: Option<Volley>,
    shading: Shading,
}

impl BoardView {
    pub fn new(chart: Chart, fleet: Option<Fleet>, latest: Option<Volley>) -> Self {
        Self { chart, fleet, latest, shading: Shading::default() }
    }

    /// The waters of `owner` after these turns, with the chart of the side that fires at them.
    pub fn after(turns: &[Turn], owner: Side, chart: &Chart, fleet: Option<Fleet>) -> Self {
        Self::new(chart.clone(), fleet, Volley::last(turns, |turn| turn.side != owner))
    }

    /// The same, with each open cell's chance in thousandths, and the best shots marked.
    pub fn heated(self, chance: impl Fn(Cell) -> u16, best: &[Shot]) -> Self {
        Self { shading: Shading::new(&self.chart, chance, best), ..self }
    }

    /// The same, with the coach's marks described for those who cannot see them.
    pub fn remarked(self, faults: &[Cell], better: &[Cell]) -> Self {
        Self { shading: Shading::remarks(faults, better), ..self }
    }

    pub const fn rules(&self) -> Rules {
        self.chart.rules()
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        self.chart.wrecks().any(|(wreck, _)| wreck == ship)
    }

    /// A ship that the last turn sank.
    pub fn just_sunk(&self) -> Option<Ship> {
        self.latest.as_ref()?.reports.iter().find_map(|&(_, report)| match report {
            Report::Sunk(ship, _) => Some(ship),
            _ => None,
        })
    }

    fn span(&self, ship: Ship) -> Option<Span> {
        let mut known = self.chart.wrecks().chain(self.fleet.iter().flat_map(Fleet::ships));
        known.find(|&(known, _)| known == ship).map(|(_, span)| span)
    }

    fn face(&self, cell: Cell, sinking: &[Ship]) -> Face {
        let ship_here = self.fleet.as_ref().map(|fleet| fleet.ship_at(cell).map(|(ship, _)| ship));
        let place = text::labels(self.rules().size()).cell(cell);
        let (name, class) = match (self.chart.mark(cell), ship_here) {
            (Mark::Unknown, None) => (t!(board_cell_unknown, cell = place), "open"),
            (Mark::Unknown, Some(Some(ship))) => {
                (t!(board_cell_ship, cell = place, ship = ship.localised()), "")
            }
            (Mark::Unknown, Some(None)) => (t!(board_cell_water, cell = place), ""),
            (Mark::Clear, _) => (t!(board_cell_water, cell = place), "clear"),
            (Mark::Miss, _) => (t!(board_cell_miss, cell = place), "miss"),
            (Mark::Hit(Some(ship)), _) | (Mark::Hit(None), Some(Some(ship))) => {
                (t!(board_cell_hit_ship, cell = place, ship = ship.localised()), "hit")
            }
            (Mark::Hit(None), _) => (t!(board_cell_hit, cell = place), "hit"),
            (Mark::Sunk(ship), _) => (
                t!(board_cell_sunk, cell = place, ship = ship.localised()),
                if sinking.contains(&ship) { "hit going" } else { "sunk" },
            ),
        };
        let mut struck = self.latest.iter().flat_map(|volley| &volley.reports);
        let latest = if struck.any(|&(own, _)| own == cell) { " latest" } else { "" };
        self.shading.paint(cell, Face { name, class: format!("{class}{latest}"), note: None })
    }
}

/// One side's waters in battle: its shots taken, and whichever ships may be seen.
#[component]
pub fn Board(
    board: Memo<BoardView>,
    grid: GridHandle,
    #[prop(into)] label: Signal<&'static str>,
    activate: Callback<Cell>,
    /// Whether the last volley is yet to be seen landing.
    #[prop(optional)]
    is_behind: bool,
    /// Drawn over the ships.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let rules = board.read_untracked().rules();
    let impacts = Impacts::new();
    let sinking = Memo::new(move |_| impacts.sinking());
    Effect::new(move |seen: Option<usize>| {
        let BoardView { chart, latest, .. } = &*board.read();
        let Some(volley) = latest else { return 0 };
        if seen.map_or(is_behind, |seen| seen < volley.number) {
            impacts.land(volley, chart);
        }
        volley.number
    });
    let vessel = move |ship| {
        let span = Memo::new(move |_| board.read().span(ship));
        let class = Signal::derive(move || match board.read().is_sunk(ship) {
            true if sinking.read().contains(&ship) => "wreck sinking",
            true => "wreck",
            false => "",
        });
        view! { <PlacedShip ship span class /> }
    };
    let faces = Signal::derive(move || {
        let (board, sinking) = (board.read(), sinking.read());
        rules.size().cells().map(|cell| board.face(cell, &sinking)).collect()
    });
    view! {
        <ChartFrame size=rules.size() grid label faces activate class=impacts.board_classes()>
            {rules.ships().map(vessel).collect_view()}
            {rules.named_hits().then(|| view! { <HitNames board /> })}
            {children.map(|children| children())}
            {impacts.view()}
        </ChartFrame>
    }
}

/// Beside each named hit on a hidden ship, its short name.
#[component]
fn HitNames(board: Memo<BoardView>) -> impl IntoView {
    move || {
        let BoardView { chart, fleet, .. } = &*board.read();
        let tag = |cell: Cell| {
            let Mark::Hit(Some(ship)) = chart.mark(cell) else { return None };
            let style =
                position_style(cell.row().into(), cell.column().into(), Direction::Across, 1);
            Some(view! {
                <div class="lying tag" style=style>
                    <span>{short_name(ship)}</span>
                </div>
            })
        };
        chart.rules().size().cells().filter(|_| fleet.is_none()).filter_map(tag).collect_view()
    }
}

/// `Ba`, `De II`.
fn short_name(ship: Ship) -> String {
    let class = ship.class().localised();
    let tag = Term::new(t!(board_ship_tag, ship = class), class.key);
    match ship.numeral() {
        Some(numeral) => t!(ship_numbered, ship = tag, numeral),
        None => tag.into(),
    }
}
