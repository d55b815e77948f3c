//! `--join` with a room's link.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Club, Run, SWEEP, small_battle, text};

/// A room that Ada hosts.
struct Room<'a> {
    club: &'a Club,
    id: String,
    code: String,
}

impl<'a> Room<'a> {
    fn open(club: &'a Club, format: &str) -> Self {
        let terms = json!({"format": format, "rules": small_battle()["rules"]});
        let made = club.ada().post("/rooms", &terms);
        Self { club, id: text(&made["id"]).into(), code: text(&made["invite"]).into() }
    }

    fn for_bots(club: &'a Club, format: &str) -> Self {
        let room = Self::open(club, format);
        room.ask("settings", &json!({"admits_bots": true}));
        room
    }

    fn ask(&self, verb: &str, body: &Value) {
        self.club.ada().post(&format!("/rooms/{}/{verb}", self.id), body);
    }

    fn view(&self) -> Value {
        self.club.ada().get(&format!("/rooms/{}", self.id))
    }

    fn join(&self, token: &str, bot: &str) -> Run {
        let link = format!("{}/es/room#{}-{}", self.club.url, self.id, self.code);
        self.club.connect("battleship", token, &format!("--join {link} {bot}"))
    }

    fn seat(&self, name: &str, bot: &str) -> Run {
        let mut run = self.join(&self.club.bot(name), bot);
        run.wait_for("has joined the room");
        run
    }
}

#[test]
fn bots_play_a_knockout_and_each_prints_its_place() {
    let club = Club::open();
    let room = Room::for_bots(&club, "knockout");
    let sweep = format!("-- {SWEEP}");
    let runs = [("Hardy", "--level hard"), ("Sweeper", &sweep), ("Broom", &sweep)]
        .map(|(name, bot)| room.seat(name, bot));
    room.ask("start", &json!({}));
    let output = runs.map(Run::succeeds).concat();
    assert_eq!(output.matches(": won.").count(), 2, "{output}");
    for standing in room.view()["standings"].as_array().expect("there are standings") {
        let place = format!("{} is in place {} of 3", text(&standing["name"]), standing["rank"]);
        assert!(output.contains(&place), "{place:?} is not in:\n{output}");
    }
}

#[test]
fn in_an_arena_a_bot_plays_on_after_a_fault_and_fails_at_the_end() {
    let club = Club::open();
    let room = Room::for_bots(&club, "arena");
    let (hardy, mut cheat) =
        (room.seat("Hardy", "--level hard"), room.seat("Cheat", &format!("-- {SWEEP} fire=Z9")));
    room.ask("start", &json!({}));
    cheat.wait_for("It has resigned.");
    // The arena waits a few seconds before it pairs again.
    club.skip(Duration::from_secs(5));
    cheat.wait_for("It has resigned.");
    room.ask("end", &json!({}));
    assert!(hardy.succeeds().contains("Hardy [bot] is in place 1 of 2"));
    assert!(cheat.fails_with("The bot failed in ").contains("Cheat [bot] is in place 2 of 2"));
}

#[test]
fn in_an_arena_a_bot_plays_on_after_a_game_that_it_failed_to_begin() {
    let club = Club::open();
    let room = Room::for_bots(&club, "arena");
    let (_hardy, mut clumsy) = (
        room.seat("Hardy", "--level hard"),
        room.seat("Clumsy", &format!("-- {SWEEP} place=A1-A9")),
    );
    room.ask("start", &json!({}));
    for _ in 0..2 {
        clumsy.wait_for("placed illegally");
    }
}

#[test]
fn a_bot_that_leaves_a_room_takes_a_break_until_it_comes_back() {
    let club = Club::open();
    let (room, token) = (Room::for_bots(&club, "arena"), club.bot("Hardy"));
    let activity =
        || club.with_token(&token).get(&format!("/rooms/{}", room.id))["you"]["activity"].clone();
    let mut run = club.connect("battleship", &token, &format!("--join {} --level hard", room.code));
    run.wait_for("has joined the room");
    run.interrupt();
    assert_eq!(activity(), "resting");

    let mut run = room.join(&token, "--level hard");
    run.wait_for("has joined the room");
    assert_eq!(activity(), "ready");
    room.ask("remove", &json!({"name": "Hardy [bot]"}));
    run.fails_with("The host has removed you from this room.");
}

#[test]
fn a_room_that_a_bot_cannot_play_in_is_refused_before_it_joins() {
    let club = Club::open();
    let token = club.bot("Sweeper");
    let salvo = Room::for_bots(&club, "arena");
    salvo.ask("terms", &json!({"format": "arena", "rules": {"firing": "salvo"}}));
    for (room, cause) in [
        (Room::for_bots(&club, "all_hands"), "A bot cannot play All hands."),
        (Room::open(&club, "arena"), "only if its host allows them"),
        (salvo, "The bot protocol has no salvo"),
    ] {
        room.join(&token, &format!("-- {SWEEP}")).fails_with(cause);
        assert_eq!(room.view()["players"], 0);
    }
}
