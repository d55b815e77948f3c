use chess::{
    Color::{Black, White},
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
