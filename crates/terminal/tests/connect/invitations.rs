//! `--join` with a game's link.

use serde_json::json;

use crate::support::{Club, SWEEP, small_battle, small_battle_with};

/// What the sweeping bot was told, in order.
pub fn heard(output: &str) -> String {
    output.lines().filter_map(|line| line.strip_prefix("heard ")).collect::<Vec<_>>().join(",")
}

#[test]
fn a_bot_hears_a_whole_game_as_it_would_in_the_arena() {
    let club = Club::open();
    let mut terms = small_battle();
    terms["seat"] = json!(1);
    let (game, link) = club.ada().invite(&terms);
    let run =
        club.connect("battleship", &club.bot("Sweeper"), &format!("--join {link} -- {SWEEP}"));
    game.play("place A2-A3; D4; A1");
    let output = run.succeeds();
    assert_eq!(
        heard(&output),
        "game 4x4 2,place,fire,miss,incoming D4,fire,hit,incoming A1,fire,sunk A2-A3,reveal A2-A3,quit"
    );
    assert!(output.ends_with(&format!("Game {} against Ada: won.\n", game.id)), "{output}");
    assert_eq!(game.view()["players"][0]["name"], "Sweeper [bot]");
}

#[test]
fn a_bot_that_loses_a_game_joined_by_its_code_still_succeeds() {
    let club = Club::open();
    let (game, link) = club.ada().invite(&small_battle());
    let code = link.rsplit('-').next().expect("it has a code").to_lowercase();
    let run =
        club.connect("battleship", &club.bot("Sweeper"), &format!("--join {code} -- '{SWEEP}'"));
    game.play("place D1-D2; A1; A2");
    let output = run.succeeds();
    assert!(heard(&output).ends_with("incoming A2,reveal D1-D2,quit"), "{output}");
    assert!(output.ends_with("against Ada: lost.\n"), "{output}");
}

#[test]
fn a_shot_at_the_water_beside_a_wreck_is_a_miss_that_the_server_never_sees() {
    let club = Club::open();
    let rules =
        json!({"rows": 4, "columns": 4, "fleet": [1, 1], "apart": true, "firing": "streak"});
    let (game, link) = club.ada().invite(&json!({"game": "battleship", "seat": 1, "rules": rules}));
    let run =
        club.connect("battleship", &club.bot("Sweeper"), &format!("--join {link} -- {SWEEP}"));
    game.play("place A1 A3");
    let expected = "game 4x4 1,1 apart,place,fire,sunk A1,fire,miss,fire,sunk A3,reveal A1 A3,quit";
    assert_eq!(heard(&run.succeeds()), expected);
    assert_eq!(game.view()["state"]["battle"]["seats"][0]["shots"], 2);
}

#[test]
fn a_bot_that_is_slow_to_place_keeps_its_own_fleet() {
    let club = Club::open();
    let (game, link) = club.ada().invite(&small_battle());
    let arguments = format!("--join {link} -- {SWEEP} place=late");
    let run = club.connect("battleship", &club.bot("Sweeper"), &arguments);
    game.play("place D1-D2; A1; A2");
    let expected = "game 4x4 2,place,fire,miss,incoming A1,incoming A2,reveal D1-D2,quit";
    assert_eq!(heard(&run.succeeds()), expected);
}

#[test]
fn a_level_plays_salvo_with_weapons() {
    let club = Club::open();
    let rules = json!({"firing": "salvo", "weapons": {"misses": 5, "behind": 3}, "stock": [3, 3]});
    let (game, link) = club.ada().invite(&json!({"game": "battleship", "rules": rules}));
    let run =
        club.connect("battleship", &club.bot("Hardy"), &format!("--join {link} --level hard"));
    assert_eq!(game.play_out()["result"]["reason"], "Play");
    run.succeeds();
}

#[test]
fn a_link_that_cannot_be_played_fails_and_leaves_the_seat_empty() {
    let club = Club::open();
    let (ada, token) = (club.ada(), club.bot("Sweeper"));
    let (salvo, salvo_link) = ada.invite(&small_battle_with("firing", json!("salvo")));
    let (cancelled, cancelled_link) = ada.invite(&small_battle());
    cancelled.act("call off");
    for (link, cause) in [
        (salvo_link, "The bot protocol has no salvo"),
        (ada.invite(&json!({"game": "chess"})).1, "Its game is Chess, not Battleship."),
        (ada.invite(&small_battle()).1 + "X", "That code is wrong"),
        (cancelled_link, "Cannot join the game: "),
        ("KTM4-RX7P".into(), "That code is wrong"),
        (format!("{}/online#0123456789ab-KTM4RX7P", club.url), "There is no such game"),
    ] {
        club.connect("battleship", &token, &format!("--join {link} -- {SWEEP}")).fails_with(cause);
    }
    assert_eq!(salvo.view()["status"], "waiting");
}
