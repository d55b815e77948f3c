use battleship::{Level, Preset, Rules};
use matches::{Name, Players, Seat, battleship::Battleship, words::Words};
use records::battleship::Figures;
use serde_json::{from_value, json};
use store::{Entry, League, Standings};

fn against(level: Level) -> Players<Battleship> {
    Players::solo(Name::default(), Seat(0), level)
}

fn entry(outcome: &str, shots: u16, millis: u64) -> Entry<Battleship> {
    let outcome =
        outcome.split_once(' ').map_or(json!(outcome), |(how, winner)| json!({ how: winner }));
    Entry {
        id: format!("{shots}{millis}").parse().unwrap(),
        date: 0,
        players: against(Level::Medium),
        terms: Rules::default(),
        is_ranked: true,
        outcome: from_value::<battleship::Outcome>(outcome).unwrap().into(),
        figures: Figures { shots: [shots, shots + 1], hits: [9, 9], millis },
    }
}

fn medium(history: &[Entry<Battleship>]) -> Standings<Battleship> {
    Standings::of(history, &League::new(Rules::default(), Some(Level::Medium)))
}

#[test]
fn a_game_with_hints_neither_breaks_a_streak_nor_raises_the_win_rate() {
    let hinted = |outcome| Entry { is_ranked: false, ..entry(outcome, 30, 1) };
    let win = entry("conquest home", 40, 1);
    let standings = medium(&[win.clone(), hinted("conquest away"), hinted("conquest home"), win]);
    assert_eq!((standings.played.len(), standings.won, standings.streak), (2, 2, 2));
}

#[test]
fn among_three_the_figures_are_ones_own_and_a_tie_between_the_others_is_a_loss() {
    let won_by = |winners: &[usize], here| {
        let mut players = Players::<Words>::friends([(); 3].map(|()| Name::default()));
        if let Some(here) = here {
            players.seat_here(Some(Seat(here)));
        }
        let Entry { id, date, is_ranked, mut outcome, .. } = entry("draw", 1, 1);
        outcome.winners = winners.iter().copied().map(Seat).collect();
        let figures = records::words::Figures {
            totals: vec![0; 3],
            best_words: vec![None; 3],
            turns: 1,
            reached_line: false,
        };
        Entry { id, date, players, terms: words::Mode::Board, is_ranked, outcome, figures }
    };
    assert_eq!([Some(1), None].map(|here| won_by(&[2], here).subject()), [Seat(1), Seat(2)]);
    let history = [&[0, 2][..], &[1, 2], &[1]].map(|winners| won_by(winners, Some(1)));
    let standings = Standings::of(&history, &League::of(&history[0]));
    assert_eq!((standings.won, standings.drawn, standings.lost()), (1, 1, 1));
}

#[test]
fn wins_rank_by_shots_and_then_time() {
    let history =
        [(50, 1), (40, 9), (40, 2)].map(|(shots, millis)| entry("conquest home", shots, millis));
    let standings = medium(&history);
    assert_eq!(history.map(|entry| standings.rank(entry.id)), [Some(3), Some(2), Some(1)]);
    assert!(standings.played.iter().map(|entry| entry.figures.shots[0]).eq([50, 40, 40]));
    assert_eq!(standings.ranking[0].figures.millis, 2);
}

#[test]
fn a_win_on_time_counts_for_neither_rank_nor_streak() {
    let standings = medium(
        &["conquest home", "time home", "conquest home"].map(|outcome| entry(outcome, 40, 1)),
    );
    assert_eq!(
        (standings.played.len(), standings.won, standings.streak, standings.ranking.len()),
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
        Entry { terms: timed, ..win.clone() },
        Entry { terms: Preset::Quick.rules(), ..win.clone() },
        Entry { players: against(Level::Hard), ..win },
    ];
    assert_eq!(medium(&history).played.len(), 1);
}

#[test]
fn between_friends_either_side_ranks_but_not_by_resignation() {
    let players = Players::friends(vec![Name::default(); 2]);
    let history = ["conquest away", "resignation home"]
        .map(|outcome| Entry { players: players.clone(), ..entry(outcome, 40, 1) });
    let ranking = Standings::of(&history, &League::of(&history[0])).ranking;
    assert!(ranking.iter().map(Entry::ranked_winner).eq([Some(Seat(1))]));
}
