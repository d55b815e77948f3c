use battleship::{Lessons, Memory, Rules};
use matches::{Name, battleship::Battleship};
use store::{COLLECTIONS, League, Standings};

use crate::support::{Browser, browser_with, finished, friends, play, solo, started};

fn fleets_seen(browser: &Browser) -> usize {
    Lessons::new(&browser.tab().memory(), Rules::default()).fleets()
}

fn rename(browser: &Browser, name: &str) {
    browser.tab().change_settings(|settings| settings.name = Name::clipped(name));
}

#[test]
fn the_admiral_learns_from_each_finished_game_whatever_the_owner_is_called() {
    let browser = browser_with([1, 2]);
    for (saved, name) in
        [(finished(1), "Zoë"), (finished(2), "Bo"), (started(solo(Rules::default()), 3), "")]
    {
        browser.tab().learn(&saved.record);
        rename(&browser, name);
    }
    assert_eq!(fleets_seen(&browser), 2);

    browser.tab().forget();
    assert_eq!(browser.tab().memory(), Memory::default());
    assert_eq!(browser.tab().history::<Battleship>().len(), 2);
}

#[test]
fn a_memory_kept_under_the_owners_name_follows_them() {
    let (early, browser) = (Browser::new(), Browser::new());
    early.tab().learn(&finished(1).record);
    rename(&browser, "Zoë");
    browser.put("wardroom/battleship/memory/Zoë", early.items().values().next().unwrap());
    rename(&browser, "Zo");
    assert_eq!(fleets_seen(&browser), 1);
}

#[test]
fn it_does_not_watch_two_friends() {
    let (browser, mut saved) = (Browser::new(), started(friends(), 1));
    play(&mut saved, usize::MAX);
    browser.tab().learn(&saved.record);
    assert_eq!(fleets_seen(&browser), 0);
}

#[test]
fn a_win_with_hints_is_kept_and_marked_but_not_ranked() {
    let (browser, mut saved) = (Browser::new(), finished(1));
    saved.record.is_aided = true;
    browser.tab().save(&mut saved).unwrap();
    let mut elsewhere = Browser::new().tab();
    elsewhere.import(COLLECTIONS, &browser.tab().export(COLLECTIONS)).unwrap();

    let history = elsewhere.history::<Battleship>();
    let standings = Standings::of(&history, &League::of(&history[0]));
    assert!(!history[0].is_ranked);
    assert_eq!((standings.played.len(), standings.streak, standings.ranking.len()), (0, 0, 0));
}

#[test]
fn accuracies_run_by_date_with_one_for_each_game() {
    let mut store = browser_with([1]).tab();
    for accuracy in [(30, 70), (10, 55), (30, 71), (20, 90)] {
        store.note_accuracy(accuracy);
    }
    assert_eq!(store.accuracies(), [(10, 55), (20, 90), (30, 71)]);
    store.clear_history(COLLECTIONS);
    assert_eq!(store.accuracies(), []);
}
