use leptos::{prelude::*, task::spawn_local};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::Problem;
use web_sys::SubmitEvent;

/// A form whose answer takes a while, and then leads somewhere.
#[derive(Clone, Copy)]
pub struct Errand {
    is_busy: RwSignal<bool>,
    refusal: RwSignal<Option<String>>,
    arrive: Callback<String>,
}

impl Errand {
    /// One that stays on its page, and sets `news` to what its task gives.
    pub fn telling(news: RwSignal<String>) -> Self {
        let is_busy = RwSignal::new(false);
        let arrive = move |text| {
            is_busy.set(false);
            news.set(text);
        };
        Self { is_busy, refusal: RwSignal::new(None), arrive: Callback::new(arrive) }
    }

    /// One that leads to the game whose fragment its task gives. With `replace`, the page that it leaves is dropped from the history.
    pub fn new(replace: bool) -> Self {
        let navigate = use_navigate();
        let arrive = move |fragment| {
            navigate(
                &format!("/online#{fragment}"),
                NavigateOptions { replace, ..NavigateOptions::default() },
            );
        };
        Self {
            is_busy: RwSignal::new(false),
            refusal: RwSignal::new(None),
            arrive: Callback::new(arrive),
        }
    }

    /// A second press while it runs does nothing.
    pub fn run(
        self,
        event: &SubmitEvent,
        task: impl Future<Output = Result<String, Problem>> + 'static,
    ) {
        event.prevent_default();
        if std::mem::replace(&mut self.is_busy.write(), true) {
            return;
        }
        self.refusal.set(None);
        spawn_local(async move {
            match task.await {
                Ok(fragment) => _ = self.arrive.try_run(fragment),
                Err(problem) => {
                    self.refusal.try_set(Some(problem.message));
                    self.is_busy.try_set(false);
                }
            }
        });
    }

    /// Whether it is under way, or has been refused.
    pub fn is_begun(self) -> bool {
        self.is_busy.get() || self.refusal.read().is_some()
    }

    pub fn button(self, name: &'static str, class: &'static str) -> impl IntoView {
        view! {
            <button class=class aria-disabled=move || self.is_busy.get().to_string()>
                {name}
            </button>
        }
    }

    pub fn news(self) -> impl IntoView {
        move || {
            self.refusal.get().map(|text| {
                view! {
                    <p class="note refusal" role="alert">
                        {text}
                    </p>
                }
            })
        }
    }
}
