use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use store::Day;
use web_sys::SubmitEvent;

use crate::{
    browser::StoreSignals,
    ui::{href, text::count},
};

/// The last two weeks with their scores, and a way to any earlier day.
#[component]
pub(super) fn Calendar(
    shown: Day,
    today: Signal<Option<Day>>,
    /// Changes when a score may have.
    refresh: Memo<bool>,
) -> impl IntoView {
    let store = StoreSignals::get();
    let link = move |day: Day| {
        let daily = store.with(|store| store.ranked(day));
        let shots = daily.hunt.reports().len();
        let (figure, state) = match shots {
            0 => ("–".into(), "not played".into()),
            _ if daily.is_under_way() => ("…".into(), "not finished".into()),
            _ => (shots.to_string(), count(shots, "shot")),
        };
        view! {
            <li>
                <a
                    class="button"
                    href=href(&format!("/daily#{day}"))
                    aria-current=(day == shown).then_some("date")
                    title=format!("{}: {state}", day.in_full())
                >
                    <small>{day.in_brief()}</small>
                    " "
                    <span aria-hidden="true">{figure}</span>
                    <span class="unseen">{state.clone()}</span>
                </a>
            </li>
        }
    };
    let days = move || {
        refresh.get();
        let days: Vec<_> = today.get()?.and_earlier().take(14).collect();
        Some(days.into_iter().rev().map(link).collect_view())
    };
    let (navigate, typed) = (use_navigate(), RwSignal::new(shown.to_string()));
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        navigate(&format!("/daily#{}", typed.get()), NavigateOptions::default());
    };
    view! {
        <section class="card calendar">
            <h2 class="caption">"Past days, to practise on"</h2>
            <ol>{days}</ol>
            <form class="buttons" on:submit=open>
                <input
                    type="date"
                    required
                    aria-label="Another day"
                    value=shown.to_string()
                    max=move || today.get().map(String::from)
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <button>"Open"</button>
            </form>
        </section>
    }
}
