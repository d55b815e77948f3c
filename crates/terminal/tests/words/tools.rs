use crate::support::{feed, number, run};

fn board() -> String {
    let mut rows = ["..............."; 15];
    rows[7] = "......CaT......";
    rows.join("\n") + "\n"
}

#[test]
fn a_word_is_scored_ranked_and_checked() {
    assert_eq!(run("words score Lizard").output(), "16\n");
    run("words score c4t").assert_fails_with("“4” is not a letter");
    assert_eq!(run("words best tales Cat bat").output(), "Cat\n");
    run("words best").assert_fails_with("WORD");
    for command in ["score ''", "best cat ''", "check ''"] {
        run(&format!("words {command}")).assert_fails_with("at least one letter");
    }
    assert!(run("words check QUIZ").succeeded);
    run("words check quizz").assert_fails_with("not in the dictionary");
}

#[test]
fn every_play_is_listed_best_first_however_the_board_was_saved() {
    let utf16 = format!("\u{feff}{}", board()).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let windows = format!("\u{feff}{}\r\n", board().replace('\n', " \r\n"));
    for file in [board().into_bytes(), windows.into_bytes(), utf16] {
        let plays = feed("words moves --rack s --board -", file).output();
        assert!(plays.starts_with("H6 across SCaT 5\nH7 across CaTS 5\n"), "{plays}");
    }
    let plays = run("words moves --rack QU?Z").output();
    assert!(plays.lines().any(|play| play == "H5 across QUiZ 62"), "{plays}");
}

#[test]
fn a_bad_rack_or_board_is_named() {
    run("words moves --rack abcdefgh").assert_fails_with("one to seven tiles");
    run("words moves --rack ab3").assert_fails_with("“3”");
    run("words moves --rack ab --board missing.txt").assert_fails_with("missing.txt");
    for (file, cause) in [
        (board().replace('T', "7"), "Line 8: “7”"),
        (board().replace('T', ""), "Line 8 has 14 squares"),
        (board().repeat(2), "15 lines, not 30"),
    ] {
        feed("words moves --rack ab --board -", file).assert_fails_with(cause);
    }
}

#[test]
fn the_arena_mirrors_each_deal_whatever_the_threads() {
    let arena = |rest: &str| run(&format!("--seed 1 words arena --json --games 4 {rest}")).json();
    assert_eq!(arena("captain captain")["contestants"][0]["share"], 50.0);
    let race = arena("admiral cadet --mode race --jobs 1");
    assert!(number(&race["contestants"][0]["share"]) > 50.0);
    assert_eq!(race, arena("admiral cadet --mode race --jobs 3"));
    assert!(run("words arena cadet ensign --games 2").output().contains("2 mirrored games"));
    run("words arena cadet ensign --games 3").assert_fails_with("must be even");
}
