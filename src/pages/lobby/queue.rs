use std::time::Duration;

use leptos::prelude::*;
use protocol::{GameKind, QueueStatus};
use store::{QueueFleet, Settings};

use super::alert::QueueAlert;
use crate::{
    browser::{StoreSignals, kept},
    games::battleship::Launch,
    play::online::{Client, Connection, Queue, text},
    text::{Explain, Localised, clock},
    ui::{Binding, Choice, Pick, fragment, href},
};

/// The choice of a queue, and the wait in it.
#[component]
pub(super) fn QueueCard(client: Client) -> impl IntoView {
    let connection = Connection::get(client);
    let Queue { wanted } = Queue::get();
    let chosen = kept::signal("lobby/game".into(), GameKind::default());
    fragment().parse().into_iter().for_each(|game| chosen.set(game));
    Effect::new(move || wanted.get().into_iter().for_each(|game| chosen.set(game)));
    let is_seeking = move || wanted.read().is_some();
    let game = Binding::new(
        move || wanted.get().unwrap_or(chosen.get()),
        move |game| if is_seeking() { wanted.set(Some(game)) } else { chosen.set(game) },
    );
    let counts_of = move |kind| {
        let lobby = connection.lobby.read();
        lobby.iter().flat_map(|lobby| &lobby.crowds).copied().find(|counts| counts.game == kind)
    };
    let waiting = Memo::new(move |_| counts_of(game.get()).map(|counts| counts.waiting));
    let option = |kind: GameKind| {
        let counts = move || {
            counts_of(kind).map_or("…".into(), |counts| {
                let waiting = t!(lobby_count_waiting, count = counts.waiting);
                [waiting, t!(lobby_count_playing, count = counts.playing)].join("\n")
            })
        };
        Pick::new(
            kind,
            view! {
                {kind.localised().text}
                " "
                <small>{counts}</small>
            },
        )
    };
    let fleet = Binding::setting(|settings| &mut settings.queue_fleet);
    let is_battle = Memo::new(move |_| game.get() == GameKind::Battleship);
    let fleets = move || {
        let options = vec![
            Pick::new(QueueFleet::Either, t!(lobby_fleet_either)),
            Pick::new(QueueFleet::Classic, t!(terms_classic)),
            Pick::new(QueueFleet::TenShips, t!(lobby_fleet_ten_ships)),
        ];
        is_battle.get().then(|| view! { <Choice legend=t!(lobby_fleet) options value=fleet /> })
    };
    let terms = move || {
        let timing = text::timing(Some(game.get().queue_clock()));
        match fleet.get() {
            _ if !is_battle.get() => t!(lobby_queue_terms, timing),
            QueueFleet::Either => t!(lobby_queue_terms_either, timing),
            QueueFleet::Classic => t!(lobby_queue_terms_battleship, timing),
            QueueFleet::TenShips => t!(lobby_queue_terms_ten_ships, timing),
        }
    };
    let news = Memo::new(move |_| match connection.queue_status.get() {
        _ if !is_seeking() => String::new(),
        _ if connection.is_down() => t!(lobby_queue_reconnecting).into(),
        Some(Ok(QueueStatus::Waiting { delay: delay @ 1.., .. })) => {
            t!(lobby_queue_delayed, time = clock(Duration::from_millis(delay + 999)))
        }
        Some(Ok(QueueStatus::Waiting { others: 0, .. }))
            if waiting.get() > Some(0) && is_battle.get() && fleet.get() != QueueFleet::Either =>
        {
            t!(lobby_queue_other_rules).into()
        }
        Some(Ok(QueueStatus::Waiting { others: 0, .. })) => t!(lobby_queue_alone).into(),
        Some(Ok(QueueStatus::Waiting { others, .. })) => {
            t!(lobby_queue_looking, count = others)
        }
        Some(Err(error)) => error.explain(),
        _ => t!(lobby_queue_joining).into(),
    });
    let toggle = move |_| wanted.set((!is_seeking()).then(|| chosen.get()));
    view! {
        <section class="card queue" class:looking=is_seeking>
            <Choice
                legend=t!(lobby_queue_game)
                options=GameKind::ALL.map(option).into()
                value=game
            />
            {fleets}
            <p class="help">{terms}</p>
            <button class:primary=move || !is_seeking() on:click=toggle>
                {move || {
                    if is_seeking() { t!(online_queue_leave) } else { t!(online_find_opponent) }
                }}
            </button>
            <div class="lookout">
                <i aria-hidden="true" />
                <p role="status">{move || news.get()}</p>
            </div>
            <QueueAlert client game is_empty=Signal::derive(move || waiting.get() == Some(0)) />
            {move || wanted.get().map(meanwhile)}
        </section>
    }
}

fn meanwhile(game: GameKind) -> impl IntoView {
    let (store, launch) = (StoreSignals::get(), Launch::new());
    let battle = move |_| {
        let mut settings = store.setting(Settings::clone);
        settings.seating = None;
        launch.to_sea(settings.next_battle());
    };
    let way = match game {
        GameKind::Battleship => {
            view! { <button on:click=battle>{t!(lobby_meanwhile)}</button> }.into_any()
        }
        _ => view! {
            <a class="button" href=href(&format!("/{}", game.key()))>
                {t!(lobby_meanwhile)}
            </a>
        }
        .into_any(),
    };
    view! {
        {way}
        {launch.alert()}
        <p class="help">{t!(lobby_meanwhile_help)}</p>
    }
}
