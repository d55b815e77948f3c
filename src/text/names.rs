//! What things and people are called.

use battleship::{Class, Ship, Weapon};
use characters::Character;
use matches::Name;
use messages::Term;
use protocol::{COMPUTER, FORMER_PLAYER, GUEST, GameKind, number_after};

/// Something with a name in each language.
pub trait Localised {
    fn localised(&self) -> Term;
}

/// A message's choice among the names of one kind.
pub(super) fn named(key: &'static str, message: fn(Term) -> String) -> Term {
    Term::new(message(Term::new("", key)), key)
}

impl Localised for Class {
    fn localised(&self) -> Term {
        let key = match self {
            Self::Cutter => "cutter",
            Self::Destroyer => "destroyer",
            Self::Submarine => "submarine",
            Self::Cruiser => "cruiser",
            Self::Battleship => "battleship",
            Self::Carrier => "carrier",
            Self::Dreadnought => "dreadnought",
        };
        named(key, |ship| t!(ship_name, ship))
    }
}

impl Localised for Ship {
    fn localised(&self) -> Term {
        let ship = self.class().localised();
        match self.numeral() {
            Some(numeral) => Term::new(t!(ship_numbered, ship, numeral), ship.key),
            None => ship,
        }
    }
}

impl Localised for Weapon {
    fn localised(&self) -> Term {
        let key = match self {
            Self::Bomb => "bomb",
            Self::Missile => "missile",
            Self::Blitz => "blitz",
            Self::Nuke => "nuke",
        };
        named(key, |weapon| t!(weapon_name, weapon))
    }
}

impl Localised for GameKind {
    fn localised(&self) -> Term {
        named(self.key(), |game| t!(game_name, game))
    }
}

impl Localised for Character {
    fn localised(&self) -> Term {
        named(self.into(), |character| t!(character_name, character))
    }
}

/// The reader, as the subject of a sentence.
pub fn you() -> Term {
    Term::new(t!(you), "you")
}

/// A name that came from a server, as it goes into a sentence. Those that the server gives are
/// stored in English, and nobody can take them.
pub fn given_name(name: &str) -> String {
    let own =
        |stored, shown: &str| number_after(stored, name).map(|number| [shown, number].concat());
    own(GUEST, t!(guest))
        .or_else(|| own(FORMER_PLAYER, t!(former_player)))
        .or_else(|| (name == COMPUTER).then(|| t!(room_computer).into()))
        .unwrap_or_else(|| Name::isolate(name))
}

/// The same, for someone who may have given none.
pub fn given_name_or_guest(name: &str) -> String {
    given_name(if name.trim().is_empty() { GUEST } else { name })
}
