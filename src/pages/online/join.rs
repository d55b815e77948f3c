use leptos::prelude::*;
use protocol::{GameView, Join};

use crate::{
    play::online::{Client, Errand, Link, text},
    ui::{Heading, NameField, href},
};

/// An invitation. Opening it changes nothing: the seat is taken by a press.
#[component]
pub(super) fn JoinCard(
    client: Client,
    link: Link,
    errand: Errand,
    code: String,
    terms: String,
) -> impl IntoView {
    let (id, name) = (link.id, client.name());
    let join = move |event| {
        let join = Join { id: None, invite: code.clone(), name: Some(name.get()) };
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
