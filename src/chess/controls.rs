use chess::Game;
use leptos::prelude::*;
use logbook::chess::{Players, Table};

use super::{Desk, Hand, new_game::NewGame, pgn::Pgn, seat};
use crate::{
    browser::Book,
    ui::{Confirm, Dialog, GridHandle, OrderField, Setback, focus_heading, href, remount},
};

/// What a player can do besides moving on the board.
#[component]
pub(super) fn Controls(hand: Hand, grid: GridHandle, show: Callback<Table>) -> impl IntoView {
    let desk = hand.desk;
    let is_live = Memo::new(move |_| desk.is_live());
    // The button that had the focus goes with the end of the game.
    Effect::watch(move || is_live.get(), move |_, _, _| focus_heading(), false);
    let main = remount(move || {
        if is_live.get() {
            view! { <InPlay hand grid /> }.into_any()
        } else {
            view! { <Afterwards hand show /> }.into_any()
        }
    });
    let (starting, filing) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <div class="commands">
            <Setback
                when=desk.is_stalled
                what="The computer could not start."
                retry=move || desk.carry_on()
            />
            <div class="buttons">{main}</div>
            <div class="buttons">
                <button on:click=move |_| starting.set(true)>"New game"</button>
                <button on:click=move |_| {
                    hand.is_flipped.update(|is_flipped| *is_flipped = !*is_flipped);
                }>"Flip"</button>
                <button on:click=move |_| filing.set(true)>"Import and export"</button>
            </div>
            <Dialog title="New game" open=starting>
                <NewGame desk show open=starting />
            </Dialog>
            <Dialog title="Import and export" open=filing>
                <Pgn desk show open=filing />
            </Dialog>
        </div>
    }
}

#[component]
fn InPlay(hand: Hand, grid: GridHandle) -> impl IntoView {
    let desk = hand.desk;
    let computer = untrack(|| desk.table().players.computer());
    let (warning, aid) = (RwSignal::new(false), StoredValue::<fn(Desk)>::new(|_| ()));
    let ask_for = move |help: fn(Desk)| {
        aid.set_value(help);
        let is_ranked = !desk.table().is_aided && desk.table().is_standard();
        if is_ranked { warning.set(true) } else { help(desk) }
    };
    let cannot_undo = move || desk.table().is_untouched();
    let (resigning, offering) = (RwSignal::new(false), RwSignal::new(false));
    // Against the computer it is the person who resigns, whoever is to move.
    let mover = move || {
        computer.map_or_else(|| desk.table().game.position().turn(), |(_, side)| side.other())
    };
    let other = move || desk.table().players.name(mover().other()).to_owned();
    view! {
        <OrderField
            label="Your move"
            example="Nf3"
            action="Move"
            text=RwSignal::default()
            begins=|key| key.is_ascii_alphanumeric()
            submit=Callback::new(move |text: String| hand.order(&text))
            board=grid
            keeps_case=true
        />
        <button
            aria-disabled=move || cannot_undo().to_string()
            on:click=move |_| {
                if !cannot_undo() {
                    ask_for(|desk| desk.change(&Table::undo));
                }
            }
        >
            "Undo"
        </button>
        <button on:click=move |_| ask_for(Desk::give_hint)>"Hint"</button>
        <button hidden=computer.is_some() on:click=move |_| offering.set(true)>
            "Draw"
        </button>
        <button on:click=move |_| resigning.set(true)>"Resign"</button>
        <Confirm
            title="Play on unranked?"
            detail="A game with an undo or a hint is kept in your history, but is not ranked."
            action="Go ahead"
            class="primary"
            open=warning
            confirmed=move || aid.get_value()(desk)
        />
        <Confirm
            title="Agree to a draw?"
            detail=Signal::derive(move || format!("{} must agree too.", other()))
            action="We agree"
            class="primary"
            open=offering
            confirmed=move || desk.change(&|table| table.game.agree_draw())
        />
        <Confirm
            title="Resign this game?"
            detail=Signal::derive(move || format!("It will be recorded as a win for {}.", other()))
            action="Resign"
            open=resigning
            confirmed=move || {
                let quitter = mover();
                desk.change(&|table| table.game.resign(quitter));
            }
        />
    }
}

#[component]
fn Afterwards(hand: Hand, show: Callback<Table>) -> impl IntoView {
    let (book, table) = (Book::get(), untrack(|| hand.desk.table().clone()));
    // A rematch changes the colours, unless it is another try at a set position.
    let players = match table.players.clone() {
        Players::Imported(_) => return None,
        players if !table.is_standard() => players,
        Players::Solo { name, color, level } => Players::Solo { name, color: color.other(), level },
        Players::Friends([white, black]) => Players::Friends([black, white]),
    };
    let (first, control) = (Game::new(table.game.positions()[0].clone()), table.control);
    let again = move |_| show.run(seat::start(book, first.clone(), players.clone(), control));
    // The result stands. The game goes on as another, with no clocks and no rank.
    let is_untouched = table.is_untouched();
    let take_back = move |_| {
        let mut table = table.clone();
        table.undo();
        let mut sequel = seat::start(book, table.game, table.players, None);
        sequel.is_aided = true;
        _ = book.with(|logbook| logbook.save(&mut sequel));
        show.run(sequel);
    };
    Some(view! {
        <button class="primary" on:click=again>
            "Play again"
        </button>
        <button hidden=is_untouched on:click=take_back>
            "Undo and play on"
        </button>
        <a class="button" href=href("/leaderboard#chess")>
            "See scores"
        </a>
    })
}
