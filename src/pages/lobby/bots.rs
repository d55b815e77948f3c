//! Other people's programs: those that can be played now, and how they rank.

use leptos::prelude::*;
use protocol::{ConnectedBot, MeanShots, NewGame, Opponent, RankedBot};

use super::emblem;
use crate::{
    play::online::{Client, Connection, form, page_of, text},
    text::{Localised, given_name},
    ui::PlayerName,
};

/// Nothing, unless one is connected.
#[component]
pub(super) fn ConnectedBots(client: Client) -> impl IntoView {
    let connection = Connection::get(client);
    // The list stays while the lobby is sent again, as it is for a visitor who has just become a guest.
    let bots = Memo::new(move |last: Option<&Vec<ConnectedBot>>| {
        connection.lobby.get().map(|lobby| lobby.bots).or(last.cloned()).unwrap_or_default()
    });
    let chosen = StoredValue::new(None);
    let play = form::submission(move || async move {
        let Some((name, game)) = chosen.get_value() else { return Ok("/lobby".into()) };
        let terms = NewGame { game, ..NewGame::default() };
        client.challenge(Opponent::Account(name), terms).await.map(|id| format!("/online#{id}"))
    });
    form::open_route(play, false);
    let row = move |ConnectedBot { name, game, mean }| {
        let shots = mean.map(|mean| t!(bots_shots, mean = text::mean_shots(mean)));
        let details =
            [game.localised().into()].into_iter().chain(shots).collect::<Vec<String>>().join(" · ");
        let (description, link) = (format!("{} · {details}", given_name(&name)), linked(&name));
        view! {
            <li>
                {emblem(game)} <p>
                    <b>{link}</b>
                    " "
                    <small>{details}</small>
                </p> <form on:submit=form::on_submit(play)>
                    <button
                        aria-description=description
                        on:click=move |_| chosen.set_value(Some((name.clone(), game)))
                    >
                        {t!(play)}
                    </button>
                </form>
            </li>
        }
    };
    let key = |bot: &ConnectedBot| (bot.name.clone(), bot.game, bot.mean.map(text::mean_shots));
    view! {
        <section class="card roll" hidden=move || bots.read().is_empty()>
            <h2 class="caption">{t!(bots_title)}</h2>
            <p class="help">{t!(bots_help)}</p>
            <ul aria-label=t!(bots_title)>
                <For each=move || bots.get() key children=row />
            </ul>
            {form::failure(play)}
        </section>
    }
}

/// Nothing, unless one has a rank.
#[component]
pub(super) fn BotRanking(client: Client) -> impl IntoView {
    let ranking = LocalResource::new(move || client.bot_ranking());
    let row = |RankedBot { name, mean }| {
        view! {
            <li>
                <p>{linked(&name)} " " <small>{trials(mean)}</small></p>
                " "
                <b>{text::mean_shots(mean)}</b>
            </li>
        }
    };
    move || {
        let bots = Some(ranking.get()?.ok()?.bots).filter(|bots| !bots.is_empty())?;
        Some(view! {
            <section class="card roll">
                <h2 class="caption">{t!(bots_title)}</h2>
                <ol aria-label=t!(bots_title)>{bots.into_iter().map(row).collect_view()}</ol>
                <p class="help">{t!(bots_ranking_help)}</p>
            </section>
        })
    }
}

pub(super) fn trials(mean: MeanShots) -> String {
    t!(bots_trials, count = mean.trials)
}

fn linked(name: &str) -> impl IntoView + use<> {
    view! {
        <a href=page_of(name)>
            <PlayerName name=given_name(name) />
        </a>
    }
}
