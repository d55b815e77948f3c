//! The front page's ways to everything but a battle, and what awaits the player behind each.

use battleship::Rules;
use leptos::prelude::*;
use matches::battleship::Battleship;
use store::{Day, League, Store};

use crate::{
    browser::{StoreSignals, time},
    games::battleship::text::rules_name,
    ui::{
        Emblem, NavCard,
        text::{count, score},
    },
};

/// Where the player stands with the daily battle and puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct DailyState {
    today: Option<Day>,
    streak: usize,
    is_done: bool,
}

impl DailyState {
    /// It changes at midnight, and with what is played in another tab.
    pub fn follow() -> Memo<Self> {
        let (store, today) = (StoreSignals::get(), time::follow_today());
        Memo::new(move |_| {
            let today = today.get();
            let read = |day| store.follow(|store| (store.streak(day), store.is_day_kept(day)));
            let (streak, is_done) = today.map(read).unwrap_or_default();
            Self { today, streak, is_done }
        })
    }

    /// Whether a streak hangs on today.
    pub const fn is_waiting(self) -> bool {
        self.streak > 0 && !self.is_done
    }

    pub fn card(self) -> impl IntoView {
        let detail = match (self.streak, self.today.and_then(Day::number)) {
            (0, Some(number)) => format!("Puzzle no. {number}, and today’s fleet"),
            (0, None) => "One fleet for everyone".into(),
            (streak, _) if self.is_done => format!("Done for today · streak {streak}"),
            (streak, _) => format!("Keep your {streak}-day streak"),
        };
        let is_waiting = self.is_waiting();
        view! { <NavCard route="/daily" emblem=Emblem::SUN name="Daily battle" detail is_waiting /> }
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
            {table("/words", Emblem::LETTER, "Words", "One to four")}
            <NavCard route="/rules" emblem=Emblem::BOOK name="Rules" detail="In a minute" />
            <NavCard route="/leaderboard" emblem=Emblem::CUP name="Leaderboard" detail=best />
        </nav>
    }
}

fn waiting(store: &mut Store, game: &str) -> Option<String> {
    let series = store.open_series(game).map(|wins| format!("Series at {}", score(&wins)));
    series.or_else(|| store.is_under_way(game).then(|| "Game under way".into()))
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
