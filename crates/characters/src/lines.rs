//! What a character can say. The words are in each language's `characters.ftl`.

use battleship::Class;
use strum::{IntoStaticStr, VariantArray};

/// Something worth a line. "Own" is the character's, and "rival" the person's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Occasion {
    /// The game begins.
    Greeting,
    /// They sink a ship, take a piece or score well.
    Gain,
    /// The person does.
    Loss,
    /// They have missed many times in a row.
    OwnMisses,
    /// The person has.
    RivalMisses,
    /// They have one ship left.
    OwnLastShip,
    /// The person has.
    RivalLastShip,
    /// They were two ships behind or more, and have drawn level.
    OwnComeback,
    /// The person has.
    RivalComeback,
    /// They have won, in any way.
    Won,
    /// They have lost.
    Lost,
    /// Neither has.
    Drawn,
}

impl Occasion {
    /// How often it comes in a usual game. The next game starts so many lines further on.
    const fn per_game(self) -> usize {
        match self {
            Self::Gain | Self::Loss => 3,
            Self::OwnMisses | Self::RivalMisses => 2,
            Self::Greeting
            | Self::OwnLastShip
            | Self::RivalLastShip
            | Self::OwnComeback
            | Self::RivalComeback
            | Self::Won
            | Self::Lost
            | Self::Drawn => 1,
        }
    }
}

/// Which of its lines a character says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    /// What it is about.
    pub occasion: Occasion,
    /// The class of the ship that has just sunk.
    pub ship: Option<Class>,
    number: usize,
}

impl Line {
    /// The line for an occasion that has come so many times before in this game, after so many games.
    pub(crate) const fn new(
        occasion: Occasion,
        ship: Option<Class>,
        times: usize,
        games: usize,
    ) -> Self {
        Self { occasion, ship, number: games * occasion.per_game() + times }
    }

    /// Its words, among all that the character has for the occasion, one to a line.
    pub fn among(self, lines: &str) -> Option<&str> {
        lines.lines().nth(self.number.checked_rem(lines.lines().count())?)
    }
}
