use gloo_timers::callback::Interval;
use leptos::{ev, prelude::*, task::spawn_local};
use protocol::{GameList, GameView, Status};
use store::Membership;

use super::{Client, text};
use crate::{
    browser::{listen, page},
    ui::href,
};

/// One's games on the server, those that await a move first. A guest with none asks the server nothing.
#[component]
pub fn OnlineGames() -> impl IntoView {
    let client = Client::get()?;
    // As many rows as there will be, so that nothing moves when they arrive.
    let rows = RwSignal::new(
        client
            .membership()
            .games
            .into_iter()
            .map(|id| Row::unknown(id.to_string()))
            .collect::<Vec<_>>(),
    );
    let refresh = move || {
        let Membership { games, account, .. } = client.membership();
        if page::is_visible() && (!games.is_empty() || account.is_some()) {
            spawn_local(async move {
                if let Some(games) = fetch(client).await {
                    rows.try_set(games.iter().map(Row::of).collect());
                }
            });
        }
    };
    refresh();
    client.keep_in_sync();
    listen(ev::visibilitychange, move |_| refresh());
    StoredValue::new_local(Interval::new(20_000, refresh));
    let row = |Row { id, title, standing, is_awaited }| {
        view! {
            <li>
                <p>
                    <b>{title}</b>
                    <small>{standing}</small>
                </p>
                <a class="button" class:primary=is_awaited href=href(&format!("/online#{id}"))>
                    "Open"
                </a>
            </li>
        }
    };
    Some(move || {
        (!rows.read().is_empty()).then(|| {
            view! {
                <ul class="unfinished card" aria-label="Online games">
                    {rows.get().into_iter().map(row).collect_view()}
                </ul>
            }
        })
    })
}

#[derive(Clone)]
struct Row {
    id: String,
    title: String,
    standing: String,
    is_awaited: bool,
}

impl Row {
    fn unknown(id: String) -> Self {
        Self {
            id,
            title: "An online game".into(),
            standing: "Waiting for the server".into(),
            is_awaited: false,
        }
    }

    fn of(view: &GameView) -> Self {
        Self {
            id: view.id.to_string(),
            title: format!("{} with {}", view.game.name(), text::rivals(view)),
            standing: match view.seat.map(|seat| &view.players[seat]) {
                _ if view.status.is_open() => text::standing(view),
                Some(own) if own.wants_rematch => "You have asked for a rematch".into(),
                _ => "It ended while you were away".into(),
            },
            is_awaited: view.awaits_caller() && view.status == Status::Playing,
        }
    }
}

/// The open games, and those that have ended unseen, which thereby join the history.
async fn fetch(client: Client) -> Option<Vec<GameView>> {
    let GameList { mut games } = client.ask("/games").await.ok()?;
    for id in client.membership().games {
        if games.iter().all(|open| open.id != id) {
            match client.ask::<GameView>(&format!("/games/{id}")).await {
                Ok(ended) => games.push(ended),
                Err(problem) if problem.error == "no_such_game" => client.track(id, false),
                Err(_) => return None,
            }
        }
    }
    for view in &games {
        client.note(view);
    }
    let sequels: Vec<_> = games.iter().map(|view| Some(view.id)).collect();
    games.retain(|view| !sequels.contains(&view.rematch));
    Some(games)
}
