//! Bots that stall, cheat or crash.

use serde_json::json;

use crate::support::{Club, SWEEP, small_battle};

#[test]
fn a_bot_that_fails_to_fire_resigns() {
    let club = Club::open();
    let token = club.bot("Sweeper");
    for (answer, deed) in [
        ("crash", "crashed or quit without answering (exit status: 3)."),
        ("A1", "fired illegally: A1 has already been fired at."),
        ("E1", "fired illegally: E1 is off the board."),
        ("ahoy", "fired illegally, with \"ahoy\": A cell is"),
    ] {
        let (game, link) = club.ada().invite(&small_battle());
        game.act("place D1-D2");
        let run =
            club.connect("battleship", &token, &format!("--join {link} -- {SWEEP} fire={answer}"));
        let end = game.play_out();
        let output = run.fails_with(deed);
        assert!(output.ends_with(" It has resigned.\n"), "{output}");
        // On a busy machine the first shot is asked for early, and a fault then cancels the game.
        if end["status"] == "over" {
            assert_eq!(end["result"], json!({"winner": 0, "reason": "Resignation"}));
            assert!(output.contains("against Ada: the bot was asked \"fire\", and "), "{output}");
        }
    }
}

#[test]
fn a_bot_that_fails_to_place_cancels_the_game() {
    let club = Club::open();
    let token = club.bot("Sweeper");
    for (options, answer, deed) in [
        ("--timeout 0.2", "stall", "stalled: it gave no answer within the timeout of 200ms."),
        ("", "A1-A3", "placed illegally, with \"A1-A3\""),
    ] {
        let (game, link) = club.ada().invite(&small_battle());
        club.connect(
            "battleship",
            &token,
            &format!("--join {link} {options} -- {SWEEP} place={answer}"),
        )
        .fails_with(&format!("the bot was asked \"place\", and {deed}"));
        assert_eq!(game.view()["status"], "called_off");
    }
}

#[test]
fn in_the_lobby_a_fault_costs_only_its_game() {
    let club = Club::open();
    let mut run = club.connect(
        "battleship",
        &club.bot("Sweeper"),
        &format!("--no-trials -- {SWEEP} place=A1-A2"),
    );
    run.wait_for("is in the lobby");
    let classic = club.ada().challenge("Sweeper", &json!({"game": "battleship"}));
    assert_eq!(classic.end()["status"], "called_off");
    run.wait_for("It has resigned.");
    assert_eq!(
        club.ada().challenge("Sweeper", &small_battle()).play_out()["result"]["reason"],
        "Play"
    );
    run.interrupt();
}
