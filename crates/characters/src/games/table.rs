//! Chess and Words.

use matches::{
    Seat,
    chess::Chess,
    words::{self as game, Words},
};

use crate::{Character, HasCharacters, Occasion, Turn};

/// A capture of a knight or more, in pawns.
const PIECE: u32 = 3;
/// The points of a good word.
const GOOD_SCORE: u32 = 30;

impl HasCharacters for Chess {
    fn character(level: chess::Level) -> Character {
        match level {
            chess::Level::Recruit => Character::Pip,
            chess::Level::Cadet => Character::Cook,
            chess::Level::Ensign => Character::Plumb,
            chess::Level::Lieutenant => Character::Finch,
            chess::Level::Captain => Character::Vane,
            chess::Level::Admiral => Character::Admiral,
        }
    }

    fn turns(view: &Self, own: Seat) -> Vec<Turn> {
        let capture = |pair: &[chess::Position]| {
            let (mover, other) = (pair[0].turn(), pair[1].turn());
            let taken = pair[0].material(other) - pair[1].material(other);
            turn(Seat::from(mover) == own, taken >= PIECE)
        };
        view.game.positions().windows(2).map(capture).collect()
    }
}

impl HasCharacters for Words {
    fn character(level: words::Level) -> Character {
        match level {
            words::Level::Cadet => Character::Cook,
            words::Level::Ensign => Character::Plumb,
            words::Level::Captain => Character::Vane,
            words::Level::Admiral => Character::Admiral,
        }
    }

    fn turns(view: &game::View, own: Seat) -> Vec<Turn> {
        view.turns
            .iter()
            .map(|played| turn(played.seat == own, played.score >= GOOD_SCORE))
            .collect()
    }
}

fn turn(is_own: bool, is_blow: bool) -> Turn {
    let occasion = is_blow.then_some(if is_own { Occasion::Gain } else { Occasion::Loss });
    Turn { is_own, is_blow, occasion, ..Turn::default() }
}
