//! The front page's ways to everything but a battle, and what awaits the player behind each.

use battleship::Rules;
use leptos::prelude::*;
use matches::battleship::Battleship;
use store::{League, Store};

use crate::{
    browser::{StoreSignals, time},
    games::battleship::text::rules_name,
    text::score,
    ui::{Emblem, NavCard},
};

/// Where the player stands with the daily battle and puzzle.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct DailyState {
    streak: usize,
    has_battled: bool,
    has_puzzled: bool,
}

impl DailyState {
    /// It changes at midnight, and with what is played in another tab.
    pub fn follow() -> Memo<Self> {
        let (store, today) = (StoreSignals::get(), time::follow_today());
        let read = move |day| {
            store.follow(|store| Self {
                streak: store.streak(day),
                has_battled: store.ranked(day).hunt.is_over(),
                has_puzzled: store.daily_puzzle(day, day).counts(),
            })
        };
        Memo::new(move |_| today.get().map(read).unwrap_or_default())
    }

    /// Whether a streak depends on today.
    pub const fn is_waiting(self) -> bool {
        self.streak > 0 && !self.has_battled && !self.has_puzzled
    }

    pub fn card(self) -> impl IntoView {
        let Self { streak, has_battled, has_puzzled } = self;
        let (route, detail) = match (has_battled, has_puzzled) {
            (true, true) => ("/daily", t!(menu_daily_done, days = streak)),
            (true, false) => ("/daily#puzzle", t!(menu_daily_battled).into()),
            (false, true) => ("/daily", t!(menu_daily_puzzled).into()),
            _ if streak > 0 => ("/daily", t!(menu_daily_streak, days = streak)),
            _ => ("/daily", t!(menu_daily_detail).into()),
        };
        let is_waiting = self.is_waiting();
        view! { <NavCard route emblem=Emblem::SUN name=t!(menu_daily) detail is_waiting /> }
    }
}

#[component]
pub(super) fn SmallCards() -> impl IntoView {
    let store = StoreSignals::get();
    let table = move |route: &'static str, emblem, name, usual: &'static str| {
        let news = Memo::new(move |_| store.follow(|store| waiting(store, &route[1..])));
        let detail = Signal::derive(move || news.get().unwrap_or(usual.into()));
        view! {
            <NavCard
                route
                emblem
                name
                detail
                is_waiting=Signal::derive(move || news.read().is_some())
            />
        }
    };
    let level = Signal::derive(move || {
        t!(menu_puzzles_detail, level = store.follow(Store::course).level())
    });
    let best = Signal::derive(move || record(store).unwrap_or(t!(menu_leaderboard_detail).into()));
    view! {
        <nav class="small-cards" aria-label=t!(menu_small_cards)>
            <NavCard route="/puzzles" emblem=Emblem::KEY name=t!(menu_puzzles) detail=level />
            {table("/chess", Emblem::ROOK, t!(menu_chess), t!(menu_chess_detail))}
            {table("/words", Emblem::LETTER, t!(menu_words), t!(menu_words_detail))}
            <NavCard
                route="/rules"
                emblem=Emblem::BOOK
                name=t!(menu_rules)
                detail=t!(menu_rules_detail)
            />
            <NavCard
                route="/leaderboard"
                emblem=Emblem::CUP
                name=t!(menu_leaderboard)
                detail=best
            />
        </nav>
    }
}

fn waiting(store: &mut Store, game: &str) -> Option<String> {
    let series = store.open_series(game).map(|wins| t!(menu_series, score = score(&wins)));
    series.or_else(|| store.is_under_way(game).then(|| t!(menu_under_way).into()))
}

/// `12 games played · best win 41 shots`, once there are any.
fn record(store: StoreSignals) -> Option<String> {
    let history = store.follow(Store::history::<Battleship>);
    let own_wins = history
        .iter()
        .filter(|entry| entry.players.level().is_some() && entry.ranked_winner().is_some());
    let games = history.len();
    let Some(best) = own_wins.min_by_key(|win| win.figures.shots[0]) else {
        return (games > 0).then(|| t!(menu_record, games));
    };
    let (shots, rules) = (best.figures.shots[0], League::of(best).terms);
    Some(if rules == Rules::default() {
        t!(menu_record_best, games, shots)
    } else {
        t!(menu_record_best_under, games, shots, rules = rules_name(rules))
    })
}
