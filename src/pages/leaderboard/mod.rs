//! Past games: ranked, plotted and listed.

mod backup;
mod chess;
mod listing;
mod plot;
mod tables;
mod teaser;
mod words;

use battleship::Rules;
use leptos::prelude::*;
use logbook::{Entry, League, Logbook, Standings};

use super::tabs::GameTabs;
use crate::{
    battleship::{LEVELS, words::rules_name},
    browser::Book,
    ui::{Choice, Figure, Heading, fragment, lazy::lazy},
};
use plot::{AccuracyPlot, ShotsPlot};
use tables::{History, Ranking};
pub use teaser::Teaser;

// It reads every kind of game, and so brings the rules of each.
lazy!(Backup() in backup = backup::Backup);
lazy!(ChessStandings() in chess_scores = self::chess::ChessStandings);
lazy!(WordsStandings() in words_scores = self::words::WordsStandings);

/// The fragment is `chess` or `words`, or nothing for Battleship.
#[component]
pub fn Leaderboard() -> impl IntoView {
    let (here, standings) = match fragment().as_str() {
        "chess" => ("chess", ChessStandings().into_any()),
        "words" => ("words", WordsStandings().into_any()),
        _ => ("", BattleshipStandings().into_any()),
    };
    view! {
        <div class="page leaderboard">
            <Heading text="Leaderboard" />
            <GameTabs route="/leaderboard" here />
            {standings}
            <Backup />
        </div>
    }
}

#[component]
fn BattleshipStandings() -> impl IntoView {
    let book = Book::get();
    let history = Memo::new(move |_| book.follow(Logbook::history));
    // The game just finished, even if an imported one claims a later date.
    let newest = move || {
        let (history, current) = (history.read(), book.current::<logbook::Table>());
        history.iter().rfind(|entry| Some(entry.id) == current).or(history.last()).cloned()
    };
    let chosen = RwSignal::new(None);
    let league = Memo::new(move |_| {
        let next_game =
            || book.setting(|settings| League::new(settings.rules, Some(settings.level)));
        chosen.get().or_else(|| newest().as_ref().map(Entry::league)).unwrap_or_else(next_game)
    });
    let standings = Memo::new(move |_| Standings::of(&history.read(), league.get()));
    let latest = Memo::new(move |_| newest().map(|entry| entry.id));

    view! {
        <LeaguePicker history league choose=chosen.write_only() />
        <Figures standings league />
        <div class="columns">
            <Ranking standings latest />
            <div class="plots">
                <ShotsPlot standings />
                <AccuracyPlot />
            </div>
        </div>
        <History history latest />
    }
}

#[component]
fn LeaguePicker(
    history: Memo<Vec<Entry>>,
    league: Memo<League>,
    choose: WriteSignal<Option<League>>,
) -> impl IntoView {
    let rule_sets = Memo::new(move |_| {
        let mut rule_sets = vec![Rules::default()];
        for rules in
            history.read().iter().map(|entry| entry.league().rules).chain([league.get().rules])
        {
            if !rule_sets.contains(&rules) {
                rule_sets.push(rules);
            }
        }
        rule_sets
    });
    let option = move |(index, rules): (usize, Rules)| {
        view! {
            <option value=index prop:selected=move || league.get().rules == rules>
                {rules_name(rules)}
            </option>
        }
    };
    let choose_rules = move |event| {
        let rules = event_target_value(&event)
            .parse()
            .ok()
            .and_then(|index: usize| rule_sets.read().get(index).copied());
        choose.set(rules.map(|rules| League { rules, ..league.get() }));
    };
    view! {
        <div class="leagues">
            <Choice
                legend="Level"
                options=LEVELS.picks("Two players")
                chosen=move || league.get().level
                choose=move |level| choose.set(Some(League { level, ..league.get() }))
            />
            <label class="field">
                <span class="caption">"Rule set"</span>
                <select on:change=choose_rules>
                    {move || rule_sets.get().into_iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        </div>
    }
}

#[component]
fn Figures(standings: Memo<Standings>, league: Memo<League>) -> impl IntoView {
    let figure = move |name: &'static str, value: fn(&Standings) -> String| {
        view! { <Figure name>{move || value(&standings.read())}</Figure> }
    };
    let win_rate = |standings: &Standings| {
        let percent = (100 * standings.won + standings.played / 2).checked_div(standings.played);
        percent.map_or("–".into(), |percent| format!("{percent}%"))
    };
    view! {
        <dl class="figures">
            {figure("Games", |standings| standings.played.to_string())}
            {move || match league.get().level {
                Some(_) => {
                    vec![
                        figure("Win rate", win_rate),
                        figure("Streak", |standings| standings.streak.to_string()),
                        figure("Best streak", |standings| standings.best_streak.to_string()),
                    ]
                }
                None => {
                    vec![
                        figure(
                            "Fewest shots",
                            |standings| {
                                standings
                                    .shots_per_win
                                    .iter()
                                    .min()
                                    .map_or("–".into(), u16::to_string)
                            },
                        ),
                    ]
                }
            }}
        </dl>
    }
}
