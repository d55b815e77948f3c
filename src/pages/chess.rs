use leptos::prelude::*;
use matches::{Players, Record, Seat};

use crate::{
    games::chess::{FoundGames, review, screen},
    play::{match_page, review_page},
};

#[component]
pub fn Chess() -> impl IntoView {
    provide_context(FoundGames::default());
    let first = |settings: &store::Settings| {
        let players = Players::solo(settings.name.clone(), Seat(0), chess::Level::default());
        Ok(Record::new(matches::chess::Chess::default(), players))
    };
    review_page(review).unwrap_or_else(|| match_page(first, screen))
}
