use leptos::prelude::*;
use protocol::Join;
use store::GameId;

use crate::{
    play::online::{
        Client, GameConnection,
        form::{self, Submission},
        text,
    },
    ui::{Heading, NameField, href},
};

/// Takes a seat, and then opens the game without its code.
pub(super) fn joining(client: Client, id: GameId, code: String) -> Submission<String> {
    let name = client.name();
    let join = form::submission(move || {
        let join = Join { id: None, invite: code.clone(), name: Some(name.get()) };
        async move { client.join_game(id, &join).await.map(|()| id.to_string()) }
    });
    form::open_game(join, true);
    join
}

/// An invitation. Opening it changes nothing: the seat is taken by a press.
#[component]
pub(super) fn JoinCard(
    client: Client,
    online: GameConnection,
    join: Submission<String>,
    terms: String,
) -> impl IntoView {
    let (id, name) = (online.id, client.name());
    let host = online.with(|view| {
        let is_named = view
            .players
            .iter()
            .any(|player| player.name.as_ref().is_some_and(|name| !name.is_empty()));
        is_named.then(|| text::rivals(view))
    });
    view! {
        <form class="page lobby joining" on:submit=form::on_submit(join)>
            <Heading text=host
                .flatten()
                .map_or("You are invited".into(), |host| format!("Play with {host}")) />
            <p class="motto">{terms}</p>
            <div class="card">
                <NameField label="Your name" placeholder="Optional" kept=name />
                {form::button(join, "Join", "primary")}
                {form::failure(join)}
                <p class="help">
                    "It is free, and needs no account. Or "
                    <a href=href(&format!("/online#{id}"))>"just watch"</a> "."
                </p>
            </div>
        </form>
    }
}
