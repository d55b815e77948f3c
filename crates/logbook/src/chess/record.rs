//! A game of chess as it is stored and exported.

use std::{error::Error, time::Duration};

use chess::{Game, Outcome, Position};
use serde::{Deserialize, Serialize};

use super::{Control, Entry, Players, Table};
use crate::{
    Flaw, GameId, Kept, Timestamp, is_default,
    shelf::{VERSION, check_date, read_json},
};

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    id: GameId,
    date: Timestamp,
    players: Players,
    #[serde(skip_serializing_if = "Option::is_none")]
    control: Option<Control>,
    /// The first position, unless it is the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    fen: Option<String>,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
    #[serde(default, skip_serializing_if = "is_default")]
    millis: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    aided: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    revision: u32,
}

impl Record {
    fn read(text: &str) -> Result<Self, Flaw> {
        let record = read_json(text, |record: &Self| record.version)?;
        check_date(record.date).map(|()| record)
    }

    fn game(&self) -> Result<Game, Box<dyn Error>> {
        let start = self.fen.as_deref().map_or(Ok(Position::default()), str::parse)?;
        let mut game = Game::from_uci(start, &self.moves)?;
        match self.outcome {
            Some(Outcome::Resignation(winner)) => game.resign(winner.other()),
            Some(Outcome::Agreement) => game.agree_draw(),
            Some(Outcome::Time(_) | Outcome::TimeAndNoMaterial) => {
                game.flag(game.position().turn());
            }
            _ => {}
        }
        if game.outcome() == self.outcome {
            Ok(game)
        } else {
            Err("Its result does not follow from its moves.".into())
        }
    }
}

/// Reads only what the leaderboard shows of a finished game.
pub(super) fn read_entry(text: &str) -> Result<Entry, Flaw> {
    let Record { id, date, players, control, fen, moves, outcome, aided, .. } = Record::read(text)?;
    let outcome = outcome.ok_or_else(|| Flaw::Damaged("It has no result.".into()))?;
    let moves = moves.split_whitespace().count().div_ceil(2);
    Ok(Entry { id, date, players, control, outcome, moves, is_ranked: !aided && fen.is_none() })
}

impl Kept for Table {
    const OPEN: &str = "wardroom/chess/open/";
    const DONE: &str = "wardroom/chess/done/";
    const CURRENT: &str = "wardroom/chess/current";

    fn stamp(&self) -> (GameId, Timestamp) {
        (self.id, self.date)
    }

    fn set_date(&mut self, date: Timestamp) {
        self.date = date;
    }

    fn is_finished(&self) -> bool {
        self.game.outcome().is_some() && !self.is_imported()
    }

    fn revision(&self) -> u32 {
        self.revision
    }

    fn revise(&mut self) {
        self.revision = self.revision.wrapping_add(1);
    }

    fn write(&self) -> String {
        let record = Record {
            version: VERSION,
            id: self.id,
            date: self.date,
            players: self.players.clone(),
            control: self.control,
            fen: (!self.is_standard()).then(|| self.game.positions()[0].to_string()),
            moves: self.game.uci(),
            outcome: self.game.outcome(),
            millis: self.left.map(|left| left.as_millis().try_into().unwrap_or(u32::MAX)),
            aided: self.is_aided,
            revision: if self.is_finished() { 0 } else { self.revision },
        };
        serde_json::to_string(&record).unwrap_or_default()
    }

    fn read(text: &str) -> Result<Self, Flaw> {
        let record = Record::read(text)?;
        let game = record.game().map_err(|error| Flaw::Damaged(error.to_string()))?;
        let Record { id, date, players, control, millis, aided, revision, .. } = record;
        let left = millis.map(|millis| Duration::from_millis(millis.into()));
        Ok(Self { id, date, players, control, game, left, is_aided: aided, revision })
    }

    fn read_revision(text: &str) -> Result<u32, Flaw> {
        Ok(Record::read(text)?.revision)
    }
}
