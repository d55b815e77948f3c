//! What a client sends, and what it makes of the server's answers.
#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

use matches::Seat;
use protocol::{
    Act, ApiError, Command, GameView, Phrase, Problem, QueueStatus, ServerMessage, SyncedGame,
};
use serde_json::json;

/// A game as its first seat sees it.
fn view(version: u32, nth: u32) -> GameView {
    let seat = |name| json!({"name": name, "is_here": true, "wins": 0, "wants_rematch": false});
    let view = json!({
        "id": "0123456789ab", "game": "chess", "version": version, "origin": "invitation",
        "is_public": false, "status": "playing", "seat": 0, "nth": nth, "moves": 0,
        "is_joined": false, "is_suspended": false, "can_call_off": true, "to_act": [0],
        "players": [seat("Ada"), seat("Bo")], "clock": {}, "state": {"any": "thing"},
    });
    serde_json::from_str(&view.to_string()).unwrap()
}

fn act(nth: u32, action: &str) -> Act {
    Act { nth, action: action.into() }
}

fn version(game: &SyncedGame) -> Option<u32> {
    game.view().map(|view| view.version)
}

#[test]
fn an_action_is_kept_until_a_view_shows_it_and_none_overtakes_it() {
    let mut game = SyncedGame::default();
    assert!(!game.propose("e4".into()), "its number is not known yet");
    game.receive(view(1, 3));
    assert!(game.propose("e4".into()) && !game.propose("d4".into()));
    game.receive(view(2, 3));
    assert_eq!(game.unanswered(), Some(&act(3, "e4")));
    game.receive(view(3, 4));
    assert_eq!(game.unanswered(), None);
}

#[test]
fn an_older_view_is_taken_only_as_the_first_on_a_new_connection() {
    let mut game = SyncedGame::default();
    game.receive(view(9, 4));
    game.propose("e4".into());
    game.receive(view(5, 2));
    assert_eq!((version(&game), game.unanswered()), (Some(9), Some(&act(4, "e4"))));

    game.reconnect();
    game.receive(view(5, 2));
    assert_eq!((version(&game), game.unanswered()), (Some(5), None));
    game.receive(view(4, 2));
    assert_eq!(version(&game), Some(5));
}

#[test]
fn an_action_outlasts_a_fault_of_the_server_but_not_its_own_refusal() {
    let mut game = SyncedGame::resume(Some(act(0, "e4")));
    for (error, refused, is_dropped) in [
        (ApiError::NotSaved, "e4", false),
        (ApiError::ClockInDoubt, "e4", false),
        (ApiError::NotYourTurn, "d4", false),
        (ApiError::NotYourTurn, "e4", true),
    ] {
        let problem = Problem { refused: Some(act(0, refused)), ..error.into() };
        assert_eq!(game.refuse(&problem), is_dropped);
        assert_eq!(game.unanswered().is_none(), is_dropped);
    }
}

#[test]
fn a_view_tells_whether_its_caller_is_awaited_and_who_else_plays() {
    let others = |view: &GameView| view.others().map(|(seat, _)| seat.0).collect::<Vec<_>>();
    for (seat, is_awaited, expected) in
        [(Some(0), true, &[1][..]), (Some(1), false, &[0]), (None, false, &[0, 1])]
    {
        let view = GameView { seat: seat.map(Seat), ..view(1, 0) };
        assert_eq!((view.awaits_caller(), &others(&view)[..]), (is_awaited, expected));
    }
}

#[test]
fn each_message_of_the_server_is_read_as_it_was_written() {
    for message in [
        ServerMessage::Game(view(1, 0).into()),
        ServerMessage::Synced,
        ServerMessage::Queue(QueueStatus::Out),
        ServerMessage::Lobby(
            serde_json::from_value(json!({"crowds": [], "live": [], "open": []})).unwrap(),
        ),
        ServerMessage::Error(ApiError::WrongNth { expected: 2 }.into()),
    ] {
        let text = serde_json::to_string(&message).unwrap();
        assert_eq!(serde_json::to_string(&ServerMessage::read(&text).unwrap()).unwrap(), text);
    }
    assert!(ServerMessage::read(r#"{"type": "weather"}"#).is_err());
}

#[test]
fn a_command_is_in_lower_case_and_all_else_is_a_move() {
    for (text, command) in [
        ("resign", Command::Resign),
        ("call off", Command::CallOff),
        ("draw", Command::Draw),
        ("decline", Command::Decline),
        ("claim", Command::Claim),
        ("rematch", Command::Rematch),
        ("no rematch", Command::NoRematch),
        ("say ouch", Command::Say(Phrase::Ouch)),
        ("DRAW", Command::Move("DRAW")),
        ("say anything", Command::Move("say anything")),
    ] {
        assert_eq!(command.to_string(), text);
        assert_eq!(Command::read(&format!(" {} ", text.replace(" o", "  o"))), command);
    }
}
