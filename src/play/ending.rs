//! What follows a result, in every game.

use leptos::prelude::*;
use matches::{Level, Outcome, View};

use super::{Called, MatchHandle, Playable, name_and_level, portrait, versus};
use crate::{
    browser::{page, server},
    text::{Localised, score},
    ui::{More, ResultCard, Share, ShareContent, href},
};

/// What the frame around a match adds to its result card.
#[derive(Clone)]
pub struct ExtraActions {
    pub view: ViewFn,
    pub allows_rematch: bool,
}

/// The ways on: after a win the next level, and otherwise another game, or after a defeat an easier one.
#[component]
pub fn ResultActions<G: Playable>(
    play: MatchHandle<G>,
    /// The way to look back over the game, if it has one.
    review: impl IntoView + 'static,
    #[prop(into)] parcel: Callback<(), ShareContent>,
    /// What else is under More.
    children: Children,
) -> impl IntoView {
    let view = play.view();
    let other_level = |step: isize| {
        let place = G::Level::ALL.iter().position(|&level| Some(level) == view.players.level())?;
        G::Level::ALL.get(place.checked_add_signed(step)?).copied()
    };
    let is_lost = !is_won(&view) && view.outcome.as_ref().and_then(Outcome::winner).is_some();
    let next = other_level(1).filter(|_| is_won(&view) && !view.is_aided());
    let offer = move |level: G::Level, text: String, is_primary: bool| {
        view! {
            <button
                class="other-level"
                class:primary=is_primary
                on:click=move |_| play.rematch.run(Some(level))
            >
                {portrait(G::character(level))}
                {text}
            </button>
        }
    };
    let step_up = next.map(|level| {
        offer(level, t!(match_next_level, opponent = name_and_level::<G>(level)), true)
    });
    let step_down = other_level(-1).filter(|_| is_lost).map(|level| {
        offer(level, t!(match_easier_level, character = G::character(level).localised()), false)
    });
    let is_online = view.players.has_remote();
    let extra = use_context::<ExtraActions>();
    let is_allowed = extra.as_ref().is_none_or(|extra| extra.allows_rematch);
    let can_go_again =
        !is_online || is_allowed && !view.is_watching() && server::address().is_some();
    let again = can_go_again.then(|| {
        view! {
            <button class:primary=next.is_none() on:click=move |_| play.rematch.run(None)>
                {if is_online { t!(match_rematch) } else { t!(play_again) }}
            </button>
        }
    });
    view! {
        {step_up}
        {again}
        {step_down}
        {extra.map(|extra| extra.view.run())}
        {review}
        <Share title=t!(match_share_title) parcel />
        <More>
            {children()} <a class="button" href=href(&format!("/leaderboard#{}", G::KEY))>
                {t!(match_see_scores)}
            </a>
        </More>
    }
}

/// Whether someone at this device has won.
pub fn is_won<G: Playable>(view: &View<G>) -> bool {
    view.outcome.as_ref().and_then(Outcome::winner).is_some_and(|seat| view.players.is_here(seat))
}

/// What a game has to say of its end.
pub struct ResultText {
    pub story: Option<String>,
    /// A sentence that makes sense to someone who was not there.
    pub account: String,
    pub figures: Vec<(&'static str, String)>,
}

/// The result card of a game whose page keeps its own title.
#[component]
pub fn TableEnding<G: Playable>(
    play: MatchHandle<G>,
    result_text: ResultText,
    review: AnyView,
    children: Children,
) -> impl IntoView {
    let (view, ResultText { story, account, figures }) = (play.view().clone(), result_text);
    let winners = view.outcome.as_ref().map_or(&[][..], |outcome| &outcome.winners);
    let verdict: String = match (winners, view.players.you()) {
        ([_, ..], Some(you)) if !winners.contains(&you) => t!(match_defeat).into(),
        ([_], Some(_)) => t!(match_victory).into(),
        (&[winner], None) => t!(match_victory_for, name = view.called(winner)),
        _ => t!(match_draw).into(),
    };
    let text = t!(match_share_text, players = versus(&view.players), verdict, account);
    let parcel = move || ShareContent { text: text.clone(), address: page::address(G::ROUTE) };
    let account = if view.wins.iter().any(|&wins| wins > 0) {
        t!(sentences, first = account, second = t!(match_games_won, score = score(&view.wins)))
    } else {
        account
    };
    view! {
        <ResultCard
            heading=view! { <h2>{verdict}</h2> }.into_any()
            story
            account
            is_won=is_won(&view)
            figures
        >
            <ResultActions play review parcel>
                {children()}
            </ResultActions>
        </ResultCard>
    }
}
