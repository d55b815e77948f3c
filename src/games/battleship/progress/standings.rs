//! Battleship on the leaderboard.

use std::time::Duration;

use battleship::Rules;
use leptos::prelude::*;
use matches::{Reason, Seat, battleship::Battleship};
use store::{Entry, League, Settings, Standings};

use crate::{
    games::battleship::text::rules_name,
    play::{Listed, plain_result},
    ui::{Binding, text::clock},
};

impl Listed for Battleship {
    const WIN_COLUMNS: [&str; 2] = ["Shots", "Time"];
    const DETAIL_COLUMNS: &[&str] = &["Shots", "Hits", "Time"];
    const NO_WINS: [&str; 3] = ["No wins here yet. ", "Win a battle", " to take first place."];
    const START: &str = "/";
    const REVIEW: &str = "/review";
    const UNRANKED: &str = "with hints";

    fn first_league(settings: &Settings) -> League<Self> {
        League::new(settings.rules, Some(settings.level))
    }

    fn figures(standings: &Standings<Self>, is_solo: bool) -> Vec<(&'static str, String)> {
        let played = standings.played.len();
        let games = ("Games", played.to_string());
        if !is_solo {
            let fewest = standings.ranking.first().and_then(ranked_shots);
            return vec![
                games,
                ("Fewest shots", fewest.map_or("–".into(), |shots| shots.to_string())),
            ];
        }
        let percent = (100 * standings.won + played / 2).checked_div(played);
        vec![
            games,
            ("Won", percent.map_or("–".into(), |percent| format!("{percent}%"))),
            ("Wins in a row", standings.streak.to_string()),
            ("Most in a row", standings.best_streak.to_string()),
        ]
    }

    fn win(entry: &Entry<Self>, winner: Seat) -> [String; 2] {
        [entry.figures.shots[winner.0].to_string(), time(entry)]
    }

    fn details(entry: &Entry<Self>) -> Vec<String> {
        let (own, hits) = (entry.home(), entry.figures.hits);
        let (shots, home, away) =
            (entry.figures.shots[entry.subject().0], hits[own.0], hits[own.other().0]);
        vec![shots.to_string(), format!("{home}–{away}"), time(entry)]
    }

    fn result(entry: &Entry<Self>) -> String {
        let (result, winner) = (plain_result(entry), entry.outcome.winner());
        match (entry.outcome.reason, entry.players.you()) {
            (Reason::Time, _) if winner.is_some() => result + " on time",
            (Reason::Resignation, None) => result + " by resignation",
            (Reason::Resignation, you) if winner != you => "Resigned".into(),
            _ => result,
        }
    }

    fn terms_field(rules: Binding<Rules>, history: Memo<Vec<Entry<Self>>>) -> AnyView {
        let rule_sets = Memo::new(move |_| {
            let mut rule_sets = vec![Rules::default()];
            for rules in
                history.read().iter().map(|entry| League::of(entry).terms).chain([rules.get()])
            {
                if !rule_sets.contains(&rules) {
                    rule_sets.push(rules);
                }
            }
            rule_sets
        });
        let option = move |(index, own): (usize, Rules)| {
            view! {
                <option value=index prop:selected=move || rules.get() == own>
                    {rules_name(own)}
                </option>
            }
        };
        let choose = move |event| {
            if let Ok(index) = event_target_value(&event).parse::<usize>() {
                rules.set(rule_sets.get()[index]);
            }
        };
        view! {
            <label class="field">
                <span class="caption">"Board and rules"</span>
                <select on:change=choose>
                    {move || rule_sets.get().into_iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        }
        .into_any()
    }
}

/// The shots that the ranked winner took.
pub(super) fn ranked_shots(entry: &Entry<Battleship>) -> Option<u16> {
    entry.ranked_winner().map(|winner| entry.figures.shots[winner.0])
}

fn time(entry: &Entry<Battleship>) -> String {
    clock(Duration::from_millis(entry.figures.millis))
}
