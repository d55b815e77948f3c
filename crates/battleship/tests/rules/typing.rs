use battleship::{Cell, Direction, Span};

use crate::support::{cell, span};

#[test]
fn cells_are_read_as_people_type_them() {
    for text in ["B7", "b7", " B 7 ", "7b", "b-7", "b,7", "b07", "B7\r\n", "b7."] {
        assert_eq!(text.parse(), Ok(Cell::new(1, 6).unwrap()), "{text:?}");
    }
    assert_eq!(cell("l12").to_string(), "L12");
}

#[test]
fn a_bad_cell_is_refused_with_the_cause() {
    let shape = "A cell is a row letter and a column number, like B7.";
    for (text, message) in [
        ("", shape),
        ("b", shape),
        ("77", shape),
        ("fire", shape),
        ("é7", shape),
        ("a1 a2", shape),
        ("m1", "M1 is off the board."),
        ("a0", "A0 is off the board."),
        ("a999", "A999 is off the board."),
    ] {
        assert_eq!(text.parse::<Cell>().unwrap_err().to_string(), message, "{text:?}");
    }
}

#[test]
fn ships_are_read_as_people_type_them() {
    for text in ["A1 A5", "a1-a5", "A1,A5", "a5-a1", "a1a5", "A1 to A5", "A1–A5", "1a 5a"] {
        assert_eq!(span(text).to_string(), "A1-A5", "{text:?}");
    }
    assert_eq!(span("c3-c3").to_string(), "C3");
}

#[test]
fn a_bad_ship_is_refused_with_the_cause() {
    for (text, message) in [
        ("a1 b2", "A1 to B2 is diagonal: a ship lies across or down."),
        ("a1 a2 a3", "A ship is its two ends, like A1 A5."),
        ("a11 a15", "A15 is off the board."),
    ] {
        assert_eq!(text.parse::<Span>().unwrap_err().to_string(), message);
    }
}

#[test]
fn a_span_keeps_the_grabbed_segment_on_its_cell() {
    let through = |at, segment, direction| Span::through(cell(at), segment, direction, 4);
    assert_eq!(through("E5", 2, Direction::Across), Some(span("E3-E6")));
    assert_eq!(through("E5", 2, Direction::Across.turned()), Some(span("C5-F5")));
    assert_eq!(through("A1", 1, Direction::Down.turned()), None);
    assert_eq!(through("E5", 4, Direction::Down), None);
    assert_eq!(span("E3-E6").segment(cell("E5")), Some(2));
    assert_eq!(span("E3-E6").segment(cell("D5")), None);
}

#[test]
fn a_cell_may_be_typed_in_characters_that_look_the_same() {
    for text in ["В7", "в7", "Β7", "Ｂ７", "ｂ　７"] {
        assert_eq!(text.parse(), Ok(cell("B7")), "{text}");
    }
    assert_eq!("Ａ１ーА5".parse(), Ok(span("A1-A5")));
}
