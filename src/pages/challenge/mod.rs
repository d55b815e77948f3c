//! A duel by links: one lays a fleet, the other sinks it and answers with their own, and the fewer
//! shots win.

mod duel;
mod hunting;
mod laying;

use leptos::prelude::*;
use store::battleship::{self as stored, Link};

use crate::{
    games::battleship::spoiler,
    text::Explain,
    ui::{DeadEnd, fragment, href},
};
use hunting::Hunting;
use laying::Laying;

/// The fragment is a challenge link, or nothing to make one.
#[component]
pub fn Challenge() -> impl IntoView {
    let fragment = fragment();
    match Link::read(&fragment) {
        _ if fragment.is_empty() => view! { <Laying /> }.into_any(),
        Ok(Link::Hunt(sent)) => {
            spoiler(&sent.setter).unwrap_or_else(|| view! { <Hunting sent=*sent /> }.into_any())
        }
        Ok(Link::Battle(_)) => view! {
            <DeadEnd
                title=t!(challenge_battle_over)
                reason=t!(challenge_battle_over_reason).into()
                action=t!(review)
                to=href(&format!("/review#{fragment}"))
            />
        }
        .into_any(),
        Err(error) => {
            view! { <DeadEnd title=t!(challenge_bad_link) reason=error.explain() /> }.into_any()
        }
    }
}

fn route(page: &str, sent: stored::Challenge) -> String {
    format!("/{page}#{}", Link::Hunt(Box::new(sent)).fragment())
}
