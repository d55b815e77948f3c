use leptos::{prelude::*, task::spawn_local};
use leptos_router::{NavigateOptions, hooks::use_navigate};
use protocol::{GameView, Join, Problem};
use web_sys::SubmitEvent;

use crate::{
    play::online::{Client, Link, text},
    ui::{Binding, Heading, NameField, href},
};

/// A form whose answer takes a while, and leads to a game.
#[derive(Clone, Copy)]
pub(super) struct Errand {
    is_busy: RwSignal<bool>,
    refusal: RwSignal<Option<String>>,
    arrive: Callback<String>,
}

impl Errand {
    /// With `replace`, the page that it leaves is dropped from the history.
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

    /// `task` gives the fragment to go to. A second press while it runs does nothing.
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

/// An invitation. Opening it changes nothing: the seat is taken by a press.
#[component]
pub(super) fn JoinCard(
    client: Client,
    link: Link,
    errand: Errand,
    code: String,
    terms: String,
) -> impl IntoView {
    let (id, name) = (link.id, Binding::setting(|settings| &mut settings.name));
    let join = move |event| {
        let join = Join { invite: code.clone(), name: Some(name.get()) };
        errand.run(&event, async move {
            client.note(&client.send::<GameView>(&format!("/games/{id}/join"), &join).await?);
            Ok(id.to_string())
        });
    };
    let host = link.with(|view| {
        let is_named =
            view.players.iter().any(|it| it.name.as_ref().is_some_and(|name| !name.is_empty()));
        is_named.then(|| text::rivals(view))
    });
    view! {
        <form class="page lobby joining" on:submit=join>
            <Heading text=host
                .flatten()
                .map_or("You are invited".into(), |host| format!("Play with {host}")) />
            <p class="motto">{terms}</p>
            <div class="card">
                <NameField label="Your name" placeholder="Optional" kept=name />
                {errand.button("Join", "primary")}
                {errand.news()}
                <p class="help">
                    "It is free, and needs no account. Or "
                    <a href=href(&format!("/online#{id}"))>"just watch"</a> "."
                </p>
            </div>
        </form>
    }
}
