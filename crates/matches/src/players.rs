use serde::{Deserialize, Serialize};

use crate::{Game, Level, Name, Seat};

/// Who has a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player<L> {
    /// What they have asked to be called, which may be blank.
    pub name: Name,
    /// Where their actions come from.
    pub kind: Kind<L>,
}

/// Where a player's actions come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind<L> {
    /// A person at this device.
    Here,
    /// A person somewhere else.
    Remote,
    /// The computer, at this level.
    Computer(L),
}

/// Who has each seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Players<G: Game>(pub Vec<Player<G::Level>>);

impl<G: Game> Players<G> {
    /// A person in this seat, and the computer in the other.
    pub fn solo(name: Name, seat: Seat, level: G::Level) -> Self {
        let mut players = vec![Player { name: Name::default(), kind: Kind::Computer(level) }; 2];
        players[seat] = Player { name, kind: Kind::Here };
        Self(players)
    }

    /// People who share this device, in the order of their seats.
    pub fn friends(names: impl IntoIterator<Item = Name>) -> Self {
        Self(names.into_iter().map(|name| Player { name, kind: Kind::Here }).collect())
    }

    /// The same players, with a number after each name that an earlier seat has too.
    #[must_use]
    pub fn told_apart(mut self) -> Self {
        for seat in self.seats() {
            let name = self.bare_name(seat).to_owned();
            let stem: String = name.chars().take(Name::MAX_LENGTH - 2).collect();
            let is_taken = |name: &str| {
                (0..seat.0)
                    .any(|other| self.bare_name(Seat(other)).to_lowercase() == name.to_lowercase())
            };
            if is_taken(&name) {
                let numbered = (2..9)
                    .map(|number| format!("{stem} {number}"))
                    .find(|numbered| !is_taken(numbered));
                self.0[seat].name = Name::clipped(&numbered.unwrap_or(name));
            }
        }
        self
    }

    /// Every seat, in order.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<G> {
        (0..self.0.len()).map(Seat)
    }

    /// Whether a person has this seat, here or elsewhere.
    pub fn is_person(&self, seat: Seat) -> bool {
        self.0.get(seat.0).is_some_and(|player| !matches!(player.kind, Kind::Computer(_)))
    }

    /// Whether a person at this device has this seat.
    pub fn is_here(&self, seat: Seat) -> bool {
        self.0.get(seat.0).is_some_and(|player| player.kind == Kind::Here)
    }

    /// The computer's seat and level, if it plays.
    pub fn computer(&self) -> Option<(Seat, G::Level)> {
        self.seats().find_map(|seat| match self.0[seat].kind {
            Kind::Computer(level) => Some((seat, level)),
            _ => None,
        })
    }

    /// The computer's level, if it plays.
    pub fn level(&self) -> Option<G::Level> {
        self.computer().map(|(_, level)| level)
    }

    /// The seat of the only person at this device, who is spoken to as "you".
    pub fn you(&self) -> Option<Seat> {
        let mut here = self.seats().filter(|&seat| self.is_here(seat));
        here.next().filter(|_| here.next().is_none())
    }

    /// The name that a seat's player gave, which may be blank.
    pub fn given_name(&self, seat: Seat) -> Name {
        self.0[seat].name.clone()
    }

    /// What to call a seat in a sentence.
    pub fn name(&self, seat: Seat) -> String {
        Name::isolate(self.bare_name(seat))
    }

    /// What to call a seat where the name stands alone, or is stored.
    pub fn bare_name(&self, seat: Seat) -> &str {
        self.0[seat].name.or(match self.0[seat].kind {
            Kind::Computer(level) => level.name(),
            _ if self.you() == Some(seat) => "You",
            _ => G::SEATS[seat.0],
        })
    }

    /// Gives the only person at this device another name.
    pub fn rename(&mut self, name: Name) {
        if let Some(seat) = self.you() {
            self.0[seat].name = name;
        }
    }

    /// Puts this seat's player at this device, and everyone else somewhere else.
    pub fn seat_here(&mut self, here: Option<Seat>) {
        for (seat, player) in self.0.iter_mut().enumerate() {
            player.kind = if here == Some(Seat(seat)) { Kind::Here } else { Kind::Remote };
        }
    }

    /// Whether anyone plays from somewhere else.
    pub fn has_remote(&self) -> bool {
        self.0.iter().any(|player| player.kind == Kind::Remote)
    }
}
