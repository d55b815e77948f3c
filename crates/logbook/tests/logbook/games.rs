use std::time::Duration;

use battleship::{Clock, Earning, Firing, Fleet, Outcome, Preset, Rules, Setup, Side};
use logbook::{
    Kept, Name, Overtaken, Players, Seating, Settings, Stage, Storage, Table, Terms, Theme,
};

use crate::support::{Browser, browser_with, finished, play, rng, solo, started};

fn friends() -> Terms {
    let names = [Name::clipped("Ada"), Name::clipped("  ")];
    Terms::new(Rules::default(), Players::Friends { names, seating: Seating::Pass })
}

#[test]
fn a_game_reads_back_the_same_at_every_stage() {
    for terms in [solo(Rules::default()), friends()] {
        let (browser, rng) = (Browser::new(), &mut rng(1));
        let store = |table: &mut Table| {
            browser.tab().save(table).unwrap();
            assert_eq!(browser.tab().unfinished(), std::slice::from_ref(table));
        };
        let mut table = Table::new(terms, 5, rng).unwrap();
        assert!(table.is_untouched());
        store(&mut table);
        while let Stage::Placing(placing) = &mut table.stage {
            let fleet = Fleet::shuffle(Rules::default(), rng).unwrap();
            let (ship, span) = fleet.ships().nth(placing.side() as usize).unwrap();
            placing.draft.place(ship, span).unwrap();
            assert!(!table.is_untouched());
            store(&mut table);
            table.deploy(fleet, |terms| Fleet::shuffle(terms.rules, rng)).unwrap();
        }
        play(&mut table, 9);
        if let Stage::Battle(battle) = &mut table.stage {
            (battle.clock, battle.paused) = (Duration::from_millis(61_234), true);
        }
        store(&mut table);
    }
}

#[test]
fn a_finished_game_moves_to_the_history_in_well_under_a_kilobyte() {
    let browser = Browser::new();
    let mut table = started(solo(Rules::default()), 1);
    browser.tab().save(&mut table).unwrap();
    play(&mut table, usize::MAX);
    browser.tab().save(&mut table).unwrap();

    assert_eq!(browser.tab().unfinished(), []);
    assert_eq!(browser.tab().history()[0].id, table.id);
    assert_eq!(browser.tab().table(table.id).unwrap().game(), table.game());
    let [(key, text)] = Vec::from_iter(browser.items()).try_into().unwrap();
    assert!(table.is_under(&key) && !finished(2).is_under(&key));
    assert!(key.len() + text.len() < 850, "{text}");
}

#[test]
fn unfinished_games_list_the_latest_first_and_can_be_discarded() {
    let mut logbook = Browser::new().tab();
    for date in [2, 3, 1] {
        logbook.save(&mut started(solo(Rules::default()), date)).unwrap();
    }
    let middle = logbook.unfinished()[1].id;
    logbook.discard::<Table>(middle);
    assert_eq!(logbook.unfinished().iter().map(|table| table.date).collect::<Vec<_>>(), [3, 1]);
}

#[test]
fn a_stale_tab_cannot_undo_moves_or_record_a_game_again() {
    let browser = Browser::new();
    let mut table = started(solo(Rules::default()), 1);
    browser.tab().save(&mut table).unwrap();
    let mut stale = table.clone();

    play(&mut table, 4);
    browser.tab().save(&mut table).unwrap();
    assert_eq!(browser.tab().save(&mut stale), Err(Overtaken(table.clone().into())));

    play(&mut table, usize::MAX);
    browser.tab().save(&mut table).unwrap();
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
    assert_eq!(one.history().len(), 2);
    assert_eq!((one.settings().theme, one.settings().name.as_str()), (Theme::Dark, "Ada"));
}

#[test]
fn clearing_the_history_spares_unfinished_games_and_settings() {
    let mut logbook = browser_with(1..3).tab();
    logbook.save(&mut started(solo(Rules::default()), 9)).unwrap();
    logbook.change_settings(|settings| settings.theme = Theme::Dark);
    logbook.clear_history();
    assert_eq!((logbook.history().len(), logbook.unfinished().len()), (0, 1));
    assert_eq!(logbook.settings().theme, Theme::Dark);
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
    assert_eq!(Side::BOTH.map(|side| friends().players.name(side).to_owned()), ["Ada", "Player 2"]);
    assert_eq!(solo(Rules::default()).players.name(Side::Away), "Medium");
}

