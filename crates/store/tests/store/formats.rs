//! What each released format stored must open whole, for ever. The fixtures were written by the app,
//! but for a token and a forfeited game.

use std::collections::BTreeMap;

use battleship::{Clock, Firing, Lessons, Level, Outcome, Preset, Rules, Side};
use coach::{Ending, Puzzle};
use matches::{
    Record, Seat,
    battleship::{Battleship, Stage},
    chess::Chess,
    words::Words,
};
use store::{
    Avatar, COLLECTIONS, Health, Pace, SavedMatch, Theme,
    battleship::{Attempt, Link, Setter},
};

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
    let mut store = browser_from(include_str!("../fixtures/v1-storage.json")).tab();

    let settings = store.settings();
    assert_eq!((settings.name.as_str(), settings.avatar), ("Zoë", Avatar::Whale));
    assert_eq!(
        (settings.theme, settings.pace, settings.level),
        (Theme::Dark, Pace::Instant, Level::Medium)
    );
    assert!(settings.last_fleet(Rules::default()).is_some());

    let history = store.history::<Battleship>();
    let outcomes: Vec<_> = history
        .iter()
        .map(|entry| {
            store
                .load::<Battleship>(entry.id)
                .unwrap()
                .record
                .game
                .battle()
                .unwrap()
                .outcome()
                .unwrap()
        })
        .collect();
    assert_eq!(
        outcomes,
        [
            Outcome::Conquest(Side::Away),
            Outcome::Resignation(Side::Away),
            Outcome::Conquest(Side::Home)
        ]
    );
    assert_eq!((history[2].ranked_winner(), history[2].figures.shots[0]), (Some(Seat(0)), 20));

    let open = store.unfinished::<Battleship>();
    let stages: Vec<_> = open.iter().map(|saved| &saved.record.game.stage).collect();
    let [Stage::Battle(battle), Stage::Placing(placing)] = &stages[..] else {
        panic!("{stages:?}")
    };
    assert_eq!((battle.turns().len(), open[0].record.is_paused), (6, true));
    assert_eq!(battle.rules().clock(), Clock::Shared(10));
    assert_eq!(placing[0].draft().to_string(), "B2-B6 D9-G9 - - -");
    assert_eq!(store.health(), Health::default());
}

#[test]
fn a_version_1_export_opens_whole() {
    let mut store = Browser::new().tab();
    store.import(COLLECTIONS, include_str!("../fixtures/v1-export.json")).unwrap();
    assert_eq!(
        store.history::<Battleship>(),
        browser_from(include_str!("../fixtures/v1-storage.json")).tab().history::<Battleship>()
    );
}

#[test]
fn version_1_dailies_hints_memory_and_accuracy_open_whole() {
    let mut store = browser_from(include_str!("../fixtures/v1-study-storage.json")).tab();
    let [eve, christmas] = ["2026-12-24", "2026-12-25"].map(|day| day.parse().unwrap());
    assert_eq!(store.streak(christmas), 1);
    assert_eq!(store.daily(Attempt { day: eve, is_ranked: false }).hunt.reports().len(), 2);
    assert!(store.history::<Battleship>().iter().map(|entry| !entry.is_ranked).eq([false, true]));
    assert_eq!(store.accuracies(), [(1_798_200_000_000, 89)]);
    assert_eq!(Lessons::new(&store.memory(), Rules::default()).fleets(), 2);
    assert_eq!(store.health(), Health::default());

    let mut elsewhere = Browser::new().tab();
    elsewhere.import(COLLECTIONS, include_str!("../fixtures/v1-study-export.json")).unwrap();
    assert_eq!(elsewhere.history::<Battleship>(), store.history::<Battleship>());
    assert_eq!(elsewhere.finished_dailies(), store.finished_dailies());
}

