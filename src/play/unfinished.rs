//! The matches that are waiting. Starting a new one loses none of them.

use leptos::prelude::*;
use store::{GameId, SavedMatch, Store};

use super::{MatchHandle, Playable};
use crate::{
    browser::{StoreSignals, time},
    ui::text::score,
};

/// A game's unfinished matches, last played first, each with its `buttons`.
#[component]
pub fn UnfinishedList<G: Playable>(
    /// Given a match, its title, and its place in the list.
    buttons: Callback<(SavedMatch<G>, String, usize), AnyView>,
    #[prop(optional)] except: Option<GameId>,
) -> impl IntoView {
    let store = StoreSignals::get();
    let matches = Memo::new(move |_| {
        let mut matches = store.follow(Store::unfinished::<G>);
        matches.retain(|saved| !saved.is_blank() && Some(saved.id) != except);
        matches
    });
    let row = move |(place, saved): (usize, SavedMatch<G>)| {
        let ([title, progress], date) = (G::describe(&saved.record), time::describe(saved.date));
        let wins = &saved.record.series;
        let series =
            wins.iter().any(|&wins| wins > 0).then(|| format!(" · series {}", score(wins)));
        view! {
            <li>
                <p>
                    <b>{title.clone()}</b>
                    <small>{progress} {series} " · " {date}</small>
                </p>
                {buttons.run((saved, title.clone(), place))}
            </li>
        }
    };
    move || {
        (!matches.read().is_empty()).then(|| {
            view! {
                <ul class="unfinished card" aria-label="Unfinished games">
                    {matches.get().into_iter().enumerate().map(row).collect_view()}
                </ul>
            }
        })
    }
}

/// The list for a dialog, where a second press stands in for a second dialog.
#[component]
pub(super) fn OtherMatches<G: Playable>(play: MatchHandle<G>) -> impl IntoView {
    let store = StoreSignals::get();
    let buttons = Callback::new(move |(saved, ..): (SavedMatch<G>, String, usize)| {
        let (id, action, is_doomed) =
            (saved.id, saved.record.game.reopening(), RwSignal::new(false));
        let discard = move |_| {
            if is_doomed.get() {
                store.edit(|store| store.discard::<G>(id));
            } else {
                is_doomed.set(true);
            }
        };
        view! {
            <button on:click=move |_| play.open.run(saved.clone())>{action}</button>
            <button class=move || if is_doomed.get() { "danger" } else { "quiet" } on:click=discard>
                {move || if is_doomed.get() { "Really?" } else { "Discard" }}
            </button>
        }
        .into_any()
    });
    view! { <UnfinishedList buttons except=play.id /> }
}
