use std::time::Duration;

use coach::{Puzzle, Recipe};
use matches::battleship::Battleship;
use store::{
    COLLECTIONS, Day, Flaw, ImportError, Store,
    battleship::{Attempt, Course, RankChange},
};

use crate::support::{Browser, browser_with, finished, play, solo, started};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// The shots of a try that succeeds, or of one that fails.
fn shots(start: &Puzzle, succeeds: bool) -> Vec<battleship::Cell> {
    let mut puzzle = start.clone();
    while puzzle.ending().is_none() {
        let good = puzzle.solutions();
        let mut cells = puzzle.chart().rules().size().cells();
        assert!(cells.any(|cell| good.contains(&cell) == succeeds && puzzle.fire(cell).is_ok()));
    }
    puzzle.reports().iter().map(|&(cell, _)| cell).collect()
}

fn try_daily(store: &mut Store, day: Day, today: Day, results: &[bool]) {
    let start = Puzzle::new(&day.puzzle().unwrap().clues()).unwrap();
    for &succeeds in results {
        store.play_daily_puzzle(day, today, store::battleship::Tries::retry);
        for cell in shots(&start, succeeds) {
            _ = store.play_daily_puzzle(day, today, |tries| tries.fire(&start, cell));
        }
    }
}

fn try_next(course: &mut Course, succeeds: bool) {
    course.deal(course.tried);
    try_in_hand(course, succeeds);
}

fn try_in_hand(course: &mut Course, succeeds: bool) {
    let start = Puzzle::new(&course.puzzle.unwrap().clues()).unwrap();
    for cell in shots(&start, succeeds) {
        course.fire(&start, cell).unwrap();
    }
}

#[test]
fn the_daily_puzzle_is_numbered_and_harder_through_the_week() {
    let recipe = |date| day(date).puzzle();
    assert_eq!(recipe("2026-01-01"), Some(Recipe { level: 6, seed: 1 }));
    assert_eq!(recipe("2026-12-21"), Some(Recipe { level: 3, seed: 355 }));
    assert_eq!(recipe("2026-12-27"), Some(Recipe { level: 9, seed: 361 }));
    assert_eq!(recipe("2025-12-31"), None);
}

#[test]
fn three_tries_on_the_day_or_a_battle_keep_the_one_streak() {
    let [monday, tuesday, wednesday] = ["2026-12-21", "2026-12-22", "2026-12-23"].map(day);
    let mut store = Browser::new().tab();
    try_daily(&mut store, monday, monday, &[false, false]);
    assert_eq!(store.streak(monday), 0);
    try_daily(&mut store, monday, tuesday, &[false, true]);
    assert_eq!(store.daily_puzzle(monday, tuesday).score(), None, "there is no fourth try");

    for (_, span) in tuesday.fleet().ships() {
        let attempt = Attempt { day: tuesday, is_ranked: true };
        span.cells().for_each(|cell| store.fire_daily(attempt, cell, 1).unwrap());
    }
    try_daily(&mut store, wednesday, wednesday, &[false, true]);
    try_daily(&mut store, day("2026-12-14"), wednesday, &[true]);
    assert_eq!((store.streak(wednesday), store.puzzle_results()), (3, [0, 1, 0, 1]));
}

#[test]
fn a_puzzle_that_midnight_interrupts_stays_in_hand_and_breaks_no_streak() {
    let [monday, tuesday, wednesday, thursday] =
        ["2026-12-21", "2026-12-22", "2026-12-23", "2026-12-24"].map(day);
    let [early, late] = [60, 3 * 3600].map(Duration::from_secs);
    let mut store = Browser::new().tab();
    try_daily(&mut store, monday, monday, &[true]);
    assert_eq!(store.default_puzzle_day(wednesday, early), wednesday);

    try_daily(&mut store, tuesday, tuesday, &[false]);
    assert_eq!([wednesday, thursday].map(|today| store.streak(today)), [1, 0]);
    assert_eq!(
        [early, late].map(|time| store.default_puzzle_day(wednesday, time)),
        [tuesday, wednesday]
    );

    try_daily(&mut store, wednesday, wednesday, &[false]);
    assert_eq!(store.default_puzzle_day(wednesday, early), wednesday);
    assert_eq!(store.puzzle_left_yesterday(wednesday), Some(tuesday));
    try_daily(&mut store, tuesday, wednesday, &[true]);
    assert_eq!((store.streak(wednesday), store.puzzle_left_yesterday(wednesday)), (2, None));
}

