//! Choosing tiles to swap, and a letter for a blank.

use gestures::Rack;
use leptos::prelude::*;
use web_sys::KeyboardEvent;
use words::{Action, Letter, Tiles};

use super::{MoveInput, TileView, board::Edit};
use crate::ui::{Dialog, open_while};

#[component]
pub(super) fn Swap(input: MoveInput, open: RwSignal<bool>) -> impl IntoView {
    let rack = input.rack.get();
    let picks: Vec<_> =
        rack.iter().flat_map(Rack::slots).map(|slot| (slot.tile, RwSignal::new(false))).collect();
    let toggles = picks.iter().map(|&(tile, is_picked)| {
        let token = TileView::from(tile);
        view! {
            <button
                aria-pressed=move || is_picked.get().to_string()
                on:click=move |_| is_picked.set(!is_picked.get())
            >
                <span aria-hidden="true">{token.draw(None, "")}</span>
                <span class="unseen">{token.name()}</span>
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
        input.play.act(Action::Swap(tiles).into());
    };
    view! {
        <p>{t!(words_swap_detail)}</p>
        <div class="picks">{toggles}</div>
        <div class="buttons">
            <button on:click=move |_| open.set(false)>{t!(cancel)}</button>
            <button class="primary" disabled=move || picked.read().is_empty() on:click=swap>
                {move || t!(words_swap_action, tiles = picked.read().len())}
            </button>
        </div>
    }
}

#[component]
pub(super) fn NameBlank(rack: Memo<Option<Rack>>, edit: Edit) -> impl IntoView {
    let name = move |letter| {
        edit.run(Box::new(move |rack| {
            rack.name_blank(letter);
            Ok(())
        }));
    };
    let choose = move |letter| name(Some(letter));
    let is_naming = Memo::new(move |_| rack.read().as_ref().is_some_and(Rack::is_naming));
    let open = open_while(is_naming, move || name(None));
    let on_key = move |event: KeyboardEvent| {
        if let Some(letter) =
            super::keys::letter_of(&event).filter(|_| !event.ctrl_key() && !event.meta_key())
        {
            event.stop_propagation();
            choose(letter);
        }
    };
    let key = move |letter: Letter| {
        view! { <button on:click=move |_| choose(letter)>{letter.to_char()}</button> }
    };
    view! {
        <Dialog title=t!(words_blank_title) open>
            <div class="alphabet" translate="no" on:keydown=on_key>
                {Letter::all().map(key).collect_view()}
            </div>
            <div class="buttons">
                <button on:click=move |_| open.set(false)>{t!(cancel)}</button>
            </div>
        </Dialog>
    }
}
