use leptos::prelude::*;
use matches::{Name, Record, Seat, words::Words};
use store::Settings;
use words::Mode;

use super::Handle;
use crate::{
    browser::rng,
    play::{Matchup, NewGameForm, Opponents},
    ui::{Binding, Choice, Dialog, Pick},
};

const MATCHUPS: &[Matchup] = &[
    Matchup::new("Computer", 1),
    Matchup::new("Two", 2),
    Matchup::new("Three", 3),
    Matchup::new("Four", 4),
];

/// A button, and the dialog that it opens.
#[component]
pub(super) fn NewGame(play: Handle) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button on:click=move |_| open.set(true)>"New game"</button>
        <Dialog title="New game" open>
            <Choices play open />
        </Dialog>
    }
}

/// The choices for the next game, which start as those of the game on screen.
#[component]
fn Choices(play: Handle, open: RwSignal<bool>) -> impl IntoView {
    let (opponents, mode) =
        (Opponents::like(play, true, MATCHUPS), RwSignal::new(play.view().game.table.mode));
    let record = Callback::new(move |settings: Settings| {
        let mut players = opponents.players(&settings, Seat(0));
        // "Player 2" is still Player 2 when a rematch moves everyone up a seat.
        for seat in players.seats().filter(|_| players.you().is_none()).collect::<Vec<_>>() {
            players.0[seat].name = Name::clipped(players.bare_name(seat));
        }
        let words = Words::new(mode.get(), players.0.len(), &mut rng());
        Ok(Record::new(words.map_err(|error| error.to_string())?, players))
    });
    let about = move || match mode.get() {
        Mode::Race => "No board: spell words from your rack. The first past 100 wins.",
        Mode::Board => "Build a crossword until the tiles run out. The highest total wins.",
    };
    view! {
        <NewGameForm play open record>
            <ModeChoice mode=mode.into() />
            <p class="help">{about}</p>
            {opponents.fields("Players", || ())}
        </NewGameForm>
    }
}

#[component]
pub(super) fn ModeChoice(mode: Binding<Mode>) -> impl IntoView {
    let options = Mode::ALL.iter().map(|&mode| Pick::new(mode, mode.name())).collect();
    view! { <Choice legend="Mode" options value=mode /> }
}
