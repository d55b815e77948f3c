//! A match as text: the fields that every game has, around those that are its own.

use std::fmt::Debug;

use matches::{Game, Players, Record, Seat, Violation};
use rand::Rng;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use thiserror::Error;

use crate::{
    Entry, GameId,
    json::{VERSION, is_default, read_json, write_json},
};

/// Milliseconds since 1970 began, in UTC.
pub type Timestamp = u64;

/// Why a stored value cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Flaw {
    /// It is cut short, or holds something that no build writes.
    #[error("A part of it is missing or has been altered.")]
    Altered,
    /// It should have a result, and has none.
    #[error("It is not finished.")]
    Unfinished,
    /// Its moves lead to another result than it has.
    #[error("Its result does not follow from its moves.")]
    FalseResult,
    /// Its game breaks this rule.
    #[error(transparent)]
    Illegal(Violation),
    /// Its format version is one that this build does not know.
    #[error("It comes from a newer version of Wardroom.")]
    Newer,
}

impl Flaw {
    pub(crate) fn illegal(rule: impl Into<Violation>) -> Self {
        Self::Illegal(rule.into())
    }
}

impl From<serde_json::Error> for Flaw {
    fn from(_: serde_json::Error) -> Self {
        Self::Altered
    }
}

/// A game whose matches can be stored, listed and ranked.
pub trait Saved: Game {
    /// Its name in storage keys and in an export.
    const KEY: &str;

    /// The fields of a stored match that are this game's own.
    type Json: Serialize + DeserializeOwned;
    /// The choices that it was played with.
    type Terms: Copy + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;
    /// What the leaderboard shows of a finished match, besides who won.
    type Figures: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync;

    /// All of a record but its series and its pause, which are stored alike for every game.
    fn write(record: &Record<Self>) -> Self::Json;
    /// Reads that back, checking each move.
    fn read(json: Self::Json) -> Result<Record<Self>, Flaw>;
    /// Reads a finished match for the leaderboard, as cheaply as the format allows.
    fn entry(json: Self::Json, id: GameId, date: Timestamp) -> Result<Entry<Self>, Flaw>;
    /// Orders the wins of a league: the lowest is the best.
    fn merit(figures: &Self::Figures, winner: Seat) -> impl Ord;

    /// These terms, less whatever makes no difference to a ranking.
    fn league(terms: Self::Terms) -> Self::Terms {
        terms
    }

    /// Whether `later` has all of this game's moves, and perhaps more.
    fn leads_to(&self, later: &Self) -> bool {
        self == later
    }

    /// Whether it was set up with something that a player would miss, even before the first move.
    fn is_prepared(&self) -> bool {
        false
    }
}

/// A match with a place in the store.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedMatch<G: Game> {
    /// Which it is.
    pub id: GameId,
    /// When it was last played.
    pub date: Timestamp,
    /// The match itself.
    pub record: Record<G>,
    /// How many times it has been stored, which shows whether another tab has moved on.
    pub revision: u32,
}

/// The fields that every stored match has, which can be read without replaying it.
#[derive(Serialize, Deserialize)]
pub struct Header {
    version: u32,
    /// Which match it is.
    pub id: GameId,
    /// When it was last played.
    pub date: Timestamp,
    /// The earlier games of its series that each seat has won. Empty if there are none.
    #[serde(default, skip_serializing_if = "has_no_wins")]
    pub series: Vec<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    paused: bool,
    /// As in [`SavedMatch`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub revision: u32,
    /// In a match that was played online, the seat of this browser's owner.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// Whether it ended because a player left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left: bool,
}

impl Header {
    /// Each game stores people as if they shared a device.
    pub(crate) fn place<G: Game>(&self, players: &mut Players<G>) {
        if self.seat.is_some_and(|seat| players.is_person(seat)) {
            players.seat_here(self.seat);
        }
    }

    /// Reads it from a stored match.
    pub fn read(text: &str) -> Result<Self, Flaw> {
        const YEAR_10000: Timestamp = 253_402_300_800_000;
        let header = read_json(text, |header: &Self| header.version)?;
        (header.date < YEAR_10000).then_some(header).ok_or(Flaw::Altered)
    }
}

impl<G: Saved> SavedMatch<G> {
    /// A match that has not been stored yet.
    pub fn new(record: Record<G>, date: Timestamp, rng: &mut impl Rng) -> Self {
        Self::with_id(GameId::new(rng), record, date)
    }

    /// The same, for a match that has an id already.
    pub const fn with_id(id: GameId, record: Record<G>, date: Timestamp) -> Self {
        Self { id, date, record, revision: 0 }
    }

    /// Whether it belongs in the history, where it never changes.
    pub fn is_finished(&self) -> bool {
        self.record.game.outcome().is_some()
    }

    /// Whether it holds nothing that a player would miss.
    pub fn is_blank(&self) -> bool {
        let record = &self.record;
        record.is_untouched() && has_no_wins(&record.series) && !record.game.is_prepared()
    }

    /// Its stored text.
    pub fn write(&self) -> String {
        Self::write_parts(self.id, &self.record, self.date, self.revision)
    }

    /// The same, for a record that is kept elsewhere.
    pub fn write_parts(id: GameId, record: &Record<G>, date: Timestamp, revision: u32) -> String {
        #[derive(Serialize)]
        struct Whole<Own> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            own: Own,
        }
        let header = Header {
            version: VERSION,
            id,
            date,
            series: record.series.clone(),
            paused: record.is_paused,
            revision: if record.game.outcome().is_some() { 0 } else { revision },
            seat: record.players.you().filter(|_| record.players.has_remote()),
            left: record.was_left,
        };
        write_json(&Whole { header, own: G::write(record) })
    }

    /// Reads a match whole, checking each of its moves.
    pub fn read(text: &str) -> Result<Self, Flaw> {
        let (header, mut record) = (Header::read(text)?, G::read(serde_json::from_str(text)?)?);
        header.place(&mut record.players);
        let Header { id, date, mut series, paused, revision, left, .. } = header;
        series.resize(record.players.0.len(), 0);
        let revision = if record.game.outcome().is_some() { 0 } else { revision };
        let record = Record { series, is_paused: paused, was_left: left, ..record };
        Ok(Self { id, date, record, revision })
    }
}

fn has_no_wins(series: &[u16]) -> bool {
    series.iter().all(|&wins| wins == 0)
}
