//! The example in `docs/bots.md`.

use serde_json::json;

use crate::support::{Club, Run};

const PAGE: &str = include_str!("../../../../docs/bots.md");

#[test]
fn the_example_bot_plays_in_a_duel_and_online() {
    let examples: Vec<_> =
        PAGE.split("```python\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    let [example] = examples[..] else { panic!("the page has one example") };
    let club = Club::open();
    let bot = format!("python3 {}", club.write("bot.py", example).display());
    for preset in ["skirmish", "quick", "classic", "prolonged", "marathon", "russian", "german"] {
        Run::start(
            &format!("battleship arena --duel easy '{bot}' --games 4 --preset {preset}"),
            &[],
        )
        .succeeds();
    }

    let (game, link) = club.ada().invite(&json!({"game": "battleship"}));
    let run = club.connect("battleship", &club.bot("Example"), &format!("--join {link} -- {bot}"));
    assert_eq!(game.play_out()["result"]["reason"], "Play");
    assert!(!run.succeeds().contains("shuffled"));
}
