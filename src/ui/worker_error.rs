use leptos::{portal::Portal, prelude::*};

use super::focus_heading;

/// Says that a worker could not be fetched or has failed, and offers to try again.
#[component]
pub fn WorkerError(
    #[prop(into)] when: Signal<bool>,
    what: &'static str,
    #[prop(into)] retry: Callback<()>,
    /// Another way on.
    #[prop(optional, into)]
    otherwise: ViewFn,
) -> impl IntoView {
    let (when, otherwise) = (Memo::new(move |_| when.get()), StoredValue::new(otherwise));
    move || {
        let mount = when.get().then(|| document().get_element_by_id("notices"))??;
        Some(view! {
            <Portal mount>
                // Its buttons go away with it, and the focus must not be lost.
                <div class="notice" role="alert" on:click:capture=|_| focus_heading()>
                    <p>{what} " Check your connection."</p>
                    <button on:click=move |_| retry.run(())>"Retry"</button>
                    {otherwise.read_value().run()}
                </div>
            </Portal>
        })
    }
}
