//! How well the computer plays.

use serde::{Deserialize, Serialize};

/// How well the computer plays.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Takes the most valuable piece that it can, or else moves at random.
    Recruit,
    /// Looks at one move and the captures after it, and often not even at those.
    Cadet,
    /// Looks two plies ahead, and now and then overlooks the reply.
    #[default]
    Ensign,
    /// Looks four plies ahead, and misjudges positions a little.
    Lieutenant,
    /// The full search, over a fixed number of positions.
    Captain,
    /// The full search, for as long as it is given.
    Admiral,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] =
        &[Self::Recruit, Self::Cadet, Self::Ensign, Self::Lieutenant, Self::Captain, Self::Admiral];

    /// Its name, capitalised.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Recruit => "Recruit",
            Self::Cadet => "Cadet",
            Self::Ensign => "Ensign",
            Self::Lieutenant => "Lieutenant",
            Self::Captain => "Captain",
            Self::Admiral => "Admiral",
        }
    }

    /// How it plays, in a sentence for the player.
    pub const fn manner(self) -> &'static str {
        match self {
            Self::Recruit => "Grabs the biggest piece it can, or else moves at random.",
            Self::Cadet => "Knows where the pieces belong, but often leaves them unguarded.",
            Self::Ensign => "Sees simple threats, and sometimes makes a big mistake.",
            Self::Lieutenant => "Takes any unguarded piece, but misses longer plans.",
            Self::Captain => "Plays like a strong club player.",
            Self::Admiral => "Thinks as deeply as time allows, and gives nothing away.",
        }
    }
}
