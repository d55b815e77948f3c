use std::time::Duration;

use battleship::{Level, Side};
use coach::Lesson;
use leptos::prelude::*;
use matches::{Kind, Players, Seat, battleship::Battleship};
use store::{
    League, Standings, Store, Timestamp,
    battleship::{Link, Replay},
};

use super::{MoveInput, log::Log};
use crate::{
    browser::{
        StoreSignals,
        time::{Alarm, uptime},
    },
    games::battleship::{
        Accuracy, BattleResult, RankNews, lesson_text, progress::admiral_memory::admirals_remark,
        text::rules_name,
    },
    play::{Called, ResultActions, is_won},
    text::{LevelText, score},
    ui::{Heading, ResultCard, ShareContent, href},
};

/// Who won, in how many shots and how long, and where to go next.
#[component]
pub(super) fn Ending() -> impl IntoView {
    let input: MoveInput = expect_context();
    let (store, play, view) = (StoreSignals::get(), input.play, input.play.view());
    let (game, is_solo) = (input.battle().finished.clone()?, view.players.computer().is_some());
    let (rules, time) = (game.rules(), game.elapsed());
    let replay = Replay {
        players: view.players.clone(),
        game,
        time,
        hinted: view.is_aided(),
        was_left: view.was_left(),
    };
    let verdict = BattleResult { replay: &replay, you: view.players.you().map(Side::from) };
    let (title, told) = (verdict.title(), verdict.story());
    let account = match &told {
        Some([_, first]) if !first.is_empty() => t!(sentences, first, second = verdict.account()),
        _ => verdict.account(),
    };
    let headline = told.map(|[headline, _]| headline);
    let near = view.players.you().unwrap_or_default();
    let is_own = view.players.you().is_some() && !view.is_aided();
    let ended =
        move |store: &mut Store| Some(store.load::<Battleship>(play.id).filter(|_| is_own)?.date);
    let (figures, accuracy) = figures(&replay, near.into(), ended);
    let is_beaten = view.players.you().is_some() && !is_won(&view);
    let is_admiral = view.players.level() == Some(Level::Admiral);
    let remark = if is_admiral { admirals_remark(rules) } else { Signal::default() };
    let news = move || {
        view! {
            {move || remark.get().map(|remark| view! { <p class="quote">{remark}</p> })}
            {move || is_beaten.then(|| accuracy.lesson().map(advice))}
            {is_own
                .then(|| {
                    view! { <RankNews is_ready=Signal::derive(move || !accuracy.is_grading()) /> }
                })}
        }
    };
    let boast = match (&headline, view.players.you()) {
        (Some(headline), Some(_)) => headline,
        _ => &title,
    };
    let text = t!(battle_share, result = boast, players = as_sender(&view.players));
    let parcel = move || {
        let link = Link::Battle(Box::new(replay.clone()));
        ShareContent {
            text: text.clone(),
            ..ShareContent::link(&format!("/review#{}", link.fragment()))
        }
    };

    let rank = RwSignal::new(None);
    // A long history takes a while to read, and the last shot must be drawn first.
    Alarm::new().set_at(uptime() + Duration::from_millis(100), move || {
        let history = store.with(Store::history::<Battleship>);
        let entry = history.iter().find(|entry| entry.id == play.id);
        let place =
            entry.and_then(|entry| Standings::of(&history, &League::of(entry)).rank(entry.id));
        rank.set(place.map(|place| match place {
            1 if is_solo => t!(battle_account_own_best).into(),
            1 => t!(battle_account_best).into(),
            _ => t!(battle_account_place, place),
        }));
    });
    let wins = [view.wins[near], view.wins[near.other()]];
    let series = (!is_solo).then(|| t!(battle_account_series, score = score(&wins)));
    let account = Signal::derive(move || {
        let parts = [Some(account.clone()), Some(rules_name(rules)), series.clone(), rank.get()];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    });
    let review = move || {
        (!play.view().is_watching()).then(|| {
            view! {
                <a class="button" href=href(&format!("/review#game-{}", play.id))>
                    {t!(review)}
                </a>
            }
        })
    };
    Some(view! {
        <ResultCard
            heading=view! { <Heading text=title /> }.into_any()
            story=headline
            account
            is_won=is_won(&view)
            figures
            legend=accuracy.legend()
            news
        >
            <ResultActions play review parcel>
                <Log input />
                <a class="button" href=href("/")>
                    {t!(battle_change_game)}
                </a>
            </ResultActions>
        </ResultCard>
    })
}

/// `Me v Medium`: the players, for someone who knows neither "You" nor the computer's characters.
fn as_sender(players: &Players<Battleship>) -> String {
    let [first, second] = Side::BOTH.map(Seat::from).map(|seat| {
        let player = &players.0[seat];
        match player.kind {
            Kind::Computer(level) => level.title().into(),
            _ if players.you() == Some(seat) && player.name.is_blank() => {
                t!(battle_share_sender).into()
            }
            Kind::Here | Kind::Remote => players.called(seat),
        }
    });
    t!(versus, first, second)
}

/// One thing to do better next time.
fn advice(lesson: Lesson) -> impl IntoView {
    view! {
        <p class="advice">
            <b>{t!(battle_advice)} " "</b>
            {lesson_text::summary(lesson)}
            " "
            <a href=href(&format!("/learn#{}", lesson.key()))>{t!(battle_advice_link)}</a>
        </p>
    }
}

/// One side's figures if it is the reader's, or else both sides'; and the near side's accuracy.
fn figures(
    Replay { game, players, .. }: &Replay,
    near: Side,
    ended: impl Fn(&mut Store) -> Option<Timestamp> + Copy + 'static,
) -> (Signal<Vec<(&'static str, String)>>, Accuracy) {
    let sides = &[near, near.other()][..if players.you().is_some() { 1 } else { 2 }];
    let shots: Vec<_> = sides.iter().map(|&side| game.score(side).shots).collect();
    let marks: Vec<_> = sides.iter().map(|&side| Accuracy::of(game.moves(side), ended)).collect();
    let own = marks[0];
    let all = move || {
        [(t!(battle_figure_shots), score(&shots))]
            .into_iter()
            .chain(Accuracy::figures(&marks))
            .collect()
    };
    (Signal::derive(all), own)
}
