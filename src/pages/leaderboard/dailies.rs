use leptos::prelude::*;
use store::{Store, battleship::Daily};

use crate::{
    browser::{StoreSignals, kept, time},
    games::battleship::Marks,
    ui::{FIRST_ROWS, Figure, Listing, Row, href},
};

/// The ranked daily battles that were finished.
pub(super) fn dailies() -> AnyView {
    let store = StoreSignals::get();
    let dailies = Memo::new(move |_| store.follow(Store::finished_dailies));
    let (limit, shots) =
        (kept::signal("dailies".into(), FIRST_ROWS), |it: &Daily| it.hunt.reports().len());
    Marks::catch_up();
    let accuracies = Memo::new(move |_| store.follow(Store::accuracies));
    let accuracy = move |daily: &Daily| {
        let known = accuracies.read().iter().rfind(|it| it.0 == daily.date).map(|it| it.1);
        known.map_or("–".into(), |percent| format!("{percent}%"))
    };
    let row = move |daily: &Daily| Row {
        route: format!("/review#daily-{}", daily.attempt.day),
        cells: vec![
            shots(daily).to_string(),
            daily.attempt.day.in_full(),
            accuracy(daily),
            time::describe(daily.date),
        ],
        is_latest: Some(daily.attempt.day) == time::today(),
    };
    let streak = move || time::today().map(|today| store.follow(|store| store.streak(today)));
    let fewest =
        move || dailies.read().iter().map(shots).min().map_or("–".into(), |it| it.to_string());
    let mean = move || {
        let (total, days) = (dailies.read().iter().map(shots).sum::<usize>(), dailies.read().len());
        (total + days / 2).checked_div(days).map_or("–".into(), |it| it.to_string())
    };
    view! {
        <dl class="figures">
            <Figure name="Days">{move || dailies.read().len()}</Figure>
            <Figure name="Streak">{streak}</Figure>
            <Figure name="Mean shots">{mean}</Figure>
            <Figure name="Fewest shots">{fewest}</Figure>
        </dl>
        <Listing
            title="Daily battles"
            class=["dailies", ""]
            columns=vec!["Shots", "Day", "Accuracy", "Finished"]
            rows=Signal::derive(move || {
                dailies.read().iter().rev().take(limit.get()).map(row).collect()
            })
            total=Signal::derive(move || dailies.read().len())
            limit
        >
            "None yet. "
            <a href=href("/daily")>"Sink today’s fleet"</a>
            " to begin a streak."
        </Listing>
    }
    .into_any()
}
