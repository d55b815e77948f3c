use std::time::Duration;

use battleship::{Level, Side};
use coach::Lesson;
use leptos::prelude::*;
use matches::battleship::Battleship;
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
    play::{ResultActions, is_won, versus},
    ui::{Heading, ResultCard, ShareContent, href, text::score},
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
    let sentence = told.as_ref().map(|[_, sentence]| sentence.clone() + " ").unwrap_or_default();
    let account = sentence.trim_start().to_owned() + &verdict.account();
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
    let text =
        format!("{boast}: {}, in Battleship.", versus(&view.players).replacen("You v", "Me v", 1));
    let parcel = move || {
        let link = Link::Battle(Box::new(replay.clone()));
        ShareContent {
            text: text.clone(),
            ..ShareContent::link(&format!("/review#{}", link.fragment()))
        }
    };

    let rank = RwSignal::new(String::new());
    // A long history takes a while to read, and the last shot must be drawn first.
    Alarm::new().set_at(uptime() + Duration::from_millis(100), move || {
        let history = store.with(Store::history::<Battleship>);
        let entry = history.iter().find(|entry| entry.id == play.id);
        match entry.and_then(|entry| Standings::of(&history, &League::of(entry)).rank(entry.id)) {
            Some(1) if !is_solo => rank.set(" · the best so far".into()),
            Some(1) => rank.set(" · your best so far".into()),
            Some(place) => rank.set(format!(" · number {place} on the leaderboard")),
            None => {}
        }
    });
    let series =
        (!is_solo).then(|| format!(" · games won {}–{}", view.wins[near], view.wins[near.other()]));
    let account = format!("{account} · {}{}", rules_name(rules), series.unwrap_or_default());
    let review = move || {
        (!play.view().is_watching()).then(|| {
            view! {
                <a class="button" href=href(&format!("/review#game-{}", play.id))>
                    "Review"
                </a>
            }
        })
    };
    Some(view! {
        <ResultCard
            heading=view! { <Heading text=title /> }.into_any()
            story=headline
            account=Signal::derive(move || account.clone() + &rank.read())
            is_won=is_won(&view)
            figures
            legend=accuracy.legend()
            news
        >
            <ResultActions play review parcel>
                <Log input />
                <a class="button" href=href("/")>
                    "Change game"
                </a>
            </ResultActions>
        </ResultCard>
    })
}

/// One thing to do better next time.
fn advice(lesson: Lesson) -> impl IntoView {
    view! {
        <p class="advice">
            <b>"Tip: "</b>
            {lesson_text::summary(lesson)}
            " "
            <a href=href(&format!("/learn#{}", lesson.key()))>"Practise it"</a>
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
    let all =
        move || [("Shots", score(&shots))].into_iter().chain(Accuracy::figures(&marks)).collect();
    (Signal::derive(all), own)
}
