use leptos::prelude::*;
use protocol::{ApiError, Profile, Rating, RatingHistory};

use super::{no_server, summaries::Summaries};
use crate::{
    browser::server::RequestError,
    play::online::{Client, api, loading, text},
    ui::{DeadEnd, Figure, Heading, Plot, fragment, href, remount, text::count},
};

/// The fragment is an account's name.
#[component]
pub fn PlayerPage() -> impl IntoView {
    let Some(client) = Client::get() else { return no_server() };
    client.keep_in_sync();
    let name = js_sys::decode_uri_component(&fragment()).map(String::from).unwrap_or_default();
    let profile = LocalResource::new(move || {
        let name = name.clone();
        async move { api::profile(&name).await }
    });
    remount(move || match profile.get() {
        Some(Ok(profile)) => page(profile),
        Some(Err(error @ RequestError::Api(ApiError::NoSuchPlayer))) => view! {
            <DeadEnd
                title="No such player"
                reason=error.to_string()
                action="See the ratings"
                to=href("/leaderboard#rated")
            />
        }
        .into_any(),
        _ => loading(profile).into_any(),
    })
}

fn page(Profile { name, careers, recent }: Profile) -> AnyView {
    let figure = |&RatingHistory { game, rating, .. }: &RatingHistory| {
        view! {
            <Figure name=game
                .name()>
                {text::rating(rating)} " " <small>{count(rating.games as usize, "game")}</small>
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
                title=format!("{} rating", game.name())
                values=points.into()
                noun="rating"
                summary=|first, last, [_, most]| {
                    format!("{first} at first, {last} now and {most} at best")
                }
                when_empty=""
            />
        }
    };
    view! {
        <div class="page player">
            <Heading text=name.clone() attr:translate="no" />
            {careers.is_empty().then(|| view! { <p class="help">"No rated game yet."</p> })}
            <dl class="figures">{careers.iter().map(figure).collect_view()}</dl>
            <div class="columns">
                <div class="plots">{careers.iter().map(plot).collect_view()}</div>
                <Summaries
                    title="Recent games"
                    games=recent
                    when_empty="Games against strangers are listed here."
                    of=name
                />
            </div>
        </div>
    }
    .into_any()
}