#[test]
fn version_1_links_open_whole() {
    let describe = |fragment| match Link::read(fragment).unwrap() {
        Link::Battle(replay) => {
            let (game, [home, away]) =
                (&replay.game, Side::BOTH.map(|side| replay.players.name(side.into())));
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
fn version_1_three_shots_at_the_german_fleet_open_whole() {
    let stored = browser_from(include_str!("../fixtures/v1-three-storage.json")).items();
    let saved = SavedMatch::<Battleship>::read(stored.values().next().unwrap()).unwrap();
    let link = Link::read(include_str!("../fixtures/v1-three-links.txt").trim());
    let Ok(Link::Battle(replay)) = link else { panic!("{link:?}") };
    for game in [saved.record.game.battle().unwrap(), &replay.game] {
        assert_eq!(game.rules().bare(), Preset::German.rules());
        assert_eq!(game.rules().firing(), Firing::Three);
        assert_eq!((game.outcome(), game.turns().len()), (Some(Outcome::Conquest(Side::Home)), 39));
    }
}

#[test]
fn version_1_chess_opens_whole() {
    let mut store = browser_from(include_str!("../fixtures/v1-chess-storage.json")).tab();
    let describe = |SavedMatch { record, .. }: &SavedMatch<Chess>| {
        let [white, black] = chess::Color::BOTH.map(|side| record.players.name(side.into()));
        let (game, minutes) =
            (&record.game.game, record.game.control.map(|control| control.minutes));
        format!(
            "{white} v {black}: {} {:?} {minutes:?} {}",
            game.moves().len(),
            game.outcome(),
            record.is_aided
        )
    };
    let mut matches: Vec<_> =
        store.history::<Chess>().iter().filter_map(|entry| store.load(entry.id)).collect();
    matches.extend(store.unfinished());
    assert_eq!(
        matches.iter().map(describe).collect::<Vec<_>>(),
        [
            "Zoë v Black: 4 Some(Checkmate(Black)) Some(3) false",
            "Zoë v Recruit: 0 Some(Resignation(Black)) None true",
            "Cadet v Zoë: 3 None Some(5) false",
            "Tal v Black: 2 None None false",
        ]
    );

    let mut elsewhere = Browser::new().tab();
    elsewhere.import(COLLECTIONS, include_str!("../fixtures/v1-chess-export.json")).unwrap();
    assert_eq!(elsewhere.history::<Chess>(), store.history::<Chess>());
}

#[test]
fn version_1_words_opens_whole() {
    let mut store = browser_from(include_str!("../fixtures/v1-words-storage.json")).tab();
    let describe = |saved: &SavedMatch<Words>| {
        let Record { game: Words { game, missed, .. }, players, .. } = &saved.record;
        let totals: Vec<_> =
            players.seats().map(|seat| (players.name(seat), game.total(seat.0))).collect();
        let missed = missed[0].as_ref().map(|(action, score)| format!("{action} {score}"));
        format!("{totals:?} {:?} {:?} {missed:?}", players.level(), game.ending())
    };
    let matches = [store.finished(), store.unfinished()].concat();
    assert_eq!(
        matches.iter().map(describe).collect::<Vec<_>>(),
        [
            r#"[("Zoë", 333), ("Captain", 426)] Some(Captain) Some(Out(0)) Some("H8 across AIAIA 12")"#,
            r#"[("Zoë", 58), ("Player 2", 0), ("Cy", 0)] None Some(Resignation(1)) None"#,
            r#"[("Zoë", 0), ("Cadet", 16)] Some(Cadet) None Some("H8 across AERAToR 68")"#,
        ]
    );
    assert_eq!(store.settings().guests[0].as_str(), "Cy");

    let mut elsewhere = Browser::new().tab();
    elsewhere.import(COLLECTIONS, include_str!("../fixtures/v1-words-export.json")).unwrap();
    assert_eq!(elsewhere.finished::<Words>(), store.finished());
}

#[test]
fn version_1_online_games_family_games_and_puzzles_open_whole() {
    let mut store = browser_from(include_str!("../fixtures/v1-company-storage.json")).tab();
    let results =
        store.finished::<Battleship>().into_iter().map(|SavedMatch { record, .. }| {
            (record.players.you().unwrap(), record.game.battle().unwrap().outcome().unwrap())
        });
    assert!(
        results.eq([
            (Seat(0), Outcome::Resignation(Side::Home)),
            (Seat(1), Outcome::Time(Side::Away))
        ])
    );
    assert_eq!(
        store.unfinished::<Battleship>()[0].record.game.rules,
        Rules::family(Some(Side::Away))
    );
    let membership = store.membership("");
    assert_eq!(membership.token.unwrap(), "a-token-that-no-server-knows");
    assert_eq!(membership.games, ["d008a4e97660".parse().unwrap()]);
    assert!(store.settings().learned.firing);

    let (eve, course) = ("2026-12-24".parse().unwrap(), store.course());
    let tries = store.daily_puzzle(eve, eve).tries;
    let replayed = Puzzle::new(&eve.puzzle().unwrap().clues()).unwrap().after(&tries.shots);
    assert_eq!(
        (tries.number(), replayed.ending(), store.streak(eve)),
        (2, Some(Ending::Solved), 1)
    );
    assert_eq!((course.level(), course.solved, course.tries.shots.len()), (3, 7, 1));
    assert!(course.has_learned("room"));
    assert_eq!(store.health(), Health::default());
}

#[test]
fn version_1_last_room_opens_whole() {
    let mut store = browser_from(include_str!("../fixtures/v1-room-storage.json")).tab();
    let room = store.membership("").room.unwrap();
    assert_eq!(room.id.to_string(), "043f74616adc");
    assert!(room.is_recent(1_799_038_799_999) && !room.is_recent(1_799_038_800_000));
}

#[test]
fn version_1_choices_of_push_comparison_and_queue_open_whole() {
    let mut store = browser_from(include_str!("../fixtures/v1-push-storage.json")).tab();
    let own = store.membership("");
    assert!(own.wants_push && own.compares_dailies && own.awaits_moved_results);
    assert_eq!(own.device.push_offer, store::PushOffer::In("043f74616adc".parse().unwrap()));
    assert_eq!(store.settings().queue_fleet, store::QueueFleet::TenShips);
}

#[test]
fn version_1_duels_open_whole() {
    let shots = |fragment| {
        let Link::Hunt(duel) = Link::read(fragment).unwrap() else { panic!("{fragment}") };
        (
            duel.hunter.or("?").to_owned(),
            duel.hunt.reports().len(),
            duel.rival.unwrap().reports().len(),
        )
    };
    let duels: Vec<_> = include_str!("../fixtures/v1-duel-links.txt").lines().map(shots).collect();
    assert_eq!(duels, [("Ada".into(), 0, 6), ("Ada".into(), 5, 6)]);
}

/// What a fixture's matches say is written back field for field, so nothing in one can be lost.
#[test]
fn version_1_matches_are_written_back_as_they_were_read() {
    fn rewritten<G: store::Saved>(text: &str) -> String {
        SavedMatch::<G>::read(text).unwrap().write()
    }
    // A clock is kept to a tenth of a second, and a finished match needs no count of saves.
    let fields = |text: &str, key: &str| {
        let mut fields: BTreeMap<String, serde_json::Value> = serde_json::from_str(text).unwrap();
        fields.retain(|name, _| name != "revision" || key.contains("/open/"));
        if let Some(millis) = fields.get_mut("millis").filter(|millis| millis.is_u64()) {
            *millis = (millis.as_u64().unwrap() / 100).into();
        }
        fields
    };
    let mut count = 0;
    for fixture in [
        include_str!("../fixtures/v1-storage.json"),
        include_str!("../fixtures/v1-study-storage.json"),
        include_str!("../fixtures/v1-chess-storage.json"),
        include_str!("../fixtures/v1-words-storage.json"),
        include_str!("../fixtures/v1-company-storage.json"),
        include_str!("../fixtures/v1-three-storage.json"),
    ] {
        for (key, text) in browser_from(fixture).items() {
            let again = match key.split('/').collect::<Vec<_>>()[..] {
                [_, "battleship", "open" | "done", _] => rewritten::<Battleship>(&text),
                [_, "chess", ..] => rewritten::<Chess>(&text),
                [_, "words", ..] => rewritten::<Words>(&text),
                _ => continue,
            };
            assert_eq!(fields(&again, &key), fields(&text, &key), "{key}");
            count += 1;
        }
    }
    assert_eq!(count, 18);
}
