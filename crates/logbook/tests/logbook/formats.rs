//! What each released format stored must open whole, for ever. The fixtures were written by the app.

use std::collections::BTreeMap;

use battleship::{Clock, Level, Outcome, Rules, Side};
use logbook::{Avatar, Health, Pace, Stage, Theme};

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
