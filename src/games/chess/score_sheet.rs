use chess::Color;
use leptos::{html, prelude::*};

use super::{Stepped, text};
use crate::ui::Stepper;

/// The moves, to step through.
#[component]
pub(super) fn ScoreSheet(game: Stepped) -> impl IntoView {
    // Each move's number, its side and its notation.
    let moves = Memo::new(move |_| {
        let game = &game.play.view().game.game;
        let played = game.positions().iter().zip(game.moves());
        played
            .map(|(before, &next)| {
                (text::number(before), before.turn(), text::notation(before, next))
            })
            .collect::<Vec<_>>()
    });
    let (ply, list) = (Memo::new(move |_| game.ply()), NodeRef::<html::Ol>::new());
    // A step then touches two buttons, however long the game.
    let (current, stop) =
        (Selector::new(move || ply.get()), Selector::new(move || ply.get().max(1)));
    let entry = move |(index, (number, side, san)): (usize, (String, Color, String))| {
        let (current, stop) = (current.clone(), stop.clone());
        view! {
            <li class=["by-white", "by-black"][side]>
                <span aria-hidden="true">
                    {(side == Color::White || index == 0).then(|| number.clone())}
                </span>
                // The stepper's keys reach every move, so Tab stops at only one.
                <button
                    aria-label=format!("{number} {san}")
                    aria-current=move || current.selected(&(index + 1)).then_some("step")
                    tabindex=move || if stop.selected(&(index + 1)) { "0" } else { "-1" }
                    on:click=move |_| game.go_to(index + 1)
                >
                    {san.clone()}
                </button>
            </li>
        }
    };
    Effect::new(move || {
        let row = i32::try_from(ply.get()).unwrap_or(0) - 1;
        let rows = i32::try_from(moves.read().len()).unwrap_or(0).max(1);
        // Only the list is scrolled, never the page.
        request_animation_frame(move || {
            if let Some(list) = list.try_get_untracked().flatten() {
                list.set_scroll_top(list.scroll_height() * row / rows - list.client_height() / 2);
            }
        });
    });
    let place = move || match ply.get().checked_sub(1) {
        Some(index) => {
            let notation =
                moves.read().get(index).map(|(number, _, san)| format!("{number} {san}"));
            view! { <span translate="no">{notation}</span> }.into_any()
        }
        None => t!(chess_sheet_start).into_any(),
    };
    view! {
        <section class="card sheet" class:empty=move || moves.read().is_empty()>
            <ol aria-label=t!(chess_sheet) translate="no" node_ref=list>
                {move || moves.get().into_iter().enumerate().map(&entry).collect_view()}
            </ol>
            <div class="buttons stepper">
                <Stepper
                    step=ply
                    last=Signal::derive(move || moves.read().len())
                    go_to=Callback::new(move |ply| game.go_to(ply))
                >
                    {place}
                </Stepper>
            </div>
        </section>
    }
}
