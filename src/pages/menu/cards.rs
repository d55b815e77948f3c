//! The front page's ways to everything but a battle, and what awaits the player behind each.

use battleship::Rules;
use leptos::prelude::*;
use matches::battleship::Battleship;
use store::{League, Store};

use crate::{
    browser::{StoreSignals, time},
    games::battleship::text::rules_name,
    ui::{
        Emblem, NavCard,
        text::{count, score},
    },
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
            (true, true) => ("/daily", format!("Both done · {streak}-day streak")),
            (true, false) => ("/daily#puzzle", "Battle done. Now try the puzzle".into()),
            (false, true) => ("/daily", "Puzzle done. Now try the battle".into()),
            _ if streak > 0 => ("/daily", format!("Keep your {streak}-day streak")),
            _ => ("/daily", "A new battle and puzzle every day".into()),
        };
        let is_waiting = self.is_waiting();
        view! { <NavCard route emblem=Emblem::SUN name="Daily" detail is_waiting /> }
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
    let level = Signal::derive(move || format!("Level {}", store.follow(Store::course).level()));
    let best = Signal::derive(move || record(store).unwrap_or("Your best wins".into()));
    view! {
        <nav class="small-cards" aria-label="More">
            <NavCard route="/puzzles" emblem=Emblem::KEY name="Puzzles" detail=level />
            {table("/chess", Emblem::ROOK, "Chess", "Six levels")}
            {table("/words", Emblem::LETTER, "Words", "1–4 players")}
            <NavCard route="/rules" emblem=Emblem::BOOK name="Rules" detail="How to play" />
            <NavCard route="/leaderboard" emblem=Emblem::CUP name="Leaderboard" detail=best />
        </nav>
    }
}

fn waiting(store: &mut Store, game: &str) -> Option<String> {
    let series = store.open_series(game).map(|wins| format!("The score is {}", score(&wins)));
    series.or_else(|| store.is_under_way(game).then(|| "Unfinished game".into()))
}

/// `12 games played · best win 41 shots`, once there are any.
fn record(store: StoreSignals) -> Option<String> {
    let history = store.follow(Store::history::<Battleship>);
    let own_wins = history
        .iter()
        .filter(|entry| entry.players.level().is_some() && entry.ranked_winner().is_some());
    let best = own_wins.min_by_key(|win| win.figures.shots[0]).map(|win| {
        let rules = Some(League::of(win).terms).filter(|&rules| rules != Rules::default());
        let rules = rules.map(|rules| format!(" ({})", rules_name(rules))).unwrap_or_default();
        format!(" · best win {}{rules}", count(win.figures.shots[0], "shot"))
    });
    (!history.is_empty())
        .then(|| count(history.len(), "game") + " played" + &best.unwrap_or_default())
}
