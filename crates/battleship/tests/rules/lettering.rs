use battleship::{
    Cell, Labels,
    Lettering::{self, Columns, Italian, Pairs, Rows, Russian, Ukrainian},
    ParseError, Size,
};
use proptest::prelude::*;

use crate::support::{cell, config, span};

const ALL: [Lettering; 6] = [Rows, Columns, Italian, Russian, Ukrainian, Pairs];

fn labels(lettering: Lettering) -> Labels {
    Labels { lettering, size: Size::new(10, 10).unwrap() }
}

#[test]
fn each_lettering_names_a_cell_its_own_way() {
    let names = |at| ALL.map(|lettering| labels(lettering).cell(cell(at)));
    assert_eq!(names("A10"), ["A10", "J1", "L1", "К1", "И1", "(10, 10)"]);
    assert_eq!(names("J3"), ["J3", "C10", "C10", "В10", "В10", "(3, 1)"]);
}

#[test]
fn cells_are_read_as_people_type_them() {
    for (lettering, texts) in [
        (Rows, &["b3", "3 B", "в3", "Ｂ３"][..]),
        (Columns, &["c2", "2-c", "с2"]),
        // The last is Latin, and looks like the third Russian letter.
        (Russian, &["в2", "В 2", "2в", "b2"]),
        (Pairs, &["(3, 9)", "3 9", "3,9", "(3; 9)", "(3|9)", "（３，９）"]),
    ] {
        for text in texts {
            assert_eq!(labels(lettering).parse_list(text), Ok(vec![cell("B3")]), "{text}");
        }
    }
    for text in ["a1 a3", "A1 to A3", "a1 bis a3", "A1到A3", "а1 до а3"] {
        assert_eq!(labels(Columns).parse_span(text), Ok(span("A1 C1")), "{text}");
    }
    assert_eq!(labels(Ukrainian).parse_list("є1"), Ok(vec![cell("A7")]));
}

#[test]
fn two_cells_may_be_joined_by_a_dash_or_by_a_word_of_one_letter() {
    for (lettering, text) in [
        (Columns, "A1 a A4"),
        (Columns, "a1 y a4"),
        (Russian, "а1 и а4"),
        (Pairs, "(1, 10) a (1, 7)"),
        (Pairs, "1,10-1,7"),
    ] {
        assert_eq!(labels(lettering).parse_span(text), Ok(span("A1-D1")), "{text}");
    }
    assert_eq!(labels(Columns).parse_list("ı7 İ7"), Ok(vec![cell("G9"); 2]));
}

#[test]
fn a_bad_cell_is_refused_as_it_was_typed() {
    let off = |name: &str| ParseError::OffBoard(name.into());
    for (lettering, text, error) in [
        (Italian, "j1", off("J1")),
        (Russian, "й1", off("Й1")),
        (Russian, "л1", off("Л1")),
        (Columns, "a11", off("A11")),
        (Pairs, "0 1", off("(0, 1)")),
        (Pairs, "(-3, 4)", off("(-3, 4)")),
        (Pairs, "3,−4", off("(3, -4)")),
        (Pairs, "1 11", off("(1, 11)")),
        (Pairs, "1 999", off("(1, 999)")),
        (Pairs, "b7", ParseError::NotACell),
        (Pairs, "7", ParseError::NotACell),
        (Columns, "7 7", ParseError::NotACell),
        (Columns, "fire", ParseError::NotACell),
        (Columns, "", ParseError::NotACell),
    ] {
        assert_eq!(labels(lettering).parse_list(text), Err(error), "{text}");
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_name_is_read_back_as_its_cell(rows in Size::SIDES, columns in Size::SIDES) {
        let size = Size::new(rows, columns).unwrap();
        let cells: Vec<Cell> = size.cells().collect();
        for labels in ALL.map(|lettering| Labels { lettering, size }) {
            let text = cells.iter().map(|&cell| labels.cell(cell)).collect::<Vec<_>>().join(" ");
            prop_assert_eq!(&labels.parse_list(&text)?, &cells);
            prop_assert_eq!(&labels.parse_list(&text.to_lowercase())?, &cells);
        }
    }
}
