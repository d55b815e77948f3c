//! A change of rank, told as it happens.

use coach::Rank;
use leptos::prelude::*;
use store::{Store, battleship::RankChange};

use super::rank_text;
use crate::{
    browser::{Cue, Speaker, StoreSignals},
    ui::href,
};

/// Tells of a new rank, if there is one that the player has not been told of.
#[component]
pub fn RankNews(
    /// Until this, the game that has just ended is still being graded.
    #[prop(into, default = true.into())]
    is_ready: Signal<bool>,
) -> impl IntoView {
    let (store, speaker, change) = (StoreSignals::get(), Speaker::get(), RwSignal::new(None));
    Effect::new(move || {
        if is_ready.get()
            && change.read_untracked().is_none()
            && let Some(found) = store.follow(Store::take_rank_change)
        {
            speaker.play(
                matches!(found, RankChange::Up(_)).then_some(Cue::Chime).into_iter().collect(),
            );
            change.set(Some(found));
        }
    });
    let news = move || {
        let (rank, is_up) = match change.get()? {
            RankChange::Up(rank) => (rank, true),
            RankChange::Down(rank) => (rank, false),
        };
        Some(view! {
            <a class="rank-news" class:promoted=is_up href=href("/progress")>
                {insignia(rank)}
                <span class="caption">{if is_up { t!(rank_up) } else { t!(rank_down) }}</span>
                " "
                <b>{rank_text::title(rank.title())}</b>
            </a>
        })
    };
    view! { <div aria-live="polite">{news}</div> }
}

/// An anchor, over a stripe for each rank below this one.
pub(super) fn insignia(rank: Rank) -> impl IntoView {
    let stripes: Vec<_> =
        (0..rank.grade()).map(|place| format!("M7 {}.5h26", 35 - 2 * place)).collect();
    let drawing = format!(
        r#"<svg viewBox="0 0 40 40"><rect width="40" height="40" rx="7"/><path class="anchor" d="M0-5a2 2 0 1 1 .01 0V8M-4-2h8M-7 2q1 6 7 6t7-6" transform="translate(20 {})"/><path d="{}"/></svg>"#,
        20 - rank.grade(),
        stripes.concat(),
    );
    view! { <span class="insignia" aria-hidden="true" inner_html=drawing /> }
}
