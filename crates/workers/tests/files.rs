//! Files, through the same text that crosses to a worker and back.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

use workers::{
    Question,
    files::{Decode, File, ReadPgn, reply},
};

fn ask<Q: Question>(question: &Q) -> Q::Answer {
    Q::read_answer(&reply(&question.message()).unwrap()).unwrap()
}

#[test]
fn each_usual_encoding_gives_the_same_text() {
    let text = r#"{"name":"Zoë"}"#;
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 5] = [
        text.into(),
        format!("\u{feff}{text}").into(),
        text.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
    ];
    for file in files {
        assert_eq!(ask(&Decode(File::new(&file))), text);
    }
}

#[test]
fn a_good_game_is_read_and_a_bad_one_named() {
    let games = ask(&ReadPgn(File::new(b"1. f3 e5 * 1. e4 e5 2. Ke3"))).unwrap();
    assert_eq!(games[0].as_ref().unwrap().1.game().unwrap().uci(), "f2f3 e7e5");
    assert!(games[1].as_ref().unwrap_err().to_string().starts_with("Game 2, move 2. Ke3"));
}
