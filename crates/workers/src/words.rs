//! All that needs the dictionary, which only this worker carries.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};
use words::{Action, Dictionary, Level, View};

use crate::questions;

/// A level's next turn.
#[derive(Serialize, Deserialize)]
pub struct Choose {
    /// What it may know.
    pub view: View,
    /// Who chooses.
    pub level: Level,
    /// Where its chance comes from.
    pub seed: u64,
}

/// Which of some words are not in the dictionary, and the play that would score most.
#[derive(Serialize, Deserialize)]
pub struct Consult {
    /// The turn that is being played.
    pub view: View,
    /// The words that the player has in mind.
    pub words: Vec<String>,
}

questions! {
    "words-worker":
    Choose "choose" => Action,
    Consult "consult" => (Vec<String>, Option<(Action, u32)>),
}

/// The reply to a message, unless it makes no sense.
pub fn reply(message: &str) -> Option<String> {
    let dictionary = Dictionary::family();
    let choose = |Choose { view, level, seed }| {
        Some(level.choose(&view, dictionary, &mut Xoshiro256PlusPlus::seed_from_u64(seed)))
    };
    let consult = |Consult { view, mut words }| {
        words.retain(|word| !dictionary.contains(word));
        Some((words, view.top_play(dictionary)))
    };
    crate::reply(message, choose).or_else(|| crate::reply(message, consult))
}
