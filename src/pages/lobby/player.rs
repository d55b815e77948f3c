use leptos::prelude::*;
use protocol::{ApiError, BOT_MARK, Profile, Rating, RatingHistory};

use super::{bots, no_server, people::AccountRow, summaries::Summaries};
use crate::{
    browser::server::RequestError,
    play::online::{Client, loading, text},
    text::{Explain, Localised, given_name},
    ui::{DeadEnd, Figure, Heading, Plot, fragment, href, remount},
};

/// The fragment is an account's name.
#[component]
pub fn PlayerPage() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    client.keep_in_sync();
    let name = js_sys::decode_uri_component(&fragment()).map(String::from).unwrap_or_default();
    let profile = LocalResource::new(move || {
        let name = name.clone();
        async move { client.profile(&name).await }
    });
    remount(move || match profile.get() {
        Some(Ok(profile)) => page(client, profile),
        Some(Err(error @ RequestError::Api(ApiError::NoSuchPlayer))) => view! {
            <DeadEnd
                title=t!(lobby_player_missing)
                reason=error.explain()
                action=t!(lobby_player_missing_action)
                to=href("/leaderboard#rated")
            />
        }
        .into_any(),
        _ => loading(profile).into_any(),
    })
}

fn page(client: Client, Profile { name, is_bot, mean, careers, recent }: Profile) -> AnyView {
    let figure = |&RatingHistory { game, rating, .. }: &RatingHistory| {
        view! {
            <Figure name=game
                .localised()>
                {text::rating(rating)} " "
                <small>{t!(lobby_rated_games, count = rating.games)}</small>
            </Figure>
        }
    };
    let plot = |RatingHistory { game, history, rating }: &RatingHistory| {
        let start = Some(&Rating::FIRST).filter(|_| history.len() == rating.games as usize);
        let points: Vec<_> = start
            .into_iter()
            .chain(history)
            .map(|&points| points.try_into().unwrap_or(0))
            .collect();
        view! {
            <Plot
                title=t!(lobby_plot_title, game = game.localised())
                values=points.into()
                summary=|count, first, last, [_, best]| {
                    t!(lobby_plot_summary, count, first, last, best)
                }
                grouping=|count| t!(lobby_plot_grouping, count)
                when_empty=""
            />
        }
    };
    let is_other = client.membership().account.as_deref() != Some(name.trim_end_matches(BOT_MARK));
    let row = is_other.then(|| view! { <AccountRow client name=name.clone() /> });
    let heading = view! { <Heading text=text::alone(&given_name(&name)) attr:translate="no" /> };
    if is_bot {
        let figure = |mean| {
            view! {
                <Figure name=t!(
                    bots_mean_title
                )>{text::mean_shots(mean)} " " <small>{bots::trials(mean)}</small></Figure>
            }
        };
        return view! {
            <div class="page player">
                {heading} <p class="help">{t!(bots_about)}</p> {row}
                <dl class="figures">{mean.map(figure)}</dl>
            </div>
        }
        .into_any();
    }
    view! {
        <div class="page player">
            {heading} {row}
            {careers.is_empty().then(|| view! { <p class="help">{t!(lobby_player_unrated)}</p> })}
            <dl class="figures">{careers.iter().map(figure).collect_view()}</dl>
            <div class="columns">
                <div class="plots">{careers.iter().map(plot).collect_view()}</div>
                <Summaries
                    title=t!(lobby_player_recent)
                    games=recent
                    when_empty=t!(lobby_player_recent_empty)
                    of=name
                />
            </div>
        </div>
    }
    .into_any()
}
