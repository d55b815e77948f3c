//! The trials that rank a Battleship bot.

use std::time::Duration;

use serde_json::json;

use crate::support::{Club, SWEEP, small_battle};

#[test]
fn it_plays_the_days_trials_and_prints_the_mean_that_the_ranking_has() {
    let club = Club::open();
    let token = club.bot("Hardy Ö");
    let mut run = club.connect("battleship", &token, "--level hard");
    assert_eq!(
        club.ada().challenge("Hardy Ö", &small_battle()).play_out()["result"]["reason"],
        "Play"
    );
    let done = run.wait_for("Today's trials are done");
    let ranked = &club.ada().get("/bots")["bots"][0]["mean"];
    let [mean, error] = ["mean", "error"].map(|key| ranked[key].as_f64().expect("it is a number"));
    assert!(
        done.ends_with(&format!(": {mean:.2} ± {error:.2} shots, over the last 100 trials.")),
        "{done}"
    );
    run.interrupt();

    let mut run = club.connect("battleship", &token, &format!("-- {SWEEP}"));
    assert_eq!(run.wait_for("Today's trials are done"), done);
    club.skip(Duration::from_secs(24 * 60 * 60));
    run.wait_for("heard game 10x10");
}

#[test]
fn a_fault_stops_the_trials_and_the_next_run_takes_that_trial_up() {
    let club = Club::open();
    let token = club.bot("Sweeper");
    let trial = || club.with_token(&token).post("/trials", &json!({}));
    let mut run = club.connect("battleship", &token, &format!("-- {SWEEP} fire=A1"));
    run.wait_for(
        "Trial 1: the bot was asked \"fire\", and fired illegally: A1 has already been fired at. \
        No more trials are played in this run.",
    );
    club.ada().sees_in_lobby(&["Sweeper [bot]"]);
    assert_eq!(run.interrupt().matches("heard game").count(), 1);
    assert_eq!(trial()["shots"], 1);

    let mut run = club.connect("battleship", &token, &format!("-- {SWEEP}"));
    assert_eq!(run.wait_for("heard reveal").split(' ').count(), 2 + 5);
    run.wait_for("heard game 10x10 5,4,3,3,2");
    run.interrupt();
    assert_ne!(trial()["number"], 1);
}
