use serde_json::{Value, json};

use crate::support::{assert_in_order, number, run};

fn standings(arguments: &str) -> Value {
    run(&format!("--seed 1 battleship arena --json {arguments}")).json()["contestants"].take()
}

#[test]
fn random_fire_takes_as_long_as_theory_says() {
    // The last of 5 cells among 16 in a random order comes, on average, at 5 × 17 / 6.
    let shots = &standings("recruit --preset skirmish --games 2000")[0]["shots"];
    let (mean, error) = (number(&shots["mean"]), number(&shots["standard_error"]));
    assert!((0.04..0.05).contains(&error), "{error}");
    assert!((mean - 85.0 / 6.0).abs() < 3.0 * error, "{mean}");
    assert_eq!((&shots["median"], &shots["most"]), (&json!(15.0), &json!(16)));
}

#[test]
fn differences_are_paired_with_the_first_contestant() {
    let all = standings("hard recruit hard --preset quick --games 50");
    let mean = |index: usize, of: &str| number(&all[index][of]["mean"]);
    assert!(mean(1, "difference") > 15.0);
    assert!((mean(1, "difference") - (mean(1, "shots") - mean(0, "shots"))).abs() < 1e-9);
    assert_eq!(all[2]["name"], "Hard #2");
    assert_eq!(all[2]["difference"]["counts"], json!({ "0": 50 }));
}

#[test]
fn the_report_shows_the_figures_and_every_game() {
    let arguments = "hard easy --preset quick --games 60";
    let report = run(&format!("--seed 1 battleship arena {arguments}")).output();
    let easy = &standings(arguments)[1];
    let figure = |of: &str, name: &str| format!("{:.2}", number(&easy[of][name]));
    let difference = [figure("difference", "mean"), figure("difference", "standard_error")];
    assert_in_order(
        &report,
        &[
            "Quick (7×7; ships 4, 3 and 2), 60 games, seed 1",
            "Mean   Standard error   Median",
            "\nEasy",
            &figure("shots", "mean"),
            &figure("shots", "standard_error"),
            &format!("Easy minus Hard: +{} shots a game", difference.join(" ± ")),
        ],
    );
    let bars = report.lines().filter(|line| line.contains('│'));
    let games = bars.filter_map(|bar| bar.rsplit(' ').next()?.parse::<u32>().ok());
    assert_eq!(games.sum::<u32>(), 120);
}

#[test]
fn results_do_not_depend_on_the_number_of_cores() {
    for terms in ["", "--samples 30", "--duel", "--duel --series 3"] {
        let on = |jobs| {
            standings(&format!("admiral hard --preset skirmish --games 10 {terms} --jobs {jobs}"))
        };
        assert_eq!(on(1), on(3), "{terms}");
    }
}

#[test]
fn the_better_level_wins_a_duel() {
    assert_in_order(
        &run("--seed 1 battleship arena recruit hard --duel --games 10").output(),
        &["Hard: wins by shots", "Recruit           0\nHard             10", "Hard wins 100.00 ±"],
    );
}

#[test]
fn every_preset_can_be_measured() {
    for preset in battleship::Preset::ALL {
        let duel = standings(&format!("medium easy --duel --games 4 --preset {}", preset.name()));
        let wins = |side: usize| duel[side]["wins"].as_u64().expect("wins are counted");
        assert_eq!(wins(0) + wins(1), 4);
    }
}
