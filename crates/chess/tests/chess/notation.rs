use chess::{Move, MoveError};

use crate::support::{BUSY, START, position};

const PROMOTING: &str = "3r3k/4P3/8/8/8/8/8/4K3 w";
const PAWN_OR_BISHOP: &str = "4k3/8/8/8/8/2n5/1P1B4/4K3 w";
const THREE_QUEENS: &str = "1k6/8/8/8/4Q2Q/8/8/K6Q w";

#[test]
fn a_move_is_read_as_people_type_it() {
    for (fen, texts, uci) in [
        (START, &["e4", "E4", "e2e4", "E2-E4", "e2 e4", "Pe4", "1.e4", "1. e4!?"][..], "e2e4"),
        (START, &["b4", "B4", "b2b4", "B2B4", "B2b4"], "b2b4"),
        (START, &["Nc3", "nc3", "NC3", "b1c3", "B1C3", "Nb1-c3", "♘c3", "Nbc3", "N1c3"], "b1c3"),
        (BUSY, &["O-O", "0-0", "o-o", "OO", "O–O", "e1g1", "e1h1", "Ke1-g1"], "e1g1"),
        (BUSY, &["O-O-O", "0-0-0+", "e1c1"], "e1c1"),
        (BUSY, &["Bxa6", "bxa6", "ba6", "B:a6", "♗×a6"], "e2a6"),
        (BUSY, &["dxe6", "de6", "d5xe6"], "d5e6"),
        (PAWN_OR_BISHOP, &["bxc3"], "b2c3"),
        (PAWN_OR_BISHOP, &["Bxc3", "BXC3"], "d2c3"),
        (PROMOTING, &["e8=Q+", "e8Q", "e7e8q", "e8(Q)", "e8/♕"], "e7e8q"),
        (PROMOTING, &["exd8=B", "e7d8b"], "e7d8b"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", &["exd6", "exd6 e.p.", "exd6ep"], "e5d6"),
    ] {
        for text in texts {
            let read = position(fen).read_move(text).map(|mv| mv.to_string());
            assert_eq!(read.as_deref(), Ok(uci), "{text}");
        }
    }
}

#[test]
fn an_illegal_move_is_explained() {
    for (fen, text, explanation) in [
        (START, "", "That is not a move."),
        (START, "héllo", "That is not a move."),
        (START, "e9", "That is not a move."),
        (START, "e5", "No pawn can reach e5."),
        (START, "exd3", "No pawn can reach d3."),
        (START, "Qh5", "No queen can reach h5."),
        (START, "Rg1-f3", "No rook can reach f3."),
        (START, "e7e5", "White has no piece on e7."),
        (START, "a1a4", "The rook on a1 cannot reach a4."),
        (START, "Nd2", "White's own pawn is on d2."),
        (START, "e4=Q", "Only a pawn that reaches the last rank"),
        (START, "O-O", "Castling needs the squares between"),
        ("4k3/8/8/8/8/8/8/4K2R w", "O-O", "Castling needs a king and a rook that"),
        ("4k3/8/8/8/8/8/8/3K3R w", "O-O", "Castling needs a king and a rook that"),
        ("4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "The king cannot castle out of, through"),
        ("4k3/4r3/8/8/8/8/4N3/4K3 w", "Nc3", "That would leave the king in check."),
        ("4k3/8/8/8/8/2n5/1P6/4K3 w", "Bxc3", "No bishop can reach c3."),
        (PROMOTING, "exd8", "Say what the pawn becomes: add Q, R, B or N, as in exd8=Q."),
        (PROMOTING, "e8=K", "Say what the pawn becomes"),
        ("4k3/8/8/8/8/8/8/1N2KN2 w", "Nd2", "That could be Nbd2 or Nfd2."),
    ] {
        let error = position(fen).read_move(text).expect_err(text).to_string();
        assert!(error.starts_with(explanation), "{text}: {error}");
    }
}

#[test]
fn a_move_is_written_in_san_and_in_words() -> Result<(), MoveError> {
    for (fen, san, words) in [
        (START, "Nf3", "knight to f3"),
        (BUSY, "O-O", "castles kingside"),
        (BUSY, "O-O-O", "castles queenside"),
        (BUSY, "Nxf7", "knight takes pawn on f7"),
        (PROMOTING, "exd8=R+", "pawn takes rook on d8, promotes to rook, check"),
        (THREE_QUEENS, "Qee1", "queen from e4 to e1"),
        (THREE_QUEENS, "Q1e1", "queen from h1 to e1"),
        (THREE_QUEENS, "Qh4e1", "queen from h4 to e1"),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", "pawn takes pawn en passant on d6"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w", "Ra8#", "rook to a8, checkmate"),
        ("4k3/4r3/8/8/8/8/4N3/1N2K3 w", "Nc3", "knight to c3"),
    ] {
        let position = position(fen);
        let mv = position.read_move(san)?;
        assert_eq!([position.san(mv), position.describe(mv)], [san, words]);
        let backwards = Move { from: mv.to, to: mv.from, promotion: None };
        assert_eq!(position.san(backwards), backwards.to_string());
    }
    Ok(())
}

#[test]
fn a_move_may_be_typed_in_characters_that_look_the_same() -> Result<(), MoveError> {
    // A pawn and a bishop can take on d4, and a king and a knight can go to e2.
    let crossroads = position("4k3/8/8/8/3p4/2P5/5B2/4K1NR w K - 0 1");
    for (text, meant) in [
        ("с4", "c4"),
        ("С4", "c4"),
        ("схd4", "cxd4"),
        ("Вхd4", "Bxd4"),
        ("Νf3", "Nf3"),
        ("Ｎｆ３", "Nf3"),
        ("Сxd4", "Bxd4"),
        ("Ке2", "Ne2"),
        ("Кре2", "Ke2"),
        ("Кd2", "Kd2"),
    ] {
        assert_eq!(crossroads.san(crossroads.read_move(text)?), meant, "{text}");
    }
    Ok(())
}
