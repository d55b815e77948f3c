//! The parts of a form whose answer takes a while. Each form is one of Leptos's actions.

use leptos::prelude::*;
use leptos_router::{NavigateOptions, hooks::use_navigate};
use web_sys::SubmitEvent;

use crate::{browser::language, text::Explain};

/// It gives a value, or the sentence that says why not.
pub type Submission<T = ()> = Action<(), Result<T, String>>;

pub fn submission<
    T: Send + Sync + 'static,
    E: Explain,
    F: Future<Output = Result<T, E>> + 'static,
>(
    request: impl Fn() -> F + 'static,
) -> Submission<T> {
    Action::new_local(move |()| {
        let request = untrack(&request);
        async { request.await.map_err(|error| error.explain()) }
    })
}

/// Leads to the route that a form gives. With `replace`, the form's page is dropped from the history.
pub fn open_route(form: Submission<String>, replace: bool) {
    let navigate = use_navigate();
    Effect::new(move || {
        if let Some(Ok(route)) = form.value().get() {
            untrack(|| {
                navigate(
                    &(language::prefix() + &route),
                    NavigateOptions { replace, ..NavigateOptions::default() },
                );
            });
        }
    });
}

/// A second press while the first is under way does nothing.
pub fn on_submit<T: Send + Sync + 'static>(form: Submission<T>) -> impl Fn(SubmitEvent) {
    move |event| {
        event.prevent_default();
        if !form.pending().get_untracked() {
            form.value().set(None);
            form.dispatch_local(());
        }
    }
}

pub fn button<T: Send + Sync + 'static>(
    form: Submission<T>,
    name: &'static str,
    class: &'static str,
) -> impl IntoView {
    let is_busy = form.pending();
    view! {
        <button class=class aria-disabled=move || is_busy.get().to_string()>
            {name}
        </button>
    }
}

pub fn failure<T: Send + Sync + 'static>(form: Submission<T>) -> impl IntoView {
    move || {
        form.value().read().as_ref()?.as_ref().err().cloned().map(|text| {
            view! {
                <p class="note refusal" role="alert">
                    {text}
                </p>
            }
        })
    }
}
