//! The matches that are waiting. Starting a new one loses none of them.

use leptos::prelude::*;
use store::{GameId, SavedMatch, Store};

use super::{MatchHandle, Playable};
use crate::{browser::StoreSignals, text, ui::focus_heading};

/// A game's unfinished matches, last played first, each with its `buttons`.
#[component]
pub fn UnfinishedList<G: Playable>(
    /// Given a match, its title, and its place in the list.
    buttons: Callback<(SavedMatch<G>, String, usize), AnyView>,
    #[prop(optional)] except: Option<GameId>,
    /// Whether, on a narrow screen, all but the first wait to be asked for.
    #[prop(optional)]
    is_folded: bool,
) -> impl IntoView {
    let store = StoreSignals::get();
    let matches = Memo::new(move |_| {
        let mut matches = store.follow(Store::unfinished::<G>);
        matches.retain(|saved| !saved.is_blank() && Some(saved.id) != except);
        matches
    });
    let row = move |(place, saved): (usize, SavedMatch<G>)| {
        let ([title, progress], date) = (G::describe(&saved.record), text::date(saved.date));
        let wins = &saved.record.series;
        let series = wins
            .iter()
            .any(|&wins| wins > 0)
            .then(|| t!(match_series_score, score = text::score(wins)));
        let details: Vec<_> = [Some(progress), series, Some(date)].into_iter().flatten().collect();
        view! {
            <li>
                <p>
                    <b>{title.clone()}</b>
                    <small>{details.join(" · ")}</small>
                </p>
                {buttons.run((saved, title.clone(), place))}
            </li>
        }
    };
    let is_folded = RwSignal::new(is_folded);
    move || {
        let shown = Some(matches.get()).filter(|matches| !matches.is_empty())?;
        let others = shown.len() - 1;
        let unfold = move |_| {
            is_folded.set(false);
            focus_heading();
        };
        Some(view! {
            <div class="unfinished card" class:folded=move || is_folded.get() && others != 0>
                <ul aria-label=t!(
                    match_unfinished
                )>{shown.into_iter().enumerate().map(row).collect_view()}</ul>
                <button class="quiet" on:click=unfold>
                    {t!(match_more_games, count = others)}
                </button>
            </div>
        })
    }
}

/// The list for a dialog, where a second press stands in for a second dialog.
#[component]
pub(super) fn OtherMatches<G: Playable>(play: MatchHandle<G>) -> impl IntoView {
    let store = StoreSignals::get();
    let buttons = Callback::new(move |(saved, ..): (SavedMatch<G>, String, usize)| {
        let (id, action, is_doomed) =
            (saved.id, saved.record.game.resume_label(), RwSignal::new(false));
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
                {move || {
                    if is_doomed.get() { t!(match_discard_confirm) } else { t!(match_discard) }
                }}
            </button>
        }
        .into_any()
    });
    view! { <UnfinishedList buttons except=play.id /> }
}
