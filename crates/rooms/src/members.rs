//! Who has joined a room. A member's number is their place in the list, and never changes.

use std::{
    collections::HashSet,
    ops::{Index, IndexMut},
};

use protocol::{
    COMPUTER,
    rooms::{Activity, Mark},
};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::names;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Members(Vec<Member>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// None once they have deleted their data.
    pub player: Option<String>,
    /// None once they are removed.
    pub name: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_bot: bool,
    pub activity: Activity,
    pub score: Score,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    /// The points of the last round.
    pub gain: u32,
    /// The places that they rose in it.
    pub climb: i32,
    pub results: Vec<Mark>,
    /// The shots of each game that they won by playing to the end.
    pub shots: Vec<u32>,
    /// Whether they have ever picked a cell, or begun a game.
    pub has_played: bool,
}

impl Members {
    /// Everyone who ever joined.
    pub fn all(&self) -> &[Member] {
        &self.0
    }

    /// The numbers of those who have not been removed.
    pub fn numbers(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.0.len()).filter(|&number| self[number].name.is_some())
    }

    pub fn number_of(&self, player: &str) -> Option<usize> {
        self.0.iter().position(|member| member.player.as_deref() == Some(player))
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        let key = names::key(name);
        self.0
            .iter()
            .position(|member| member.name.as_ref().is_some_and(|own| names::key(own) == key))
    }

    /// Gives the newcomer's number.
    pub fn add(
        &mut self,
        player: &str,
        is_bot: bool,
        wanted: Option<&str>,
        rng: &mut impl Rng,
    ) -> usize {
        let name = Some(self.free_name(wanted, rng));
        let (activity, score) = Default::default();
        self.0.push(Member { player: Some(player.into()), name, is_bot, activity, score });
        self.0.len() - 1
    }

    /// A bot keeps its name, which marks it.
    pub fn generate_names(&mut self, rng: &mut impl Rng) {
        for number in self.numbers().filter(|&number| !self[number].is_bot).collect::<Vec<_>>() {
            self[number].name = Some(self.free_name(None, rng));
        }
    }

    pub fn rename(&mut self, number: usize, name: &str, rng: &mut impl Rng) {
        // Their own name is not in the way.
        self[number].name = None;
        self[number].name = Some(self.free_name(Some(name), rng));
    }

    /// Everyone starts again from nothing.
    pub fn reset(&mut self) {
        for member in &mut self.0 {
            (member.activity, member.score) = Default::default();
        }
    }

    fn free_name(&self, wanted: Option<&str>, rng: &mut impl Rng) -> String {
        let taken = self.0.iter().filter_map(|member| member.name.as_deref());
        let taken: HashSet<_> = taken.chain([COMPUTER]).map(names::key).collect();
        names::choose(wanted, |name| taken.contains(&names::key(name)), rng)
    }
}

impl Index<usize> for Members {
    type Output = Member;

    fn index(&self, number: usize) -> &Member {
        &self.0[number]
    }
}

impl IndexMut<usize> for Members {
    fn index_mut(&mut self, number: usize) -> &mut Member {
        &mut self.0[number]
    }
}
