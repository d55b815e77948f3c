//! The lobby's form for a game of one's own choosing.

use leptos::prelude::*;
use protocol::{GameKind, Opponent, Timing};

use super::fields::{Purpose, TermsFields};
use crate::play::online::{Client, form};

/// What [`OfferForm`] takes from the context.
#[derive(Clone)]
pub struct Offer {
    /// With none, it is left in the lobby for anyone.
    pub opponent: Option<Opponent>,
    pub game: GameKind,
    pub clock: Option<Timing>,
}

#[component]
pub fn OfferForm() -> impl IntoView {
    let (client, Offer { opponent, game, clock }) = (Client::get()?, use_context()?);
    let (purpose, action, help) = match opponent {
        Some(_) => (Purpose::Challenge, t!(people_challenge_send), None),
        None => (Purpose::Open, t!(open_game_send), Some(t!(open_game_help))),
    };
    let fields = TermsFields::new(purpose, game, clock);
    let offer = form::submission(move || {
        let (opponent, terms) = (opponent.clone(), fields.terms());
        async move {
            let created = match opponent {
                Some(opponent) => client.challenge(opponent, terms).await,
                None => client.create_game(&terms).await,
            };
            created.map(|id| format!("/online#{id}"))
        }
    });
    form::open_route(offer, false);
    Some(view! {
        <div class="fields">
            {fields.view()}
            <form on:submit=form::on_submit(
                offer,
            )>
                {help.map(|help| view! { <p class="help">{help}</p> })}
                {form::button(offer, action, "primary")} {form::failure(offer)}
            </form>
        </div>
    })
}
