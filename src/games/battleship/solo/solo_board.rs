//! The screen that a hunt and a puzzle share.

use battleship::{Cell, Chart, Fleet, Labels, PlayError, Report, Shot};
use leptos::prelude::*;

use crate::{
    browser::{Cue, Speaker},
    games::battleship::{
        board::{
            Board, BoardView,
            chart_frame::{cell_of, grid_for, square_of},
            effects::{Flight, Volley},
            markers::{sights, tint},
            roster::Roster,
        },
        text::{ends, example, read_cell},
    },
    text::{Explain, Localised, labels},
    ui::{Figure, Heading, MoveField, remount},
};

/// All that a shot changes, so that none of it is shown before the shot lands.
#[derive(Clone, PartialEq, Eq)]
pub struct SoloView {
    pub chart: Chart,
    pub reports: Vec<(Cell, Report)>,
    /// The fleet, if it has got away.
    pub escaped: Option<Fleet>,
    /// Cells to point out.
    pub advised: Vec<Cell>,
    pub news: String,
    pub figures: Vec<(&'static str, String)>,
}

impl SoloView {
    fn is_won(&self) -> bool {
        self.chart.afloat().next().is_none()
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.escaped.is_some()
    }

    fn volley(&self) -> Option<Volley> {
        Volley::last_bomb(&self.reports)
    }
}

/// `B7: miss.`
pub fn report_text((cell, report): (Cell, Report), labels: Labels) -> String {
    let cell = labels.cell(cell);
    match report {
        Report::Miss => t!(solo_miss, cell),
        Report::Hit(None) => t!(solo_hit, cell),
        Report::Hit(Some(ship)) => t!(solo_hit_ship, cell, ship = ship.localised()),
        Report::Sunk(ship, span) => {
            let ends = ends(span, labels);
            t!(solo_sunk, cell, ship = ship.localised(), length = ship.length(), ends)
        }
    }
}

#[component]
pub fn SoloBoard(
    title: String,
    detail: String,
    class: &'static str,
    scene: Memo<SoloView>,
    fire: Callback<Cell, Result<(), PlayError>>,
    /// The result card, once it is over.
    afterwards: ViewFn,
    #[prop(optional_no_strip)] rest: Option<Children>,
) -> impl IntoView {
    let (live, size) = (scene, scene.read_untracked().chart.rules().size());
    let Flight { shown: scene, flying } = Flight::new(live.into(), SoloView::volley);
    let (grid, labels, speaker) = (grid_for(size), labels(size), Speaker::get());
    let (typed, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let is_over = Memo::new(move |_| scene.read().is_over());
    let board = Memo::new(move |_| {
        let scene = scene.read();
        BoardView::new(scene.chart.clone(), scene.escaped, scene.volley())
    });

    let shoot = move |target: Result<Cell, String>| {
        let fired = target.and_then(|cell| fire.run(cell).map_err(|error| error.explain_on(size)));
        let scene = live.get();
        if let (Ok(()), Some(volley)) = (&fired, scene.volley()) {
            grid.move_cursor(square_of(volley.reports[0].0));
            let cues = volley.cues(&scene.chart, false).into_iter();
            speaker.play(cues.chain(scene.is_won().then_some(Cue::Victory)).collect());
        }
        refusal.set(fired.clone().err());
        fired.is_ok()
    };
    let submit = Callback::new(move |text: String| {
        shoot(read_cell(&text, labels).map_err(|error| error.explain_on(size)))
    });
    let aim = move || {
        let pointed = read_cell(&typed.read(), labels).ok().or_else(|| cell_of(grid.pointed()?));
        let pointed =
            pointed.filter(|&cell| !is_over.get() && scene.read().chart.check_target(cell).is_ok());
        sights(pointed.map(Shot::Bomb).as_slice(), size, "lying sights")
    };
    let commands = remount(move || {
        if is_over.get() {
            return untrack(|| afterwards.run());
        }
        view! {
            <div class="buttons">
                <MoveField
                    label=t!(solo_field)
                    example=example(if size.columns() < 7 { "C3" } else { "B7" }, labels)
                    action=t!(solo_fire)
                    text=typed
                    begins=|key| key.is_ascii_alphanumeric()
                    submit
                    board=grid
                />
            </div>
        }
        .into_any()
    });
    // The field that had the focus goes with the last shot, and the result's buttons with a new try.
    Effect::watch(move || is_over.get(), move |_, _, _| grid.focus(), false);
    // Another tab may fire too.
    Effect::watch(move || live.read().reports.len(), move |_, _, _| refusal.set(None), false);
    let news = move || refusal.get().filter(|_| !is_over.get()).unwrap_or_else(|| scene.get().news);
    let figure = |(name, value): (_, String)| view! { <Figure name>{value}</Figure> };
    view! {
        <div class=["study hunt ", class].concat()>
            <div class="intro">
                <Heading text=title />
                <p class="help">{detail}</p>
            </div>
            <div class="board">
                <div class="chart">
                    <Board
                        board
                        grid
                        label=t!(solo_board)
                        activate=Callback::new(move |cell| _ = shoot(Ok(cell)))
                    >
                        {move || tint(&scene.read().advised, "lying better")}
                        {aim}
                        {move || flying.read().as_ref().map(Volley::aloft)}
                    </Board>
                </div>
                <Roster board label=t!(solo_roster) />
            </div>
            <div class="panel">
                <p
                    class="card remark bulletin"
                    class:solved=move || scene.read().is_won()
                    class:refused=move || refusal.read().is_some()
                    role="status"
                >
                    {news}
                </p>
                <dl class="figures">
                    {move || scene.get().figures.into_iter().map(figure).collect_view()}
                </dl>
                {commands}
                {rest.map(|rest| rest())}
            </div>
        </div>
    }
}
