use leptos::prelude::*;
use logbook::words::Table;
use words::Action;

use super::{
    Hand,
    desk::Worker,
    dialogs::{NameBlank, Swap},
    draft::Draft,
    new_game::NewGame,
    seat,
};
use crate::{
    browser::Book,
    ui::{Confirm, Dialog, Setback, href},
};

/// What a player can do besides moving tiles.
#[component]
pub(super) fn Controls(hand: Hand, show: Callback<Table>, is_live: bool) -> impl IntoView {
    let (desk, book) = (hand.desk, Book::get());
    let retry = move || {
        desk.carry_on();
        hand.look_up();
    };
    let main = if is_live {
        view! { <InPlay hand /> }.into_any()
    } else {
        let again = move |_| {
            let last = desk.table().clone();
            show.run(seat::rematch(book, &last));
        };
        view! {
            <button class="primary" on:click=again>
                "Play again"
            </button>
            <a class="button" href=href("/leaderboard#words")>
                "See scores"
            </a>
        }
        .into_any()
    };
    view! {
        <div class="commands">
            <Setback
                when=Signal::derive(move || desk.worker.get() == Worker::Stalled)
                what="The dictionary could not be loaded."
                retry
            />
            <div class="buttons" class:live=is_live>
                {main}
                <NewGame desk show />
            </div>
        </div>
    }
}

#[component]
fn InPlay(hand: Hand) -> impl IntoView {
    let desk = hand.desk;
    let [swapping, passing, warning, resigning] = [false; 4].map(RwSignal::new);
    let can_play = Memo::new(move |_| desk.can_play());
    // It stays in the order of Tab while it waits, so that the focus is never lost.
    let button = move |name: &'static str, is_ready: Signal<bool>, act: Callback<()>| {
        let press = move |_| {
            if is_ready.get() {
                act.run(());
            }
        };
        view! {
            <button aria-disabled=move || (!is_ready.get()).to_string() on:click=press>
                {name}
            </button>
        }
    };
    let swap =
        move |()| match desk.view().judge(&Action::Swap(desk.view().rack.iter().take(1).collect()))
        {
            Ok(_) => swapping.set(true),
            Err(error) => desk.refuse(&error),
        };
    let pass = move |()| {
        // At the end of a race there may be too few tiles to do anything else.
        if hand.is_race && desk.view().rack.len() < 2 {
            desk.play(Action::Pass);
        } else {
            passing.set(true);
        }
    };
    let hint =
        move |()| if desk.table().is_aided { hand.ask_for_hint() } else { warning.set(true) };
    let score = move || hand.attempt().ok().filter(|_| !hand.is_wrong()).map(|(_, it)| it.score);
    let has_laid = Signal::derive(move || hand.has_laid());
    let consequence = move || match desk.table().game.players().len() {
        2 => format!("It will be recorded as a win for {}.", desk.table().name(1 - desk.viewer())),
        _ => "It ends the game for everyone, and the highest of the other totals wins.".into(),
    };
    view! {
        <button on:click=move |_| hand.shuffle()>"Shuffle"</button>
        {button("Recall", has_laid, Callback::new(move |()| hand.edit(Draft::recall)))}
        {button("Swap", can_play.into(), Callback::new(swap))}
        <button class="primary" on:click=move |_| hand.commit()>
            "Play"
            <b aria-hidden="true">{score}</b>
        </button>
        {button("Pass", can_play.into(), Callback::new(pass))}
        {button("Hint", can_play.into(), Callback::new(hint))}
        <button on:click=move |_| resigning.set(true)>"Resign"</button>
        <Dialog title="Swap tiles" open=swapping>
            <Swap hand open=swapping />
        </Dialog>
        <NameBlank hand />
        <Confirm
            title="Pass this turn?"
            detail="You score nothing and keep your tiles. Six scoreless turns in a row end the game."
            action="Pass"
            class="primary"
            open=passing
            confirmed=move || desk.play(Action::Pass)
        />
        <Confirm
            title="Play on unranked?"
            detail="A game with a hint is kept in your history, but is not ranked."
            action="Show hint"
            class="primary"
            open=warning
            confirmed=move || hand.ask_for_hint()
        />
        <Confirm
            title="Resign this game?"
            detail=Signal::derive(consequence)
            action="Resign"
            open=resigning
            confirmed=move || desk.resign()
        />
    }
}
