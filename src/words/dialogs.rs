//! Choosing tiles to swap, and a letter for a blank.

use leptos::prelude::*;
use web_sys::KeyboardEvent;
use words::{Action, Letter, Tiles};

use super::{Hand, Token};
use crate::ui::{Dialog, open_while, text::count};

#[component]
pub(super) fn Swap(hand: Hand, open: RwSignal<bool>) -> impl IntoView {
    let slots = untrack(|| hand.draft().slots);
    let picks: Vec<_> = slots.iter().map(|slot| (slot.tile, RwSignal::new(false))).collect();
    let toggles = picks.iter().map(|&(tile, is_picked)| {
        let token = Token::from(tile);
        view! {
            <button
                aria-label=token.name()
                aria-pressed=move || is_picked.get().to_string()
                on:click=move |_| is_picked.set(!is_picked.get())
            >
                {token.draw(None, "")}
            </button>
        }
    });
    let toggles = toggles.collect_view();
    let picked = Memo::new(move |_| {
        picks
            .iter()
            .filter(|(_, is_picked)| is_picked.get())
            .map(|&(tile, _)| tile)
            .collect::<Tiles>()
    });
    let swap = move |_| {
        let tiles = picked.get();
        open.set(false);
        hand.desk.play(Action::Swap(tiles));
    };
    view! {
        <p>"Choose the tiles to put back. It takes your turn."</p>
        <div class="picks">{toggles}</div>
        <div class="buttons">
            <button on:click=move |_| open.set(false)>"Cancel"</button>
            <button class="primary" disabled=move || picked.read().is_empty() on:click=swap>
                {move || format!("Swap {}", count(picked.read().len(), "tile"))}
            </button>
        </div>
    }
}

#[component]
pub(super) fn NameBlank(hand: Hand) -> impl IntoView {
    let choose = move |letter| {
        if let Some((slot, cell)) = hand.naming.get() {
            hand.lay(slot, cell, letter);
        }
    };
    let on_key = move |event: KeyboardEvent| {
        let letter = event.key().parse().ok().and_then(|key: char| Letter::try_from(key).ok());
        if let Some(letter) = letter.filter(|_| !event.ctrl_key() && !event.meta_key()) {
            event.stop_propagation();
            choose(letter);
        }
    };
    let key = move |letter: Letter| {
        view! { <button on:click=move |_| choose(letter)>{letter.to_char()}</button> }
    };
    view! {
        <Dialog title="The blank stands for" open=open_while(hand.naming)>
            <div class="alphabet" on:keydown=on_key>
                {Letter::all().map(key).collect_view()}
            </div>
            <div class="buttons">
                <button on:click=move |_| hand.naming.set(None)>"Cancel"</button>
            </div>
        </Dialog>
    }
}
