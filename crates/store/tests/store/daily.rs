use battleship::{Cell, PlayError};
use store::{COLLECTIONS, Day, Store, battleship::Attempt};

use crate::support::Browser;

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn ranked(text: &str) -> Attempt {
    Attempt { day: day(text), is_ranked: true }
}

fn practice(text: &str) -> Attempt {
    Attempt { day: day(text), is_ranked: false }
}

fn ships(attempt: Attempt) -> Vec<Cell> {
    attempt.day.fleet().ships().flat_map(|(_, span)| span.cells()).collect()
}

fn fire(store: &mut Store, attempt: Attempt, cells: &[Cell]) {
    for &cell in cells {
        store.fire_daily(attempt, cell, 1).unwrap();
    }
}

fn finish(store: &mut Store, attempt: Attempt) {
    fire(store, attempt, &ships(attempt));
}

#[test]
fn only_real_dates_are_days() {
    assert_eq!(day("2028-2-29").to_string(), "2028-02-29");
    for text in ["", "2027-02-29", "2026-13-01", "25-12", "0-1-1", "99999-1-1", "2026-12-25-1"] {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn there_is_one_ranked_try_a_day_and_two_tabs_share_it() {
    let (browser, today) = (Browser::new(), ranked("2026-12-25"));
    let ships = ships(today);
    fire(&mut browser.tab(), today, &ships[..9]);
    assert_eq!(
        browser.tab().fire_daily(today, ships[0], 1),
        Err(PlayError::AlreadyFired(ships[0]))
    );
    fire(&mut browser.tab(), today, &ships[9..]);

    let mut store = browser.tab();
    store.reset_practice(today.day);
    assert_eq!(store.attempt(today.day, today.day), today);
    assert!(store.daily(today).hunt.is_over());
}

#[test]
fn a_try_that_midnight_interrupts_stays_ranked_until_it_is_finished() {
    let (mut store, eve, new_year) =
        (Browser::new().tab(), ranked("2026-12-31"), ranked("2027-01-01"));
    finish(&mut store, ranked("2026-12-30"));
    fire(&mut store, eve, &ships(eve)[..5]);
    assert_eq!(store.attempt(eve.day, new_year.day), eve);
    assert_eq!(store.attempt(new_year.day, new_year.day), new_year);
    assert_eq!([new_year.day, day("2027-01-02")].map(|today| store.streak(today)), [1, 0]);
    fire(&mut store, eve, &ships(eve)[5..]);
    assert_eq!(store.attempt(day("2026-12-29"), new_year.day), practice("2026-12-29"));
    assert_eq!(store.streak(new_year.day), 2);
}

#[test]
fn a_streak_counts_ranked_days_in_a_row() {
    let mut store = Browser::new().tab();
    for attempt in [
        ranked("2028-02-26"),
        practice("2028-02-27"),
        ranked("2028-02-28"),
        ranked("2028-02-29"),
        ranked("2028-03-01"),
    ] {
        finish(&mut store, attempt);
    }
    let streaks = ["2028-03-01", "2028-03-02", "2028-03-03"].map(|today| store.streak(day(today)));
    assert_eq!(streaks, [3, 3, 0]);
}

#[test]
fn practice_starts_afresh_and_leaves_the_ranked_try_alone() {
    let mut store = Browser::new().tab();
    finish(&mut store, ranked("2026-12-24"));
    finish(&mut store, practice("2026-12-24"));
    store.reset_practice(day("2026-12-24"));
    assert!(store.daily(practice("2026-12-24")).hunt.reports().is_empty());
    assert!(store.daily(ranked("2026-12-24")).hunt.is_over());
}

#[test]
fn an_export_carries_the_streak() {
    let (mut here, mut there) = (Browser::new().tab(), Browser::new().tab());
    finish(&mut here, ranked("2026-12-24"));
    finish(&mut here, ranked("2026-12-25"));
    let file = here.export(COLLECTIONS);
    assert_eq!(there.import(COLLECTIONS, &file).unwrap().added, 2);
    assert_eq!(there.import(COLLECTIONS, &file).unwrap().known, 2);
    assert_eq!(there.streak(day("2026-12-25")), 2);
}

#[test]
fn clearing_the_history_keeps_a_daily_battle_and_its_accuracy() {
    let mut store = Browser::new().tab();
    finish(&mut store, ranked("2026-12-25"));
    store.note_accuracy((1, 80));
    store.note_accuracy((2, 70));
    store.clear_history(COLLECTIONS);
    assert_eq!((store.accuracies(), store.streak(day("2026-12-25"))), (vec![(1, 80)], 1));
}

#[test]
fn a_finished_try_from_a_file_takes_the_place_of_one_begun_and_a_second_is_kept_as_practice() {
    let ([mut first, mut second, mut here], today) =
        ([(); 3].map(|()| Browser::new().tab()), ranked("2026-12-25"));
    finish(&mut first, today);
    fire(&mut second, today, &ships(today).into_iter().rev().collect::<Vec<_>>());
    fire(&mut here, today, &ships(today)[..1]);
    let files = [&mut first, &mut second].map(|store| store.export(COLLECTIONS));
    let added = [0, 1, 0, 1].map(|file| here.import(COLLECTIONS, &files[file]).unwrap().added);
    assert_eq!(added, [1, 1, 0, 0]);
    assert_eq!(here.daily(today), first.daily(today));
    assert_eq!(here.daily(practice("2026-12-25")).hunt, second.daily(today).hunt);
}

#[test]
fn a_try_from_yesterday_is_opened_only_while_it_is_fresh_and_stays_secret_until_it_is_finished() {
    let (mut store, eve, today) = (Browser::new().tab(), ranked("2026-12-31"), day("2027-01-01"));
    assert!(!store.has_results());
    fire(&mut store, eve, &ships(eve)[..5]);
    assert!(!store.has_results());
    assert_eq!([60_000, 12 * 3_600_000].map(|now| store.default_day(today, now)), [eve.day, today]);
    let days = ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02"].map(day);
    assert_eq!(days.map(|day| store.is_secret(day, today)), [false, true, true, true]);
}
