use battleship::{Mark, Side};
use leptos::prelude::*;
use matches::{Input, Name, Violation, Waiting};
use workers::battleship::thousandths;

use super::{MoveInput, fleet_state::FleetState};
use crate::{
    games::battleship::board::{
        Board, BoardView, chart_frame::cell_of, markers::sights, roster::Roster,
    },
    play::Called,
    ui::{GridHandle, Tip},
};

/// One side's waters, with the state of its fleet.
#[component]
pub(super) fn SidePanel(
    input: MoveInput,
    owner: Side,
    grid: GridHandle,
    /// Whether the device has just changed hands, so that the last blow is yet to be seen.
    was_covered: bool,
) -> impl IntoView {
    let play = input.play;
    let aloft = move || {
        let is_target =
            || input.live().view().game.battle()?.turns.last().map(|turn| turn.side != owner);
        input.flying.get().filter(|_| untrack(is_target) == Some(true)).map(|volley| volley.aloft())
    };
    let is_enemy = Memo::new(move |_| owner != input.side.get());
    let by_role =
        move |enemy: &'static str, own: &'static str| if is_enemy.get() { enemy } else { own };
    let label = Signal::derive(move || by_role(t!(battle_enemy_waters), t!(battle_own_fleet)));
    let board = Memo::new(move |_| {
        let battle = input.battle();
        let board = BoardView::after(
            &battle.turns,
            owner,
            battle.chart(owner.other()),
            battle.fleets[owner],
        );
        match (play.view().hint(), is_enemy.get().then(|| input.advice()).flatten()) {
            (Some(hint), Some(best)) => board.heated(|cell| thousandths(hint.chance(cell)), &best),
            _ => board,
        }
    });

    let activate = Callback::new(move |cell| {
        if is_enemy.get() {
            input.typed.set(String::new());
            input.make(|aim| aim.tap(cell, grid.pointed().and_then(cell_of) == Some(cell)));
        } else if play.view().can_act() {
            play.refuse(Violation::OwnFleet);
        }
    });
    let caption = move || {
        if play.view().players.you().is_some() {
            return view! { <h2 class="caption">{label.get()}</h2> }.into_any();
        }
        // The message's `<bdi>` does the work of the isolates.
        let name = play.view().called(owner).replace(Name::ISOLATES, "");
        let html = t!(battle_board_of_html, name);
        view! { <h2 class="caption" data-prompt=t!(battle_fire_here) inner_html=html /> }.into_any()
    };
    let class = move || {
        let paused = if play.view().is_paused() { " paused" } else { "" };
        format!("front {} {}{paused}", by_role("enemy", "own"), ["home", "away"][owner])
    };
    let has_fired = Signal::derive(move || {
        !input.fired.read().is_empty() || !input.aim.read().shots().is_empty()
    });
    let is_prompted = Memo::new(move |_| is_enemy.get() && play.view().can_act());
    let resume = move |_| {
        play.send(Input::Pause(false));
        grid.focus();
    };
    view! {
        <section class=class>
            <div class="about-fleet">
                {caption}
                {(play.view().is_you(owner)).then(|| view! { <FleetState input owner /> })}
            </div>
            <div class="chart">
                <Board board grid label activate is_behind=was_covered && !is_enemy.get_untracked()>
                    {move || is_enemy.get().then(|| marks(input, grid))}
                    {aloft}
                </Board>
                {move || {
                    is_prompted
                        .get()
                        .then(|| {
                            view! {
                                <Tip step=|learned| &mut learned.firing is_done=has_fired>
                                    {t!(battle_first_tip)}
                                </Tip>
                            }
                        })
                }}
                <div class="pause" on:click=resume>
                    <b>{t!(battle_paused_title)}</b>
                    <span>{t!(battle_paused_detail)}</span>
                </div>
            </div>
            <Roster
                board
                label=Signal::derive(move || by_role(t!(battle_enemy_ships), t!(battle_own_ships)))
            />
        </section>
    }
}

/// The shots aimed so far, and the one being pointed at or typed, each with its blast.
fn marks(input: MoveInput, grid: GridHandle) -> Vec<AnyView> {
    let battle = input.battle();
    let (size, chart) = (battle.rules().size(), battle.chart(input.side.get()));
    if input.play.view().waiting == Waiting::Check {
        return sights(&input.fired.read(), size, "lying aimed");
    } else if !input.play.view().can_act() || input.flying.read().is_some() {
        return Vec::new();
    }
    let pointed = match input.labels.parse_list(&input.typed.read()).as_deref() {
        Ok(&[cell]) => Some(cell),
        _ => grid.pointed().and_then(cell_of),
    };
    let pointed = pointed.filter(|&cell| chart.mark(cell) == Mark::Unknown);
    let next = pointed
        .filter(|_| input.aim.read().still_to_aim() > 0 || !input.aim.read().is_salvo())
        .and_then(|cell| input.aim.read().weapon().at(cell));

    let mut marks = sights(input.aim.read().shots(), size, "lying aimed");
    marks.extend(sights(next.as_slice(), size, "lying sights"));
    marks
}
