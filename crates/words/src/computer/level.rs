//! How well the computer plays.

use serde::{Deserialize, Serialize};

/// How well the computer plays. No level plays a slur or an obscenity, or makes one across a word.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Plays short words, for about 200 points a game.
    Cadet,
    /// Plays longer ones, for about 250.
    #[default]
    Ensign,
    /// Takes the top score.
    Captain,
    /// Also weighs the tiles that it keeps and the replies that it allows, and searches the endgame.
    Admiral,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Cadet, Self::Ensign, Self::Captain, Self::Admiral];

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Cadet => "Cadet",
            Self::Ensign => "Ensign",
            Self::Captain => "Captain",
            Self::Admiral => "Admiral",
        }
    }

    /// How it plays, in a sentence for the player.
    pub const fn manner(self) -> &'static str {
        match self {
            Self::Cadet => "Plays short words, for about 200 points on the board.",
            Self::Ensign => "Plays longer words, for about 250 points on the board.",
            Self::Captain => "Knows every word, and always takes the top score.",
            Self::Admiral => "Also plans the tiles that it keeps, and works out the endgame.",
        }
    }
}
