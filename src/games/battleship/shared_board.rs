//! The board that a whole room fires at.

use battleship::{Cell, Chart, Direction, Fleet, Rules, Shot};
use leptos::prelude::*;
use protocol::rooms::{HuntView, Picks, Reveal};

use super::{
    board::{
        Board, BoardView,
        chart_frame::grid_for,
        effects::{Flight, Volley},
        markers::{sights, tint},
        roster::Roster,
        ship::position_style,
    },
    text::{example, read_cell},
};
use crate::{
    browser::Speaker,
    text::{Explain, labels},
    ui::MoveField,
};

/// All that a reveal changes, so that none of it is shown before its shots land.
#[derive(Clone, PartialEq, Eq)]
pub struct SharedView {
    pub chart: Chart,
    /// Once the hunt is over.
    fleet: Option<Fleet>,
    last: Option<Reveal>,
    is_open: bool,
}

impl SharedView {
    pub fn new(rules: Rules, hunt: &HuntView, is_open: bool) -> Option<Self> {
        let fleet = hunt.fleet.as_ref().and_then(|ships| Fleet::parse(rules, ships).ok());
        Some(Self { chart: hunt.chart(rules)?, fleet, last: hunt.reveal.clone(), is_open })
    }

    fn volley(&self) -> Option<Volley> {
        let Reveal { number, shots, .. } = self.last.as_ref()?;
        Some(Volley {
            number: usize::from(*number),
            shots: shots.iter().map(|shot| Shot::Bomb(shot.cell)).collect(),
            reports: shots.iter().map(|shot| (shot.cell, shot.report)).collect(),
        })
    }
}

#[component]
pub fn SharedBoard(
    scene: Memo<SharedView>,
    /// The viewer's own pick.
    own: Signal<Option<Cell>>,
    /// Given a cell, or why what was typed is none. It tells whether that was taken.
    #[prop(optional_no_strip)]
    pick: Option<Callback<Result<Cell, String>, bool>>,
    must_type: bool,
    /// Thirty phones that each play the same sound are only noise.
    has_sound: bool,
) -> impl IntoView {
    let size = scene.read_untracked().chart.rules().size();
    let Flight { shown, flying } = Flight::new(scene.into(), SharedView::volley);
    let (grid, labels, speaker) = (grid_for(size), labels(size), Speaker::get());
    let board = Memo::new(move |_| {
        let shown = shown.read();
        BoardView::new(shown.chart.clone(), shown.fleet, shown.volley())
    });
    let volley = Memo::new(move |_| scene.read().volley().filter(|_| has_sound));
    let sound = move |volley: &Option<Volley>, _: Option<&_>, _| {
        if let Some(volley) = volley {
            speaker.play(volley.cues(&scene.read_untracked().chart, false));
        }
    };
    Effect::watch(move || volley.get(), sound, false);
    let reveal =
        Memo::new(move |_| Some(shown.read()).filter(|shown| !shown.is_open)?.last.clone());
    let best = move || {
        tint(
            reveal.get().and_then(|reveal| Some(reveal.shots.first()?.cell)).as_slice(),
            "lying best-cell",
        )
    };
    let count = move |Picks { cell, count }| {
        let is_fired = shown.read_untracked().chart.check_target(cell).is_err();
        let style = position_style(cell.row().into(), cell.column().into(), Direction::Across, 1);
        view! {
            <div class="lying pick-count" class:beside-mark=is_fired style=style>
                <b>{count}</b>
            </div>
        }
    };
    let field = pick.map(|pick| {
        let submit = Callback::new(move |text: String| {
            pick.run(read_cell(&text, labels).map_err(|error| error.explain_on(size)))
        });
        view! {
            <div class="buttons" class:must-type=must_type>
                <MoveField
                    label=t!(room_pick_field)
                    example=example("B2", labels)
                    action=t!(room_pick_action)
                    text=RwSignal::default()
                    begins=|key| key.is_ascii_alphanumeric()
                    submit
                    board=grid
                />
            </div>
        }
    });
    let tap = pick.filter(|_| !must_type);
    view! {
        <div class="shared-board" class:tappable=tap.is_some()>
            <div class="chart">
                <Board
                    board
                    grid
                    label=t!(solo_board)
                    activate=Callback::new(move |cell| _ = tap.map(|pick| pick.run(Ok(cell))))
                >
                    {best}
                    {move || sights(own.get().map(Shot::Bomb).as_slice(), size, "lying sights")}
                    {move || {
                        reveal
                            .get()
                            .map(|reveal| reveal.picks.into_iter().map(count).collect_view())
                    }}
                    {move || flying.read().as_ref().map(Volley::aloft)}
                </Board>
            </div>
            <Roster board label=t!(solo_roster) />
            {field}
        </div>
    }
}
