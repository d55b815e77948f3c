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
    figures: Vec<(&'static str, String)>,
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
            class:lively=!StoreSignals::get().is_calm()
            aria-label="Result"
        >
            <div class="tale">
                {heading} {story.map(|story| view! { <p class="story">{story}</p> })}
                <p class="help">{move || account.get()}</p>
            </div>
            <dl>{figures.into_iter().map(figure).collect_view()}</dl>
            <div class="buttons">{children()}</div>
        </section>
    }
}
