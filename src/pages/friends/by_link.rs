use battleship::Setup;
use leptos::prelude::*;
use matches::battleship::Seating;
use protocol::{CODE_LENGTH, GameKind, Invitation, NewGame, Timing};
use rand::RngExt;
use store::{GameId, Settings};
use words::Mode;

use crate::{
    browser::{StoreSignals, kept, rng},
    games::battleship::text::rules_name,
    pages::menu::WarFields,
    play::online::{Client, api, form, text},
    ui::{Change, Choice, NameField, Pick, remount},
};

/// Where a game is offered, or a code typed in.
#[component]
pub(super) fn ByLink(client: Client, first: GameKind) -> impl IntoView {
    let name = client.name();
    let choices = kept::signal("invitation/rules".into(), first_choices());
    let (game, clock) = (RwSignal::new(first), kept::signal("lobby/clock".into(), None));
    let (colour, mode, seats) =
        (RwSignal::new(Some(0)), RwSignal::new(Mode::default()), RwSignal::new(2));
    // Chess is used to an increment, and a battle has none.
    let timing = move || match (clock.get(), game.get()) {
        (Some(Timing::Live { minutes, .. }), GameKind::Chess) => {
            Some(Timing::Live { minutes, increment: minutes / 2 + 1 })
        }
        (timing, _) => timing,
    };
    let invite = form::submission(move || {
        let mut terms = NewGame {
            game: game.get(),
            clock: timing(),
            name: Some(name.get()),
            ..NewGame::default()
        };
        match game.get() {
            GameKind::Battleship => terms.rules = Some(choices.read().rules),
            GameKind::Chess => terms.seat = colour.get().or_else(|| Some(rng().random_range(0..2))),
            GameKind::Words => (terms.mode, terms.seats) = (Some(mode.get()), Some(seats.get())),
        }
        async move { client.create_game(&terms).await.map(|id| id.to_string()) }
    });
    form::open_game(invite, false);
    let own_fields = remount(move || match game.get() {
        GameKind::Battleship => {
            let is_open = RwSignal::new(false);
            let summary = Signal::derive(move || rules_name(choices.read().rules));
            view! {
                <Change summary is_open />
                {move || is_open.get().then(|| view! { <WarFields settings=choices.into() /> })}
            }
            .into_any()
        }
        GameKind::Chess => {
            let options = vec![
                Pick::new(Some(0), "White"),
                Pick::new(Some(1), "Black"),
                Pick::new(None, "Either"),
            ];
            view! { <Choice legend="You play" options value=colour /> }.into_any()
        }
        GameKind::Words => view! {
            <Choice
                legend="Mode"
                options=Mode::ALL.iter().map(|&mode| Pick::new(mode, mode.name())).collect()
                value=mode
            />
            <Choice
                legend="Players"
                options=vec![Pick::new(2, "Two"), Pick::new(3, "Three"), Pick::new(4, "Four")]
                value=seats
            />
        }
        .into_any(),
    });
    let live = [3, 5, 10].map(|minutes| {
        Pick::new(Some(Timing::Live { minutes, increment: 0 }), format!("{minutes} min"))
    });
    let days = [(1, "1 day"), (3, "3 days")]
        .map(|(days, name)| Pick::new(Some(Timing::Correspondence { days }), name));
    let clocks = [Pick::new(None, "No limit")].into_iter().chain(live).chain(days).collect();
    view! {
        <Choice
            legend="Game"
            options=GameKind::ALL.map(|kind| Pick::new(kind, kind.name())).into()
            value=game
        />
        {own_fields}
        <Choice legend="Clock" class="clocks" options=clocks value=clock />
        {move || {
            timing().map(|timing| view! { <p class="help">{text::timing(Some(timing))} "."</p> })
        }}
        <form on:submit=form::on_submit(invite)>
            <NameField label="Your name" placeholder="Optional" kept=name />
            {form::button(invite, "Invite by link", "primary")}
            {form::failure(invite)}
        </form>
        <CodeForm />
    }
}

/// A copy of the solo rules, without those that only a game on one device has.
fn first_choices() -> Settings {
    let (mut choices, solo) =
        (Settings::default(), untrack(|| StoreSignals::get().setting(|settings| settings.rules)));
    let mut setup = Setup::from(solo.untimed());
    setup.handicap = false;
    (choices.rules, choices.seating) = (setup.try_into().unwrap_or_default(), Some(Seating::Pass));
    choices
}

/// The fragment of a game's link, wherever that is in what was pasted.
fn fragment_in(text: &str) -> Option<String> {
    text.replace("%23", "#").split('#').find_map(|rest| {
        let is_part = |character: &char| character.is_ascii_alphanumeric() || *character == '-';
        let fragment: String = rest.trim_start().chars().take_while(is_part).collect();
        let id = fragment.split('-').next()?;
        id.parse::<GameId>().is_ok_and(|read| read.to_string() == id).then_some(fragment)
    })
}

#[component]
fn CodeForm() -> impl IntoView {
    let typed = RwSignal::new(String::new());
    let find = form::submission(move || {
        let typed = typed.get();
        async move {
            if let Some(fragment) = fragment_in(&typed) {
                return Ok(fragment);
            }
            // Any words before the code, as in "Code KTM4-RX7P", are passed over.
            let characters: Vec<char> =
                typed.chars().filter(|character| character.is_alphanumeric()).collect();
            let code =
                String::from_iter(&characters[characters.len().saturating_sub(CODE_LENGTH)..]);
            api::find_invitation(&code)
                .await
                .map(|Invitation { id, invite }| format!("{id}-{invite}"))
        }
    });
    form::open_game(find, false);
    view! {
        <form class="by-code" on:submit=form::on_submit(find)>
            <label class="field">
                <span class="caption">"Do you have a code?"</span>
                <input
                    required
                    placeholder="KTM4-RX7P"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    on:input=move |event| typed.set(event_target_value(&event))
                />
            </label>
            {form::button(find, "Find the game", "")}
            {form::failure(find)}
        </form>
    }
}
