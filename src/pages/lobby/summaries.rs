use leptos::prelude::*;
use matches::Seat;
use protocol::{SeatView, Summary};

use crate::{
    play::online::{page_of, text},
    text::{Localised, date, given_name},
    ui::{PlayerName, href},
};

/// Public games, each with the way to see it.
#[component]
pub(super) fn Summaries(
    title: &'static str,
    games: Vec<Summary>,
    when_empty: &'static str,
    /// The account whose side of each result is told.
    #[prop(optional)]
    of: String,
) -> impl IntoView {
    let row = move |game: Summary| {
        let own = game
            .players
            .iter()
            .position(|player| player.account.as_ref().is_some_and(|account| account.name == of));
        let verdict = game.result.as_ref().zip(own).map(|(result, own)| {
            let outcome = match result.winner {
                None => t!(lobby_result_drew),
                Some(winner) if winner == Seat(own) => t!(lobby_result_won),
                Some(_) => t!(lobby_result_lost),
            };
            let gain = game.players[own].gain.map(|gain| format!(" {}", text::signed(gain)));
            format!(" · {outcome}{} · {}", gain.unwrap_or_default(), date(game.date))
        });
        let action = if game.result.is_some() { t!(lobby_game_open) } else { t!(lobby_game_watch) };
        view! {
            <li>
                <p>
                    <span>
                        {game.players.first().map(person)} " " {t!(lobby_versus)} " "
                        {game.players.last().map(person)}
                    </span>
                    <small>{game.game.localised().text} {verdict}</small>
                </p>
                <a class="button" href=href(&format!("/online#{}", game.id))>
                    {action}
                </a>
            </li>
        }
    };
    view! {
        <section class="card roll">
            <h2 class="caption">{title}</h2>
            {games.is_empty().then(|| view! { <p class="help">{when_empty}</p> })}
            <ul aria-label=title>{games.into_iter().map(row).collect_view()}</ul>
        </section>
    }
}

fn person(player: &SeatView) -> AnyView {
    match &player.account {
        Some(account) => view! {
            <a href=page_of(&account.name)>
                <PlayerName name=given_name(&account.name) />
            </a>
            "\u{a0}"
            {t!(lobby_rating_after_name, rating = text::rating(account.rating))}
        }
        .into_any(),
        None => player
            .name
            .as_ref()
            .map(|name| view! { <PlayerName name=given_name(name) /> })
            .into_any(),
    }
}
