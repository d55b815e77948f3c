//! What stands in for something that the server has yet to send.

use leptos::prelude::*;

use crate::{browser::server::RequestError, text::Explain, ui};

pub fn waiting() -> AnyView {
    ui::loading(t!(online_connecting))
}

/// A failure that the page is trying to get past by itself, or that only a reload can.
pub fn failed(message: String) -> AnyView {
    view! {
        <div class="card undelivered" role="alert">
            <p>{message}</p>
            <button data-reload="">{t!(reload)}</button>
        </div>
    }
    .into_any()
}

/// Nothing once it has come.
pub fn loading<T: Clone + 'static>(
    resource: LocalResource<Result<T, RequestError>>,
) -> Option<AnyView> {
    let Some(answer) = resource.get() else { return Some(waiting()) };
    let message = answer.err()?.explain();
    let failure = view! {
        <div class="card undelivered" role="alert">
            <p>{message}</p>
            <button on:click=move |_| resource.refetch()>{t!(retry)}</button>
        </div>
    };
    Some(failure.into_any())
}
