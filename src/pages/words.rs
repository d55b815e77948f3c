use leptos::prelude::*;
use matches::{Players, Record, Seat};
use words::{Level, Mode};

use crate::{
    browser::rng,
    games::words::{review, screen},
    play::{match_page, review_page},
    text::Explain,
};

#[component]
pub fn Words() -> impl IntoView {
    let first = |settings: &store::Settings| {
        let game = matches::words::Words::new(Mode::default(), 2, &mut rng());
        let players = Players::solo(settings.name.clone(), Seat(0), Level::default());
        Ok(Record::new(game.map_err(|error| error.explain())?, players))
    };
    review_page(review).unwrap_or_else(|| match_page(first, screen))
}
