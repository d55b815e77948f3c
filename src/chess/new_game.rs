use chess::{Color, Game, Level, Position};
use leptos::prelude::*;
use logbook::chess::{Control, Players, Table};
use rand::RngExt;
use web_sys::SubmitEvent;

use super::{Desk, LEVELS, seat, words};
use crate::{
    browser::{Book, rng},
    ui::{Billing, Choice, FriendNames, Pick, Waiting, text::count},
};

const CONTROLS: [(u8, u8); 4] = [(3, 2), (5, 3), (10, 5), (15, 10)];

/// The choices for the next game, which start as those of the game on screen.
#[component]
pub(super) fn NewGame(desk: Desk, show: Callback<Table>, open: RwSignal<bool>) -> impl IntoView {
    let (book, Table { id, players, control, .. }) =
        (Book::get(), untrack(|| desk.table().clone()));
    let is_solo = RwSignal::new(!matches!(players, Players::Friends(_)));
    let level = RwSignal::new(players.computer().map(|(level, _)| level).unwrap_or_default());
    let color =
        RwSignal::new(Some(players.computer().map_or(Color::White, |(_, side)| side.other())));
    let (control, fen, refusal) =
        (RwSignal::new(control), RwSignal::new(String::new()), RwSignal::new(None));

    let start = move |event: SubmitEvent| {
        event.prevent_default();
        let position = if fen.read().trim().is_empty() {
            Ok(Position::default())
        } else {
            fen.read().parse::<Position>()
        };
        let game = match position.map(Game::new) {
            Ok(game) if game.outcome().is_none() => game,
            Ok(_) => return refusal.set(Some("The game is already over in that position.".into())),
            Err(error) => return refusal.set(Some(error.to_string())),
        };
        let [name, friend] =
            book.setting(|settings| [settings.name.clone(), settings.friend.clone()]);
        let color = color.get().unwrap_or_else(|| Color::BOTH[usize::from(rng().random::<bool>())]);
        let players = if is_solo.get() {
            Players::Solo { name, color, level: level.get() }
        } else {
            Players::Friends([name, friend])
        };
        show.run(seat::start(book, game, players, control.get()));
    };
    let billing = move |other: &Table| {
        (other.id != id && !(other.is_untouched() && other.is_standard())).then(|| Billing {
            title: words::billing(&other.players, other.control),
            progress: count(other.game.moves().len().div_ceil(2), "move"),
            action: if other.is_imported() { "Open" } else { "Resume" },
        })
    };
    let controls = CONTROLS.map(|(minutes, increment)| Control { minutes, increment });
    let controls = controls.map(|control| Pick::new(Some(control), words::control(control)));
    view! {
        <form class="new-game" on:submit=start>
            <Choice
                legend="Opponent"
                options=vec![Pick::new(true, "Computer"), Pick::new(false, "Two players")]
                chosen=move || is_solo.get()
                choose=move |chosen| is_solo.set(chosen)
            />
            <Against is_solo level color />
            <Choice
                legend="Clock: minutes + seconds a move"
                options=[Pick::new(None, "None")].into_iter().chain(controls).collect()
                chosen=move || control.get()
                choose=move |chosen| control.set(chosen)
            />
            <div class="fen">
                <label class="field">
                    <span class="caption">"Start from a FEN"</span>
                    <input
                        placeholder="Optional, and unranked"
                        autocomplete="off"
                        autocapitalize="none"
                        spellcheck="false"
                        prop:value=move || fen.get()
                        on:input=move |event| fen.set(event_target_value(&event))
                    />
                </label>
                <button type="button" on:click=move |_| fen.set(desk.position().to_string())>
                    "This position"
                </button>
            </div>
            <p class="note refusal" role="alert">
                {move || refusal.get()}
            </p>
            <div class="buttons">
                <button type="button" on:click=move |_| open.set(false)>
                    "Cancel"
                </button>
                <button class="primary">"Start"</button>
            </div>
        </form>
        <Waiting billing show />
    }
}

/// The computer's level and the player's pieces, or the two players' names.
#[component]
fn Against(
    is_solo: RwSignal<bool>,
    level: RwSignal<Level>,
    color: RwSignal<Option<Color>>,
) -> impl IntoView {
    move || {
        if !is_solo.get() {
            return view! { <FriendNames labels=["White", "Black"] /> }.into_any();
        }
        view! {
            {LEVELS.choice(level)}
            <Choice
                legend="You play"
                options=vec![
                    Pick::new(Some(Color::White), "White"),
                    Pick::new(Some(Color::Black), "Black"),
                    Pick::new(None, "Either"),
                ]
                chosen=move || color.get()
                choose=move |chosen| color.set(chosen)
            />
        }
        .into_any()
    }
}
