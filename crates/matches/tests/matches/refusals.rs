//! A refusal as JSON.

use matches::{Refusal, Violation};

#[test]
fn a_refusal_travels_as_data_and_is_read_back_as_its_sentence() {
    for (json, sentence) in [
        (r#""not_your_turn""#, "Not yet: wait for your turn."),
        (r#"{"illegal":"no_such_seat"}"#, "The game has no such seat."),
        (r#"{"illegal":{"aimed_twice":"B7"}}"#, "B7 is aimed at twice."),
        (r#"{"illegal":{"battleship_play":{"off_board":"K1"}}}"#, "K1 is off the board."),
        (
            r#"{"illegal":{"battleship_room":{"too_long":[6,{"rows":4,"columns":5}]}}}"#,
            "A ship 6 cells long cannot fit on a 4×5 board.",
        ),
        (r#"{"illegal":{"chess_move":{"none_can_reach":["rook","e4"]}}}"#, "No rook can reach e4."),
        (r#"{"illegal":{"words_play":{"taken":["H8","Q"]}}}"#, "H8 already holds Q."),
        (r#"{"illegal":{"words_play":{"not_on_rack":"?"}}}"#, "The rack is short of a blank."),
    ] {
        let refusal: Refusal = serde_json::from_str(json).unwrap();
        assert_eq!(refusal.to_string(), sentence);
        assert_eq!(serde_json::to_string(&refusal).unwrap(), json);
    }
}

#[test]
fn a_board_that_cannot_be_is_not_read() {
    let json = r#"{"battleship_room":{"too_big":{"rows":99,"columns":5}}}"#;
    assert!(serde_json::from_str::<Violation>(json).is_err());
}
