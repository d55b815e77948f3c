use leptos::prelude::*;
use protocol::{Join, Origin};
use store::GameId;

use crate::{
    play::online::{
        Client, GameConnection,
        form::{self, Submission},
        text,
    },
    text::list,
    ui::{Heading, NameField, href},
};

/// Takes a seat, and then opens the game without its code.
pub(super) fn joining(client: Client, id: GameId, code: String) -> Submission<String> {
    let name = client.name();
    let join = form::submission(move || {
        let join = Join { id: None, invite: code.clone(), name: Some(name.get()) };
        async move { client.join_game(id, &join).await.map(|()| format!("/online#{id}")) }
    });
    form::open_route(join, true);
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
    let title = online.with(|view| {
        let is_named = view
            .players
            .iter()
            .any(|player| player.name.as_ref().is_some_and(|name| !name.is_empty()));
        is_named.then(|| t!(online_join_title, names = list(text::rivals(view))))
    });
    let title = title.flatten().unwrap_or(t!(online_join_title_unnamed).into());
    // A stranger is shown no name that has not been checked, and until the game is full there is nothing to watch.
    let is_open = online.with(|view| view.origin) == Some(Origin::Open);
    let name_field = (!is_open).then(|| {
        view! {
            <NameField
                label=t!(online_join_name)
                placeholder=t!(online_join_name_placeholder)
                kept=name
            />
        }
    });
    let help = (!is_open).then(|| t!(online_join_help_html, link = href(&format!("/online#{id}"))));
    view! {
        <form class="page lobby joining" on:submit=form::on_submit(join)>
            <Heading text=title />
            <p class="motto">{terms}</p>
            <div class="card">
                {name_field} {form::button(join, t!(online_join), "primary")} {form::failure(join)}
                <p class="help" inner_html=help />
                <p
                    class="help"
                    inner_html=t!(transfer_own_invitation_html, link = href("/account#move"))
                />
            </div>
        </form>
    }
}
