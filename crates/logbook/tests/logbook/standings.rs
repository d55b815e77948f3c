use battleship::{Level, Preset, Rules};
use logbook::{Entry, League, Name, Players, Seating, Standings};
use serde_json::{from_value, json};

fn entry(outcome: &str, shots: u16, millis: u64) -> Entry {
    let outcome =
        outcome.split_once(' ').map_or(json!(outcome), |(how, winner)| json!({ how: winner }));
    Entry {
        id: format!("{shots}{millis}").try_into().unwrap(),
        date: 0,
        players: Players::Solo { name: Name::default(), level: Level::Medium },
        rules: Rules::default(),
 hinted: false,
        tally: from_value(json!({ "outcome": outcome, "shots": [shots, shots + 1], "hits": [9, 9], "millis": millis })).unwrap(),
    }
}

fn medium(history: &[Entry]) -> Standings {
    Standings::of(history, League::new(Rules::default(), Some(Level::Medium)))
}

#[test]
fn wins_rank_by_shots_and_then_time() {
    let history =
        [(50, 1), (40, 9), (40, 2)].map(|(shots, millis)| entry("conquest home", shots, millis));
    let standings = medium(&history);
    assert_eq!(history.map(|entry| standings.rank(entry.id)), [Some(3), Some(2), Some(1)]);
    assert_eq!(standings.shots_per_win, [50, 40, 40]);
    assert_eq!(standings.ranking[0].tally.time().as_millis(), 2);
}

#[test]
fn a_win_on_time_counts_for_neither_rank_nor_streak() {
    let standings = medium(
        &["conquest home", "time home", "conquest home"].map(|outcome| entry(outcome, 40, 1)),
    );
    assert_eq!(
        (standings.played, standings.won, standings.streak, standings.ranking.len()),
        (3, 3, 2, 2)
    );
}

#[test]
fn anything_but_a_win_ends_the_streak() {
    for ending in ["conquest away", "resignation away", "time away", "draw"] {
        let standings = medium(
            &["conquest home", "conquest home", ending, "conquest home"]
                .map(|outcome| entry(outcome, 40, 1)),
        );
        assert_eq!(
            (standings.streak, standings.best_streak, standings.ranking.len()),
            (1, 2, 3),
            "{ending}"
        );
    }
}

#[test]
fn each_level_and_rule_set_has_its_own_league_on_any_clock() {
    let win = entry("conquest home", 40, 1);
    let timed = from_value(json!({ "clock": { "shared": 3 } })).unwrap();
    let history = [
        Entry { rules: timed, ..win.clone() },
        Entry { rules: Preset::Quick.rules(), ..win.clone() },
        Entry { players: Players::Solo { name: Name::default(), level: Level::Hard }, ..win },
    ];
    assert_eq!(medium(&history).played, 1);
}

#[test]
fn between_friends_either_side_ranks_but_not_by_resignation() {
    let players = Players::Friends { names: Default::default(), seating: Seating::Together };
    let history = ["conquest away", "resignation home"]
        .map(|outcome| Entry { players: players.clone(), ..entry(outcome, 40, 1) });
    assert_eq!(Standings::of(&history, history[0].league()).shots_per_win, [41]);
}
