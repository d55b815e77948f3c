//! The buttons that every game has.

use leptos::prelude::*;
use matches::{Input, Seat, Waiting};

use super::{Called, MatchHandle, Playable};
use crate::ui::{Button, Choice, Confirm, Pick, PlayerName, WorkerError};

#[component]
pub fn Resign<G: Playable>(
    play: MatchHandle<G>,
    #[prop(default = t!(match_resign_title))] title: &'static str,
) -> impl IntoView {
    // Fixed as the question is asked, since the turn may pass while it is open.
    let (open, quitter) = (RwSignal::new(false), RwSignal::new(Seat(0)));
    let ask = move |_| {
        quitter.set(play.view().seat);
        open.set(true);
    };
    let detail = Signal::derive(move || match play.view().players.0.len() {
        _ if play.view().waiting == Waiting::Players => t!(match_resign_cancels).into(),
        2 if !G::loses_by_resigning(&play.view(), quitter.get()) => t!(match_resign_draws).into(),
        2 => {
            t!(match_resign_loses, name = play.view().called(quitter.get().other()))
        }
        _ => t!(match_resign_ends_all).into(),
    });
    let confirmed = move || _ = play.send(Input::Resign(quitter.get()));
    // Anyone who shares the device may give up, on anyone's turn.
    let fields = move || {
        let players = untrack(|| play.view().players.clone());
        let here = players.seats().filter(|&seat| players.is_here(seat));
        let options = here
            .map(|seat| Pick::new(seat, view! { <PlayerName name=players.called(seat) /> }))
            .collect();
        players
            .you()
            .is_none()
            .then(|| view! { <Choice legend=t!(match_resign_who) options value=quitter /> })
    };
    view! {
        <button on:click=ask>{t!(match_resign)}</button>
        <Confirm title detail action=t!(match_resign) open confirmed fields />
    }
}

/// A button for help. While the game is still ranked, it first says what that costs.
#[component]
pub fn AidButton<G: Playable>(
    play: MatchHandle<G>,
    name: &'static str,
    /// The warning's title, its text, and the name of the button that goes ahead.
    warning: [&'static str; 3],
    #[prop(into)] give: Callback<()>,
    #[prop(optional, into)] is_idle: Signal<bool>,
    /// Whether the game has no rank to lose.
    #[prop(optional)]
    is_unranked: bool,
) -> impl IntoView {
    let (open, [title, detail, action]) = (RwSignal::new(false), warning);
    let press =
        move || if is_unranked || play.view().is_aided() { give.run(()) } else { open.set(true) };
    // Help would be unfair to someone who is not there to agree.
    (!play.view().players.has_remote()).then(|| {
        view! {
            <Button name is_idle press />
            <Confirm title detail action class="primary" open confirmed=give />
        }
    })
}

/// Says that the computer could not think, and offers to ask it again.
#[component]
pub fn ThinkingError<G: Playable>(
    play: MatchHandle<G>,
    /// Another way on.
    #[prop(optional, into)]
    otherwise: ViewFn,
) -> impl IntoView {
    view! {
        <WorkerError
            when=play.fact(|view| view.waiting == Waiting::Stalled)
            what=t!(match_thinking_failed)
            retry=move || _ = play.send(Input::Retry)
            otherwise
        />
    }
}
