use leptos::prelude::*;

use super::Toast;

/// Says that a worker could not be fetched or has failed, and offers to try again.
#[component]
pub fn WorkerError(
    #[prop(into)] when: Signal<bool>,
    /// What failed, as a sentence.
    what: &'static str,
    #[prop(into)] retry: Callback<()>,
    /// Another way on.
    #[prop(optional, into)]
    otherwise: ViewFn,
) -> impl IntoView {
    view! {
        <Toast when>
            <p>{t!(sentences, first = what, second = t!(ui_check_connection))}</p>
            <button on:click=move |_| retry.run(())>{t!(retry)}</button>
            {otherwise.run()}
        </Toast>
    }
}
