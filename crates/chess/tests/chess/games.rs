use chess::{
    Color::{self, Black, White},
    Game, MoveError, Outcome, Position, Role,
};

use crate::support::{START, game};

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8";

#[test]
fn the_rules_end_a_game_unasked() {
    for (fen, moves, outcome) in [
        (START, "f3 e5 g4 Qh4", Some(Outcome::Checkmate(Black))),
        ("7k/8/8/8/8/8/8/K5Q1 w", "Qg6", Some(Outcome::Stalemate)),
        (START, SHUFFLE, Some(Outcome::Repetition)),
        // An en passant square that nothing can take on does not make a position different.
        (START, "e4 Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8 Ng1", Some(Outcome::Repetition)),
        ("4k3/8/8/8/3p4/8/4P3/4K3 w", "e4 Kd8 Kd1 Ke8 Ke1 Kd8 Kd1 Ke8 Ke1", None),
        ("4k3/8/8/8/8/8/8/4K2R w K", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8", None),
        ("7k/8/6K1/8/8/8/8/R7 w - - 98 80", "Ra2", None),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2", Some(Outcome::FiftyMoves)),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra8", Some(Outcome::Checkmate(White))),
        ("7k/8/8/8/8/8/r7/KN6 w", "Kxa2", Some(Outcome::InsufficientMaterial)),
        ("6bk/8/8/8/8/8/8/KB6 w", "", Some(Outcome::InsufficientMaterial)),
        ("5b1k/8/8/8/8/8/8/KB6 w", "", None),
        ("6nk/8/8/8/8/8/8/KN6 w", "", None),
        ("7k/8/8/8/8/8/8/KNN5 w", "", None),
    ] {
        assert_eq!(game(fen, moves).outcome(), outcome, "{fen}: {moves}");
    }
}

#[test]
fn running_out_of_time_loses_only_if_a_mate_is_possible() {
    for (fen, outcome) in [
        (START, Outcome::Time(Black)),
        ("7k/8/8/8/8/8/8/KQ6 w", Outcome::TimeAndNoMaterial),
        ("6nk/8/8/8/8/8/8/KQ6 w", Outcome::TimeAndNoMaterial),
        ("6nk/8/8/8/8/8/P7/K7 w", Outcome::Time(Black)),
        ("6bk/8/8/8/8/8/8/KR6 w", Outcome::TimeAndNoMaterial),
    ] {
        let mut game = game(fen, "");
        game.flag(White);
        assert_eq!(game.outcome(), Some(outcome), "{fen}");
    }
}

#[test]
fn the_first_outcome_stands_until_a_move_is_taken_back() -> Result<(), MoveError> {
    let mut game = game(START, "e4");
    game.resign(Black);
    game.agree_draw();
    assert_eq!(game.outcome().map(Outcome::result), Some("1-0"));
    assert_eq!(game.play(game.position().read_move("e5")?), Err(MoveError::GameOver));
    assert!(game.undo().is_some() && game.undo().is_none());
    assert_eq!(game, Game::default());
    game.agree_draw();
    assert_eq!(game.outcome().map(Outcome::result), Some("1/2-1/2"));
    Ok(())
}

#[test]
fn a_replay_may_pass_an_unclaimed_draw() -> Result<(), MoveError> {
    let start = Position::default();
    let moves = [game(START, SHUFFLE).moves(), &[start.read_move("e4")?]].concat();
    assert_eq!(Game::replay(start.clone(), &moves)?.outcome(), None);
    assert_eq!(Game::replay(start.clone(), &moves[..8])?.outcome(), Some(Outcome::Repetition));
    assert!(matches!(Game::replay(start, &moves[1..]), Err(MoveError::NoPiece(White, _))));
    Ok(())
}

#[test]
fn captures_are_listed_up_to_any_move() {
    let game = game(START, "e4 Nf6 e5 d5 exd6 Qxd6 Qf3 Qd5 Qxd5 Nxd5");
    assert_eq!(game.captured_by(White, 4), []);
    assert_eq!(game.captured_by(White, 5), [Role::Pawn]);
    assert_eq!(game.captured_by(Black, 99), [Role::Pawn, Role::Queen]);
}

#[test]
fn what_is_stored_keeps_its_spelling() -> serde_json::Result<()> {
    let stored = (Outcome::Time(White), Outcome::FiftyMoves, chess::Level::Ensign);
    assert_eq!(serde_json::to_string(&stored)?, r#"[{"time":"white"},"fiftymoves","ensign"]"#);
    Ok(())
}

#[test]
fn a_position_is_dead_once_nothing_can_pass_the_pawns() {
    let wall = |rest: &str| rest.replace('#', "p1p1p1p1/P1P1P1P1");
    for (fen, is_dead) in [
        ("4k3/8/8/#/8/8/4K3 w", true),
        // Each bishop is on the colour of its own pawns.
        ("2k2b2/8/8/#/8/8/4KB2 w", true),
        ("4k3/8/8/#/8/8/2B1K3 w", false),
        ("4k3/8/8/#/8/8/4KN2 w", false),
        ("4k3/8/8/#/8/P7/4K3 w", false),
        ("4k3/8/4K3/#/8/8/8 w", false),
        ("4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w", false),
    ] {
        let outcome = game(&wall(fen), "").outcome();
        assert_eq!(outcome, is_dead.then_some(Outcome::DeadPosition), "{fen}");
    }
}

#[test]
fn nobody_loses_to_a_side_that_could_not_mate() {
    for (fen, is_lost) in [
        ("4k3/8/8/8/8/8/8/R3K3 w", false),
        // White's only move takes the last of Black's force.
        ("7k/8/8/8/8/8/P5q1/7K w", false),
        ("7k/8/8/8/8/8/P3q3/7K w", true),
    ] {
        for (end, loss) in [
            (Game::resign as fn(&mut Game, Color), Outcome::Resignation(Black)),
            (Game::flag, Outcome::Time(Black)),
        ] {
            let mut game = game(fen, "");
            end(&mut game, White);
            assert_eq!(
                game.outcome().filter(|outcome| outcome.winner().is_some()),
                is_lost.then_some(loss),
                "{fen}"
            );
            assert!(game.outcome().is_some());
        }
    }
}
