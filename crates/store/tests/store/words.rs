use std::time::Duration;

use matches::{
    Game, Name, Players, Record, Seat,
    words::{Action, Words},
};
use serde_json::json;
use store::{COLLECTIONS, Flaw, League, SavedMatch, Standings};
use words::{Level, Mode};

use crate::support::{Browser, rng};

const CADET: Option<Level> = Some(Level::Cadet);

/// A race in which Ada, and then the other player, can each spell two long words.
fn race(level: Option<Level>, turns: &str, seed: u64) -> SavedMatch<Words> {
    let draws = ["AEINRST", "AEINRST", "EEEEIII", "EEEOOOO"];
    let turns = turns.split_whitespace().zip(draws);
    let turns: Vec<_> =
        turns.map(|(action, drawn)| (action, if action == "pass" { "" } else { drawn })).collect();
    let game =
        json!({ "mode": "race", "players": [("", "LIZARDS"), ("", "HARBOUR")], "turns": turns });
    let mut words = Words {
        game: serde_json::from_value(game).unwrap(),
        missed: Vec::new(),
        is_forfeit: false,
    };
    words.game.return_played_tiles();
    let [ada, bo] = ["Ada", "Bo"].map(Name::clipped);
    let players = match level {
        Some(level) => Players::solo(ada, Seat(0), level),
        None => Players::friends([ada, bo]),
    };
    SavedMatch::new(Record::new(words, players), seed, &mut rng(seed))
}

fn play(saved: &mut SavedMatch<Words>, action: Action) {
    let game = &mut saved.record.game;
    game.apply(game.to_act()[0], action, Duration::ZERO, &mut rng(1)).unwrap();
}

#[test]
fn only_a_better_play_is_noted_as_missed() {
    let mut saved = race(CADET, "pass pass", 1);
    for (action, top) in [("LID", 67), ("HARBOUR", 62)] {
        let best = Some(("LIZARDS".parse().unwrap(), top));
        play(&mut saved, Action { action: action.parse().unwrap(), best });
    }
    let missed = saved.record.game.missed.iter().map(|best| best.as_ref().map(|&(_, top)| top));
    assert!(missed.eq([None, None, Some(67), None]));
    assert_eq!(SavedMatch::read(&saved.write()), Ok(saved));
}

#[test]
fn a_damaged_game_is_told_from_a_newer_one() {
    let (text, read) = (race(CADET, "LIZARDS", 1).write(), SavedMatch::<Words>::read);
    for (sound, unsound) in [
        (r#""seat":1"#, r#""seat":2"#),
        ("Ada", &"A".repeat(25)),
        (r#"["LIZARDS","#, r#"["WIZARDS","#),
    ] {
        assert_eq!(read(&text.replace(sound, unsound)), Err(Flaw::Altered));
    }
    assert_eq!(read(&text.replace(r#""version":1"#, r#""version":2"#)), Err(Flaw::Newer));
}

#[test]
fn a_race_won_short_of_100_ranks_below_those_that_passed_it() {
    let (mut store, mut stalled) = (Browser::new().tab(), race(CADET, "LIZARDS", 1));
    for _ in 0..6 {
        play(&mut stalled, words::Action::Pass.into());
    }
    for mut saved in [stalled, race(CADET, "LIZARDS HARBOUR RETAINS", 2)] {
        store.save(&mut saved).unwrap();
    }
    let history = store.history::<Words>();
    let ranking = Standings::of(&history, &League::new(Mode::Race, CADET)).ranking;
    assert!(ranking.len() == 2 && ranking.iter().eq(history.iter().rev()));
}

#[test]
fn only_unaided_wins_that_were_played_out_are_ranked_and_an_export_carries_them_all() {
    let mut store = Browser::new().tab();
    let won = "LIZARDS HARBOUR RETAINS";
    let (mut aided, mut resigned) = (race(CADET, won, 3), race(None, "LIZARDS", 4));
    aided.record.is_aided = true;
    resigned.record.game.game.resign(1);
    let lost = race(CADET, "pass HARBOUR pass RETAINS", 2);
    for mut saved in [race(CADET, won, 1), lost, aided, resigned, race(CADET, "LIZARDS", 5)] {
        store.save(&mut saved).unwrap();
    }

    let mut elsewhere = Browser::new().tab();
    assert_eq!(elsewhere.import(COLLECTIONS, &store.export(COLLECTIONS)).unwrap().added, 5);
    let history = elsewhere.history::<Words>();
    let figures = |mode, level| {
        let Standings { played, won, ranking, .. } =
            Standings::of(&history, &League::new(mode, level));
        let best_word = played.first().and_then(|entry| entry.figures.best_words[0].clone());
        (played.len(), won, ranking.len(), best_word.map(|(word, _)| word))
    };
    assert_eq!(figures(Mode::Race, CADET), (2, 1, 1, Some("LIZARDS".into())));
    assert_eq!(figures(Mode::Race, None), (1, 1, 0, Some("LIZARDS".into())));
    assert_eq!(figures(Mode::Board, None), (0, 0, 0, None));
    assert!(store.has_history(COLLECTIONS));
    store.clear_history(COLLECTIONS);
    assert_eq!((store.has_history(COLLECTIONS), store.unfinished::<Words>().len()), (false, 1));
}
