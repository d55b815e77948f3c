//! One game's part of the leaderboard.

use leptos::prelude::*;
use matches::{Level, Seat};
use store::{Entry, GameId, League, Settings, Standings, Store};

use super::{Called, Playable};
use crate::{
    browser::{StoreSignals, kept},
    text::{self, LevelText},
    ui::{Binding, Choice, FIRST_ROWS, Figure, Listing, Pick, Row},
};

/// What a game's leaderboard shows that is its own.
pub trait Listed: Playable {
    /// The page that a finished match is looked over on.
    const REVIEW: &str = Self::ROUTE;
    /// A class for its figures and tables.
    const CLASS: &str = "";
    /// The place, in both [`Listed::win`] and [`Listed::details`], of a cell that a browser must not
    /// translate.
    const VERBATIM: Option<usize> = None;

    /// The headings of [`Listed::win`].
    fn win_columns() -> [&'static str; 2];
    /// The headings of [`Listed::details`].
    fn detail_columns() -> Vec<&'static str>;
    /// What is said in place of an empty ranking: an `-html` message, with a link to a game.
    fn no_wins() -> String;
    /// The league to show before any match is finished.
    fn first_league(settings: &Settings) -> League<Self>;
    /// The named figures of a league, in which the owner played alone or shared the device.
    fn figures(standings: &Standings<Self>, is_solo: bool) -> Vec<(&'static str, String)>;
    /// What a ranked win is ranked by.
    fn win(entry: &Entry<Self>, winner: Seat) -> [String; 2];
    /// What is listed of any match, after its result and its billing.
    fn details(entry: &Entry<Self>) -> Vec<String>;

    /// What its matches among people are listed under.
    fn friends() -> &'static str {
        t!(standings_two_players)
    }

    /// Why a match is not ranked.
    fn unranked() -> &'static str {
        t!(standings_unranked)
    }

    /// Who won.
    fn result(entry: &Entry<Self>) -> String {
        plain_result(entry)
    }

    /// What follows a match's billing.
    fn remark(_entry: &Entry<Self>) -> Option<String> {
        None
    }

    /// A field that chooses among its leagues, if the level is not all that tells them apart.
    fn terms_field(_terms: Binding<Self::Terms>, _history: Memo<Vec<Entry<Self>>>) -> AnyView {
        ().into_any()
    }
}

/// `Won`, `Lost`, `Ada won`, `Draw`, `Tie`, `Ada and Bo tied`.
pub fn plain_result<G: Playable>(entry: &Entry<G>) -> String {
    match (&entry.outcome.winners[..], entry.players.you()) {
        ([], _) => t!(standings_draw).into(),
        (_, Some(you)) if entry.is_lost_by(you) => t!(standings_lost).into(),
        ([_], Some(_)) => t!(standings_won).into(),
        (&[winner], None) => t!(standings_won_by, name = entry.players.called(winner)),
        (winners, None) if winners.len() < entry.players.0.len() => {
            let names = text::list(winners.iter().map(|&winner| entry.players.called(winner)));
            t!(standings_tied_by, names)
        }
        _ => t!(standings_tie).into(),
    }
}

