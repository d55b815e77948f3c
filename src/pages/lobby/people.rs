//! People whom one has played: the score, and the ways to challenge, block or report them.

use std::cmp::Ordering;

use leptos::{prelude::*, task::spawn_local};
use protocol::{GameKind, NewGame, PeopleList, Person, Report, Score, Timing, is_unnamed};

use super::{emblem, offer_form};
use crate::{
    browser::{page, server::RequestError, time},
    pages::{friends::Offer, terms::usual_choices},
    play::online::{Client, ReportButton, form, page_of},
    text::{self, Localised, given_name_or_guest},
    ui::PlayerName,
};

const REFRESH_MILLIS: u32 = 10_000;

/// What a request last gave. It is made again from time to time, since people come and go, and by the callback.
fn follow<T, F>(
    request: impl Fn() -> F + Copy + Send + Sync + 'static,
) -> (Memo<Option<T>>, Callback<()>)
where
    T: Clone + PartialEq + Send + Sync + 'static,
    F: Future<Output = Result<T, RequestError>> + 'static,
{
    let answer = RwSignal::new(None);
    let refresh = move || {
        spawn_local(async move {
            if let Ok(fresh) = request().await {
                answer.try_set(Some(fresh));
            }
        });
    };
    refresh();
    time::every(REFRESH_MILLIS, move || {
        if page::is_visible() {
            refresh();
        }
    });
    (Memo::new(move |_| answer.get()), Callback::new(move |()| refresh()))
}

#[component]
pub(super) fn People(client: Client) -> impl IntoView {
    let (known, refresh) = follow(move || client.people());
    let list = move |title: &'static str, part: fn(PeopleList) -> Vec<Person>| {
        let people = Memo::new(move |_| known.get().map(part).unwrap_or_default());
        // A row stays as it is updated, with any form that is open in it.
        let row = move |first: Person| {
            let person = Memo::new(move |_| {
                people
                    .get()
                    .into_iter()
                    .find(|now| now.opponent == first.opponent)
                    .unwrap_or(first.clone())
            });
            view! { <PersonRow client person refresh /> }
        };
        view! {
            <section class="card roll" hidden=move || people.read().is_empty()>
                <h2 class="caption">{title}</h2>
                <ul aria-label=title>
                    <For
                        each=move || people.get()
                        key=|person| person.opponent.clone()
                        children=row
                    />
                </ul>
            </section>
        }
    };
    [
        list(t!(people_title), |known| known.people),
        list(t!(people_blocked_title), |known| known.blocked),
    ]
}

/// The same for one account, on its page.
#[component]
pub(super) fn AccountRow(client: Client, name: String) -> impl IntoView {
    let name = StoredValue::new(name);
    let (known, refresh) = follow(move || {
        let name = name.get_value();
        async move { client.person(&name).await }
    });
    let is_known = Memo::new(move |_| known.read().is_some());
    let row = move || {
        let first = is_known.get().then(|| known.get_untracked())??;
        let person = Memo::new(move |_| known.get().unwrap_or(first.clone()));
        Some(view! { <PersonRow client person refresh /> })
    };
    view! {
        <section class="card roll" hidden=move || !is_known.get()>
            <ul>{row}</ul>
        </section>
    }
}

/// One press offers the game that the two last played: live to someone who is here, and otherwise of days.
fn usual_offer(person: &Person) -> Offer {
    Offer {
        opponent: Some(person.opponent.clone()),
        game: person.last.map(|last| last.game).unwrap_or_default(),
        clock: (!person.is_here).then_some(Timing::USUAL_DAYS),
    }
}

#[component]
fn PersonRow(client: Client, person: Memo<Person>, refresh: Callback<()>) -> impl IntoView {
    let usual = [None, Some(Timing::USUAL_DAYS)].map(|clock| usual_choices(clock).rules);
    let challenge = form::submission(move || {
        let (opponent, Offer { game, clock, .. }) =
            (person.get().opponent, usual_offer(&person.read()));
        let rules = (game == GameKind::Battleship).then_some(usual[usize::from(clock.is_some())]);
        let terms = NewGame { game, clock, rules, ..NewGame::default() };
        async move { client.challenge(opponent, terms).await.map(|id| format!("/online#{id}")) }
    });
    form::open_route(challenge, false);
    let (is_blocked, is_open) =
        (Memo::new(move |_| person.read().is_blocked), RwSignal::new(false));
    let toggle_block = form::submission(move || {
        let (opponent, is_blocked) = (person.get().opponent, is_blocked.get());
        async move {
            client.block(opponent, !is_blocked).await?;
            is_open.try_set(false);
            refresh.try_run(());
            Ok::<_, RequestError>(())
        }
    });
    let name = Memo::new(move |_| given_name_or_guest(person.read().name.trim()));
    let shown_name = move || {
        let (Person { name: account, is_account, .. }, name) =
            (person.get(), view! { <PlayerName name /> });
        if is_account {
            view! { <a href=page_of(&account)>{name}</a> }.into_any()
        } else {
            name.into_any()
        }
    };
    let actions = move || {
        if is_blocked.get() {
            return view! {
                <form on:submit=form::on_submit(
                    toggle_block,
                )>{form::button(toggle_block, t!(people_unblock), "")}</form>
            }
            .into_any();
        }
        view! {
            <form on:submit=form::on_submit(challenge)>
                <button aria-description=move || name.get()>{t!(people_challenge_action)}</button>
            </form>
            <button
                class="quiet person-more"
                aria-label=move || t!(people_options, name = name.get())
                aria-expanded=move || is_open.get().to_string()
                on:click=move |_| is_open.set(!is_open.get())
            >
                "⋯"
            </button>
        }
        .into_any()
    };
    let report = move || {
        let Person { opponent, name: given, .. } = person.get_untracked();
        (!is_unnamed(&given))
            .then(|| view! { <ReportButton report=Report::Opponent(opponent) name /> })
    };
    let options = move || {
        is_open.get().then(|| {
            view! {
                <div class="person-options">
                    {offer_form(usual_offer(&person.read_untracked()))}
                    <form on:submit=form::on_submit(
                        toggle_block,
                    )>
                        {form::button(toggle_block, t!(people_block), "")}
                        <p class="help">{t!(people_block_help)}</p>
                    </form> {report()}
                </div>
            }
        })
    };
    view! {
        <li class="person" class:online-now=move || person.read().is_here>
            {move || emblem(usual_offer(&person.read()).game)}
            <p>
                <b>{shown_name}</b>
                " "
                <small>{move || standing(&person.read())}</small>
            </p>
            {actions}
            {options}
            {form::failure(challenge)}
            {form::failure(toggle_block)}
        </li>
    }
}

/// `Here now · you lead 3–2`, or `Chess, 25 Dec 2026 · 1–1`.
fn standing(Person { is_here, score, last, .. }: &Person) -> String {
    let last_game = last.and_then(|last| {
        Some(t!(
            people_last_game,
            game = last.game.localised(),
            date = text::day(time::day_of(last.date)?)
        ))
    });
    let Score { wins, losses, draws } = *score;
    let score = format!("{wins}–{losses}");
    let score = match wins.cmp(&losses) {
        _ if last.is_none() => t!(people_never_played).into(),
        Ordering::Greater => t!(people_score_ahead, score),
        Ordering::Equal => t!(people_score_level, score),
        Ordering::Less => t!(people_score_behind, score),
    };
    let when = if *is_here { Some(t!(people_here).into()) } else { last_game };
    let draws = (draws > 0).then(|| t!(people_draws, count = draws));
    when.into_iter().chain([score]).chain(draws).collect::<Vec<_>>().join(" · ")
}
