use battleship::{Lessons, Memory, Rules};
use logbook::{League, Name, Players, Seating, Stage, Standings, Terms};

use crate::support::{Browser, browser_with, finished, play, solo, started};

fn fleets_seen(browser: &Browser, player: &str) -> usize {
    Lessons::new(&browser.tab().memory(&Name::clipped(player)), Rules::default()).fleets()
}

#[test]
fn the_admiral_learns_from_each_finished_game_of_each_player() {
    let browser = browser_with([1, 2]);
    for table in [finished(1), finished(2), started(solo(Rules::default()), 3)] {
        browser.tab().learn(&table);
    }
    assert_eq!([fleets_seen(&browser, " Zoë "), fleets_seen(&browser, "Bo")], [2, 0]);

    browser.tab().forget(&Name::clipped("Zoë"));
    assert_eq!(browser.tab().memory(&Name::clipped("Zoë")), Memory::default());
    assert_eq!(browser.tab().history().len(), 2);
}

#[test]
fn it_does_not_watch_two_friends() {
    let players =
        Players::Friends { names: ["Zoë", "Bo"].map(Name::clipped), seating: Seating::Pass };
    let (browser, mut table) = (Browser::new(), started(Terms::new(Rules::default(), players), 1));
    play(&mut table, usize::MAX);
    browser.tab().learn(&table);
    assert_eq!(fleets_seen(&browser, "Zoë"), 0);
}

#[test]
fn a_win_with_hints_is_kept_and_marked_but_not_ranked() {
    let (browser, mut table) = (Browser::new(), finished(1));
    let Stage::Battle(battle) = &mut table.stage else { panic!("it has begun") };
    battle.hinted = true;
    browser.tab().save(&mut table).unwrap();
    let mut elsewhere = Browser::new().tab();
    elsewhere.import(browser.tab().export().as_bytes()).unwrap();

    let history = elsewhere.history();
    let standings =
        Standings::of(&history, League::new(Rules::default(), table.terms.players.level()));
    assert!(history[0].hinted);
    assert_eq!((standings.won, standings.streak, standings.ranking.len()), (1, 0, 0));
}

#[test]
fn accuracies_run_by_date_with_one_for_each_game() {
    let mut logbook = browser_with([1]).tab();
    for accuracy in [(30, 70), (10, 55), (30, 71), (20, 90)] {
        logbook.note_accuracy(accuracy);
    }
    assert_eq!(logbook.accuracies(), [(10, 55), (20, 90), (30, 71)]);
    logbook.clear_history();
    assert_eq!(logbook.accuracies(), []);
}
