use std::time::Duration;

use chess::{Color, Level, Position};
use matches::{
    Ending, Game, Name, Players, Record, Seat,
    chess::{Chess, Control, Tags},
};
use store::{COLLECTIONS, League, SaveConflict, SavedMatch, Standings};

use crate::support::{Browser, rng};

const FOOLS_MATE: &str = "f3 e5 g4 Qh4";
const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7";

fn game(color: Color, moves: &str, seed: u64) -> SavedMatch<Chess> {
    let players = Players::solo(Name::clipped("Zoë"), color.into(), Level::default());
    let chess = Chess::new(Position::default(), Some(Control { minutes: 3, increment: 2 }));
    let mut saved = SavedMatch::new(Record::new(chess, players), seed, &mut rng(seed));
    play(&mut saved, moves);
    saved
}

fn play(saved: &mut SavedMatch<Chess>, moves: &str) {
    let Record { game: Chess { game, .. }, clock, .. } = &mut saved.record;
    for text in moves.split_whitespace() {
        clock.charge(game.position().turn().into(), Duration::from_secs(5));
        game.play(game.position().read_move(text).unwrap()).unwrap();
    }
}

#[test]
fn every_ending_is_read_back_and_a_false_one_is_refused() {
    let endings = [Ending::Resignation(Seat(1)), Ending::Agreement, Ending::Time(Seat(0))];
    for ending in endings.map(Some).into_iter().chain([None]) {
        let mut saved = game(Color::White, "e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=N Be7 Nf3 O-O", 1);
        if let Some(ending) = ending {
            saved.record.game.end(ending, Duration::ZERO).unwrap();
        }
        assert_eq!(SavedMatch::read(&saved.write()), Ok(saved));
    }
    let mate = game(Color::Black, FOOLS_MATE, 1).write();
    assert!(SavedMatch::<Chess>::read(&mate.replace(" d8h4", "")).is_err());
    assert!(SavedMatch::<Chess>::read(&mate.replace("g2g4", "g2g5")).is_err());
}

#[test]
fn a_tab_that_is_behind_takes_up_the_newer_game() {
    let (browser, mut here) = (Browser::new(), game(Color::White, "", 1));
    browser.tab().save(&mut here).unwrap();
    let mut there = here.clone();
    play(&mut there, "d4");
    browser.tab().save(&mut there).unwrap();
    play(&mut here, "e4");
    assert_eq!(browser.tab().save(&mut here), Err(SaveConflict(Box::new(there))));
}

#[test]
fn only_unaided_games_are_ranked_and_an_export_carries_them_all() {
    let mut store = Browser::new().tab();
    let mut aided = game(Color::Black, FOOLS_MATE, 4);
    aided.record.is_aided = true;
    let mut imported = game(Color::Black, FOOLS_MATE, 5);
    imported.record.game.imported = Some(Tags(vec![("Black".into(), "Fool".into())]));
    for mut saved in [
        game(Color::White, SCHOLARS_MATE, 1),
        game(Color::Black, FOOLS_MATE, 2),
        game(Color::White, FOOLS_MATE, 3),
        aided,
        imported,
    ] {
        store.save(&mut saved).unwrap();
    }

    let mut elsewhere = Browser::new().tab();
    assert_eq!(elsewhere.import(COLLECTIONS, &store.export(COLLECTIONS)).unwrap().added, 5);
    let standings =
        Standings::<Chess>::of(&elsewhere.history(), &League::new(None, Some(Level::default())));
    assert_eq!((standings.won, standings.drawn, standings.lost()), (2, 0, 1));
    assert!(standings.ranking.iter().map(|entry| entry.figures.moves).eq([2, 4]));
    store.clear_history(COLLECTIONS);
    assert_eq!((store.history::<Chess>().len(), store.unfinished::<Chess>().len()), (0, 1));
}

#[test]
fn a_stored_result_stands_though_today_the_position_would_be_drawn() {
    let locked = "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1";
    for (fen, outcome, winner) in [
        (locked, r#"{"time":"black"}"#, Some(Some(Seat(1)))),
        (locked, "null", None),
        ("4k3/8/8/8/8/8/8/R3K3 w - - 0 1", r#"{"resignation":"black"}"#, Some(Some(Seat(1)))),
    ] {
        let text = format!(
            r#"{{"version":1,"id":"ab","date":1,"players":{{"friends":["",""]}},"fen":"{fen}","moves":"","outcome":{outcome}}}"#
        );
        let game = SavedMatch::<Chess>::read(&text).unwrap().record.game;
        assert_eq!(game.outcome().map(|outcome| outcome.winner()), winner, "{outcome}");
    }
}

#[test]
fn an_import_keeps_both_copies_of_a_game_that_went_two_ways() {
    let [mut here, mut there] = ["e4 e5 Nf3", "e4 c5"].map(|moves| {
        let mut store = Browser::new().tab();
        store.save(&mut game(Color::White, moves, 1)).unwrap();
        store
    });
    let file = there.export(COLLECTIONS);
    assert_eq!([(); 2].map(|()| here.import(COLLECTIONS, &file).unwrap().added), [1, 0]);
    assert_eq!(here.unfinished::<Chess>().len(), 2);
}
