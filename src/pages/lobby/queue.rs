use std::time::Duration;

use leptos::prelude::*;
use protocol::{GameKind, QueueStatus};
use store::Settings;

use crate::{
    browser::{StoreSignals, kept},
    games::battleship::Launch,
    play::online::{Client, Connection, Queue, text},
    ui::{Binding, Choice, Pick, href, text::clock},
};

/// The choice of a queue, and the wait in it.
#[component]
pub(super) fn QueueCard(client: Client) -> impl IntoView {
    let connection = Connection::get(client);
    let Queue { wanted } = Queue::get();
    let chosen = kept::signal("lobby/game".into(), GameKind::default());
    Effect::new(move || wanted.get().into_iter().for_each(|game| chosen.set(game)));
    let is_seeking = move || wanted.read().is_some();
    let game = Binding::new(
        move || wanted.get().unwrap_or(chosen.get()),
        move |game| if is_seeking() { wanted.set(Some(game)) } else { chosen.set(game) },
    );
    let option = |kind: GameKind| {
        let counts = move || {
            let counts = connection
                .lobby
                .read()
                .iter()
                .flat_map(|lobby| &lobby.crowds)
                .copied()
                .find(|counts| counts.game == kind);
            counts.map_or("…".into(), |counts| {
                format!("{} waiting\n{} playing", counts.waiting, counts.playing)
            })
        };
        Pick::new(
            kind,
            view! {
                {kind.name()}
                " "
                <small>{counts}</small>
            },
        )
    };
    let terms = move || {
        let rules = if game.get() == GameKind::Battleship { "Classic rules. " } else { "" };
        format!("{rules}{}.", text::timing(Some(game.get().queue_clock())))
    };
    let news = Memo::new(move |_| match connection.queue_status.get() {
        _ if !is_seeking() => String::new(),
        _ if connection.is_down() => "Reconnecting to the queue…".into(),
        Some(Ok(QueueStatus::Waiting { delay: delay @ 1.., .. })) => {
            format!(
                "You have left games unplayed, so you wait {} longer.",
                clock(Duration::from_millis(delay + 999))
            )
        }
        Some(Ok(QueueStatus::Waiting { others: 0, .. })) => {
            "Looking… Nobody else is in this queue yet.".into()
        }
        Some(Ok(QueueStatus::Waiting { others, .. })) => {
            format!("Looking for a fair match, with {others} more in this queue…")
        }
        Some(Err(error)) => error.to_string(),
        _ => "Joining the queue…".into(),
    });
    let toggle = move |_| wanted.set((!is_seeking()).then(|| chosen.get()));
    view! {
        <section class="card queue" class:looking=is_seeking>
            <Choice legend="Game" options=GameKind::ALL.map(option).into() value=game />
            <p class="help">{terms}</p>
            <button class:primary=move || !is_seeking() on:click=toggle>
                {move || if is_seeking() { "Stop looking" } else { "Find an opponent" }}
            </button>
            <div class="lookout">
                <i aria-hidden="true" />
                <p role="status">{move || news.get()}</p>
            </div>
            {move || wanted.get().map(meanwhile)}
        </section>
    }
}

fn meanwhile(game: GameKind) -> impl IntoView {
    const NAME: &str = "Play the computer meanwhile";
    let (store, launch) = (StoreSignals::get(), Launch::new());
    let battle = move |_| {
        let mut settings = store.setting(Settings::clone);
        settings.seating = None;
        launch.to_sea(settings.next_battle());
    };
    let way = match game {
        GameKind::Battleship => view! { <button on:click=battle>{NAME}</button> }.into_any(),
        _ => view! {
            <a class="button" href=href(&format!("/{}", game.key()))>
                {NAME}
            </a>
        }
        .into_any(),
    };
    view! {
        {way}
        {launch.alert()}
        <p class="help">"You keep your place, and that game is saved when someone comes."</p>
    }
}