pub fn standings<G: Listed>() -> AnyView {
    let store = StoreSignals::get();
    let history = Memo::new(move |_| store.follow(Store::history::<G>));
    // The match just finished, even if an imported one claims a later date.
    let latest = Memo::new(move |_| {
        let (history, current) = (history.read(), store.current::<G>());
        history.iter().rfind(|entry| Some(entry.id) == current).or(history.last()).cloned()
    });
    // A choice holds until another match is finished.
    let since = latest.read_untracked().as_ref().map(|entry| entry.id.to_string());
    let chosen = kept::signal(format!("league/{}/{}", G::KEY, since.unwrap_or_default()), None);
    let league = Memo::new(move |_| {
        let played = || latest.read().as_ref().map(League::of);
        chosen.get().or_else(played).unwrap_or_else(|| store.setting(G::first_league))
    });
    let level = Binding::new(
        move || (league.read().level, league.read().is_online),
        move |(level, is_online)| chosen.set(Some(League { level, is_online, ..league.get() })),
    );
    let terms = Binding::new(
        move || league.get().terms,
        move |terms| chosen.set(Some(League { terms, ..league.get() })),
    );
    let levels = G::Level::ALL.iter().map(|&level| Pick::new((Some(level), false), level.title()));
    let has_online = history.read_untracked().iter().any(|entry| entry.players.has_remote());
    let online = has_online.then(|| Pick::new((None, true), t!(standings_online)));
    let standings = Memo::new(move |_| Standings::of(&history.read(), &league.read()));
    let figures = move || {
        let figures =
            G::figures(&standings.read(), league.read().level.is_some() || league.read().is_online)
                .into_iter();
        figures.map(|(name, value)| view! { <Figure name>{value}</Figure> }).collect_view()
    };
    let latest = Memo::new(move |_| latest.read().as_ref().map(|entry| entry.id));
    view! {
        <div class="leagues">
            <Choice
                legend=t!(match_level)
                options=levels
                    .chain([Pick::new((None, false), G::friends())])
                    .chain(online)
                    .collect()
                value=level
            />
            {G::terms_field(terms, history)}
        </div>
        <dl class=format!("figures {}", G::CLASS)>{figures}</dl>
        {ranking(standings, latest)}
        {every_game(history, latest)}
    }
    .into_any()
}

fn ranking<G: Listed>(standings: Memo<Standings<G>>, latest: Memo<Option<GameId>>) -> AnyView {
    let limit = kept::signal(format!("wins/{}", G::KEY), FIRST_ROWS);
    let rows = Signal::derive(move || {
        let win = |(rank, entry): (usize, &Entry<G>)| {
            let winner = entry
                .ranked_winner()
                .filter(|_| rank <= limit.get() || Some(entry.id) == latest.get())?;
            let cells = [rank.to_string(), entry.players.called(winner)];
            Some(row(entry, cells, G::win(entry, winner).into(), latest.get()))
        };
        (1..).zip(&standings.read().ranking).filter_map(win).collect()
    });
    // The second column has the names.
    let verbatim = [1].into_iter().chain(verbatim::<G>()).collect();
    view! {
        <Listing
            title=t!(standings_best_wins)
            class=["ranking", G::CLASS]
            columns=columns(
                [t!(standings_column_place), t!(standings_column_name)],
                &G::win_columns(),
            )
            verbatim
            rows
            total=Signal::derive(move || standings.read().ranking.len())
            limit
            when_empty=G::no_wins()
        />
    }
    .into_any()
}

fn every_game<G: Listed>(
    history: Memo<Vec<Entry<G>>>,
    latest: Memo<Option<GameId>>,
) -> impl IntoView {
    let limit = kept::signal(format!("games/{}", G::KEY), FIRST_ROWS);
    let game = move |entry: &Entry<G>| {
        let unranked = (!entry.is_ranked).then(|| G::unranked().into());
        let about = [Some(G::match_title(&entry.players, entry.terms)), G::remark(entry), unranked];
        let about = about.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        row(entry, [G::result(entry), about], G::details(entry), latest.get())
    };
    let verbatim = verbatim::<G>().into_iter().collect();
    view! {
        <Listing
            title=t!(standings_every_game)
            class=["history", G::CLASS]
            columns=columns(
                [t!(standings_column_result), t!(standings_column_game)],
                &G::detail_columns(),
            )
            verbatim
            rows=Signal::derive(move || {
                history.read().iter().rev().take(limit.get()).map(game).collect()
            })
            total=Signal::derive(move || history.read().len())
            limit
            when_empty=t!(standings_no_games_html)
        />
    }
}

/// How many columns come before a game's own.
const LEADING: usize = 2;

fn columns(first: [&'static str; LEADING], own: &[&'static str]) -> Vec<&'static str> {
    [&first, own, &[t!(standings_column_date)]].concat()
}

fn verbatim<G: Listed>() -> Option<usize> {
    G::VERBATIM.map(|own| LEADING + own)
}

fn row<G: Listed>(
    entry: &Entry<G>,
    first: [String; LEADING],
    own: Vec<String>,
    latest: Option<GameId>,
) -> Row {
    Row {
        route: format!("{}#game-{}", G::REVIEW, entry.id),
        cells: first.into_iter().chain(own).chain([text::date(entry.date)]).collect(),
        is_latest: Some(entry.id) == latest,
    }
}
