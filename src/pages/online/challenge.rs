use leptos::prelude::*;
use protocol::{Command, Opponent};

use crate::{
    play::online::{
        Client, GameConnection,
        form::{self, Submission},
        text,
    },
    text::list,
    ui::Heading,
};

/// A challenge, as the one who is challenged sees it.
#[component]
pub(super) fn ChallengeCard(
    client: Client,
    online: GameConnection,
    join: Submission<String>,
    terms: String,
) -> impl IntoView {
    let name = list(online.with(text::rivals).unwrap_or_default());
    let block = form::submission(move || client.block(Opponent::Game(online.id), true));
    view! {
        <div class="page lobby joining">
            <Heading text=t!(people_challenge_title, name) />
            <p class="motto">{terms}</p>
            <form class="card" on:submit=form::on_submit(join)>
                {form::button(join, t!(online_accept), "primary")}
                {form::failure(join)}
                <button type="button" on:click=move |_| _ = online.send(Command::Decline)>
                    {t!(online_decline)}
                </button>
            </form>
            <form on:submit=form::on_submit(
                block,
            )>
                {form::button(block, t!(people_challenge_block), "quiet")} {form::failure(block)}
            </form>
        </div>
    }
}
