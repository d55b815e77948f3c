use leptos::prelude::*;

use crate::browser::StoreSignals;

/// How a game ended, and where to go next.
#[component]
pub fn ResultCard(
    /// Who won, as a heading.
    heading: AnyView,
    /// What was remarkable, which is then written larger.
    #[prop(optional_no_strip)]
    story: Option<String>,
    #[prop(into)] account: Signal<String>,
    is_won: bool,
    #[prop(optional, into)] figures: Signal<Vec<(&'static str, String)>>,
    /// What the opponent has to say.
    #[prop(optional, into)]
    remark: Signal<Option<String>>,
    /// The ways on. The `primary` one has a row to itself.
    children: Children,
) -> impl IntoView {
    let figure = |(name, value)| {
        view! {
            <div>
                <dt class="caption">{name}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    view! {
        <section
            class="result"
            class:won=is_won
            class:lively=!StoreSignals::get().is_motion_reduced()
            aria-label="Result"
        >
            <div class="result-text">
                {heading} {story.map(|story| view! { <p class="story">{story}</p> })}
                <p class="help">{move || account.get()}</p>
                {move || remark.get().map(|remark| view! { <p class="quote">{remark}</p> })}
            </div>
            <dl>{move || figures.get().into_iter().map(figure).collect_view()}</dl>
            <div class="buttons">{children()}</div>
        </section>
    }
}
