use gestures::Rack;
use leptos::prelude::*;
use matches::{Input, Waiting, words::Words};
use words::Action;

use super::{
    MoveInput,
    dialogs::{NameBlank, Swap},
    new_game::NewGame,
    text,
};
use crate::{
    browser::rng,
    play::{AidButton, Resign, TableEnding, review_link},
    ui::{Button, Confirm, Dialog, More, WorkerError},
};

const HINT: [&str; 3] = [
    "Play on unranked?",
    "A game with a hint is kept in your history, but is not ranked.",
    "Show hint",
];

/// What a player can do besides moving tiles.
#[component]
pub(super) fn Controls(input: MoveInput, is_live: bool) -> impl IntoView {
    let play = input.play;
    let has_failed =
        Signal::derive(move || input.has_failed.get() || play.view().waiting == Waiting::Stalled);
    let retry = move || {
        play.send(Input::Retry);
        input.look_up();
    };
    let main = match play.view().clone() {
        _ if is_live => view! { <InPlay input /> }.into_any(),
        view if view.is_over() => view! {
            <TableEnding
                play
                result_text=text::result_text(&view)
                review=(!view.is_watching()).then(|| review_link::<Words>(play.id)).into_any()
            >
                <NewGame play />
            </TableEnding>
        }
        .into_any(),
        _ => view! {
            <div class="commands buttons">
                <NewGame play />
            </div>
        }
        .into_any(),
    };
    view! {
        <WorkerError when=has_failed what="The dictionary could not be loaded." retry />
        {main}
    }
}

#[component]
fn InPlay(input: MoveInput) -> impl IntoView {
    let (play, [swapping, passing]) = (input.play, [false; 2].map(RwSignal::new));
    let is_idle = play.fact(|view| !view.can_act());
    let swap = move || {
        let table = &play.view().game.table;
        match table.judge(&Action::Swap(table.rack.iter().take(1).collect())) {
            Ok(_) => swapping.set(true),
            Err(error) => play.refuse(error),
        }
    };
    let pass = move || _ = play.act(Action::Pass.into());
    let seat = play.fact(|view| view.seat);
    let score = move || {
        input
            .rack
            .get()?
            .attempt()
            .ok()
            .filter(|_| !input.is_wrong())
            .map(|(_, verdict)| verdict.score)
    };
    view! {
        <div class="commands buttons">
            <button on:click=move |_| input.edit(|rack| rack.shuffle(&mut rng()))>"Shuffle"</button>
            <Button
                name="Recall"
                is_idle=Signal::derive(move || !input.has_laid())
                press=move || input.edit(Rack::recall)
            />
            <button class="primary" on:click=move |_| input.commit()>
                "Play"
                <b aria-hidden="true">{score}</b>
            </button>
            <More>
                <Button name="Swap" is_idle press=swap />
                <Button name="Pass" is_idle press=move || passing.set(true) />
                <AidButton
                    play
                    name="Hint"
                    warning=HINT
                    is_idle
                    give=move || _ = play.send(Input::Hint(seat.get()))
                />
                <Resign play />
                <NewGame play />
            </More>
        </div>
        <Dialog title="Swap tiles" open=swapping>
            <Swap input open=swapping />
        </Dialog>
        <NameBlank rack=input.rack edit=Callback::new(move |gesture| input.make(gesture)) />
        <Confirm
            title="Pass this turn?"
            detail="You score nothing and keep your tiles. Six scoreless turns in a row end the game."
            action="Pass"
            class="primary"
            open=passing
            confirmed=pass
        />
    }
}
