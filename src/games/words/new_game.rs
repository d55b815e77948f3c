use leptos::prelude::*;
use matches::{Name, Record, Seat, words::Words};
use store::Settings;
use words::Mode;

use super::{Handle, text};
use crate::{
    browser::rng,
    play::{Matchup, NewGameForm, Opponents},
    text::Explain,
    ui::{Binding, Choice, Dialog, Pick},
};

const MATCHUPS: &[Matchup] = &[
    Matchup::new(|| t!(words_setup_computer), 1),
    Matchup::new(|| t!(words_setup_two), 2),
    Matchup::new(|| t!(words_setup_three), 3),
    Matchup::new(|| t!(words_setup_four), 4),
];

/// A button, and the dialog that it opens.
#[component]
pub(super) fn NewGame(play: Handle) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button on:click=move |_| open.set(true)>{t!(words_new_game)}</button>
        <Dialog title=t!(words_new_game) open>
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
        Ok(Record::new(words.map_err(|error| error.explain())?, players))
    });
    let about = move || match mode.get() {
        Mode::Race => t!(words_setup_about_race),
        Mode::Board => t!(words_setup_about_board),
    };
    view! {
        <NewGameForm play open record>
            <ModeChoice mode=mode.into() />
            <p class="help">{about}</p>
            {text::english_notice().map(|notice| view! { <p class="help">{notice}</p> })}
            {opponents.fields(t!(words_setup_players), || ())}
        </NewGameForm>
    }
}

#[component]
pub(super) fn ModeChoice(mode: Binding<Mode>) -> impl IntoView {
    let options = Mode::ALL.iter().map(|&mode| Pick::new(mode, text::mode(mode))).collect();
    view! { <Choice legend=t!(words_setup_mode) options value=mode /> }
}
