use matches::battleship::Battleship;
use store::{COLLECTIONS, ImportError, Imported, LARGEST_IMPORT};

use crate::support::{Browser, browser_with};

fn export() -> String {
    browser_with(1..4).tab().export(COLLECTIONS)
}

#[test]
fn an_import_merges_without_duplicates() {
    let browser = browser_with(3..5);
    assert_eq!(
        browser.tab().import(COLLECTIONS, export().as_bytes()),
        Ok(Imported { added: 2, known: 1 })
    );
    assert_eq!(
        browser.tab().import(COLLECTIONS, export().as_bytes()),
        Ok(Imported { added: 0, known: 3 })
    );
    assert_eq!(browser.items(), browser_with(1..5).items());
}

#[test]
fn how_the_file_was_saved_makes_no_difference() {
    let text = export();
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(&text).unwrap());
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
    };
    let files: [Vec<u8>; 6] = [
        format!("\u{feff}{text}").into(),
        pretty.replace('\n', "\r\n").into(),
        text.replace('ë', "\\u00eb").replace('A', "\\u0041").into(),
        text.chars().map(|character| u8::try_from(character).unwrap()).collect(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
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
    let not_ours = "This is not a Wardroom export.";
    for (file, message) in [
        (
            " ".repeat(LARGEST_IMPORT as usize + 1),
            "The file is over 20 MB, which is more than any export.",
        ),
        ("\r\n".into(), "The file is empty."),
        ("name,shots\nAda,40".into(), not_ours),
        ("[1, 2]".into(), not_ours),
        (
            text.replacen("\"name\"", "\"nam\"", 1),
            "Game 1 in the file cannot be read: missing field `name`.",
        ),
        (r#"{"scores": [1, "#.into(), not_ours),
        (
            text.replacen("\"date\":1", "\"date\":9000000000000000", 1),
            "Game 1 in the file cannot be read: Its date is impossible.",
        ),
        (r#"{"app":"other","version":9}"#.into(), not_ours),
        (r#"{"app":"wardroom"}"#.into(), not_ours),
        (text.replacen("},\n", "}\n", 1), "The file is damaged on line 3."),
        (
            r#"{"app":"wardroom","version":99}"#.into(),
            "The file comes from a newer version of Wardroom. Reload to update, then try again.",
        ),
        (
            text.replacen("\"shots\":[", "\"shots\":[1", 1),
            "Game 1 in the file cannot be read: Its result does not follow from its moves.",
        ),
        (
            text.replacen("\"moves\":\"", "\"moves\":\"K1a", 1),
            "Game 1 in the file cannot be read: Move 1 is illegal: K1 is off the board.",
        ),
    ] {
        let browser = Browser::new();
        assert_eq!(
            browser.tab().import(COLLECTIONS, file.as_bytes()).unwrap_err().to_string(),
            message
        );
        assert!(browser.items().is_empty());
    }
}

#[test]
fn a_file_cut_anywhere_is_called_cut_short() {
    let text = export();
    for end in 1..text.trim_end().len() {
        assert_eq!(
            Browser::new().tab().import(COLLECTIONS, &text.as_bytes()[..end]),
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
    assert_eq!(browser.tab().import(COLLECTIONS, export().as_bytes()), Err(ImportError::NoRoom));
    assert_eq!(browser.items(), before);
}

#[test]
fn an_import_restores_a_damaged_game_and_keeps_the_damaged_copy() {
    let browser = browser_with(1..4);
    browser.put(browser.items().keys().next().unwrap(), "{oops");
    assert_eq!(
        browser.tab().import(COLLECTIONS, export().as_bytes()),
        Ok(Imported { added: 1, known: 2 })
    );
    assert_eq!(
        (browser.tab().history::<Battleship>().len(), browser.tab().health().damaged),
        (3, 1)
    );
}
