//! Who won a duel by links.

use std::cmp::Ordering;

use battleship::Hunt;
use matches::{Name, Seat};

use super::{Challenge, Setter};

/// One of the two people in a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duellist<'a> {
    /// What they gave, unless it does not tell them from the other.
    name: Option<&'a str>,
    /// Tells apart two who have no names and fired alike.
    seat: Seat,
    /// Their shots at the other's fleet.
    pub hunt: &'a Hunt,
}

impl Duellist<'_> {
    /// What they are called in a sentence, if they go by a name of their own.
    pub fn name(&self) -> Option<String> {
        self.name.map(Name::isolate)
    }

    /// How many shots they took.
    pub fn shots(&self) -> usize {
        self.hunt.reports().len()
    }
}

/// A finished duel. A link does not say who is reading it, so nobody in it is "you".
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel<'a> {
    /// Who laid the first fleet, and fired last.
    pub challenger: Duellist<'a>,
    /// Who sank that fleet, and answered with their own.
    pub defender: Duellist<'a>,
}

impl<'a> Duel<'a> {
    /// The duel that a link tells of, once both fleets are sunk.
    pub fn of(Challenge { setter, hunter, hunt, rival }: &'a Challenge) -> Option<Self> {
        let (Setter::Friend(setter), Some(rival), true) = (setter, rival, hunt.is_over()) else {
            return None;
        };
        let are_alike = hunter.or("").to_lowercase() == setter.or("").to_lowercase();
        let duellist = |name: &'a Name, seat, hunt| {
            let name = Some(name.or("")).filter(|name| !name.is_empty() && !are_alike);
            Duellist { name, seat, hunt }
        };
        Some(Self {
            challenger: duellist(hunter, Seat(0), hunt),
            defender: duellist(setter, Seat(1), rival),
        })
    }

    /// Whoever took fewer shots.
    pub fn winner(&self) -> Option<&Duellist<'a>> {
        match self.challenger.shots().cmp(&self.defender.shots()) {
            Ordering::Less => Some(&self.challenger),
            Ordering::Equal => None,
            Ordering::Greater => Some(&self.defender),
        }
    }
}
