use leptos::prelude::*;
use store::battleship::Setter;

use crate::{
    browser::{StoreSignals, time},
    ui::{DeadEnd, href},
};

/// What to show in place of a link that would give away a daily fleet that the reader has yet to sink.
pub fn spoiler(setter: &Setter) -> Option<AnyView> {
    let (&Setter::Daily(day), today) = (setter, time::today()?) else { return None };
    let reason = if day == today {
        "This is a replay of today’s daily battle, and would show you its ships. Open the link again when you have played it, or tomorrow.".into()
    } else {
        format!(
            "This link would show you the ships of {}. Play that day’s battle first.",
            day.in_full()
        )
    };
    let to = href(&format!("/daily#{}", day.min(today)));
    let is_secret = StoreSignals::get().with(|store| store.is_secret(day, today));
    is_secret.then(|| {
        view! { <DeadEnd title="Play it first" reason action="Daily battle" to /> }.into_any()
    })
}
