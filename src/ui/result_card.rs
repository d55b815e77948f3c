use leptos::prelude::*;

use crate::browser::{StoreSignals, page};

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
    /// Explains a figure that needs it.
    #[prop(optional_no_strip)]
    legend: Option<&'static str>,
    /// What else there is to tell, such as advice or a new rank.
    #[prop(optional, into)]
    news: ViewFn,
    /// The ways on. The `primary` one has a row to itself.
    children: Children,
) -> impl IntoView {
    page::mark("showing-result");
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
            aria-label=t!(ui_result)
        >
            <div class="result-text">
                {heading} {story.map(|story| view! { <p class="story">{story}</p> })}
                <p class="help">{move || account.get()}</p>
            </div>
            <div class="result-figures">
                <dl>{move || figures.get().into_iter().map(figure).collect_view()}</dl>
                {legend.map(|legend| view! { <small>{legend}</small> })}
            </div>
            <div class="result-news">{move || untrack(|| news.run())}</div>
            <div class="buttons">{children()}</div>
        </section>
    }
}
