//! The page on which a game of chess or Words is gone over.

use leptos::prelude::*;
use matches::Seat;
use store::{GameId, SavedMatch};

use super::{Playable, versus};
use crate::{
    browser::{Analysis, StoreSignals},
    ui::{DeadEnd, Heading, WorkerError, fragment, href},
};

/// The review of the match that the fragment names as `review-ID`, if it names one.
pub fn review_page<G: Playable>(review: fn(&SavedMatch<G>) -> Option<AnyView>) -> Option<AnyView> {
    let id = fragment().strip_prefix("review-")?.parse().ok();
    let saved = id.and_then(|id| StoreSignals::get().with(|store| store.load(id)));
    Some(saved.as_ref().and_then(review).unwrap_or_else(|| {
        let (title, reason) = (t!(match_missing), t!(match_missing_review_reason).into());
        view! { <DeadEnd title reason action=G::invitation() to=href(G::ROUTE) /> }.into_any()
    }))
}

/// The way to a match's review.
pub fn review_link<G: Playable>(id: GameId) -> AnyView {
    view! {
        <a class="button" href=href(&format!("{}#review-{id}", G::ROUTE))>
            {t!(review)}
        </a>
    }
    .into_any()
}

/// Whether a seat's play is gone over: the owner's alone, or else every person's.
pub fn is_coached<G: Playable>(saved: &SavedMatch<G>, seat: Seat) -> bool {
    let players = &saved.record.players;
    players.you().map_or(players.is_person(seat), |you| you == seat)
}

/// A board, with the coach's findings beside it.
pub fn review_frame<G: Playable, T: Send + Sync + 'static>(
    saved: &SavedMatch<G>,
    analysis: Analysis<T>,
    headline: Signal<String>,
    board: AnyView,
    findings: AnyView,
) -> AnyView {
    let progress = move || {
        (!analysis.is_done()).then(|| {
            view! {
                <progress
                    aria-label=t!(match_review_grading)
                    max=analysis.total
                    value=move || analysis.answers.read().len()
                />
            }
        })
    };
    let (back, players) =
        (href(&format!("{}#game-{}", G::ROUTE, saved.id)), versus(&saved.record.players));
    view! {
        <div class="study review replay">
            <div class="intro">
                <Heading text=t!(match_review_title) />
                <p class="help">{players}</p>
            </div>
            <div class="board">{board}</div>
            <div class="panel">
                <h2 class="headline">
                    {move || {
                        if analysis.is_done() {
                            headline.get()
                        } else {
                            t!(match_review_checking).into()
                        }
                    }}
                </h2>
                {progress}
                {findings}
                <div class="buttons">
                    <a class="button" href=back>
                        {t!(match_review_back)}
                    </a>
                </div>
            </div>
            <WorkerError
                when=analysis.has_failed
                what=t!(match_review_failed)
                retry=analysis.go_on
            />
        </div>
    }
    .into_any()
}
