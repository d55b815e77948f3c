use serde_json::json;

use crate::support::{assert_in_order, feed, run};

const PUZZLE: &str = "battleship puzzle --level 3 --seed 1";

#[test]
fn a_puzzle_is_printed_with_its_solutions() {
    assert_eq!(
        run(&format!("{PUZZLE} --json")).json(),
        json!({
            "size": "6x6",
            "fleet": [4],
            "miss": ["A5", "B3", "C2", "C3", "C4", "D1", "D3", "E1", "F4"],
            "hit": [],
            "misses": 2,
            "solutions": ["E5"],
        })
    );
    run("battleship puzzle --level 11").assert_fails_with("1..=10");
}

#[test]
fn a_puzzle_is_solved_or_shows_the_fleet_that_got_away() {
    let solved = feed(PUZZLE, "a5\nfire\ne5\nC6\nD6\nB6\nE6\nA6\n").output();
    assert_in_order(
        &solved,
        &["worst answer", "Misses left: 2", "already been fired at", "Solved"],
    );
    let failed = feed(PUZZLE, "A1\nA2\nA3\n").output();
    assert_in_order(&failed, &["This fleet got away", "Your shot at A1", "Begin with E5."]);
}
