//! Bots share the arena's standard error, and a run waits for that to close. So any test here
//! would hang if it left a process behind.

use std::io::{BufRead, BufReader};

use rustix::process::{Pid, Signal, kill_process};

use crate::support::{Run, WARDROOM, assert_in_order, number, run, start};

const ARENA: &str = "--seed 1 battleship arena --preset skirmish";
const SWEEP: &str = "sh tests/battleship/sweep.sh";

#[test]
fn our_own_bot_plays_as_well_from_outside_on_any_number_of_cores() {
    let bot = format!("\"'{WARDROOM}' --seed 5 battleship bot --level hard\"");
    let on = |jobs| run(&format!("{ARENA} hard {bot} --games 90 --json --jobs {jobs}")).json();
    let results = on(1);
    assert_eq!(on(4), results);
    let difference = &results["contestants"][1]["difference"];
    assert!(number(&difference["mean"]).abs() < 3.0 * number(&difference["standard_error"]));
}

#[test]
fn a_duel_alternates_openers_and_tells_each_side_everything() {
    let duel =
        run(&format!("{ARENA} --fleet 2 --duel --games 2 '{SWEEP} A2-A3 loud' '{SWEEP} A3-A2'"));
    let opening = "game 4x4 2,place,fire,miss,incoming A1,fire,hit,incoming A2,fire,sunk A2-A3";
    let replying = "game 4x4 2,place,incoming A1,fire,miss,incoming A2,fire,hit,incoming A3";
    assert_eq!(
        duel.stderr.replace('\n', ","),
        format!("{opening},reveal A2-A3,{replying},reveal A2-A3,quit,")
    );
    assert_in_order(&duel.stdout, &["wins 50.00 ± 50.00 per cent"]);
}

#[test]
fn under_russian_rules_a_hit_fires_again_and_clear_water_is_only_a_miss() {
    let rules = "--preset russian --size 4x4 --fleet 1,1";
    let bots = format!("'{SWEEP} \"D1 D4\" loud' '{SWEEP} \"A1 A3\"'");
    let duel = run(&format!("battleship arena {rules} --duel --games 1 {bots}"));
    assert_eq!(
        duel.stderr.replace('\n', ","),
        "game 4x4 1,1 apart,place,fire,sunk A1,fire,miss,incoming A1,fire,sunk A3,reveal A1 A3,quit,"
    );
}

#[test]
fn a_series_is_played_by_one_process() {
    let heard = run(&format!("{ARENA} --games 5 --series 2 --jobs 1 '{SWEEP} - loud'")).stderr;
    let series = heard.split_terminator("quit\n").map(|series| series.matches("reveal").count());
    assert_eq!(series.collect::<Vec<_>>(), [2, 2, 1]);
}

#[test]
fn a_bot_that_misbehaves_forfeits_and_the_others_play_on() {
    let answering = |answer| format!("while read l; do [ \"$l\" != fire ] || echo {answer}; done");
    for (script, options, offence) in [
        ("exit 3".into(), "", "crashed or quit without answering (exit status: 3)."),
        ("sleep 1000; :".into(), "--timeout 0.1", "stalled"),
        ("exec >&-; sleep 1000".into(), "", "closed its output"),
        (answering("A1"), "", "fired illegally: A1 has already been fired at."),
        (answering("E1"), "", "fired illegally: E1 is off the board."),
        (answering("ahoy"), "", "fired illegally, with \"ahoy\": A cell is"),
    ] {
        let bot = format!("sh -c '{script}'");
        let quoted = shlex::try_quote(&bot).expect("it is plain text");
        let arena = run(&format!("{ARENA} {quoted} easy --games 50 {options}"));
        arena.assert_fails_with(&format!("{bot} forfeits in game 1: it {offence}"));
        assert_in_order(&arena.stdout, &["Easy: games by shots", &bot, "forfeit\nEasy"]);
    }
}

#[test]
fn an_illegal_fleet_forfeits_a_duel() {
    let duel = run(&format!("{ARENA} --duel '{SWEEP} \"A1-A3 A1-B1\"' easy"));
    duel.assert_fails_with("placed illegally, with \"A1-A3 A1-B1\": The Destroyer would overlap");
    assert_in_order(&duel.stdout, &["Easy wins by forfeit."]);
}

#[test]
fn an_interrupted_arena_takes_its_bots_with_it() {
    let bot = "sh -c \"echo ready >&2; sleep 1000; :\"";
    let mut arena = start(&format!("{ARENA} --games 1 --timeout 1000 '{bot}'"));
    let mut complaints = BufReader::new(arena.stderr.as_mut().expect("it is piped"));
    complaints.read_line(&mut String::new()).expect("the bot starts");
    kill_process(Pid::from_child(&arena), Signal::INT).expect("the arena is running");
    assert!(!Run::of(arena).succeeded);
}
