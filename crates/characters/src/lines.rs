//! What a character can say. The lines are in `lines/`, under the names of their occasions.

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

/// One character's lines for one kind of game. In a line, `{ship}` is the ship that has just sunk.
#[derive(Clone, Copy)]
pub struct Script(pub(crate) &'static str);

impl Script {
    /// Every line for an occasion.
    pub fn lines(self, occasion: Occasion) -> Vec<&'static str> {
        let heading = ["[", occasion.into(), "]"].concat();
        let rest = self.0.lines().skip_while(|&line| line != heading).skip(1);
        rest.take_while(|line| !line.is_empty()).collect()
    }

    /// The line for an occasion that has come so many times before in this game, after so many games.
    pub(crate) fn line(
        self,
        occasion: Occasion,
        times: usize,
        games: usize,
    ) -> Option<&'static str> {
        let lines = self.lines(occasion);
        Some(lines[(games * occasion.per_game() + times).checked_rem(lines.len())?])
    }
}
