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
        <WorkerError when=has_failed what=t!(words_dictionary_failed) retry />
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
    let shuffle = move |_| input.edit(|rack| rack.shuffle(&mut rng()));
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
            <button on:click=shuffle>{t!(words_shuffle)}</button>
            <Button
                name=t!(words_recall)
                is_idle=Signal::derive(move || !input.has_laid())
                press=move || input.edit(Rack::recall)
            />
            <button class="primary" on:click=move |_| input.commit()>
                {t!(words_commit)}
                <b aria-hidden="true">{score}</b>
            </button>
            <More>
                <Button name=t!(words_swap) is_idle press=swap />
                <Button name=t!(words_pass) is_idle press=move || passing.set(true) />
                <AidButton
                    play
                    name=t!(words_hint)
                    warning=[t!(words_hint_title), t!(words_hint_detail), t!(words_hint_action)]
                    is_idle
                    give=move || _ = play.send(Input::Hint(seat.get()))
                />
                <Resign play />
                <NewGame play />
            </More>
        </div>
        <Dialog title=t!(words_swap_title) open=swapping>
            <Swap input open=swapping />
        </Dialog>
        <NameBlank rack=input.rack edit=Callback::new(move |gesture| input.make(gesture)) />
        <Confirm
            title=t!(words_pass_title)
            detail=t!(words_pass_detail)
            action=t!(words_pass)
            class="primary"
            open=passing
            confirmed=pass
        />
    }
}
