use std::slice;

use battleship::{Report, Turn};
use leptos::prelude::*;

use super::{MoveInput, text::Line};
use crate::ui::{Dialog, text};

/// A button that opens the list of every turn.
#[component]
pub(super) fn Log(input: MoveInput) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button on:click=move |_| open.set(true)>"Log"</button>
        <Dialog title="Battle log" open>
            <Turns input />
            <div class="buttons">
                <button on:click=move |_| open.set(false)>"Close"</button>
            </div>
        </Dialog>
    }
}

/// Newest first.
#[component]
fn Turns(input: MoveInput) -> impl IntoView {
    let entry = move |turn: &Turn| {
        let struck = turn.reports.iter().map(|&(cell, report)| match report {
            Report::Miss => cell.to_string(),
            Report::Hit(None) => format!("{cell} (hit)"),
            Report::Hit(Some(ship)) | Report::Sunk(ship, _) => format!("{cell} ({ship})"),
        });
        let struck = (turn.reports.len() > 1).then(|| format!(" Struck {}.", text::list(struck)));
        view! {
            <li>
                <time>{text::clock(turn.at)}</time>
                <span>{Line::of(slice::from_ref(turn), input).view()} <small>{struck}</small></span>
            </li>
        }
    };
    move || match &input.battle().turns[..] {
        [] => view! { <p>"No shots have been fired."</p> }.into_any(),
        turns => view! {
            <ol class="log" reversed tabindex="0" aria-label="Shots">
                {turns.iter().rev().map(entry).collect_view()}
            </ol>
        }
        .into_any(),
    }
}
