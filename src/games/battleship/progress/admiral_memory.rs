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
    text::Term,
    ui::{Button, Confirm, remount},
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
    let account = move || match answer.get() {
        _ if is_empty() => t!(progress_memory_empty).into(),
        None => t!(progress_memory_thinking).into(),
        Some((_, None)) => t!(progress_memory_failed).into(),
        Some((rules, Some(learned))) => account(rules, &learned),
    };
    let map = remount(move || match answer.get() {
        Some((rules, Some(Learned { heat, .. }))) => view! { <HeatMap rules heat /> }.into_any(),
        _ => ().into_any(),
    });
    let forgetting = RwSignal::new(false);
    view! {
        <section class="card lessons">
            <h2 class="caption">{t!(progress_memory)}</h2>
            <p aria-live="polite">{account}</p>
            {map}
            <Button
                name=t!(progress_forget)
                is_idle=Signal::derive(is_empty)
                press=move || forgetting.set(true)
            />
            <Confirm
                title=t!(progress_forget_title)
                detail=t!(progress_forget_detail)
                action=t!(progress_forget_action)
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
                label=t!(progress_memory_map)
                activate=Callback::new(|_| ())
            />
        </div>
    }
}

/// What the Admiral says after a game under these rules, if it is fairly sure of a habit.
pub fn admirals_remark(rules: Rules) -> Signal<Option<String>> {
    let (remark, memory) = (RwSignal::new(None), StoreSignals::get().with(Store::memory));
    WorkerClient::new().ask(&Recall(memory, rules), move |learned| {
        let words = learned
            .and_then(|learned| describe(&learned.habits, |habit| t!(progress_noticed, habit)));
        remark.set(words.map(|words| t!(progress_admiral_says, words)));
    });
    remark.into()
}

/// A sentence for each habit, if there are any. `lead` words the first.
fn describe(habits: &[Habit], lead: impl FnOnce(Term) -> String) -> Option<String> {
    let mut habits = habits.iter().map(|habit| {
        let key = match habit {
            Habit::Apart => "apart",
            Habit::Depth => "depth",
            Habit::Direction => "direction",
            Habit::Region => "region",
            Habit::Berths => "berths",
        };
        Term::new("", key)
    });
    let lead = lead(habits.next()?);
    Some(habits.fold(lead, |first, habit| {
        t!(sentences, first, second = t!(progress_further_habit, habit))
    }))
}

fn account(rules: Rules, Learned { fleets: games, habits, .. }: &Learned) -> String {
    let rules = board_and_fleet(rules);
    let finding = describe(habits, |habit| t!(progress_memory_habit, games, rules, habit))
        .unwrap_or_else(|| t!(progress_memory_no_habit, games, rules));
    t!(sentences, first = finding, second = t!(progress_memory_map_follows))
}
