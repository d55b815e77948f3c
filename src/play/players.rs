//! A match's players, on screen and in words.

use leptos::prelude::*;
use matches::{Clock, Players, Seat};

use super::{Called, MatchHandle, Playable};
use crate::{
    browser::time,
    ui::{ClockFace, Reading},
};

/// In a game of days, how long the player to move has left, in words.
#[derive(Clone, Copy)]
pub struct TimeForMove {
    pub left: Memo<Option<String>>,
    /// Whether the game's own screen has it, so that its frame need not.
    pub is_shown: RwSignal<bool>,
}

/// The clock that a seat plays by. Ticks only prompt it to look: the time comes from timestamps.
#[component]
pub fn SeatClock<G: Playable>(
    play: MatchHandle<G>,
    seat: Seat,
    #[prop(into)] label: String,
) -> impl IntoView {
    let tick = Trigger::new();
    time::every_tick(move || tick.notify());
    let reading = Signal::derive(move || {
        tick.track();
        let (clock, running_on) =
            (play.view().clock.at(time::uptime()), play.view().clock.running_on());
        match clock.left(seat) {
            None => Reading::Up(clock.elapsed()),
            Some(left) if running_on == Some(seat) || matches!(clock, Clock::Shared { .. }) => {
                Reading::Down(left)
            }
            Some(left) => Reading::Idle(left),
        }
    });
    view! { <ClockFace label reading /> }
}

/// A seat's wins, once anyone in the series has one.
#[component]
pub fn Wins<G: Playable>(play: MatchHandle<G>, seat: Seat) -> impl IntoView {
    let wins = play.fact(|view| view.wins.clone());
    move || {
        let own = Some(wins.read()[seat]).filter(|_| wins.read().iter().any(|&wins| wins > 0))?;
        Some(view! { <span class="wins">" · " {t!(match_wins, count = own)}</span> })
    }
}

/// `Ada v Bo`.
pub fn versus<G: Playable>(players: &Players<G>) -> String {
    let names = players.seats().map(|seat| players.called(seat));
    names.reduce(|first, second| t!(versus, first, second)).unwrap_or_default()
}
