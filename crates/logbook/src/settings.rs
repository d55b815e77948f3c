use battleship::{Fleet, Level, Rules};
use serde::{Deserialize, Serialize};

use crate::Name;

/// The player's preferences, and the choices that the menu remembers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The player's name.
    pub name: Name,
    /// The player's picture.
    pub avatar: Avatar,
    /// Light or dark.
    pub theme: Theme,
    /// How long the computer waits before it replies.
    pub pace: Pace,
    /// The computer's level in the next game.
    pub level: Level,
    /// The rules of the next game.
    pub rules: Rules,
    /// The fleets that last sailed, newest first, one for each kind of fleet.
    fleets: Vec<String>,
}

impl Settings {
    const MOST_FLEETS: usize = 12;

    /// The fleet that last sailed, among those that are legal under `rules`.
    pub fn last_fleet(&self, rules: Rules) -> Option<Fleet> {
        self.fleets.iter().find_map(|text| Fleet::parse(rules, text).ok())
    }

    /// Remembers a fleet for [`Settings::last_fleet`].
    pub fn remember(&mut self, fleet: &Fleet) {
        self.fleets.retain(|text| Fleet::parse(fleet.rules(), text).is_err());
        self.fleets.insert(0, fleet.to_string());
        self.fleets.truncate(Self::MOST_FLEETS);
    }
}

/// A player's picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[expect(missing_docs, reason = "each is what it is called")]
pub enum Avatar {
    #[default]
    Anchor,
    Compass,
    Helm,
    Lighthouse,
    Whale,
    Octopus,
    Gull,
    Sloop,
    Lifebuoy,
    Trident,
}

/// The colours of the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Whichever the device prefers.
    #[default]
    System,
    /// Paper and ink.
    Light,
    /// The bridge by night.
    Dark,
}

/// How long the computer waits before it replies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    /// Long enough to hear a result read out.
    Relaxed,
    /// A short beat.
    #[default]
    Normal,
    /// No wait.
    Instant,
}
