use battleship::{
    Cell, Lettering, NotationError, ParseError, PlacementError, PlayError, RoomError, RulesError,
    Size,
};

use super::Explain;
use crate::text::{Localised, labels};

impl Explain for ParseError {
    fn explain_on(&self, size: Size) -> String {
        let labels = labels(size);
        let example = |row, column: u8| {
            let cell = Cell::new(row, column.min(size.columns() - 1));
            cell.map(|cell| labels.cell(cell)).unwrap_or_default()
        };
        match self {
            Self::OffBoard(cell) => t!(error_cell_off_board, cell),
            Self::NotTwoEnds => t!(error_ship_ends, from = example(0, 0), to = example(0, 4)),
            &Self::Diagonal(from, to) => {
                t!(error_ship_diagonal, from = labels.cell(from), to = labels.cell(to))
            }
            _ => {
                let cell = example(1, 6);
                match labels.lettering {
                    Lettering::Rows => t!(error_cell_row_letter, cell),
                    Lettering::Pairs => t!(error_cell_pair, cell),
                    _ => t!(error_cell_column_letter, cell),
                }
            }
        }
    }
}

impl Explain for PlacementError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::OffBoard(ship) => t!(error_ship_off_board, ship = ship.localised()),
            Self::WrongLength(ship, given) => {
                t!(error_ship_length, ship = ship.localised(), length = ship.length(), given)
            }
            Self::Overlap(ship, other) => {
                t!(error_ship_overlap, ship = ship.localised(), other = other.localised())
            }
            Self::Contact(ship, other) => {
                t!(error_ship_contact, ship = ship.localised(), other = other.localised())
            }
            Self::CannotTurn(ship) => t!(error_ship_cannot_turn, ship = ship.localised()),
            _ => t!(error_not_allowed).into(),
        }
    }
}

impl Explain for PlayError {
    fn explain_on(&self, size: Size) -> String {
        let labels = labels(size);
        match *self {
            Self::Over => t!(error_battle_over).into(),
            Self::OutOfTime => t!(error_out_of_time).into(),
            Self::OffBoard(cell) => t!(error_cell_off_board, cell = labels.cell(cell)),
            Self::AlreadyFired(cell) => t!(error_already_fired, cell = labels.cell(cell)),
            Self::ClearWater(cell) => t!(error_clear_water, cell = labels.cell(cell)),
            Self::ShotCount(count) => t!(error_shot_count, count),
            Self::NotHeld(weapon) => t!(error_weapon_not_held, weapon = weapon.localised()),
            Self::TwoWeapons => t!(error_two_weapons).into(),
            _ => t!(error_not_allowed).into(),
        }
    }
}

impl Explain for NotationError {
    fn explain_on(&self, size: Size) -> String {
        match self {
            Self::Misplaced(error) => error.explain(),
            Self::IllegalMove(number, cause) => {
                t!(error_flaw_illegal_move, number, cause = cause.explain_on(size))
            }
            _ => t!(error_not_allowed).into(),
        }
    }
}

impl Explain for RulesError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::Size => t!(error_rules_size).into(),
            Self::ShipCount(count) => t!(error_rules_ship_count, count),
            Self::ShipLength(length) => t!(error_rules_ship_length, length),
            _ => t!(error_not_allowed).into(),
        }
    }
}

impl Explain for RoomError {
    fn explain_on(&self, _: Size) -> String {
        match self {
            Self::TooLong(length, size) => t!(error_room_ship, length, size = size.to_string()),
            Self::TooBig(size) => t!(error_room_fleet, size = size.to_string()),
            Self::TooCrowded(size) => t!(error_room_crowded, size = size.to_string()),
            _ => t!(error_not_allowed).into(),
        }
    }
}
