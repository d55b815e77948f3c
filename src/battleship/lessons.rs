use battleship::{Chart, Habit, Rules};
use leptos::prelude::*;
use workers::battleship::{Heat, Learned, Recall};

use super::{
    sea::grid_for,
    waters::{Outlook, Waters},
    words::war,
};
use crate::{
    browser::{Book, Thinker},
    ui::{
        Confirm, remount,
        text::{count, list},
    },
};

/// What the Admiral has learned of this player, and a way to make it forget.
#[component]
pub fn Lessons() -> impl IntoView {
    let book = Book::get();
    let name = move || book.setting(|settings| settings.name.clone());
    let memory = Memo::new(move |_| book.follow(|logbook| logbook.memory(&name())));
    let (thinker, answer) = (Thinker::new(), RwSignal::new(None));
    Effect::new(move || {
        answer.set(None);
        match memory.read().last_rules() {
            Some(rules) => thinker.ask(&Recall(memory.get(), rules), move |lessons| {
                answer.set(Some((rules, lessons)));
            }),
            None => thinker.never_mind(),
        }
    });
    let is_empty = move || memory.read().last_rules().is_none();
    let account = move || {
        match answer.get() {
        _ if is_empty() => "Nothing so far. It studies your fleet and your shots after each game against the computer, and keeps what it learns under your name.".into(),
        None => "Working it out…".into(),
        Some((_, None)) => "It has seen your games, but its chart cannot be drawn in this browser.".into(),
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
            <button
                aria-disabled=move || is_empty().to_string()
                on:click=move |_| forgetting.set(!is_empty())
            >
                "Make it forget"
            </button>
            <Confirm
                title="Make the Admiral forget?"
                detail="It will know nothing of where you lay your ships, or where you look first. Your games and scores are kept."
                action="Forget"
                open=forgetting
                confirmed=move || book.edit(|logbook| logbook.forget(&name()))
            />
        </section>
    }
}

#[component]
fn HeatMap(rules: Rules, heat: Heat) -> impl IntoView {
    let outlook =
        Memo::new(move |_| Outlook::new(Chart::new(rules), None, Vec::new()).heated(&heat, &[]));
    view! {
        <div class="chart">
            <Waters
                outlook
                grid=grid_for(rules.size())
                label="Where it expects your ships"
                activate=Callback::new(|_| ())
            />
        </div>
    }
}

fn account(rules: Rules, Learned { fleets, habits, .. }: &Learned) -> String {
    let describe = |habit: &Habit| match habit {
        Habit::Apart => "you keep your ships apart",
        Habit::Depth => "you like a certain distance from the edge",
        Habit::Direction => "your ships mostly lie one way",
        Habit::Region => "you favour one part of the board",
        Habit::Berths => "your ships go back to the same places",
        _ => "you have a habit",
    };
    let finding = match habits[..] {
        [] => "has found no habit yet".into(),
        _ => format!("thinks that {}", list(habits.iter().map(describe))),
    };
    format!(
        "From {} ({}), it {finding}. This is where it expects your ships.",
        count(*fleets, "fleet"),
        war(rules)
    )
}