#[test]
fn only_a_first_try_moves_the_level_and_a_puzzle_cannot_be_dodged() {
    let mut course = Course::default();
    for succeeds in [false, true, true, false, true, true] {
        try_next(&mut course, succeeds);
    }
    assert_eq!((course.steps, course.level(), course.solved), (3, 2, 4));

    course.deal(7);
    course.deal(8);
    assert_eq!(course.puzzle, Some(Recipe { level: 2, seed: 7 }));
    for succeeds in [false, true] {
        course.tries.retry();
        try_in_hand(&mut course, succeeds);
    }
    assert_eq!((course.steps, course.solved), (2, 4));
}

#[test]
fn puzzles_and_lessons_travel_in_an_export_and_merge() {
    let (monday, [mut here, mut there]) =
        (day("2026-12-21"), [(); 2].map(|()| Browser::new().tab()));
    here.change_course(|course| course.learn("room"));
    assert!(here.can_export(COLLECTIONS));
    here.change_course(|course| try_next(course, true));
    try_daily(&mut here, monday, monday, &[true]);
    there.change_course(|course| course.learn("net"));
    try_daily(&mut there, monday, monday, &[false]);

    let files = [here.export(COLLECTIONS), there.export(COLLECTIONS)];
    for (store, file) in [(&mut there, &files[0]), (&mut here, &files[1])] {
        store.import(COLLECTIONS, file).unwrap();
        assert_eq!((store.course().steps, store.course().lessons.len()), (1, 2));
        assert_eq!(store.puzzle_results(), [1, 0, 0, 0]);
    }
    let forged = files[0].replace(r#""steps":1"#, r#""steps":99"#);
    let refused = here.import(COLLECTIONS, &forged);
    assert!(matches!(refused, Err(ImportError::BadPart(_, Flaw::Altered))), "{refused:?}");
}

#[test]
fn the_rank_counts_only_games_that_were_played_out_on_a_full_board() {
    let mut store = browser_with([1, 2]).tab();
    let mut resigned = started(solo(battleship::Rules::default()), 3);
    play(&mut resigned, 12);
    let ending = matches::Ending::Resignation(matches::Seat(0));
    matches::Game::end(&mut resigned.record.game, ending, Duration::from_secs(99)).unwrap();
    store.save(&mut resigned).unwrap();
    let mut skirmish = started(solo(battleship::Preset::Skirmish.rules()), 4);
    play(&mut skirmish, usize::MAX);
    store.save(&mut skirmish).unwrap();
    assert_eq!(store.history::<Battleship>().len(), 4);

    store.note_accuracy((1, 80));
    store.note_accuracy((3, 100));
    store.note_accuracy((4, 100));
    assert_eq!(store.rank().points(), 5);
    assert!(store.ungraded().iter().map(|(ended, _)| *ended).eq([2]));
}

#[test]
fn a_new_rank_is_told_once_and_only_when_every_game_is_graded() {
    let browser = browser_with([1]);
    let told = || browser.tab().take_rank_change();
    browser.tab().note_accuracy((1, 100));
    assert_eq!((browser.tab().rank().grade(), told()), (0, None));
    browser.tab().save(&mut finished(2)).unwrap();
    browser.tab().change_course(|course| course.steps = 1);
    assert_eq!((browser.tab().rank().grade(), told()), (1, None));
    browser.tab().note_accuracy((2, 30));
    assert_eq!([told(), told()], [Some(RankChange::Up(browser.tab().rank())), None]);
    browser.tab().change_course(|course| course.steps = 0);
    assert_eq!([told(), told()], [Some(RankChange::Down(browser.tab().rank())), None]);
}

#[test]
fn a_rank_from_before_or_from_a_file_is_no_news() {
    let mut store = browser_with([1, 2]).tab();
    for ended in [1, 2] {
        store.note_accuracy((ended, 100));
    }
    assert_eq!((store.rank().grade(), store.take_rank_change()), (1, None));
    let file = store.export(COLLECTIONS);
    store.clear_history(COLLECTIONS);
    assert_eq!((store.rank().grade(), store.take_rank_change()), (0, None));
    store.import(COLLECTIONS, &file).unwrap();
    assert_eq!((store.rank().grade(), store.take_rank_change()), (1, None));
}

#[test]
fn only_something_finished_is_worth_a_warning() {
    let mut store = Browser::new().tab();
    store.change_course(|course| course.deal(1));
    store.change_membership("", |membership| membership.token = Some("guest".into()));
    store.save(&mut started(solo(battleship::Rules::default()), 3)).unwrap();
    assert!(!store.has_results());
    store.change_course(|course| (course.solved, course.tried) = (1, 1));
    assert!(store.has_results() && browser_with([1]).tab().has_results());
}
