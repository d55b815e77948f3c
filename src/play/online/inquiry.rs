use gloo_timers::callback::Interval;
use leptos::{prelude::*, task::spawn_local};
use protocol::Problem;
use serde::de::DeserializeOwned;

use crate::browser::{page, server};

/// Something public that a page has asked the server for.
pub struct Inquiry<T: 'static> {
    answer: RwSignal<Option<Result<T, Problem>>>,
    path: StoredValue<String>,
}

impl<T> Clone for Inquiry<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Inquiry<T> {}

impl<T: Clone + DeserializeOwned + Send + Sync> Inquiry<T> {
    pub fn new(path: String) -> Self {
        let inquiry = Self { answer: RwSignal::new(None), path: StoredValue::new(path) };
        inquiry.ask();
        inquiry
    }

    /// Asks again so often, while the tab is in sight.
    pub fn every(self, millis: u32) -> Self {
        StoredValue::new_local(Interval::new(millis, move || {
            if page::is_visible() {
                self.ask();
            }
        }));
        self
    }

    pub fn get(self) -> Option<T> {
        self.answer.get()?.ok()
    }

    pub fn problem(self) -> Option<Problem> {
        self.answer.get()?.err()
    }

    /// That it is awaited, or has failed.
    pub fn news(self) -> impl IntoView {
        let failure = Memo::new(move |_| self.problem().map(|it| it.message));
        let is_awaited = Memo::new(move |_| self.answer.read().is_none());
        move || news(is_awaited.get(), failure.get(), Callback::new(move |()| self.ask()))
    }

    pub fn ask(self) {
        let path = self.path.get_value();
        spawn_local(async move {
            _ = self.answer.try_set(Some(server::request(&path, None, None).await));
        });
    }
}

fn news(is_awaited: bool, failure: Option<String>, retry: Callback<()>) -> Option<AnyView> {
    let awaited = || {
        view! {
            <p class="motto awaited" role="progressbar" aria-label="Loading">
                "Hailing the server…"
            </p>
        }
        .into_any()
    };
    let failed = |message| {
        view! {
            <div class="card undelivered" role="alert">
                <p>{message}</p>
                <button on:click=move |_| retry.run(())>"Retry"</button>
            </div>
        }
        .into_any()
    };
    failure.map(failed).or_else(|| is_awaited.then(awaited))
}
