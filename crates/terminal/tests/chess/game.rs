use crate::support::{assert_in_order, feed, run};

#[test]
fn two_people_play_to_mate() {
    let output = feed("chess", "what\nn\nf3\ne4\ne7e5\ng4\nqh4\n").output();
    let parts = [
        "Play against the computer?",
        "Type y, n for two players, or Recruit,",
        " 8  r  n  b  q  k  b  n  r",
        "White plays f3: pawn to f3.",
        "No pawn can reach e4.",
        "Black plays Qh4#",
        "Checkmate. Black wins. 0-1",
    ];
    assert_in_order(&output, &parts);
    assert!(!output.contains('\u{1b}'));
}

#[test]
fn a_seed_repeats_a_game_against_the_computer_with_or_without_hints() {
    let replies = |input| {
        let output = feed("--seed 7 chess", input).output();
        output.lines().filter(|line| line.starts_with("Ensign plays")).collect::<String>()
    };
    assert!(!replies("y\nNf3\nNc3\n").is_empty());
    assert_eq!(replies("y\nNf3\nNc3\n"), replies("ensign\nhint\nNf3\nNc3\n"));
}

#[test]
fn the_table_takes_orders() {
    let input = "help\nundo\nNf6\nundo\n\nmoves\nfen\nflip\nboard\npgn\ndraw\nresign\n";
    let parts = [
        "You have Black against the Recruit.",
        "Recruit plays",
        "h  g  f  e  d  c  b  a",
        "to take back your move",
        "There is no move to take back.",
        "Black plays Nf6",
        "Na6 Nc6 Nf6 Nh6 a5",
        " b KQkq - ",
        "a  b  c  d  e  f  g  h",
        "[White \"Wardroom Recruit\"]",
        "The draw is declined.",
        "Black resigns. White wins. 1-0",
    ];
    assert_in_order(&feed("--seed 1 chess --level recruit --black", input).output(), &parts);
}

#[test]
fn a_draw_is_named() {
    for (fen, input, ending) in [
        ("7k/8/8/8/8/8/8/K5Q1 w", "Qg6", "stalemate"),
        ("7k/8/8/8/8/8/r7/K7 w", "Kxa2", "insufficient material"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", "Rb2", "the fifty-move rule"),
        ("7k/8/8/8/8/8/8/KR6 w", "draw\nno\ndraw\nyes", "agreement"),
    ] {
        let output = feed(&format!("chess --two-players --fen '{fen}'"), input).output();
        assert!(output.contains(&format!("A draw by {ending}. 1/2-1/2")), "{output}");
    }
}

#[test]
fn options_that_make_no_sense_are_refused() {
    run("chess --level cadet --two-players").assert_fails_with("cannot be used with");
    run("chess --level wizard").assert_fails_with("recruit, cadet");
    run("chess --level cadet uci").assert_fails_with("do not go with a command");
}

#[test]
fn a_move_may_be_typed_in_cyrillic_or_at_full_width() {
    let output = feed("chess --two-players", "е4\nｅ５\n").output();
    assert_in_order(&output, &["White plays e4", "Black plays e5"]);
}
