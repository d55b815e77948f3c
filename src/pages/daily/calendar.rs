use leptos::prelude::*;
use store::Day;
use web_sys::SubmitEvent;

use crate::{
    browser::StoreSignals,
    text::{day_in_brief, day_in_full},
    ui::{href, navigator},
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
            0 => ("–".into(), t!(daily_calendar_unplayed).into()),
            _ if daily.is_under_way() => ("…".into(), t!(daily_calendar_unfinished).into()),
            _ => (shots.to_string(), t!(daily_shots, count = shots)),
        };
        view! {
            <li>
                <a
                    class="button"
                    href=href(&format!("/daily#{day}"))
                    aria-current=(day == shown).then_some("date")
                    title=t!(daily_calendar_day, date = day_in_full(day), state)
                >
                    <small>{day_in_brief(day)}</small>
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
    let (navigate, typed) = (navigator(), RwSignal::new(shown.to_string()));
    let open = move |event: SubmitEvent| {
        event.prevent_default();
        navigate(&format!("/daily#{}", typed.get()));
    };
    view! {
        <section class="card calendar">
            <h2 class="caption">{t!(daily_calendar)}</h2>
            <ol>{days}</ol>
            <form class="buttons" on:submit=open>
                <input
                    type="date"
                    required
                    aria-label=t!(daily_calendar_other)
                    value=shown.to_string()
                    max=move || today.get().map(String::from)
                    on:input=move |event| typed.set(event_target_value(&event))
                />
                <button>{t!(daily_calendar_open)}</button>
            </form>
        </section>
    }
}
