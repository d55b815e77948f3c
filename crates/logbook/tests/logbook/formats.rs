//! What each released format stored must open whole, for ever. The fixtures were written by the app.

use std::collections::BTreeMap;

use battleship::{Clock, Lessons, Level, Outcome, Rules, Side};
use logbook::{Attempt, Avatar, Health, Link, Name, Pace, Setter, Stage, Theme};

use crate::support::Browser;

fn browser_from(fixture: &str) -> Browser {
    let browser = Browser::new();
    for (key, text) in serde_json::from_str::<BTreeMap<&str, String>>(fixture).unwrap() {
        browser.put(key, &text);
    }
    browser
}

#[test]
fn version_1_storage_opens_whole() {
    let mut logbook = browser_from(include_str!("../fixtures/v1-storage.json")).tab();

    let settings = logbook.settings();
    assert_eq!((settings.name.as_str(), settings.avatar), ("Zoë", Avatar::Whale));
    assert_eq!(
        (settings.theme, settings.pace, settings.level),
        (Theme::Dark, Pace::Instant, Level::Medium)
    );
    assert!(settings.last_fleet(Rules::default()).is_some());

    let history = logbook.history();
    let outcomes: Vec<_> =
        history.iter().map(|entry| logbook.table(entry.id).unwrap().outcome().unwrap()).collect();
    assert_eq!(
        outcomes,
        [
            Outcome::Conquest(Side::Away),
            Outcome::Resignation(Side::Away),
            Outcome::Conquest(Side::Home)
        ]
    );
    assert_eq!(history[2].ranked_shots(), Some(20));

    let stages: Vec<_> = logbook.unfinished().into_iter().map(|table| table.stage).collect();
    let [Stage::Battle(battle), Stage::Placing(placing)] = &stages[..] else {
        panic!("{stages:?}")
    };
    assert_eq!((battle.game.turns().len(), battle.paused), (6, true));
    assert_eq!(battle.game.rules().clock(), Clock::Shared(10));
    assert_eq!(placing.draft.to_string(), "B2-B6 D9-G9 - - -");
    assert_eq!(logbook.health(), Health::default());
}

#[test]
fn a_version_1_export_opens_whole() {
    let mut logbook = Browser::new().tab();
    logbook.import(include_bytes!("../fixtures/v1-export.json")).unwrap();
    assert_eq!(
        logbook.history(),
        browser_from(include_str!("../fixtures/v1-storage.json")).tab().history()
    );
}

#[test]
fn version_1_dailies_hints_memory_and_accuracy_open_whole() {
    let mut logbook = browser_from(include_str!("../fixtures/v1-study-storage.json")).tab();
    let [eve, christmas] = ["2026-12-24", "2026-12-25"].map(|day| day.parse().unwrap());
    assert_eq!(logbook.streak(christmas), 1);
    assert_eq!(logbook.daily(Attempt { day: eve, is_ranked: false }).hunt.reports().len(), 2);
    assert!(logbook.history().iter().map(|entry| entry.hinted).eq([false, true]));
    assert_eq!(logbook.accuracies(), [(1_798_200_000_000, 89)]);
    assert_eq!(Lessons::new(&logbook.memory(&Name::clipped("Zoë")), Rules::default()).fleets(), 2);
    assert_eq!(logbook.health(), Health::default());

    let mut elsewhere = Browser::new().tab();
    elsewhere.import(include_bytes!("../fixtures/v1-study-export.json")).unwrap();
    assert_eq!(elsewhere.history(), logbook.history());
    assert_eq!(elsewhere.finished_dailies(), logbook.finished_dailies());
}

