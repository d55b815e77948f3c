use battleship::{Chart, Habit, Rules};
use leptos::prelude::*;
use store::Store;
use workers::battleship::{Heat, Learned, Recall};

use crate::{
    browser::{StoreSignals, WorkerClient},
    games::battleship::{
        board::{Board, BoardView, chart_frame::grid_for},
        text::board_and_fleet,
    },
    ui::{
        Button, Confirm, remount,
        text::{count, list},
    },
};

/// What the Admiral has learned of this player, and a way to make it forget.
#[component]
pub fn AdmiralMemory() -> impl IntoView {
    let store = StoreSignals::get();
    let memory = Memo::new(move |_| store.follow(Store::memory));
    let (worker, answer) = (WorkerClient::new(), RwSignal::new(None));
    Effect::new(move || {
        answer.set(None);
        match memory.read().last_rules() {
            Some(rules) => worker.ask(&Recall(memory.get(), rules), move |lessons| {
                answer.set(Some((rules, lessons)));
            }),
            None => worker.cancel(),
        }
    });
    let is_empty = move || memory.read().last_rules().is_none();
    let account = move || {
        match answer.get() {
        _ if is_empty() => "Nothing so far. It studies your ships and your shots after each game against the computer.".into(),
        None => "Thinking…".into(),
        Some((_, None)) => "It has seen your games, but the board cannot be drawn in this browser.".into(),
        Some((rules, Some(learned))) => account(rules, &learned),
    }
    };
    let map = remount(move || match answer.get() {
        Some((rules, Some(Learned { heat, .. }))) => view! { <HeatMap rules heat /> }.into_any(),
        _ => ().into_any(),
    });
    let forgetting = RwSignal::new(false);
    view! {
        <section class="card lessons">
            <h2 class="caption">"What the Admiral has learned"</h2>
            <p aria-live="polite">{account}</p>
            {map}
            <Button
                name="Make it forget"
                is_idle=Signal::derive(is_empty)
                press=move || forgetting.set(true)
            />
            <Confirm
                title="Make the Admiral forget?"
                detail="It will know nothing of where you place your ships, or where you look first. Your games and scores are kept."
                action="Forget"
                open=forgetting
                confirmed=move || store.edit(Store::forget)
            />
        </section>
    }
}

#[component]
fn HeatMap(rules: Rules, heat: Heat) -> impl IntoView {
    let board = Memo::new(move |_| {
        BoardView::new(Chart::new(rules), None, None).heated(|cell| heat.at(cell), &[])
    });
    view! {
        <div class="chart">
            <Board
                board
                grid=grid_for(rules.size())
                label="Where it expects your ships"
                activate=Callback::new(|_| ())
            />
        </div>
    }
}

/// What the Admiral says after a game under these rules, if it is fairly sure of a habit.
pub fn admirals_remark(rules: Rules) -> Signal<Option<String>> {
    let (remark, memory) = (RwSignal::new(None), StoreSignals::get().with(Store::memory));
    WorkerClient::new().ask(&Recall(memory, rules), move |learned| {
        let habits = learned.map(|learned| learned.habits).filter(|habits| !habits.is_empty());
        remark
            .set(habits.map(|habits| {
                format!("The Admiral: “I have noticed that {}.”", describe(&habits))
            }));
    });
    remark.into()
}

fn describe(habits: &[Habit]) -> String {
    let describe = |habit: &Habit| match habit {
        Habit::Apart => "you keep your ships apart",
        Habit::Depth => "you like a certain distance from the edge",
        Habit::Direction => "your ships mostly point one way",
        Habit::Region => "you prefer one part of the board",
        Habit::Berths => "your ships go back to the same places",
    };
    list(habits.iter().map(describe))
}

fn account(rules: Rules, Learned { fleets, habits, .. }: &Learned) -> String {
    let finding = match habits[..] {
        [] => "has found no habit yet".into(),
        _ => format!("thinks that {}", describe(habits)),
    };
    format!(
        "From {} ({}), it {finding}. This is where it expects your ships.",
        count(*fleets, "game"),
        board_and_fleet(rules)
    )
}
