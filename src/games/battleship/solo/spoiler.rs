use leptos::prelude::*;
use store::battleship::Setter;

use crate::{
    browser::{StoreSignals, time},
    text::day_in_full,
    ui::{DeadEnd, href},
};

/// What to show in place of a link that would give away a daily fleet that the reader has yet to sink.
pub fn spoiler(setter: &Setter) -> Option<AnyView> {
    let (&Setter::Daily(day), today) = (setter, time::today()?) else { return None };
    let reason = if day == today {
        t!(solo_spoiler_today).into()
    } else {
        t!(solo_spoiler_day, date = day_in_full(day))
    };
    let to = href(&format!("/daily#{}", day.min(today)));
    let is_secret = StoreSignals::get().with(|store| store.is_secret(day, today));
    is_secret.then(|| {
        view! { <DeadEnd title=t!(solo_spoiler) reason action=t!(solo_spoiler_action) to /> }
            .into_any()
    })
}
