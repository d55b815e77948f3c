//! What a match of any game refuses.

use battleship::Size;
use matches::{Refusal, Violation};

use super::Explain;
use crate::text::labels;

impl Explain for Refusal {
    fn explain_on(&self, size: Size) -> String {
        match self {
            Self::Illegal(violation) => return violation.explain_on(size),
            Self::Over => t!(error_game_over),
            Self::NotYourTurn => t!(error_not_your_turn),
            Self::Paused => t!(error_paused),
            Self::Unavailable => t!(error_unavailable),
            Self::NothingToUndo => t!(error_nothing_to_undo),
            Self::NoOffer => t!(error_no_draw_offer),
            Self::NoHint => t!(error_no_hint),
            Self::Unchecked => t!(error_unchecked),
        }
        .into()
    }
}

impl Explain for Violation {
    fn explain_on(&self, size: Size) -> String {
        match self {
            Self::BattleshipPlay(error) => error.explain_on(size),
            Self::BattleshipPlacement(error) => error.explain_on(size),
            Self::BattleshipParse(error) => error.explain_on(size),
            Self::BattleshipNotation(error) => error.explain_on(size),
            Self::BattleshipRules(error) => error.explain(),
            Self::BattleshipRoom(error) => error.explain(),
            Self::BattleshipOdds(_) => t!(error_no_hint).into(),
            Self::ChessMove(error) => error.explain(),
            Self::ChessFen(error) => error.explain(),
            Self::WordsPlay(error) => error.explain(),
            Self::WordsRead(error) => error.explain(),
            Self::WordsSeating(error) => error.explain(),
            Self::BattleNotBegun | Self::PlaceShipsFirst => t!(error_battle_not_begun).into(),
            Self::BattleBegun => t!(error_battle_begun).into(),
            Self::AllShotsAimed => t!(error_all_shots_aimed).into(),
            Self::AimedTwice(cell) => t!(error_aimed_twice, cell = labels(size).cell(*cell)),
            Self::OwnFleet => t!(error_own_fleet).into(),
            Self::ImportedGame => t!(error_chess_imported).into(),
            Self::EarlierPosition => t!(error_chess_earlier_position).into(),
            Self::IllegalPremove(from, to) => {
                t!(error_chess_premove, from = from.to_string(), to = to.to_string())
            }
            Self::FinishedPosition => t!(error_chess_finished_position).into(),
            Self::NoStartSquare => t!(error_words_no_start).into(),
            Self::EmptySeat => t!(error_empty_seat).into(),
            Self::NotTwoSeats
            | Self::NoSuchSeat
            | Self::ActionTooLong
            | Self::ClockOutOfRange
            | Self::BattleIncrement
            | Self::HandicapOnline
            | Self::ClockInRules => t!(error_not_allowed).into(),
        }
    }
}
