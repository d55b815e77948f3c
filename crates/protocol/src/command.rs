//! An action as text, as far as it is the same in every game.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

/// What a seat can send. All but a move are in lower case, so `DRAW` is a word and `draw` an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command<'a> {
    /// Something in the game's own notation.
    Move(&'a str),
    /// Gives up. Where there is nothing to lose yet, it calls the game off.
    Resign,
    /// Ends a game that has not begun, with no result.
    CallOff,
    /// Offers a draw, or accepts one.
    Draw,
    /// Declines a draw.
    Decline,
    /// Ends a live game whose awaited player has long been away.
    Claim,
    /// Asks for another game.
    Rematch,
    /// Declines another game, or withdraws one's own request for it.
    NoRematch,
    /// Says one of the phrases.
    Say(Phrase),
}

impl<'a> Command<'a> {
    /// Whatever is no other command is taken for a move.
    pub fn read(text: &'a str) -> Self {
        let plain = [
            Self::Resign,
            Self::CallOff,
            Self::Draw,
            Self::Decline,
            Self::Claim,
            Self::Rematch,
            Self::NoRematch,
        ];
        let words = split(text);
        let mut all = plain.into_iter().chain(Phrase::ALL.map(Self::Say));
        all.find(|command| command.words() == words).unwrap_or(Self::Move(text.trim()))
    }

    fn words(self) -> (&'a str, &'a str) {
        match self {
            Self::Move(text) => (text, ""),
            Self::Resign => ("resign", ""),
            Self::CallOff => ("call", "off"),
            Self::Draw => ("draw", ""),
            Self::Decline => ("decline", ""),
            Self::Claim => ("claim", ""),
            Self::Rematch => ("rematch", ""),
            Self::NoRematch => ("no", "rematch"),
            Self::Say(phrase) => ("say", phrase.into()),
        }
    }
}

impl fmt::Display for Command<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, rest) = self.words();
        f.write_str([first, " ", rest].concat().trim_end())
    }
}

/// The first word, and the rest.
pub(crate) fn split(text: &str) -> (&str, &str) {
    let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    (first, rest.trim_start())
}

/// All that can be said. There is no free chat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[expect(missing_docs, reason = "its name says it")]
pub enum Phrase {
    Hello,
    Luck,
    Nice,
    Ouch,
    Wait,
    Thanks,
}

impl Phrase {
    /// Every phrase.
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::Luck, Self::Nice, Self::Ouch, Self::Wait, Self::Thanks];
}
