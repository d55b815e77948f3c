//! The battle, and its end.

mod controls;
mod ending;
mod fleet_state;
mod headline;
pub mod launch;
mod log;
mod move_input;
mod narration;
mod prompt;
pub mod result_text;
mod scoreboard;
mod side_panel;
mod text;
mod timer;
mod weapons;

use std::time::Duration;

use battleship::{Level, Side};
use leptos::prelude::*;
use matches::{Handover, Input, Screen};

use super::{
    Handle,
    board::{chart_frame::grid_for, effects::Volley},
};
use crate::{
    browser::{
        Speaker, StoreSignals, page,
        time::{Alarm, uptime},
    },
    lazy::{Lazy, lazy},
    play::{Called, Cover, Opponent, ThinkingError},
    ui::{GridHandle, remount},
};
use controls::Controls;
use move_input::MoveInput;
use narration::Narration;
use scoreboard::Scoreboard;
use side_panel::SidePanel;
use weapons::WeaponPicker;

const LAST_SINKING: Duration = Duration::from_millis(1500);

static ENDING: Lazy = lazy!(ending::Ending in battle_extras);

#[component]
pub fn BattleBoard(play: Handle) -> impl IntoView {
    let input = MoveInput::new(play)?;
    let play = input.play;
    provide_context(input);
    ENDING.preload();
    signal_danger(input);
    let computer = Opponent::at(play, Side::Away.into());
    let rules = input.battle().rules();
    let is_together = play.view().handover() == Some(Handover::AfterBeat);
    // Each side's waters, by their owner.
    let grids = Side::BOTH.map(|_| grid_for(rules.size()));
    if play.view().players.level() == Some(Level::Admiral) && !play.view().is_over() {
        play.worker.wake::<workers::battleship::Aim>();
    }

    let is_armed = rules.weapons().is_some() && !play.view().is_watching();
    let is_over = play.fact(matches::View::is_over);
    let has_ended = after_last_sinking(input, is_over);
    let covered = play
        .fact(|view| (view.screen() == Screen::Covered).then(|| view.called(view.seat.other())));
    let was_covered = StoredValue::new(false);
    let boards = remount(move || match covered.get() {
        Some(other) => {
            was_covered.set_value(true);
            let detail = t!(battle_cover, name = other);
            view! { <Cover play detail /> }.into_any()
        }
        None => {
            view! { <Boards input grids is_over was_covered=was_covered.get_value() /> }.into_any()
        }
    });
    let hard = move || {
        view! {
            <button on:click=move |_| {
                _ = play.send(Input::ChangeLevel(Level::Hard));
            }>{t!(battle_continue_hard)}</button>
        }
    };
    Some(view! {
        <ThinkingError play otherwise=hard />
        <div
            class="battle"
            class:armed=is_armed
            class:talking=move || computer.is_some_and(|computer| computer.is_talking.get())
            class:salvo=rules.firing().is_volley()
            class:together=is_together
            class:over=move || is_over.get()
            class:ended=move || has_ended.get()
            class:covered=move || covered.read().is_some()
            class:to-fire=move || play.view().can_act()
        >
            <Scoreboard input computer />
            <Narration input />
            {boards}
        </div>
    })
}

/// Both sides' waters, and what can be done about them.
#[component]
fn Boards(
    input: MoveInput,
    grids: [GridHandle; 2],
    is_over: Memo<bool>,
    was_covered: bool,
) -> impl IntoView {
    page::set_title(t!(battle_title));
    let target = Signal::derive(move || grids[input.side.get().other()]);
    let is_armed = input.battle().rules().weapons().is_some() && !input.play.view().is_watching();
    Effect::new(move || {
        if !is_over.get() {
            target.get().focus();
        }
    });
    let commands = remount(move || {
        if is_over.get() {
            return ENDING.show();
        }
        view! {
            <h1 class="unseen" tabindex="-1">
                {t!(battle_title)}
            </h1>
            {is_armed.then(|| view! { <WeaponPicker input target /> })}
            <Controls input target />
        }
        .into_any()
    });
    view! {
        {[Side::Away, Side::Home]
            .map(|owner| view! { <SidePanel input owner grid=grids[owner] was_covered /> })}
        {commands}
    }
}

/// Whether the battle is over, and its last ship has had time to go down.
fn after_last_sinking(input: MoveInput, is_over: Memo<bool>) -> RwSignal<bool> {
    let (store, alarm) = (StoreSignals::get(), Alarm::new());
    let has_ended = RwSignal::new(is_over.get_untracked());
    let follow = move |&is_over: &bool, _: Option<&bool>, _| {
        let is_sinking = !store.is_motion_reduced()
            && Side::BOTH
                .into_iter()
                .any(|side| input.battle().chart(side).afloat().next().is_none());
        if is_sinking {
            alarm.set_at(uptime() + LAST_SINKING, move || has_ended.set(true));
        } else {
            has_ended.set(is_over);
        }
    };
    Effect::watch(move || is_over.get(), follow, false);
    has_ended
}

/// The phone buzzes as one's own ship is hit, and the music tightens over a last ship.
fn signal_danger(input: MoveInput) {
    let speaker = Speaker::get();
    let incoming = input.play.fact(|view| {
        let is_looking = !view.is_watching() && view.screen() != Screen::Covered;
        let you = Side::from(is_looking.then_some(view.seat)?);
        Volley::last(&view.game.battle()?.turns, |turn| turn.side != you)
    });
    let vibrate = move |volley: &Option<Volley>, _: Option<&_>, _| {
        if let Some(volley) = volley.as_ref().filter(|volley| volley.has_hit()) {
            speaker.vibrate(volley.wrecks().next().map_or(&[90], |_| &[120, 70, 90, 70, 320]));
        }
    };
    Effect::watch(move || incoming.get(), vibrate, false);
    Effect::new(move || {
        speaker.set_tense(Side::BOTH.into_iter().any(|side| input.is_on_last_ship(side)));
    });
    on_cleanup(move || speaker.set_tense(false));
}
