use leptos::prelude::*;
use matches::Seat;
use protocol::{SeatView, Summary};

use crate::{
    browser::time,
    play::online::{page_of, text},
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
            let verb = result
                .winner
                .map_or("Drew", |winner| if winner == Seat(own) { "Won" } else { "Lost" });
            let gain = game.players[own].gain.map(|gain| format!(" {}", text::signed(gain)));
            format!(" · {verb}{} · {}", gain.unwrap_or_default(), crate::text::date(game.date))
        });
        let action = if game.result.is_some() { "Open" } else { "Watch" };
        view! {
            <li>
                <p>
                    <span>
                        {game.players.first().map(person)} " v " {game.players.last().map(person)}
                    </span>
                    <small>{game.game.name()} {verdict}</small>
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
    match player.account.clone() {
        Some(account) => view! {
            <a href=page_of(&account.name)>
                <PlayerName name=account.name.clone() />
            </a>
            {format!("\u{a0}({})", text::rating(account.rating))}
        }
        .into_any(),
        None => player.name.clone().map(|name| view! { <PlayerName name /> }).into_any(),
    }
}
