use leptos::prelude::*;
use protocol::{GameKind, Rated};

use crate::{
    play::online::{Client, Queue, api, loading, page_of, text},
    ui::{PlayerName, href, text::count},
};

/// The server's tables, one for each game.
#[component]
pub fn Leaders() -> impl IntoView {
    let client = Client::get()?;
    let table = |game: GameKind| {
        let leaders = LocalResource::new(move || api::leaders(game));
        let row = move |Rated { name, rating }: Rated| {
            let is_own = (client.account().as_ref() == Some(&name)).then_some("true");
            view! {
                <li aria-current=is_own>
                    <p>
                        <a href=page_of(&name)>
                            <PlayerName name=name.clone() />
                        </a>
                        " "
                        <small>{count(rating.games as usize, "game")}</small>
                    </p>
                    " "
                    <b>{text::rating(rating)}</b>
                </li>
            }
        };
        let rows = move || {
            let players = leaders.get()?.ok()?.players;
            Some(view! {
                {players
                    .is_empty()
                    .then(|| view! { <p class="help">"Nobody has a rating yet."</p> })}
                <ol aria-label=game.name()>{players.into_iter().map(&row).collect_view()}</ol>
            })
        };
        view! {
            <section class="card roll">
                <h2 class="caption">{game.name()}</h2>
                {move || loading(leaders)}
                {rows}
                <button on:click=Queue::starter(game)>"Find an opponent"</button>
            </section>
        }
    };
    Some(view! {
        <div class="tables">{GameKind::ALL.map(table)}</div>
        <p class="help">
            "Your rating goes up when you win. A game counts if it began with Find an opponent, and both players have "
            <a href=href("/account")>"accounts"</a>
            ". A rating is “new” for its first ten games, and is listed after the others."
        </p>
    })
}
