//! The frame of a review, in every game: how it went, and the moments that cost the most.

use std::fmt::Write;

use coach::float;
use leptos::{html, prelude::*};
use workers::nearest;

use super::{href, remount};

/// How a second try at a moment is going.
#[derive(Clone, PartialEq, Eq)]
pub enum Progress {
    /// Looking for better, after hearing this about the last try.
    Trying(Option<String>),
    /// Something good was found.
    Found(String),
    /// The player asked for the answer.
    Shown,
}

/// A moment, in words.
#[derive(Clone, PartialEq, Eq)]
pub struct Card {
    /// `Shot 22`.
    pub when: String,
    pub name: String,
    pub cost: String,
    pub reason: String,
    /// What would have been better, unless there is nothing to try again.
    pub answer: Option<String>,
    /// The key and the title of the lesson that teaches it.
    pub lesson: Option<(&'static str, &'static str)>,
}

/// The moments, of which the chosen one is on the board.
#[component]
pub fn Moments(
    cards: Memo<Vec<Card>>,
    chosen: RwSignal<usize>,
    progress: RwSignal<Option<Progress>>,
    /// What to do, as a try begins.
    #[prop(into)]
    prompt: Signal<String>,
    /// Sets the board up for a try, or with `false` ends one.
    begin: Callback<bool>,
    /// The controls of a try.
    children: ChildrenFn,
) -> impl IntoView {
    let is_trying = Memo::new(move |_| matches!(*progress.read(), Some(Progress::Trying(_))));
    let controls = StoredValue::new(children);
    // A try's controls go when it succeeds, and one of them may have had the focus.
    let button = NodeRef::<html::Button>::new();
    Effect::new(move || {
        if matches!(*progress.read(), Some(Progress::Found(_))) {
            _ = button.get_untracked().map(|button| button.focus());
        }
    });
    let go_on = move |_| {
        let is_starting = !is_trying.get();
        begin.run(is_starting);
        progress.set(Some(if is_starting { Progress::Trying(None) } else { Progress::Shown }));
    };
    let item = move |(place, card): (usize, Card)| {
        let Card { when, name, cost, reason, answer, lesson } = card;
        let is_chosen = Memo::new(move |_| chosen.get() == place);
        let choose = move |_| {
            begin.run(false);
            progress.set(None);
            chosen.set(place);
        };
        let can_try = answer.is_some();
        let text = move || match progress.get().filter(|_| is_chosen.get()) {
            None => reason.clone(),
            Some(Progress::Trying(remark)) => remark.unwrap_or_else(|| prompt.get()),
            Some(Progress::Found(remark)) => remark,
            Some(Progress::Shown) => answer.clone().unwrap_or_default(),
        };
        let lesson = move || {
            let (key, title) = lesson.filter(|_| !is_trying.get())?;
            let route = href(&format!("/learn#{key}"));
            Some(view! {
                <a class="button" href=route>
                    {t!(ui_moment_lesson, title)}
                </a>
            })
        };
        let buttons = move || {
            (can_try && is_chosen.get()).then(|| view! {
                <div class="buttons">
                    {move || is_trying.get().then(|| controls.read_value()())}
                    <button node_ref=button class:primary=move || !is_trying.get() on:click=go_on>
                        {move || {
                            if is_trying.get() { t!(ui_moment_answer) } else { t!(ui_moment_try) }
                        }}
                    </button> {lesson}
                </div>
            })
        };
        let is_found =
            move || is_chosen.get() && matches!(*progress.read(), Some(Progress::Found(_)));
        view! {
            <li class="card moment" class:faultless=!can_try class:found=is_found>
                <button aria-pressed=move || is_chosen.get().to_string() on:click=choose>
                    <em>{when}</em>
                    " "
                    <b>{name}</b>
                    " "
                    <small>{cost}</small>
                </button>
                <p role=move || is_chosen.get().then_some("status")>{text}</p>
                {buttons}
            </li>
        }
    };
    let list =
        remount(move || cards.get().into_iter().enumerate().map(item).collect_view().into_any());
    view! {
        <ol class="moments" aria-label=t!(ui_moments)>
            {list}
        </ol>
    }
}

/// How one side stood at each step, from 0 (lost) through ½ (level) to 1 (won).
#[component]
pub fn Graph(
    title: String,
    /// As far as they are known.
    #[prop(into)]
    points: Signal<Vec<f64>>,
    /// How many there will be.
    len: usize,
    /// The steps of the moments.
    #[prop(into)]
    marks: Signal<Vec<usize>>,
    /// The step that is on the board.
    #[prop(into)]
    here: Signal<usize>,
    /// Says a point in words, if it is not a chance.
    #[prop(optional)]
    reading: Option<Callback<f64, String>>,
) -> impl IntoView {
    let say = move |point: f64| {
        reading.map_or(t!(percent, number = nearest(100.0 * point)), |format| format.run(point))
    };
    let x = move |step: usize| 100.0 * float(step) / float(len.max(2) - 1);
    let y = |point: f64| 100.0 - 100.0 * point;
    let line = Memo::new(move |_| {
        let mut line = String::new();
        for (step, &point) in points.read().iter().enumerate() {
            _ = write!(line, "{:.1} {:.1} ", x(step), y(point));
        }
        line
    });
    let area = move || format!("0 50 {}{:.1} 50", line.read(), x(points.read().len().max(1) - 1));
    let dot = move |step: usize, class: &'static str| {
        let style = format!("left:{:.1}%;top:{:.1}%", x(step), y(*points.read().get(step)?));
        Some(view! { <i class=class style=style /> })
    };
    let caption = title.clone();
    let summary = move || {
        let points = points.read();
        let (Some(&first), Some(&last)) = (points.first(), points.last()) else {
            return t!(ui_graph_unknown, title);
        };
        let [lowest, highest] =
            [f64::min, f64::max].map(|pick| points.iter().copied().fold(first, pick));
        let [first, lowest, highest, last] = [first, lowest, highest, last].map(say);
        t!(ui_graph_summary, title, first, lowest, highest, last)
    };
    view! {
        <section class="card graph">
            <h2 class="caption">
                {caption} " " <b>{move || points.read().get(here.get()).copied().map(say)}</b>
            </h2>
            <div role="img" aria-label=summary>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <polygon points=area />
                    <polyline points=move || line.get() />
                </svg>
                {move || marks.get().into_iter().map(|step| dot(step, "")).collect_view()}
                {move || dot(here.get(), "now")}
            </div>
        </section>
    }
}
