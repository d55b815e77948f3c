use std::time::Duration;

use battleship::{Fleet, Game, Rules, Setup, Shot, Side, Span};
use leptos::prelude::*;

use super::{
    board::{Board, BoardView},
    chart_frame::grid_for,
};

/// An illustration: a real board, after real moves.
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
    let game = stage(side, fleet, shots).expect("an illustration shows a legal game");
    let grid = grid_for(game.rules().size());
    let board = Memo::new(move |_| {
        let fleet = show_fleet.then(|| *game.fleet(Side::Away));
        BoardView::after(game.turns(), Side::Away, game.chart(Side::Home), fleet)
    });
    view! {
        <div class="picture" role="img" aria-label=alt>
            <div inert aria-hidden="true">
                <Board board grid label="Illustration" activate=Callback::new(|_| ()) />
            </div>
        </div>
    }
}

/// Both sides have this fleet, and both fire these shots.
fn stage(side: u8, fleet: &str, shots: &str) -> Option<Game> {
    let mut setup = Setup::default();
    (setup.rows, setup.columns) = (side, side);
    setup.fleet =
        fleet.split(' ').map(|ends| ends.parse().ok().map(Span::length)).collect::<Option<_>>()?;
    let fleet = Fleet::parse(Rules::try_from(setup).ok()?, fleet).ok()?;
    let mut game = Game::new([fleet; 2], Side::Home).ok()?;
    for cell in shots.split_whitespace() {
        for _ in Side::BOTH {
            game.fire(&[Shot::Bomb(cell.parse().ok()?)], Duration::ZERO).ok()?;
        }
    }
    Some(game)
}
