//! Illustrations: real boards, after real shots.

use battleship::{Cell, Fleet, Hunt, Rules, Setup, Span};
use leptos::prelude::*;

use super::{
    Board, BoardView,
    chart_frame::grid_for,
    effects::{Flight, Volley},
};
use crate::browser::{StoreSignals, page, time};

#[component]
pub fn Picture(
    /// What it shows, for those who cannot see it.
    alt: &'static str,
    /// The board's side.
    side: u8,
    /// The ships' ends.
    fleet: &'static str,
    /// The cells fired at.
    #[prop(optional)]
    shots: &'static str,
    #[prop(optional)] show_fleet: bool,
) -> impl IntoView {
    frame(alt, Signal::stored(stage(side, fleet, shots)), show_fleet, Signal::default())
}

/// A battle that goes round and round, in the top rows since a phone shows no more. Every ship there
/// lies across, so that no number of rows cuts one.
#[component]
pub fn LivePicture() -> impl IntoView {
    const FLEET: &str = "B2-B6 G9-J9 I2-I4 A7-A9 D7-D8";
    const OPENING: &str = "H7 E3 I3 I2 I4 G5 H9 A2 B3 B4";
    const LOOP: &str = "C7 B5 A5 B2 B6 D2 D7 D8 B9";
    let (store, opening) = (StoreSignals::get(), stage(10, FLEET, OPENING));
    let (hunt, mut script) = (
        RwSignal::new(opening.clone()),
        Cell::parse_list(LOOP).unwrap_or_default().into_iter().map(Some).chain([None]).cycle(),
    );
    let fire = move || {
        if page::is_visible() && !store.is_motion_reduced() {
            match script.next().flatten() {
                Some(cell) => _ = hunt.write().fire(cell),
                None => hunt.set(opening.clone()),
            }
        }
    };
    time::every(1400, fire);
    let Flight { shown, flying } =
        Flight::new(hunt.into(), |hunt: &Hunt| Volley::last_bomb(hunt.reports()));
    frame(t!(board_live_picture), shown, true, flying)
}

fn frame(
    alt: &'static str,
    hunt: Signal<Hunt>,
    show_fleet: bool,
    flying: Signal<Option<Volley>>,
) -> impl IntoView {
    let grid = grid_for(hunt.read_untracked().fleet().rules().size());
    let board = Memo::new(move |_| {
        let hunt = hunt.read();
        let fleet = show_fleet.then(|| *hunt.fleet());
        BoardView::new(hunt.chart().clone(), fleet, Volley::last_bomb(hunt.reports()))
    });
    view! {
        <div class="picture" role="img" aria-label=alt>
            <div inert aria-hidden="true">
                <Board board grid label=t!(board_illustration) activate=Callback::new(|_| ())>
                    {move || flying.read().as_ref().map(Volley::aloft)}
                </Board>
            </div>
        </div>
    }
}

fn stage(side: u8, fleet: &str, shots: &str) -> Hunt {
    let stage = || {
        let mut setup = Setup::default();
        (setup.rows, setup.columns) = (side, side);
        setup.fleet = fleet
            .split(' ')
            .map(|ends| ends.parse().ok().map(Span::length))
            .collect::<Option<_>>()?;
        let fleet = Fleet::parse(Rules::try_from(setup).ok()?, fleet).ok()?;
        Hunt::after(fleet, &Cell::parse_list(shots).unwrap_or_default()).ok()
    };
    stage().expect("an illustration shows a legal game")
}
