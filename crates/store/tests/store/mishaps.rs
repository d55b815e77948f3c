use std::{collections::BTreeMap, sync::LazyLock};

use battleship::Rules;
use matches::battleship::Battleship;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use store::{COLLECTIONS, Health, Settings, Theme};

use crate::support::{Battle, Browser, SETTINGS, browser_with, finished, play, solo, started};

#[test]
fn damaged_and_newer_games_are_set_aside_untouched_and_the_rest_open() {
    let browser = browser_with(1..4);
    let stored = Vec::from_iter(browser.items());
    let spoiled = BTreeMap::from([
        (stored[0].0.clone(), stored[0].1[..90].to_owned()),
        (stored[1].0.clone(), stored[1].1.replace("\"version\":1", "\"version\":99")),
    ]);
    for (key, text) in &spoiled {
        browser.put(key, text);
    }

    let mut store = browser.tab();
    assert_eq!(store.history::<Battleship>().len(), 1);
    assert_eq!(store.health(), Health { unsaved: false, damaged: 1, newer: 1 });
    assert_eq!(serde_json::from_str::<BTreeMap<_, _>>(&store.export_set_aside()).unwrap(), spoiled);

    store.clear_history(COLLECTIONS);
    assert_eq!(browser.items(), spoiled);
    store.delete_set_aside();
    assert_eq!((browser.items().len(), store.health()), (0, Health::default()));
}

#[test]
fn unreadable_settings_are_moved_before_they_are_replaced() {
    let browser = Browser::new();
    let unreadable = ["{oops", r#"{"version":99,"shape":"new"}"#];
    for text in unreadable {
        browser.put(SETTINGS, text);
        assert_eq!(browser.tab().settings(), Settings::default());
        browser.tab().change_settings(|settings| settings.theme = Theme::Dark);
    }
    assert_eq!(browser.tab().settings().theme, Theme::Dark);
    assert_eq!(browser.tab().health(), Health { unsaved: false, damaged: 1, newer: 1 });
    assert!(unreadable.iter().all(|text| browser.items().values().any(|kept| kept == text)));
}

#[test]
fn a_value_that_another_tab_mended_is_not_deleted_as_damaged() {
    let browser = Browser::new();
    browser.put(SETTINGS, "{oops");
    let mut stale = browser.tab();
    stale.settings();
    browser.tab().change_settings(|settings| settings.theme = Theme::Dark);
    stale.delete_set_aside();
    assert_eq!(stale.settings().theme, Theme::Dark);
}

#[test]
fn a_full_storage_keeps_games_in_memory_and_stores_them_once_there_is_room() {
    let browser = Browser::new();
    let mut store = browser.tab();
    let mut saved = started(solo(Rules::default()), 1);
    store.save(&mut saved).unwrap();
    let last_that_fitted = saved.clone();

    browser.leave_room(0);
    for turns in [10, usize::MAX] {
        play(&mut saved, turns);
        store.save(&mut saved).unwrap();
    }
    assert!(store.health().unsaved);
    assert_eq!(
        (store.history::<Battleship>().len(), store.unfinished::<Battleship>().len()),
        (1, 0)
    );
    assert_eq!(browser.tab().unfinished::<Battleship>(), [last_that_fitted]);

    browser.leave_room(10_000);
    store.save(&mut finished(2)).unwrap();
    assert!(!store.health().unsaved);
    assert_eq!(
        (
            browser.tab().history::<Battleship>().len(),
            browser.tab().unfinished::<Battleship>().len()
        ),
        (2, 0)
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_altered_game_either_opens_or_is_set_aside(which in 0..4usize, at: Index, new in "[ -~]{0,3}") {
        static GAMES: LazyLock<[Battle; 4]> = LazyLock::new(|| [0, 1, 2, 3].map(finished));
        let (browser, mut game) = (Browser::new(), GAMES[which].clone());
        browser.tab().save(&mut game).unwrap();
        let (key, text) = browser.items().pop_first().unwrap();
        let mut characters: Vec<char> = text.chars().collect();
        let at = at.index(characters.len());
        characters.splice(at..=at, new.chars());
        browser.put(&key, &String::from_iter(characters));
        let before = browser.items();

        let mut store = browser.tab();
        let opened = store.load::<Battleship>(game.id).is_some();
        prop_assert_eq!(opened, store.health() == Health::default());
        prop_assert_eq!(browser.items(), before);
    }
}
