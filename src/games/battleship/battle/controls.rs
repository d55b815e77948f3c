use leptos::{ev, html, prelude::*};
use matches::{Input, Screen};

use super::{MoveInput, log::Log};
use crate::{
    browser::listen,
    games::battleship::{board::chart_frame::square_of, text::example},
    play::{AidButton, Resign},
    ui::{Button, GridHandle, More, MoveField, is_plain_key, remount},
};

/// What a player can do besides firing at the board.
#[component]
pub(super) fn Controls(input: MoveInput, target: Signal<GridHandle>) -> impl IntoView {
    let (play, rules) = (input.play, input.battle().rules());
    listen(ev::keydown, move |event| {
        if event.key() == "Escape" && is_plain_key(&event) {
            input.aim.write().stand_down();
        }
    });
    let must_pass = play.fact(|view| view.screen() == Screen::Passing);
    let submit = Callback::new(move |text: String| {
        if let Some(&cell) = input.labels.parse_list(&text).unwrap_or_default().last() {
            target.get().move_cursor(square_of(cell));
        }
        if let Some(obstacle) = &input.live().view().obstacle {
            play.refuse(obstacle.clone());
        }
        input.make(|aim| aim.type_cells(&text, input.labels))
    });
    let next_step = remount(move || {
        if must_pass.get() {
            let button = NodeRef::<html::Button>::new();
            button.on_load(|button| _ = button.focus());
            return view! {
                <button
                    class="primary end-turn"
                    node_ref=button
                    on:click=move |_| _ = play.send(Input::HandOver)
                >
                    {t!(battle_end_turn)}
                </button>
            }
            .into_any();
        }
        let fire = move || _ = input.make(|aim| Ok(aim.whole()));
        let is_idle =
            Signal::derive(move || input.aim.read().whole().is_none() || !play.view().can_act());
        let volley = rules.firing().is_volley().then(
            || view! { <Button class="primary" name=t!(battle_fire_volley) is_idle press=fire /> },
        );
        view! {
            {volley}
            <MoveField
                label=t!(battle_field)
                example=example("B7", input.labels)
                action=t!(battle_fire)
                text=input.typed
                begins=|key| key.is_ascii_alphanumeric()
                submit
                board=target
            />
        }
        .into_any()
    });
    let is_paused = play.fact(matches::View::is_paused);
    let give = move || {
        play.send(Input::Hint(input.side.get().into()));
        // Once the dialog has given the focus back.
        request_animation_frame(move || target.try_get().map_or((), GridHandle::focus));
    };
    let pause = move |is_paused: bool| {
        play.send(Input::Pause(is_paused));
        if !is_paused {
            target.get().focus();
        }
    };
    let warning = [t!(battle_hint_title), t!(battle_hint_warning), t!(battle_hint_confirm)];
    let is_solo = play.view().players.computer().is_some();
    let (is_online, is_watching) = (play.view().players.has_remote(), play.view().is_watching());
    view! {
        <div class="buttons arms">{(!is_watching).then_some(next_step)}</div>
        <div class="buttons lesser">
            <button hidden=move || !is_paused.get() on:click=move |_| pause(false)>
                {t!(resume)}
            </button>
            {is_solo.then(|| view! { <AidButton play name=t!(battle_hint) warning give /> })}
            <More>
                <button hidden=move || is_online || is_paused.get() on:click=move |_| pause(true)>
                    {t!(battle_pause)}
                </button>
                <Log input />
                {(!is_watching).then(|| view! { <Resign play title=t!(battle_resign_title) /> })}
            </More>
        </div>
    }
}
