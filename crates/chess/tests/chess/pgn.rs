use chess::pgn::{self, PgnError, Record};

use crate::support::{START, game};

const ITALIAN: &str = "e4 e5 Nf3 Nc6 Bc4 Bc5 O-O";

#[test]
fn movetext_is_read_as_people_save_it() -> Result<(), PgnError> {
    for text in [
        "1.e4 e5 2.Nf3 Nc6 3.Bc4 Bc5 4.0-0",
        "e4 e5 Nf3 Nc6 Bc4 Bc5 0-0 *",
        "1. e4 1. ... e5 2. Nf3N Nc6∞ 3. Bc4± Bc5!N 4. O-O",
        "\u{feff}[Event \"?\"]\r\n\r\n1. e4 1... e5 2. Nf3 2. ... Nc6 3 Bc4 3…Bc5 4. O-O 1-0\r\n\u{1a}",
        "{A (note} 1. e4$1 e5!? $14 2. Nf3{[%clk 0:01]}Nc6 +- 3. Bc4 N Bc5 ; 4. d3\r4. O-O",
        "% exported\n1. e4 (1. d4 {)} d5 (1... -- *) 2. c4) e5 2. ♘f3 Nb8-c6 3. f1c4 Bc5 4. O-O ½-½",
    ] {
        let games: Vec<_> = pgn::read(text.as_bytes())?.into_iter().map(|it| it.game).collect();
        assert_eq!(games, [game(START, ITALIAN)], "{text}");
    }
    Ok(())
}

#[test]
fn a_tag_is_read_in_any_usual_encoding() -> Result<(), PgnError> {
    let text = r#"[White "Réti \"R\" "x" \\"] 1. Nf3"#;
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(bytes).collect()
    };
    let latin1 = text.chars().filter_map(|letter| u8::try_from(letter).ok()).collect();
    let files: [Vec<u8>; 4] =
        [text.into(), latin1, utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for bytes in files {
        assert_eq!(pgn::read(&bytes)?[0].tag("white"), Some(r#"Réti "R" "x" \"#));
    }
    Ok(())
}

#[test]
fn games_end_at_a_result_or_at_the_next_tags() -> Result<(), PgnError> {
    let records = pgn::read(br#"1. e4 0-1 1. d4 d5 [Event "a"] [Event "b"] 1. c4 * {The end}"#)?;
    let lengths: Vec<_> = records.iter().map(|record| record.game.moves().len()).collect();
    assert_eq!(lengths, [1, 2, 0, 1]);
    assert_eq!((records[0].tag("Result"), records[0].game.outcome()), (Some("0-1"), None));
    Ok(())
}

#[test]
fn a_game_also_ends_where_the_numbers_start_again() -> Result<(), PgnError> {
    let lengths = pgn::read_into(b"1. e4 e5\n\n1.d4 d5 2. c4", |record| record.game.moves().len())?;
    assert_eq!(lengths, [2, 3]);
    Ok(())
}

#[test]
fn a_bad_file_is_refused_with_the_game_and_the_cause() {
    let nested = |depth| format!("1. e4 {}{}", "(".repeat(depth), ")".repeat(depth));
    assert!(pgn::read(nested(100).as_bytes()).is_ok());
    for (text, message) in [
        (" {only a comment} ", "There is no game in it."),
        ("1. e4 * 1. e4 e5 2. Nf3 Nf3", "Game 2, move 2... Nf3: No knight can reach f3."),
        ("1. e4 e5 2. --", "Game 1, move 2. --: That is not a move."),
        ("[FEN \"8/8/8/8/8/8/8/K7\"]", "Game 1 starts from an impossible position: Black must"),
        ("[Variant \"Atomic\"] 1. e4", "Game 1 is Atomic, and only standard chess"),
        ("1. e4 * [White Morphy]", "Game 2 has a tag that is not like"),
        ("[White \"Morphy\n[Black \"?\"]", "Game 1 has a tag that is not like"),
        ("1. e4 {oh", "Game 1 has a comment that is never closed."),
        ("1. e4 (1. d4", "Game 1 has a variation whose brackets"),
        ("1. e4 )", "Game 1 has a variation whose brackets"),
        (&nested(101), "Game 1 has variations nested over 100 deep."),
        (&" ".repeat(pgn::LARGEST + 1), "The file is over 5 MB."),
    ] {
        let error = pgn::read(text.as_bytes()).expect_err(message).to_string();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn a_record_is_written_in_export_format() {
    let tags = [("ECO", "A00"), ("Black", "A \"B\""), ("Result", "1-0"), ("FEN", "stale")];
    let record = Record {
        tags: tags.map(|(name, value)| (name.to_owned(), value.to_owned())).into(),
        game: game("r3k3/8/8/8/8/8/5PPP/7K b - - 0 30", "Ra2 Kg1 Ra1"),
    };
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "?"]
[Black "A \"B\""]
[Result "0-1"]
[SetUp "1"]
[FEN "r3k3/8/8/8/8/8/5PPP/7K b - - 0 30"]
[ECO "A00"]

30... Ra2 31. Kg1 Ra1# 0-1
"#;
    assert_eq!(record.to_string(), expected);
}
