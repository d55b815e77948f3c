use chess::{Color, FenError, Position, Square};

use crate::support::{BUSY, START, game, position};

#[test]
fn a_fen_is_read_as_people_write_it() {
    for (written, meant) in [
        (START, START),
        ("4k3/8/8/8/8/8/8/4K2R", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"),
        (" 4k3/8/8/8/8/8/8/4K2R/  B K – \r\n", "4k3/8/8/8/8/8/8/4K2R b K - 0 1"),
        ("4k3/8/8/8/8/8/8/4K2R w KQkq - 7", "4k3/8/8/8/8/8/8/4K2R w K - 7 1"),
        ("4k3/8/8/8/8/8/8/4K2R w H - 130 0", "4k3/8/8/8/8/8/8/4K2R w K - 130 1"),
        ("4k3/8/8/8/8/8/8/4K2R w - - bm Rh7; id \"1\";", "4k3/8/8/8/8/8/8/4K2R w - - 0 1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 1"),
        ("4k3/8/8/3pB3/8/8/8/4K3 w - d6", "4k3/8/8/3pB3/8/8/8/4K3 w - - 0 1"),
        ("4k3/8/8/K2pP2r/8/8/8/8 w - d6", "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1"),
    ] {
        assert_eq!(position(written).to_string(), meant);
    }
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (fen, cause) in [
        ("", FenError::Ranks),
        ("4k3/8/8/8/8/8/7/4K3", FenError::RankLength(2)),
        ("4k3p/8/8/8/8/8/8/4K3", FenError::RankLength(8)),
        ("4k3/8/8/8/8/8/8/4K2T", FenError::Piece('T')),
        ("4k3/8/8/8/8/8/8/4K3 x", FenError::Turn),
        ("4k3/8/8/8/8/8/8/4K3 w Z", FenError::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e6", FenError::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", FenError::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenError::Counters),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 2", FenError::Counters),
        ("8/8/8/8/8/8/8/4K3", FenError::Kings(Color::Black)),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3", FenError::TooManyPieces(Color::White)),
        ("4k3/8/8/8/8/8/8/4K2P", FenError::PawnOnBackRank),
        ("8/8/8/8/8/8/4k3/4K3", FenError::KingsTouch),
        ("4k3/8/8/8/8/8/4R3/4K3 w", FenError::CheckOutOfTurn(Color::Black)),
        ("4k3/8/3N1N2/8/8/8/4R3/4K3 b", FenError::TooManyChecks),
    ] {
        assert_eq!(fen.parse::<Position>(), Err(cause), "{fen}");
    }
}

#[test]
fn moves_are_counted_as_every_other_program_counts_them() {
    for (fen, depth, count) in [(START, 0, 1), (START, 4, 197_281), (BUSY, 3, 97_862)] {
        assert_eq!(position(fen).perft(depth), count);
    }
}

#[test]
fn a_position_answers_for_its_squares_and_sides() {
    let game = game(START, "e4 d5 exd5 Nf6 Bb5+");
    let now = game.position();
    assert_eq!((now.turn(), now.move_number()), (Color::Black, 3));
    assert_eq!(now.checked_king(), Square::new(4, 7));
    assert_eq!(Color::BOTH.map(|color| now.material(color)), [39, 38]);
    assert_eq!("E8".parse().ok(), Square::new(4, 7));
    assert!("e9".parse::<Square>().is_err() && Square::new(8, 0).is_none());
}
