//! Who won a duel by links.

use std::cmp::Ordering;

use battleship::Hunt;
use matches::Name;

use super::{Challenge, Setter};

/// One of the two people in a duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duellist<'a> {
    /// What they gave, unless it does not tell them from the other.
    name: Option<&'a str>,
    role: &'static str,
    /// Their shots at the other's fleet.
    pub hunt: &'a Hunt,
}

impl Duellist<'_> {
    /// What to call them at the start of a sentence.
    pub fn title(&self) -> String {
        self.name.map_or_else(|| format!("The {}", self.role), Name::isolate)
    }

    /// And within one.
    pub fn name(&self) -> String {
        self.name.map_or_else(|| format!("the {}", self.role), Name::isolate)
    }

    /// Whether they go by a name of their own.
    pub const fn is_named(&self) -> bool {
        self.name.is_some()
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
        let duellist = |name: &'a Name, role, hunt| {
            let name = Some(name.or("")).filter(|name| !name.is_empty() && !are_alike);
            Duellist { name, role, hunt }
        };
        Some(Self {
            challenger: duellist(hunter, "challenger", hunt),
            defender: duellist(setter, "defender", rival),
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
