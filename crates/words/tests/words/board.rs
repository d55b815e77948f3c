use words::{Board, Cell, Dictionary, Premium};

use crate::support::board;

fn check(board: &Board, play: &str) -> String {
    let play = play
        .parse()
        .map_err(Into::into)
        .and_then(|placement| board.check(&placement, Dictionary::wordnik()));
    play.map_or_else(|error| error.to_string(), |play| play.to_string())
}

#[test]
fn the_layout_is_the_same_in_every_mirror() {
    for cell in Cell::all() {
        let (row, column) = (cell.row(), cell.column());
        for (row, column) in [(column, row), (14 - row, column), (row, 14 - column)] {
            assert_eq!(Cell::new(row, column).unwrap().premium(), cell.premium(), "{cell}");
        }
    }
    let count = |premium| Cell::all().filter(|cell| cell.premium() == Some(premium)).count();
    let premiums =
        [Premium::DoubleLetter, Premium::TripleLetter, Premium::DoubleWord, Premium::TripleWord];
    assert_eq!(premiums.map(count), [24, 16, 13, 8]);
}

#[test]
fn plays_are_scored_as_by_hand() {
    for (before, play, expected) in [
        // Q on a double letter, and the centre doubles the word.
        ("", "H5 across QUIZ", "H5 across QUIZ 64"),
        ("", "H5 across qUIZ", "H5 across qUIZ 24"),
        // L on a triple letter and A on a double: 20, doubled, and 50 more.
        ("", "H2 across LIZARDS", "H2 across LIZARDS 90"),
        // The premiums under QUIZ are spent, and the tiles beside a word join it.
        ("H5 across QUIZ", "H9 across ZES", "H5 across QUIZZES 35"),
        // OX scores too, and I is on a double letter in the main word alone.
        ("H7 across HO", "I8 across XI", "I8 across XI 19"),
        // A blank that is passed through stays a blank.
        ("H7 across CaT", "G8 down BAD", "G8 down BaD 5"),
    ] {
        assert_eq!(check(&board(before), play), expected);
    }
}

#[test]
fn a_word_that_cannot_go_is_told_why() {
    for (before, play, why) in [
        ("", "A1 across CAT", "The first word must cover the centre, H8."),
        ("", "H8 across A", "A word needs two letters or more."),
        ("", "H8 down LIZARDLIKE", "The word runs off the board."),
        ("", "H8 down BLIZZARD", "A rack holds only seven tiles."),
        ("", "P1 down CAT", "“P1” is not a square: they run from A1 to O15."),
        ("", "H8 up CAT", "“up” is neither across nor down."),
        ("H7 across CAT", "A1 down DOG", "The word must join the tiles on the board."),
        ("H7 across CAT", "G8 down DOG", "H8 already holds A."),
        ("H7 across CAT", "H7 across CAT", "Use at least one tile from the rack."),
        ("H7 across CAT", "I7 across DOG", "CD, AO and TG are not in the dictionary."),
        ("H7 across CAT", "H10 across DOG", "CATDOG is not in the dictionary."),
    ] {
        assert_eq!(check(&board(before), play), why);
    }
}

#[test]
fn loose_tiles_must_lie_in_one_line_without_gaps() {
    let fit = |cells: &str| {
        let tiles = cells.split(' ').map(|cell| (cell.parse().unwrap(), 'S'.try_into().unwrap()));
        let play = board("H7 across CAT").fit_tiles(&tiles.collect::<Vec<_>>());
        play.map_or_else(|error| error.to_string(), |play| play.to_string())
    };
    assert_eq!(fit("H10 h6"), "H6 across SCATS 7");
    assert_eq!(fit("I8"), "H8 down AS 2");
    assert_eq!(fit("H6 H11"), "There is a gap at H10.");
    assert_eq!(fit("G7 H6 I7"), "The tiles must lie in one row or one column.");
    assert_eq!(fit("H6 6H"), "H6 already holds S.");
}
