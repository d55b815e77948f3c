use leptos::prelude::*;
use protocol::{GameKind, Rated};

use super::bots::BotRanking;
use crate::{
    play::online::{Client, Queue, loading, page_of, text},
    text::{Localised, given_name},
    ui::{PlayerName, href},
};

/// The server's tables, one for each game and one for bots.
#[component]
pub fn Leaders() -> impl IntoView {
    let client = Client::get()?;
    let table = |game: GameKind| {
        let leaders = LocalResource::new(move || client.leaders(game));
        let row = move |Rated { name, rating }: Rated| {
            let is_own = (client.account().as_ref() == Some(&name)).then_some("true");
            view! {
                <li aria-current=is_own>
                    <p>
                        <a href=page_of(&name)>
                            <PlayerName name=given_name(&name) />
                        </a>
                        " "
                        <small>{t!(lobby_rated_games, count = rating.games)}</small>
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
                    .then(|| view! { <p class="help">{t!(lobby_leaders_empty)}</p> })}
                <ol aria-label=game
                    .localised()
                    .text>{players.into_iter().map(&row).collect_view()}</ol>
            })
        };
        view! {
            <section class="card roll">
                <h2 class="caption">{game.localised().text}</h2>
                {move || loading(leaders)}
                {rows}
                <button on:click=Queue::starter(move || game)>{t!(online_find_opponent)}</button>
            </section>
        }
    };
    Some(view! {
        <div class="tables">{GameKind::ALL.map(table)} <BotRanking client /></div>
        <p class="help" inner_html=t!(lobby_leaders_help_html, link = href("/account")) />
    })
}
