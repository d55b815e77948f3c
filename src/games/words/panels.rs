//! What lies beside the board: the scores, the turns so far and the tiles unseen.

use leptos::{html, prelude::*};
use matches::{
    Clock, Seat,
    words::{Deed, TurnView},
};
use words::{Mode, Tile};

use super::{Handle, MoveInput, text};
use crate::{
    play::{Called, Opponent, SeatClock, Wins},
    ui::PlayerName,
};

#[component]
pub(super) fn Scores(play: Handle) -> impl IntoView {
    let is_timed = *play.view().clock.last() != Clock::Off;
    let computer = play.view().players.computer().and_then(|(seat, _)| Opponent::at(play, seat));
    let score = |seat: Seat| {
        let computer = computer.filter(|_| !play.view().players.is_person(seat));
        let is_marked = move || {
            let view = play.view();
            view.awaits(seat)
                || view.outcome.as_ref().is_some_and(|outcome| outcome.winners.contains(&seat))
        };
        view! {
            <div class="card" class:marked=is_marked>
                <dt>
                    {computer.map(Opponent::face)}
                    <PlayerName name=Signal::derive(move || play.view().called(seat)) />
                    {computer.map(|computer| (" ", computer.level()))} <Wins play seat />
                </dt>
                <dd>{move || text::signed(play.view().game.seats[seat].total)}</dd>
                {is_timed
                    .then(|| {
                        view! {
                            <dd class="timer">
                                <SeatClock
                                    play
                                    seat
                                    label=t!(words_clock, who = play.view().who(seat))
                                />
                            </dd>
                        }
                    })}
            </div>
        }
    };
    let seats = play.view().players.seats();
    view! {
        <section
            class="scores"
            class:with-lines=move || computer.is_some_and(|computer| computer.is_talking.get())
            aria-label=t!(words_scores)
        >
            <dl>
                {seats.map(score).collect_view()} <div class="card bag">
                    <dt>{t!(words_bag)}</dt>
                    <dd>{move || play.view().game.table.in_bag}</dd>
                </div>
            </dl>
            {computer.map(Opponent::line)}
        </section>
    }
}

#[component]
pub(super) fn History(input: MoveInput) -> impl IntoView {
    let list = NodeRef::<html::Ol>::new();
    let shown = input
        .play
        .fact(|view| (view.players.clone(), view.game.turns.clone(), view.game.seats.clone()));
    let rows = move || {
        let (players, turns, seats) = shown.get();
        let turns = turns.iter().enumerate().map(|(index, turn)| {
            let (what, score) = (text::brief(&turn.deed), turn.score.to_string());
            let translate = matches!(turn.deed, Deed::Word(_)).then_some("no");
            let what = view! { <b translate=translate>{what}</b> }.into_any();
            row(players.called(turn.seat), what, missed(input, index, turn), score)
        });
        let settlements = players.seats().zip(seats).filter_map(|(seat, standing)| {
            let points = Some(standing.settlement).filter(|&points| points != 0)?;
            let what = if points > 0 {
                t!(words_turn_went_out).into()
            } else {
                t!(words_turn_left, letters = standing.left?.to_string())
            };
            let what = view! { <b>{what}</b> }.into_any();
            Some(row(players.called(seat), what, None, text::signed(points)))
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
        <section class="card turns" class:empty=move || shown.read().1.is_empty()>
            <h2 class="caption">{t!(words_turns)}</h2>
            <ol aria-label=t!(words_turns) tabindex="0" node_ref=list>
                {rows}
            </ol>
        </section>
    }
}

fn row(name: String, what: AnyView, missed: Option<AnyView>, score: String) -> AnyView {
    view! {
        <li>
            <PlayerName name />
            " "
            {what}
            " "
            {missed}
            " "
            <span>{score}</span>
        </li>
    }
    .into_any()
}

fn missed(input: MoveInput, index: usize, turn: &TurnView) -> Option<AnyView> {
    let (best, top) = turn.missed.as_ref()?;
    let text = t!(words_turn_best, word = text::word(best), score = top);
    if input.is_race {
        return Some(view! { <small>{text}</small> }.into_any());
    }
    let is_shown = move || input.looking_at.get() == Some(index);
    let toggle = move |_| {
        input.looking_at.set((!is_shown()).then_some(index));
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
pub(super) fn Unseen(play: Handle) -> impl IntoView {
    let unseen = play.fact(|view| view.game.table.unseen);
    let has_blanks = play.view().game.table.mode == Mode::Board;
    let kind = move |tile: Tile| {
        let copies = move || unseen.read().count(tile);
        view! {
            <li class:gone=move || copies() == 0>
                <b translate="no">{tile.to_string()}</b>
                " "
                {copies}
            </li>
        }
    };
    let summary = move || {
        let is_vowel = |tile: &Tile| matches!(tile, Tile::Letter(letter) if letter.is_vowel());
        let vowels = unseen.read().iter().filter(is_vowel).count();
        t!(words_unseen_summary, tiles = unseen.read().len(), vowels)
    };
    view! {
        <section class="card pool">
            <h2 class="caption">{summary}</h2>
            <ul aria-label=t!(
                words_unseen
            )>
                {Tile::all()
                    .filter(|&tile| has_blanks || tile != Tile::Blank)
                    .map(kind)
                    .collect_view()}
            </ul>
        </section>
    }
}
