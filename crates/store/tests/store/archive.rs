use std::time::Duration;

use battleship::{NotationError, PlayError, Rules};
use matches::{Ending, Game, Name, Seat, battleship::Battleship};
use store::{COLLECTIONS, Flaw, ImportError, Imported, MAX_IMPORT_BYTES, Pace, Theme};

use crate::support::{Browser, browser_with, finished, play, solo, started};

fn export() -> String {
    browser_with(1..4).tab().export(COLLECTIONS)
}

#[test]
fn an_import_merges_without_duplicates() {
    let browser = browser_with(3..5);
    assert_eq!(browser.tab().import(COLLECTIONS, &export()), Ok(Imported { added: 2, known: 1 }));
    assert_eq!(browser.tab().import(COLLECTIONS, &export()), Ok(Imported { added: 0, known: 3 }));
    assert_eq!(browser.items(), browser_with(1..5).items());
}

#[test]
fn how_the_file_was_saved_makes_no_difference() {
    let text = export();
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(&text).unwrap());
    let files = [
        format!("\u{feff}{text}"),
        pretty.replace('\n', "\r\n"),
        text.replace('ë', "\\u00eb").replace('A', "\\u0041"),
    ];
    for (index, file) in files.iter().enumerate() {
        let mut store = Browser::new().tab();
        store.import(COLLECTIONS, file).unwrap();
        assert_eq!(store.export(COLLECTIONS), text, "file {index}");
    }
}

#[test]
fn a_bad_file_names_its_cause_and_changes_nothing() {
    let text = export();
    let off_board = NotationError::IllegalMove(1, PlayError::OffBoard("K1".parse().unwrap()));
    for (file, error) in [
        (" ".repeat(MAX_IMPORT_BYTES as usize + 1), ImportError::TooLarge),
        ("\r\n".into(), ImportError::Empty),
        ("name,shots\nAda,40".into(), ImportError::NotOurs),
        ("[1, 2]".into(), ImportError::NotOurs),
        (text.replacen("\"name\"", "\"nam\"", 1), ImportError::BadGame(1, Flaw::Altered)),
        (text.replacen("medium", &"x".repeat(100_000), 1), ImportError::BadGame(1, Flaw::Altered)),
        (
            text.replacen("\"theme\":\"", "\"theme\":\"x", 1),
            ImportError::BadPart("settings", Flaw::Altered),
        ),
        (r#"{"scores": [1, "#.into(), ImportError::NotOurs),
        (
            text.replacen("\"date\":1", "\"date\":9000000000000000", 1),
            ImportError::BadGame(1, Flaw::Altered),
        ),
        (r#"{"app":"other","version":9}"#.into(), ImportError::NotOurs),
        (r#"{"app":"wardroom"}"#.into(), ImportError::NotOurs),
        (text.replacen("},\n", "}\n", 1), ImportError::Damaged(3)),
        (r#"{"app":"wardroom","version":99}"#.into(), ImportError::Newer),
        (
            text.replacen("\"shots\":[", "\"shots\":[1", 1),
            ImportError::BadGame(1, Flaw::FalseResult),
        ),
        (
            text.replacen("\"moves\":\"", "\"moves\":\"K1a", 1),
            ImportError::BadGame(1, Flaw::Illegal(off_board.into())),
        ),
    ] {
        let browser = Browser::new();
        assert_eq!(browser.tab().import(COLLECTIONS, &file), Err(error));
        assert!(browser.items().is_empty());
    }
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short() {
    let text = export();
    for end in (1..text.trim_end().len()).filter(|&end| text.is_char_boundary(end)) {
        assert_eq!(
            Browser::new().tab().import(COLLECTIONS, &text[..end]),
            Err(ImportError::CutShort),
            "{end}"
        );
    }
}

#[test]
fn an_import_that_does_not_fit_is_taken_back() {
    let browser = browser_with([9]);
    let before = browser.items();
    browser.leave_room(1000);
    assert_eq!(browser.tab().import(COLLECTIONS, &export()), Err(ImportError::NoRoom));
    assert_eq!(browser.items(), before);
}

#[test]
fn an_import_restores_a_damaged_game_and_keeps_the_damaged_copy() {
    let browser = browser_with(1..4);
    browser.put(browser.items().keys().next().unwrap(), "{oops");
    assert_eq!(browser.tab().import(COLLECTIONS, &export()), Ok(Imported { added: 1, known: 2 }));
    assert_eq!(
        (browser.tab().history::<Battleship>().len(), browser.tab().health().damaged),
        (3, 1)
    );
}

#[test]
fn an_export_carries_all_that_was_stored() {
    let (here, there) = (browser_with([1]), Browser::new());
    let mut store = here.tab();
    store.save(&mut started(solo(Rules::default()), 2)).unwrap();
    store.learn(&finished(1).record);
    store.note_accuracy((1, 88));
    store.change_settings(|settings| {
        (settings.name, settings.theme) = (Name::clipped("Zoë"), Theme::Dark);
    });
    let file = store.export(COLLECTIONS);
    assert_eq!(there.tab().import(COLLECTIONS, &file), Ok(Imported { added: 2, known: 0 }));
    assert_eq!(there.tab().import(COLLECTIONS, &file), Ok(Imported { added: 0, known: 2 }));
    assert_eq!(there.items(), here.items());
}

#[test]
fn an_import_keeps_what_was_chosen_or_learned_here() {
    let [mut here, mut there] = [1, 2].map(|seed| {
        let mut store = Browser::new().tab();
        store.learn(&finished(seed).record);
        store.note_accuracy((seed, 80));
        store
    });
    here.change_settings(|settings| settings.theme = Theme::Light);
    there
        .change_settings(|settings| (settings.theme, settings.pace) = (Theme::Dark, Pace::Instant));
    here.import(COLLECTIONS, &there.export(COLLECTIONS)).unwrap();
    assert_eq!((here.settings().theme, here.settings().pace), (Theme::Light, Pace::Instant));
    assert_eq!(here.accuracies(), [(1, 80), (2, 80)]);
    assert_eq!(battleship::Lessons::new(&here.memory(), Rules::default()).fleets(), 2);
}

#[test]
fn of_one_game_played_on_in_two_browsers_every_result_is_kept() {
    let begun = started(solo(Rules::default()), 1);
    let [mut further, mut won, mut resigned] = [(); 3].map(|()| begun.clone());
    play(&mut further, 4);
    further.date += 1;
    play(&mut won, usize::MAX);
    resigned.record.game.end(Ending::Resignation(Seat(0)), Duration::ZERO).unwrap();
    let [begun, further, won, resigned] = [begun, further, won, resigned].map(|mut saved| {
        let mut store = Browser::new().tab();
        store.save(&mut saved).unwrap();
        store.export(COLLECTIONS)
    });

    let mut store = Browser::new().tab();
    let files = [&begun, &further, &begun, &won, &further, &resigned, &won, &resigned];
    let added = files.map(|file| store.import(COLLECTIONS, file).unwrap().added);
    assert_eq!(added, [1, 1, 0, 1, 0, 1, 0, 0]);
    assert_eq!(
        (store.history::<Battleship>().len(), store.unfinished::<Battleship>()),
        (2, vec![])
    );
}
