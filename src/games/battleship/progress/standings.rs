//! Battleship on the leaderboard.

use std::time::Duration;

use battleship::Rules;
use leptos::prelude::*;
use matches::{Reason, Seat, battleship::Battleship};
use store::{Entry, League, Settings, Standings};

use crate::{
    games::battleship::text::rules_name,
    play::{Called, Listed, plain_result},
    text::clock,
    ui::{Binding, href},
};

impl Listed for Battleship {
    const REVIEW: &str = "/review";

    fn win_columns() -> [&'static str; 2] {
        [t!(progress_column_shots), t!(progress_column_time)]
    }

    fn detail_columns() -> Vec<&'static str> {
        vec![t!(progress_column_shots), t!(progress_column_hits), t!(progress_column_time)]
    }

    fn no_wins() -> String {
        t!(progress_no_wins_html, link = href("/"))
    }

    fn unranked() -> &'static str {
        t!(progress_unranked)
    }

    fn first_league(settings: &Settings) -> League<Self> {
        League::new(settings.rules, Some(settings.level))
    }

    fn figures(standings: &Standings<Self>, is_solo: bool) -> Vec<(&'static str, String)> {
        let played = standings.played.len();
        let games = (t!(progress_games), played.to_string());
        if !is_solo {
            let fewest = standings.ranking.first().and_then(ranked_shots);
            return vec![
                games,
                (t!(progress_fewest_shots), fewest.map_or("–".into(), |shots| shots.to_string())),
            ];
        }
        let percent = (100 * standings.won + played / 2).checked_div(played);
        vec![
            games,
            (t!(progress_won), percent.map_or("–".into(), |number| t!(percent, number))),
            (t!(progress_streak), standings.streak.to_string()),
            (t!(progress_best_streak), standings.best_streak.to_string()),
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
        let Some(winner) = entry.outcome.winner() else { return plain_result(entry) };
        match (entry.outcome.reason, entry.players.you()) {
            (Reason::Time, Some(you)) if you != winner => t!(progress_lost_on_time).into(),
            (Reason::Time, _) => t!(progress_won_on_time, who = entry.players.who(winner)),
            (Reason::Resignation, None) => {
                t!(progress_won_by_resignation, name = entry.players.called(winner))
            }
            (Reason::Resignation, Some(you)) if you != winner => t!(progress_resigned).into(),
            _ => plain_result(entry),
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
                <span class="caption">{t!(progress_rules_field)}</span>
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
