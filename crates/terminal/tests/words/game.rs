use crate::support::{assert_in_order, feed};

/// Plays a whole game by asking for a hint at each turn, and then starting again with one more play.
fn play_by_hints(arguments: &str) -> String {
    let mut plays = String::new();
    loop {
        let output = feed(arguments, plays.clone() + "hint\nn\n").output();
        let Some((_, hint)) = output.split_once("Hint: ") else { return output };
        plays = plays + &hint.split(',').next().unwrap_or_default().to_lowercase() + "\n";
    }
}

#[test]
fn a_race_is_played_to_its_end() {
    let output = play_by_hints("--seed 1 words --mode race --level cadet");
    assert_in_order(
        &output,
        &["You played", "Cadet played", "You passed 100.", "Best word", "You won."],
    );
}

#[test]
fn a_play_is_made_or_explained() {
    let input = "captain\nhelp\nunseen\nxyz\na1 across AT\nh8 a qqq\nswap\nswap 1\nhint\npass\nhistory\nresign\n";
    let output = feed("--seed 1 words", input).output();
    assert_in_order(
        &output,
        &[
            "You play the Captain",
            "86 in the bag",
            "multiply a letter",
            "on other racks: A",
            "A play is a square",
            "must cover the centre",
            "short of the letter Q",
            "Name the tiles to change",
            "“1” is not a letter",
            "Hint: ",
            "You passed.\nThe best was ",
            "Captain played",
            "You passed.\nCaptain played",
            "You resigned.",
            "Captain won.",
        ],
    );
}

#[test]
fn three_people_can_pass_a_game_away() {
    let output = feed("--seed 1 words --players 3", "pass\n".repeat(6)).output();
    assert_in_order(&output, &["Player 3 passed.", "scored nothing", "Player 1: -", "tiles left"]);
}
