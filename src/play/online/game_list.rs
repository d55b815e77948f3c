use std::collections::BTreeMap;

use leptos::prelude::*;
use protocol::{GameView, Status};
use store::GameId;

use super::{Client, Connection, text};
use crate::ui::href;

/// One's games on the server, those that await a move first. One that has ended stays until it is seen.
#[component]
pub fn OnlineGames() -> impl IntoView {
    let client = Client::get()?;
    let connection = Connection::get(client);
    // A row for each before they arrive, so that nothing moves when they do.
    let rows = Memo::new(move |_| {
        let (ids, games) = (client.follow(|own| own.games), connection.games.read());
        let mut views: Vec<_> = ids.iter().map(|id| (*id, games.get(id))).collect();
        views.retain(|(_, view)| {
            view.and_then(|view| view.rematch).is_none_or(|next| !ids.contains(&next))
        });
        views.sort_by_key(|(_, view)| {
            view.map(|view| (!is_awaited(view), !view.status.is_open(), view.deadline_in))
        });
        views
            .into_iter()
            .map(|(id, view)| view.map_or_else(|| Row::unknown(id), Row::of))
            .collect::<Vec<_>>()
    });
    let note_turns = move |games: &BTreeMap<_, _>, _: Option<&_>, _| {
        for view in games.values() {
            client.mark_turn_seen(view);
        }
    };
    Effect::watch(move || connection.games.get(), note_turns, true);
    let row = |Row { id, title, standing, is_awaited }| {
        view! {
            <li>
                <p>
                    <b>{title}</b>
                    <small>{standing}</small>
                </p>
                <a class="button" class:primary=is_awaited href=href(&format!("/online#{id}"))>
                    {t!(online_list_open)}
                </a>
            </li>
        }
    };
    Some(move || {
        (!rows.read().is_empty()).then(|| {
            view! {
                <ul class="unfinished card" aria-label=t!(online_list_label)>
                    {rows.get().into_iter().map(row).collect_view()}
                </ul>
            }
        })
    })
}

fn is_awaited(view: &GameView) -> bool {
    view.awaits_caller() && view.status == Status::Playing || view.challenges_caller()
}

#[derive(Clone, PartialEq)]
struct Row {
    id: GameId,
    title: String,
    standing: String,
    is_awaited: bool,
}

impl Row {
    fn unknown(id: GameId) -> Self {
        Self {
            id,
            title: t!(online_list_unknown).into(),
            standing: t!(online_list_awaited).into(),
            is_awaited: false,
        }
    }

    fn of(view: &GameView) -> Self {
        let has_asked = view.rematch.is_none()
            && view.seat.is_some_and(|seat| view.players[seat].wants_rematch);
        Self {
            id: view.id,
            title: text::title(view),
            standing: match text::ending(view) {
                None => text::standing(view),
                Some(_) if has_asked => t!(online_standing_rematch).into(),
                Some(ending) => ending,
            },
            is_awaited: is_awaited(view),
        }
    }
}
