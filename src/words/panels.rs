//! What lies beside the board: the scores, the turns so far and the tiles unseen.

use leptos::{html, prelude::*};
use words::{Mode, Tile, Turn};

use super::{Desk, phrases};
use crate::ui::text::count;

#[component]
pub(super) fn Scores(desk: Desk) -> impl IntoView {
    let score = |seat: usize| {
        let is_marked = move || {
            let game = &desk.table().game;
            if desk.is_live() { game.to_move() == seat } else { game.winners().contains(&seat) }
        };
        view! {
            <div class="card" class:marked=is_marked>
                <dt>
                    <bdi>{untrack(|| desk.table().name(seat).to_owned())}</bdi>
                </dt>
                <dd>{move || phrases::signed(desk.table().game.total(seat))}</dd>
            </div>
        }
    };
    let seats = untrack(|| desk.table().game.players().len());
    view! {
        <section class="scores" aria-label="Scores">
            <dl>
                {(0..seats).map(score).collect_view()} <div class="card bag">
                    <dt>"Bag"</dt>
                    <dd>{move || desk.view().in_bag}</dd>
                </div>
            </dl>
        </section>
    }
}

#[component]
pub(super) fn History(desk: Desk) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    let rows = move || {
        let table = desk.table();
        let turns = table.game.turns().iter().enumerate().map(|(index, turn)| {
            let (what, score) = (phrases::brief(&turn.action), turn.score.to_string());
            row(table.name(turn.seat), what, missed(desk, index, turn), score)
        });
        let settlements = table.game.players().iter().enumerate().filter_map(|(seat, player)| {
            let points = Some(table.game.settlement(seat)).filter(|&points| points != 0)?;
            let what =
                if points > 0 { "Went out".into() } else { format!("Left {}", player.rack()) };
            Some(row(player.name(), what, None, phrases::signed(points)))
        });
        // Only the list is scrolled, never the page.
        request_animation_frame(move || {
            if let Some(list) = list.try_get_untracked().flatten() {
                list.set_scroll_top(list.scroll_height());
            }
        });
        turns.chain(settlements).collect_view()
    };
    view! {
        <section class="card turns">
            <h2 class="caption">"Turns"</h2>
            <ol aria-label="Turns" tabindex="0" node_ref=list>
                {rows}
            </ol>
        </section>
    }
}

fn row(name: &str, what: String, missed: Option<AnyView>, score: String) -> AnyView {
    view! {
        <li>
            <bdi>{name.to_owned()}</bdi>
            " "
            <b>{what}</b>
            " "
            {missed}
            " "
            <span>{score}</span>
        </li>
    }
    .into_any()
}

/// The best play of a turn tells of its rack, so only its player sees it before the end.
fn missed(desk: Desk, index: usize, turn: &Turn) -> Option<AnyView> {
    let table = desk.table();
    let (best, top) = table.missed(index).filter(|_| desk.confides_in(turn.seat))?;
    let text = format!("best {} {top}", phrases::brief(best));
    if table.game.mode() == Mode::Race {
        return Some(view! { <small>{text}</small> }.into_any());
    }
    let is_shown = move || desk.looking_at.get() == Some(index);
    let toggle = move |_| {
        desk.looking_at.set((!is_shown()).then_some(index));
        window().scroll_to_with_x_and_y(0.0, 0.0);
    };
    let button = view! {
        <button class="quiet" aria-pressed=move || is_shown().to_string() on:click=toggle>
            {text}
        </button>
    };
    Some(button.into_any())
}

#[component]
pub(super) fn Unseen(desk: Desk) -> impl IntoView {
    let unseen = Memo::new(move |_| {
        let view = desk.view();
        // While a rack is covered its tiles are unseen too, or this would give them away.
        let own = view.rack.iter().filter(|_| desk.is_covered());
        view.unseen.iter().chain(own).collect::<words::Tiles>()
    });
    let has_blanks = untrack(|| desk.table().game.mode() == Mode::Board);
    let kind = move |tile: Tile| {
        let copies = move || unseen.read().count(tile);
        view! {
            <li class:gone=move || copies() == 0>
                <b>{tile.to_string()}</b>
                " "
                {copies}
            </li>
        }
    };
    let summary = move || {
        let is_vowel = |tile: &Tile| matches!(tile, Tile::Letter(letter) if letter.is_vowel());
        let vowels = unseen.read().iter().filter(is_vowel).count();
        format!("{} unseen · {}", count(unseen.read().len(), "tile"), count(vowels, "vowel"))
    };
    view! {
        <section class="card pool">
            <h2 class="caption">{summary}</h2>
            <ul aria-label="Unseen tiles">
                {Tile::all().filter(|&it| has_blanks || it != Tile::Blank).map(kind).collect_view()}
            </ul>
        </section>
    }
}