#[test]
fn version_1_links_open_whole() {
    let describe = |fragment| match Link::read(fragment).unwrap() {
        Link::Battle(replay) => {
            let (game, [home, away]) =
                (&replay.game, Side::BOTH.map(|side| replay.players.name(side)));
            let (outcome, score) = (game.outcome().unwrap(), game.score(Side::Home));
            format!("{home} v {away}: {outcome:?}, {score:?}, {:?}, {}", replay.time, replay.hinted)
        }
        Link::Hunt(sent) => {
            let shots = sent.hunt.reports().len();
            let setter = match &sent.setter {
                Setter::Friend(name) => name.as_str().into(),
                Setter::Daily(day) => day.to_string(),
            };
            format!("{setter} to {}: {}, {shots}", sent.hunter.or("?"), sent.hunt.fleet())
        }
    };
    assert_eq!(
        include_str!("../fixtures/v1-links.txt").lines().map(describe).collect::<Vec<_>>(),
        [
            "Zoë v Recruit: Conquest(Home), Score { shots: 19, hits: 17 }, 1.8s, false",
            "Zoë v Easy: Resignation(Away), Score { shots: 10, hits: 2 }, 1.9s, true",
            "Zoë to ?: A1-A5 C1-C4 E1-E3 G1-G3 I1-I2, 0",
            "Zoë to Zoë: A1-A5 C1-C4 E1-E3 G1-G3 I1-I2, 18",
            "2026-12-25 to Zoë: A6-E6 D3-G3 B2-B4 E10-G10 H3-H4, 2",
        ]
    );
}

#[test]
fn version_1_chess_opens_whole() {
    let mut logbook = browser_from(include_str!("../fixtures/v1-chess-storage.json")).tab();
    let describe = |table: &logbook::chess::Table| {
        let [white, black] = chess::Color::BOTH.map(|side| table.players.name(side));
        let (game, minutes) = (&table.game, table.control.map(|control| control.minutes));
        format!(
            "{white} v {black}: {} {:?} {minutes:?} {}",
            game.moves().len(),
            game.outcome(),
            table.is_aided
        )
    };
    let mut tables: Vec<_> =
        logbook.chess_history().iter().filter_map(|entry| logbook.game(entry.id)).collect();
    tables.extend(logbook.open_games());
    assert_eq!(
        tables.iter().map(describe).collect::<Vec<_>>(),
        [
            "Zoë v Black: 4 Some(Checkmate(Black)) Some(3) false",
            "Zoë v Recruit: 0 Some(Resignation(Black)) None true",
            "Cadet v Zoë: 3 None Some(5) false",
            "Tal v Black: 2 None None false",
        ]
    );

    let mut elsewhere = Browser::new().tab();
    elsewhere.import(include_bytes!("../fixtures/v1-chess-export.json")).unwrap();
    assert_eq!(elsewhere.chess_history(), logbook.chess_history());
}

#[test]
fn version_1_words_opens_whole() {
    use logbook::words::Table;

    let mut logbook = browser_from(include_str!("../fixtures/v1-words-storage.json")).tab();
    let describe = |table: &Table| {
        let (game, seats) = (&table.game, 0..table.game.players().len());
        let totals: Vec<_> = seats.map(|seat| (table.name(seat), game.total(seat))).collect();
        let missed = table.missed(0).map(|(action, score)| format!("{action} {score}"));
        format!("{totals:?} {:?} {:?} {missed:?}", table.level(), game.ending())
    };
    let tables = [logbook.finished_games(), logbook.open_games()].concat();
    assert_eq!(
        tables.iter().map(describe).collect::<Vec<_>>(),
        [
            r#"[("Zoë", 333), ("Captain", 426)] Some(Captain) Some(Out(0)) Some("H8 across AIAIA 12")"#,
            r#"[("Zoë", 58), ("Player 2", 0), ("Cy", 0)] None Some(Resignation(1)) None"#,
            r#"[("Zoë", 0), ("Cadet", 16)] Some(Cadet) None Some("H8 across AERAToR 68")"#,
        ]
    );
    assert_eq!(logbook.settings().guests[0].as_str(), "Cy");

    let mut elsewhere = Browser::new().tab();
    elsewhere.import(include_bytes!("../fixtures/v1-words-export.json")).unwrap();
    assert_eq!(elsewhere.finished_games::<Table>(), logbook.finished_games());
}
