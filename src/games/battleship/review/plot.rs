use std::fmt::Write;

use battleship::{Appraisal, Grade};
use leptos::prelude::*;
use workers::nearest;

use super::{Grading, coach_text};
use crate::text::join;

/// A bar for each turn, inside a fainter one for the best. It is also the slider that picks a turn.
#[component]
pub(super) fn Plot(grading: Grading, go_to: Callback<usize>) -> impl IntoView {
    let (len, unit) = (grading.len(), grading.unit());
    let bars = move |class: &'static str, chance: fn(&Appraisal) -> Option<f64>| {
        let path = move || {
            let appraisals = grading.appraisals.read();
            let tallest = appraisals.iter().map(|one| one.best_chance).fold(1.0, f64::max);
            let mut path = String::new();
            for (step, appraisal) in appraisals.iter().enumerate() {
                if let Some(chance) = chance(appraisal) {
                    // Even no chance at all leaves a stub to see.
                    _ = write!(
                        path,
                        "M{} 100v-{}",
                        10 * step + 5,
                        nearest(3.0 + 97.0 * chance / tallest)
                    );
                }
            }
            path
        };
        view! { <path class=class d=path /> }
    };
    let reading = move || {
        let step = grading.step.get();
        let grade = grading.appraisals.read().get(step).and_then(|appraisal| appraisal.grade);
        join([grading.position()].into_iter().chain(grade.map(coach_text::grade).map(String::from)))
    };
    let slide = move |event| event_target_value(&event).parse().map_or((), |step| go_to.run(step));
    view! {
        <div class="bars" style=format!("--bars:{len}")>
            <svg
                viewBox=format!("0 0 {} 100", 10 * len)
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path class="cursor" d=move || format!("M{} 0v100", 10 * grading.step.get() + 5) />
                {bars("ghost", |one| Some(one.best_chance))}
                {bars("good", |one| (one.grade >= Some(Grade::Good)).then_some(one.chance))}
                {bars(
                    "inaccuracy",
                    |one| (one.grade == Some(Grade::Inaccuracy)).then_some(one.chance),
                )}
                {bars("blunder", |one| (one.grade == Some(Grade::Blunder)).then_some(one.chance))}
            </svg>
            <input
                type="range"
                min="0"
                max=len - 1
                aria-label=unit
                aria-valuetext=reading
                prop:value=move || grading.step.get()
                on:input=slide
            />
        </div>
    }
}
