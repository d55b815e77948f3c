use serde_json::json;

use crate::support::{assert_in_order, number, run};

#[test]
fn json_gives_each_cell_of_each_row() {
    let odds = run("battleship odds --size 4x5 --fleet 3,2 --sunk A2-C2 --hit D1 --json").json();
    let chance = [[0.0; 5], [0.0; 5], [0.5, 0.0, 0.0, 0.0, 0.0], [1.0, 0.5, 0.0, 0.0, 0.0]];
    assert_eq!(odds, json!({ "exact": true, "fleets": 2, "chance": chance }));
}

#[test]
fn an_empty_classic_board_has_the_published_count() {
    assert_in_order(
        &run("battleship odds").output(),
        &[
            "30,093,975,536 possible fleets",
            "E5, with a chance of 21.4%. E6, F5 and F6 are as good.",
        ],
    );
}

#[test]
fn the_map_shows_marks_and_percentages() {
    let map = run("battleship odds --preset skirmish --apart --sunk A1-A3 --hit D1 --miss C1");
    let expected = [
        "ships 3 and 2, kept apart",
        "       1    2    3    4",
        "  A    H    H    H    ~",
        "  B    ~    ~    ~    ~",
        "  C    M    .    .    .",
        "  D    H  100    .    .",
        "Exact, over 1 possible fleet.",
        "Best shot: D2, with a chance of 100.0%.\n",
    ];
    assert_in_order(&map.output(), &expected);
}

#[test]
fn advice_admits_to_ties_and_to_the_end() {
    for (chart, advice) in [
        ("--fleet 2 --hit A1", "Best shot: A2, with a chance of 50.0%. B1 is as good."),
        ("--fleet 1", "Best shot: A1, with a chance of 6.2%. 15 other cells are as good."),
        ("--fleet 2,1 --sunk A1-A2,D4", "Every ship is sunk."),
    ] {
        assert_in_order(&run(&format!("battleship odds --size 4x4 {chart}")).output(), &[advice]);
    }
}

#[test]
fn a_chart_is_read_however_it_is_typed() {
    let odds = |chart| run(&format!("battleship odds --json {chart}")).output();
    let plain = odds("--size 7x7 --fleet 4,3,2 --miss A1,B2 --sunk C3-C4,G1-G3");
    for chart in [
        "--size 7X7 --fleet '4, 3, 2' --miss 'a1, b2' --sunk 'c4-c3, g1 - g3'",
        "--size 7×7 --fleet '4 3 2' --miss A1 --miss 2b --sunk C3-C4 --sunk G1-G3 --hit ''",
        "--preset Quick --miss A1, B2, A1 --sunk 'C3-C4 G1-G3' --hit C3",
    ] {
        assert_eq!(odds(chart), plain, "{chart}");
    }
}

#[test]
fn samples_estimate_the_exact_odds() {
    let chart = "--seed 1 battleship odds --preset quick --hit D4 --miss D5";
    let exact = run(&format!("{chart} --json")).json();
    let sampled = run(&format!("{chart} --json --samples 20000")).json();
    assert_eq!((&sampled["exact"], &sampled["fleets"]), (&json!(false), &json!(null)));
    for (row, column) in (0..7).flat_map(|row| (0..7).map(move |column| (row, column))) {
        let [exact, sampled] = [&exact, &sampled].map(|odds| number(&odds["chance"][row][column]));
        assert!((exact - sampled).abs() < 0.04, "{row}, {column}: {exact} and {sampled}");
    }
    assert_in_order(&run(&format!("{chart} --samples 500")).output(), &["Estimated"]);
}
