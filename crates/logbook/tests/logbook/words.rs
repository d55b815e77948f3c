use logbook::{
    Flaw, Kept,
    words::{Computer, Standings, Table},
};
use serde_json::json;
use words::{Level, Mode};

use crate::support::{Browser, rng};

const CADET: Option<Computer> = Some(Computer { level: Level::Cadet, seat: 1 });

/// A race in which Ada, and then Bo, can each spell two long words.
fn race(computer: Option<Computer>, turns: &str, seed: u64) -> Table {
    let draws = ["AEINRST", "AEINRST", "EEEEIII", "EEEOOOO"];
    let turns = turns.split_whitespace().zip(draws);
    let turns: Vec<_> =
        turns.map(|(it, drawn)| (it, if it == "pass" { "" } else { drawn })).collect();
    let players = [("Ada", "LIZARDS"), ("Bo", "HARBOUR")];
    let game = json!({ "mode": "race", "players": players, "turns": turns });
    Table::new(serde_json::from_value(game).unwrap(), computer, seed, &mut rng(seed))
}

#[test]
fn only_a_better_play_is_noted_as_missed() {
    let mut table = race(CADET, "pass pass", 1);
    for (action, top) in [("LID", 67), ("HARBOUR", 62)] {
        let best = Some(("LIZARDS".parse().unwrap(), top));
        table.play(&action.parse().unwrap(), best, &mut rng(1)).unwrap();
    }
    let missed = [0, 1, 2, 3, 4].map(|turn| table.missed(turn).map(|&(_, top)| top));
    assert_eq!(missed, [None, None, Some(67), None, None]);
    assert_eq!(Table::read(&table.write()), Ok(table));
}

#[test]
fn a_damaged_game_is_told_from_a_newer_one() {
    let text = race(CADET, "LIZARDS", 1).write();
    for (sound, unsound, cause) in [
        (r#""seat":1"#, r#""seat":2"#, "The computer has no such seat."),
        ("Ada", &"A".repeat(25), "A name is over 24 characters."),
        (r#"["LIZARDS","#, r#"["WIZARDS","#, "Turn 1: The rack is short of the letter W."),
    ] {
        assert_eq!(Table::read(&text.replace(sound, unsound)), Err(Flaw::Damaged(cause.into())));
    }
    assert_eq!(Table::read(&text.replace(r#""version":1"#, r#""version":2"#)), Err(Flaw::Newer));
}

#[test]
fn a_race_won_short_of_100_ranks_below_those_that_passed_it() {
    let mut stalled = race(CADET, "LIZARDS", 1);
    for _ in 0..6 {
        stalled.play(&words::Action::Pass, None, &mut rng(1)).unwrap();
    }
    let history = [stalled, race(CADET, "LIZARDS HARBOUR RETAINS", 2)];
    let ranking = Standings::of(&history, Mode::Race, Some(Level::Cadet)).ranking;
    assert!(ranking.iter().eq(history.iter().rev()));
}

#[test]
fn only_unaided_wins_that_were_played_out_are_ranked_and_an_export_carries_them_all() {
    let mut logbook = Browser::new().tab();
    let won = "LIZARDS HARBOUR RETAINS";
    let (mut aided, mut resigned) = (race(CADET, won, 3), race(None, "LIZARDS", 4));
    aided.is_aided = true;
    resigned.game.resign(1);
    let lost = race(CADET, "pass HARBOUR pass RETAINS", 2);
    for mut table in [race(CADET, won, 1), lost, aided, resigned, race(CADET, "LIZARDS", 5)] {
        logbook.save(&mut table).unwrap();
    }

    let mut elsewhere = Browser::new().tab();
    assert_eq!(elsewhere.import(logbook.export().as_bytes()).unwrap().added, 4);
    let history = elsewhere.finished_games();
    let figures = |mode, level| {
        let Standings { played, won, best_word, ranking } = Standings::of(&history, mode, level);
        (played, won, ranking.len(), best_word.map(|(word, _)| word))
    };
    assert_eq!(figures(Mode::Race, Some(Level::Cadet)), (2, 1, 1, Some("LIZARDS".into())));
    assert_eq!(figures(Mode::Race, None), (1, 1, 0, Some("LIZARDS".into())));
    assert_eq!(figures(Mode::Board, None), (0, 0, 0, None));
    logbook.clear_history();
    assert_eq!((logbook.has_history(), logbook.open_games::<Table>().len()), (false, 1));
}
