use std::slice;

use battleship::{Report, Turn};
use leptos::prelude::*;

use super::{MoveInput, text::Line};
use crate::{
    text::{self, Localised},
    ui::Dialog,
};

/// A button that opens the list of every turn.
#[component]
pub(super) fn Log(input: MoveInput) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button on:click=move |_| open.set(true)>{t!(battle_log)}</button>
        <Dialog title=t!(battle_log_title) open>
            <Turns input />
            <div class="buttons">
                <button on:click=move |_| open.set(false)>{t!(close)}</button>
            </div>
        </Dialog>
    }
}

/// Newest first.
#[component]
fn Turns(input: MoveInput) -> impl IntoView {
    let entry = move |turn: &Turn| {
        let struck = turn.reports.iter().map(|&(cell, report)| {
            let cell = input.labels.cell(cell);
            match report {
                Report::Miss => cell,
                Report::Hit(None) => t!(battle_log_hit, cell),
                Report::Hit(Some(ship)) | Report::Sunk(ship, _) => {
                    t!(battle_log_ship, cell, ship = ship.localised())
                }
            }
        });
        let struck = (turn.reports.len() > 1)
            .then(|| format!(" {}", t!(battle_log_struck, cells = text::list(struck))));
        view! {
            <li>
                <time>{text::clock(turn.at)}</time>
                <span>{Line::of(slice::from_ref(turn), input).view()} <small>{struck}</small></span>
            </li>
        }
    };
    move || match &input.battle().turns[..] {
        [] => view! { <p>{t!(battle_log_empty)}</p> }.into_any(),
        turns => view! {
            <ol class="log" reversed tabindex="0" aria-label=t!(battle_log_list)>
                {turns.iter().rev().map(entry).collect_view()}
            </ol>
        }
        .into_any(),
    }
}
