use std::time::Duration;

use battleship::{Clock, Draft, Earning, Firing, Fleet, Preset, Rules, Setup, Side};
use matches::{
    Game, Name, Seat,
    battleship::{Battleship, Placing, Seating},
};
use store::{COLLECTIONS, SaveConflict, SavedMatch, Settings, Storage, Theme};

use crate::support::{Battle, Browser, browser_with, finished, friends, play, rng, solo, started};

#[test]
fn a_game_reads_back_the_same_at_every_stage() {
    for record in [solo(Rules::default()), friends()] {
        let (browser, rng) = (Browser::new(), &mut rng(1));
        let store = |saved: &mut Battle| {
            browser.tab().save(saved).unwrap();
            assert_eq!(browser.tab().unfinished(), std::slice::from_ref(saved));
        };
        let mut saved = SavedMatch::new(record, 5, rng);
        assert!(saved.is_blank());
        store(&mut saved);
        for side in Side::BOTH {
            let fleet = Fleet::shuffle(Rules::default(), rng).unwrap();
            let ((ship, span), mut draft) =
                (fleet.ships().next().unwrap(), Draft::new(fleet.rules()));
            draft.place(ship, span).unwrap();
            for ships in [Placing::Draft(draft), Placing::Ready(fleet)] {
                saved.record.game.place(side, ships).unwrap();
                assert!(!saved.is_blank());
                store(&mut saved);
            }
        }
        play(&mut saved, 9);
        saved.record.clock.charge(saved.record.game.to_act()[0], Duration::from_millis(61_234));
        (saved.record.is_paused, saved.record.series) = (true, vec![2, 1]);
        store(&mut saved);
    }
}

#[test]
fn a_new_game_replaces_only_those_that_are_blank() {
    let mut store = Browser::new().tab();
    let mut in_a_series = friends();
    in_a_series.series = vec![1, 0];
    let begun = started(solo(Rules::default()), 1).record;
    for (date, record) in (1..).zip([begun, friends(), in_a_series, friends(), friends()]) {
        store.begin(&mut SavedMatch::new(record, date, &mut rng(date)));
    }
    assert!(store.unfinished::<Battleship>().iter().map(|saved| saved.date).eq([5, 3, 1]));
}

#[test]
fn a_finished_game_moves_to_the_history_in_well_under_a_kilobyte() {
    let browser = Browser::new();
    let mut saved = started(solo(Rules::default()), 1);
    browser.tab().save(&mut saved).unwrap();
    play(&mut saved, usize::MAX);
    browser.tab().save(&mut saved).unwrap();

    assert_eq!(browser.tab().unfinished::<Battleship>(), []);
    assert_eq!(browser.tab().history::<Battleship>()[0].id, saved.id);
    assert_eq!(browser.tab().load::<Battleship>(saved.id).unwrap().record, saved.record);
    let [(key, text)] = Vec::from_iter(browser.items()).try_into().unwrap();
    assert!(store::is_key_of(&key, &saved) && !store::is_key_of(&key, &finished(2)));
    assert!(key.len() + text.len() < 850, "{text}");
}

#[test]
fn unfinished_games_list_the_latest_first_and_can_be_discarded() {
    let mut store = Browser::new().tab();
    for date in [2, 3, 1] {
        store.save(&mut started(solo(Rules::default()), date)).unwrap();
    }
    let middle = store.unfinished::<Battleship>()[1].id;
    store.discard::<Battleship>(middle);
    assert_eq!(
        store.unfinished::<Battleship>().iter().map(|saved| saved.date).collect::<Vec<_>>(),
        [3, 1]
    );
}

#[test]
fn a_stale_tab_cannot_undo_moves_or_record_a_game_again() {
    let browser = Browser::new();
    let mut saved = started(solo(Rules::default()), 1);
    browser.tab().save(&mut saved).unwrap();
    let mut stale = saved.clone();

    play(&mut saved, 4);
    browser.tab().save(&mut saved).unwrap();
    assert_eq!(browser.tab().save(&mut stale), Err(SaveConflict(saved.clone().into())));

    play(&mut saved, usize::MAX);
    browser.tab().save(&mut saved).unwrap();
    let recorded = browser.items();
    play(&mut stale, usize::MAX);
    assert!(browser.tab().save(&mut stale).is_err());
    assert_eq!(browser.items(), recorded);
}

#[test]
fn two_tabs_keep_each_others_results_and_settings() {
    let browser = Browser::new();
    let (mut one, mut other) = (browser.tab(), browser.tab());
    one.save(&mut finished(1)).unwrap();
    other.save(&mut finished(2)).unwrap();
    one.change_settings(|settings| settings.theme = Theme::Dark);
    other.change_settings(|settings| settings.name = Name::clipped("Ada"));
    assert_eq!(one.history::<Battleship>().len(), 2);
    assert_eq!((one.settings().theme, one.settings().name.as_str()), (Theme::Dark, "Ada"));
}

#[test]
fn clearing_the_history_spares_unfinished_games_and_settings() {
    let mut store = browser_with(1..3).tab();
    store.save(&mut started(solo(Rules::default()), 9)).unwrap();
    store.change_settings(|settings| settings.theme = Theme::Dark);
    store.clear_history(COLLECTIONS);
    assert_eq!(
        (store.history::<Battleship>().len(), store.unfinished::<Battleship>().len()),
        (0, 1)
    );
    assert_eq!(store.settings().theme, Theme::Dark);
}