#[test]
fn friends_keep_a_series_and_take_turns_to_open() {
    let third = friends().rematch(Outcome::Conquest(Side::Away)).rematch(Outcome::Draw);
    assert_eq!((third.series, third.opener), ([0, 1], Side::Home));
    assert_eq!(third.rematch(Outcome::Time(Side::Home)).opener, Side::Away);
    let alone = solo(Rules::default());
    assert_eq!(alone.rematch(Outcome::Conquest(Side::Home)), alone);
}

#[test]
fn a_long_history_reads_the_same_through_its_index_however_the_games_change() {
    let (browser, mut table) = (Browser::new(), finished(1));
    for number in 0..205 {
        (table.id, table.date) = (format!("{number}").try_into().unwrap(), number * 7 % 100);
        browser.tab().save(&mut table.clone()).unwrap();
    }
    let games = browser.items();
    let indexed_matches_fresh = || {
        let indexed = browser.tab().history();
        assert!(browser.items().contains_key("wardroom/cache"));
        assert_eq!(browser.tab().history(), indexed);
        browser.put("wardroom/cache", "[[], [[1]]");
        assert_eq!(browser.tab().history(), indexed);
        indexed.len()
    };
    assert_eq!(indexed_matches_fresh(), 205);
    browser.clone().remove(games.keys().next().unwrap());
    browser.tab().save(&mut finished(2)).unwrap();
    assert_eq!(indexed_matches_fresh(), 205);

    browser.leave_room(0);
    browser.tab().save(&mut finished(3)).unwrap();
    assert_eq!(browser.tab().history().len(), 206);
    browser.tab().clear_history();
    assert!(browser.items().is_empty());
}

#[test]
fn a_new_war_keeps_added_house_rules_but_not_the_last_wars_own() {
    let mut settings = Settings::default();
    settings.choose_war(Preset::Russian);
    assert_eq!(settings.rules, Preset::Russian.rules());
    settings.choose_war(Preset::Quick);
    assert_eq!(settings.rules, Preset::Quick.rules());

    let mut setup = Setup::from(settings.rules);
    (setup.apart, setup.firing, setup.weapons) =
        (true, Firing::Salvo, Some(Earning::standard(settings.rules)));
    settings.rules = setup.try_into().unwrap();
    settings.choose_war(Preset::Russian);
    settings.choose_war(Preset::Marathon);
    let rules = settings.rules;
    assert_eq!(
        (Preset::underlying(rules), rules.apart(), rules.firing()),
        (Some(Preset::Marathon), true, Firing::Salvo)
    );
    assert_eq!(rules.weapons(), Some(Earning::standard(rules)));
}

#[test]
fn friends_split_the_clock_and_have_no_handicap() {
    let (mut settings, mut setup) = (Settings::default(), Setup::default());
    (setup.clock, setup.handicap) = (Clock::Shared(5), true);
    settings.rules = setup.try_into().unwrap();
    assert_eq!(settings.next_game().rules, settings.rules);
    settings.seating = Some(Seating::Together);
    let rules = settings.next_game().rules;
    assert_eq!((rules.clock(), rules.handicap()), (Clock::Split(5), false));
}

#[test]
fn the_stored_clock_only_goes_forward_and_is_no_move() {
    let (mut logbook, seconds) = (Browser::new().tab(), Duration::from_secs);
    let mut table = started(solo(Rules::default()), 1);
    logbook.save(&mut table).unwrap();
    assert_eq!(logbook.advance_clock(table.id, seconds(9)), seconds(9));
    assert_eq!(logbook.advance_clock(table.id, seconds(4)), seconds(9));
    assert_eq!(logbook.newer(&table), None);

    logbook.discard::<Table>(table.id);
    logbook.advance_clock(table.id, seconds(20));
    assert_eq!(logbook.unfinished(), []);
}
