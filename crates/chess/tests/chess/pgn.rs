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
        let games: Vec<_> =
            pgn::read(text.as_bytes())?.into_iter().map(|record| record.game).collect();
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
    let lengths = pgn::read_each(b"1. e4 e5\n\n1.d4 d5 2. c4", |record| record.game.moves().len())?;
    assert_eq!(lengths, [Ok(2), Ok(3)]);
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

/// Each game's moves and its result as it would be exported, or its error.
fn outline(text: &str) -> Vec<String> {
    let describe =
        |record: Record| record.to_string().lines().last().unwrap_or_default().to_owned();
    let games = pgn::read_each(text.as_bytes(), describe).expect(text);
    games.into_iter().map(|game| game.unwrap_or_else(|error| error.to_string())).collect()
}

#[test]
fn results_are_read_however_they_are_written() {
    for (written, result) in [
        ("1/2", "1/2-1/2"),
        ("½-½", "1/2-1/2"),
        ("½", "1/2-1/2"),
        ("0,5:0,5", "1/2-1/2"),
        ("1/2 - 1/2", "1/2-1/2"),
        ("1 – 0", "1-0"),
        ("0:1", "0-1"),
    ] {
        for text in [
            format!("1. e4 {written}"),
            format!("[Result \"{written}\"] 1. e4"),
            format!("[Result \"*\"] 1. e4 {written}"),
        ] {
            assert_eq!(outline(&text), [format!("1. e4 {result}")], "{text}");
        }
    }
    assert_eq!(outline("[Result \"+/-\"] +/-\n\n[Result \"0-0\"] 0-0"), ["1-0", "*"]);
}

#[test]
fn signs_remarks_and_old_promotions_are_read() {
    assert_eq!(
        outline("1. e4+= e5=/+ 2. Nf3+/- Nc6-+ 3. Bb5!?TN Black resigns 1-0"),
        ["1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0"]
    );
    for promotion in ["a8(Q)", "a8 (Q)", "a8 = Q", "a8=(Q)+", "a8Q", "a8/Q", "a8=♕+-", "a7-a8q"] {
        let text = format!("[FEN \"7k/P7/8/8/8/8/8/K7 w\"] 1. {promotion} Kh7");
        assert_eq!(outline(&text), ["1. a8=Q+ Kh7 *"], "{promotion}");
    }
}

#[test]
fn titles_and_notes_are_no_games() {
    for text in [
        "Club night, board 2\n\n[White \"Ada\"]\n\n1. e4 e5 1-0\n\nSent from my phone :)",
        "Notes (part\n\n[White \"Ada\"]\nA short one\n1. e4 e5 1-0",
        "[Club night]\n[White \"Ada\"]\n1. e4, e5 +0.35 White wins 1-0",
        "Round 1. Club championship\n\n[White \"Ada\"]\n1. e4 {see\n\n[Smith 1990]} e5#1-0",
        "Tuesday\n1. e4 e5 1-0",
    ] {
        assert_eq!(outline(text), ["1. e4 e5 1-0"], "{text}");
    }
    assert_eq!(pgn::read(b"name,shots\nAda,40"), Err(PgnError::NoGame));
}

#[test]
fn a_bad_game_is_named_and_costs_no_other() {
    let shuffled = "[FEN \"nbqrbkrn/pppppppp/8/8/8/8/PPPPPPPP/NBQRBKRN w";
    let long_tag = format!("[Site \"{}\"]", "x".repeat(1001));
    for (game, cause) in [
        ("1. e4 {unclosed", " has a comment"),
        ("1. e4 (1. d4", " has a variation"),
        ("[White Ada]\n[Black \"Bo\"]\n\n1. e4 *", " has a tag that"),
        ("1. e4 Z0 2. d4", ", move 1... Z0: That is not a move. It is a null move"),
        (&format!("{shuffled} KQkq\"] 1. O-O"), " is Chess960"),
        (&format!("{shuffled} GDgd\"] 1. a3"), " is Chess960"),
        (&long_tag, " has a tag of over 1000 characters"),
        (&"Nf3 Nf6 Ng1 Ng8 ".repeat(501), " is over 1000 moves long."),
    ] {
        let games =
            outline(&format!("1. c4 *\n\n[Event \"b\"]\n{game}\n\n[Event \"c\"]\n1. d4 {{ok}} *"));
        assert_eq!([&games[0], &games[2]], ["1. c4 *", "1. d4 *"]);
        assert!(games.len() == 3 && games[1].starts_with(&format!("Game 2{cause}")), "{games:?}");
    }
}

#[test]
fn an_unclosed_comment_ends_with_its_game_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r"] {
        let games =
            outline(&"[Event \"a\"]\n1. e4 {oh\n\n[Event \"b\"]\n1. d4 {ok} d5".replace('\n', end));
        assert_eq!(games, ["Game 1 has a comment that is never closed.", "1. d4 d5 *"]);
    }
}

#[test]
fn names_saved_by_windows_keep_their_letters() -> Result<(), PgnError> {
    for (bytes, name) in [
        (&b"Ada O\x92Neil"[..], "Ada O’Neil"),
        (b"\x8aime \x8eic", "Šime Žic"),
        (b"M\xfcller, Bj\xf6rn", "Müller, Björn"),
        (b"\xca\xe0\xf0\xef\xee\xe2, \xc0\xed\xe0\xf2\xee\xeb\xe8\xe9", "Карпов, Анатолий"),
    ] {
        let file = [b"[White \"", bytes, b"\"] 1. e4"].concat();
        assert_eq!(pgn::read(&file)?[0].tag("White"), Some(name));
    }
    Ok(())
}
