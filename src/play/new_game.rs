//! Choosing the next game. Each game adds the fields that are its own.

use leptos::prelude::*;
use matches::{Game, Level, Players, Record, Seat};
use store::Settings;
use web_sys::SubmitEvent;

use super::{
    MatchHandle, Playable, levels::level_line, online::OnlineButtons, unfinished::OtherMatches,
};
use crate::{
    browser::StoreSignals,
    text::LevelText,
    ui::{Binding, Choice, NameField, Pick, remount},
};

/// One answer to "who plays?". Its texts are functions, so that a table of them can be a constant.
pub struct Matchup {
    pub name: fn() -> &'static str,
    /// How many people share the device. One plays the computer.
    pub people: usize,
    pub help: Option<fn() -> &'static str>,
}

impl Matchup {
    pub const fn new(name: fn() -> &'static str, people: usize) -> Self {
        Self { name, people, help: None }
    }
}

/// Who plays the next game.
#[derive(Clone)]
pub struct Opponents<G: Game> {
    pub matchups: &'static [Matchup],
    /// The place of the chosen one among them.
    pub matchup: Binding<usize>,
    pub level: Binding<G::Level>,
}

impl<G: Game> Copy for Opponents<G> {}

impl<G: Playable> Opponents<G> {
    /// The choices start as those of the match on screen, if it was `played` here.
    pub fn like(play: MatchHandle<G>, was_played: bool, matchups: &'static [Matchup]) -> Self {
        let players = &play.view().players;
        let people = players.seats().filter(|&seat| players.is_person(seat)).count();
        let matchup = matchups.iter().position(|matchup| was_played && matchup.people == people);
        Self {
            matchups,
            matchup: RwSignal::new(matchup.unwrap_or(0)).into(),
            level: RwSignal::new(players.level().unwrap_or_default()).into(),
        }
    }

    /// The players chosen, where a person who plays the computer has this seat.
    pub fn players(self, settings: &Settings, seat: Seat) -> Players<G> {
        match self.matchups[self.matchup.get()].people {
            1 => Players::solo(settings.name.clone(), seat, self.level.get()),
            people => settings.company(people),
        }
    }

    /// The choice of company, and then the people's names, or else the level and what goes with it.
    pub fn fields(self, legend: &'static str, with_level: impl Into<ViewFn>) -> impl IntoView {
        let with_level = with_level.into();
        let options =
            self.matchups.iter().enumerate().map(|(at, matchup)| Pick::new(at, (matchup.name)()));
        let chosen = Memo::new(move |_| self.matchup.get());
        let details = remount(move || match self.matchups[chosen.get()] {
            Matchup { people: 1, .. } => view! {
                <Choice
                    legend=t!(match_level)
                    class="levels"
                    options=G::Level::ALL
                        .iter()
                        .map(|&level| Pick::new(level, level.title()))
                        .collect()
                    value=self.level
                />
                {move || level_line::<G>(self.level.get())}
                {with_level.run()}
            }
            .into_any(),
            Matchup { people, help, .. } => view! {
                {name_fields::<G>(people)}
                {help.map(|help| view! { <p class="help">{help()}</p> })}
            }
            .into_any(),
        });
        view! {
            <Choice legend options=options.collect() value=self.matchup />
            {details}
        }
    }
}

/// The names of the people who share the device, and a way to change their order.
pub fn name_fields<G: Playable>(people: usize) -> impl IntoView {
    let store = StoreSignals::get();
    let field = move |seat| {
        let label = G::seat_name(Seat(seat));
        let kept = Binding::new(
            move || store.setting(|settings| settings.seated(Seat(seat)).clone()),
            move |name| store.change_settings(|settings| settings.seat(Seat(seat), name)),
        );
        view! { <NameField label=label.clone() placeholder=label kept /> }
    };
    let rotate = move |_| store.change_settings(|settings| settings.rotate_seats(people));
    let action = if people == 2 { t!(match_swap_sides) } else { t!(match_change_order) };
    view! {
        <div class="friends">
            {(0..people).map(field).collect_view()}
            <button type="button" class="quiet" aria-label=action title=action on:click=rotate>
                "⇄"
            </button>
        </div>
    }
}

/// The content of a dialog that starts a game, or goes back to another.
#[component]
pub fn NewGameForm<G: Playable>(
    play: MatchHandle<G>,
    open: RwSignal<bool>,
    /// The game that the fields describe, or why they describe none.
    record: Callback<Settings, Result<Record<G>, String>>,
    children: Children,
) -> impl IntoView {
    let (store, refusal) = (StoreSignals::get(), RwSignal::new(None));
    let start = move |event: SubmitEvent| {
        event.prevent_default();
        match record.run(store.setting(Settings::clone)) {
            Ok(record) => play.begin(store, record),
            Err(reason) => refusal.set(Some(reason)),
        }
    };
    view! {
        <form class="new-game" on:submit=start>
            {children()}
            <p class="note refusal" role="alert">
                {move || refusal.get()}
            </p>
            <div class="buttons">
                <button type="button" on:click=move |_| open.set(false)>
                    {t!(cancel)}
                </button>
                <button class="primary">{t!(match_start)}</button>
            </div>
            <OnlineButtons game=G::KEY />
        </form>
        <OtherMatches play />
    }
}
