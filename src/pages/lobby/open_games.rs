use leptos::prelude::*;
use protocol::{GameKind, Join, OpenGame, Timing};

use super::{emblem, offer_form};
use crate::{
    pages::{friends::Offer, terms},
    play::online::{Client, Connection, form, text},
    text::given_name,
    ui::{LanguageChanges, PlayerName, href},
};

/// The games of days that anyone may join, and the way to leave one.
#[component]
pub(super) fn OpenGames(client: Client) -> impl IntoView {
    let connection = Connection::get(client);
    // The list stays while the lobby is sent again, as it is for a visitor who has just become a guest.
    let games = Memo::new(move |last: Option<&Vec<OpenGame>>| {
        connection.lobby.get().map(|lobby| lobby.open).or(last.cloned()).unwrap_or_default()
    });
    // It outlasts its row, which goes as soon as the game is taken.
    let chosen = StoredValue::new(None);
    let join = form::submission(move || async move {
        let Some(id) = chosen.get_value() else { return Ok("/lobby".into()) };
        client.join_game(id, &Join::default()).await.map(|()| format!("/online#{id}"))
    });
    form::open_route(join, false);
    let row = move |OpenGame { id, host, is_own, terms }| {
        let length = terms::likely_days(&terms).map(|days| t!(days_likely_short, days));
        let details = [terms::name(&terms), text::timing(terms.clock)].into_iter().chain(length);
        let details = details.collect::<Vec<_>>().join(" · ");
        let name = if is_own { t!(you).into() } else { given_name(&host) };
        let action = if is_own {
            view! {
                <a class="button" href=href(&format!("/online#{id}"))>
                    {t!(lobby_game_open)}
                </a>
            }
            .into_any()
        } else {
            let description = format!("{name} · {details}");
            view! {
                <form on:submit=form::on_submit(join)>
                    <button
                        aria-description=description
                        on:click=move |_| chosen.set_value(Some(id))
                    >
                        {t!(online_join)}
                    </button>
                </form>
            }
            .into_any()
        };
        view! {
            <li>
                {emblem(terms.game)} <p>
                    <b>
                        <PlayerName name />
                    </b>
                    " "
                    <small>{details}</small>
                </p> {action}
            </li>
        }
    };
    let is_leaving = LanguageChanges::carry("leaving a game", false);
    let offer =
        || Offer { opponent: None, game: GameKind::Battleship, clock: Some(Timing::USUAL_DAYS) };
    view! {
        <section class="card roll">
            <h2 class="caption">{t!(open_games_title)}</h2>
            <p class="help" hidden=move || !games.read().is_empty()>
                {t!(open_games_empty)}
            </p>
            <ul aria-label=t!(open_games_title)>
                <For each=move || games.get() key=|game| (game.id, game.is_own) children=row />
            </ul>
            {form::failure(join)}
            <button
                aria-expanded=move || is_leaving.get().to_string()
                on:click=move |_| is_leaving.set(!is_leaving.get())
            >
                {t!(open_game_leave)}
            </button>
            {move || is_leaving.get().then(|| offer_form(offer()))}
        </section>
    }
}