#[test]
fn the_last_fleet_is_remembered_for_each_war() {
    let shuffle = |preset: Preset, seed| Fleet::shuffle(preset.rules(), &mut rng(seed)).unwrap();
    let fleets =
        [shuffle(Preset::Classic, 1), shuffle(Preset::Classic, 2), shuffle(Preset::Quick, 3)];
    let settings = Browser::new()
        .tab()
        .change_settings(|settings| fleets.iter().for_each(|fleet| settings.remember(fleet)));
    assert_eq!(settings.last_fleet(Preset::Classic.rules()), Some(fleets[1]));
    assert_eq!(settings.last_fleet(Preset::Quick.rules()), Some(fleets[2]));
    assert_eq!(settings.last_fleet(Preset::Marathon.rules()), None);
}

#[test]
fn a_name_is_any_text_of_up_to_24_characters() {
    assert_eq!(Name::clipped(&"🐙".repeat(30)).as_str(), "🐙".repeat(24));
    assert_eq!(Side::BOTH.map(|side| friends().players.name(side.into())), ["Zoë", "Player 2"]);
    assert_eq!(solo(Rules::default()).players.name(Seat(1)), "Medium");
}

#[test]
fn a_long_history_reads_the_same_through_its_index_however_the_games_change() {
    let (browser, mut saved) = (Browser::new(), finished(1));
    for number in 0..205 {
        (saved.id, saved.date) = (format!("{number}").try_into().unwrap(), number * 7 % 100);
        browser.tab().save(&mut saved.clone()).unwrap();
    }
    let games = browser.items();
    let indexed_matches_fresh = || {
        let indexed = browser.tab().history::<Battleship>();
        assert!(browser.items().contains_key("wardroom/cache/battleship"));
        assert_eq!(browser.tab().history::<Battleship>(), indexed);
        browser.put("wardroom/cache/battleship", "[[], [[1]]");
        assert_eq!(browser.tab().history::<Battleship>(), indexed);
        indexed.len()
    };
    assert_eq!(indexed_matches_fresh(), 205);
    browser.clone().remove(games.keys().next().unwrap());
    browser.tab().save(&mut finished(2)).unwrap();
    assert_eq!(indexed_matches_fresh(), 205);

    browser.leave_room(0);
    browser.tab().save(&mut finished(3)).unwrap();
    assert_eq!(browser.tab().history::<Battleship>().len(), 206);
    browser.tab().clear_history(COLLECTIONS);
    assert!(browser.items().is_empty());
}

#[test]
fn a_new_war_keeps_added_house_rules_but_not_the_last_wars_own() {
    let mut settings = Settings::default();
    settings.choose_preset(Preset::Russian);
    assert_eq!(settings.rules, Preset::Russian.rules());
    settings.choose_preset(Preset::Quick);
    assert_eq!(settings.rules, Preset::Quick.rules());

    let mut setup = Setup::from(settings.rules);
    (setup.apart, setup.firing, setup.weapons) =
        (true, Firing::Salvo, Some(Earning::standard(settings.rules)));
    settings.rules = setup.try_into().unwrap();
    settings.choose_preset(Preset::Russian);
    settings.choose_preset(Preset::Marathon);
    let rules = settings.rules;
    assert_eq!(
        (Preset::underlying(rules), rules.apart(), rules.firing()),
        (Some(Preset::Marathon), true, Firing::Salvo)
    );
    assert_eq!(rules.weapons(), Some(Earning::standard(rules)));
}

#[test]
fn the_german_war_has_its_own_rules_and_gives_three_shots_back() {
    let (mut settings, mut setup) = (Settings::default(), Setup::default());
    setup.firing = Firing::Three;
    let three = setup.try_into().unwrap();
    settings.rules = three;
    settings.choose_preset(Preset::German);
    assert_eq!(settings.next_battle().unwrap().game.rules, Preset::German.rules());
    settings.choose_preset(Preset::Classic);
    assert_eq!(settings.rules, three);
}

#[test]
fn friends_split_the_clock_and_have_no_handicap() {
    let (mut settings, mut setup) = (Settings::default(), Setup::default());
    (setup.clock, setup.handicap) = (Clock::Shared(5), true);
    settings.rules = setup.try_into().unwrap();
    assert_eq!(settings.next_battle().unwrap().game.rules, settings.rules);
    settings.seating = Some(Seating::Together);
    let rules = settings.next_battle().unwrap().game.rules;
    assert_eq!((rules.clock(), rules.handicap()), (Clock::Split(5), false));
}

#[test]
fn the_stored_clock_only_goes_forward_and_is_no_move() {
    let (mut store, seconds) = (Browser::new().tab(), Duration::from_secs);
    let at = |used| matches::Clock::Shared { used: seconds(used), limit: None };
    let mut saved = started(solo(Rules::default()), 1);
    store.save(&mut saved).unwrap();
    assert_eq!(store.advance_clock(&saved, at(9)), at(9));
    assert_eq!(store.advance_clock(&saved, at(4)), at(9));
    assert_eq!(store.newer(&saved), None);

    store.discard::<Battleship>(saved.id);
    store.advance_clock(&saved, at(20));
    assert_eq!(store.unfinished::<Battleship>(), []);
}

#[test]
fn of_two_moves_stored_at_one_moment_the_tab_that_lost_takes_up_the_other() {
    let [mut here, mut there] = [1, 2].map(|turns| {
        let mut saved = started(solo(Rules::default()), 1);
        play(&mut saved, turns);
        saved
    });
    let browser = Browser::new();
    Browser::new().tab().save(&mut here).unwrap();
    browser.tab().save(&mut there).unwrap();
    assert_eq!(browser.tab().differing(&there), None);
    assert_eq!(browser.tab().differing(&here), Some(there));
}
