//! A game as a row of the database.

use matches::{Clock, Seat};
use protocol::Origin;
use serde::{Deserialize, Serialize};

use super::{OnlineGame, Session, any_match};
use crate::{
    Error,
    database::{GameRow, Seating},
};

/// The parts of a match that a browser's format lacks. They are stored among the session's fields.
#[derive(Serialize, Deserialize)]
pub struct Extras {
    pub clock: Clock,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draw_offer: Option<Seat>,
}

impl OnlineGame {
    pub fn from_row(
        GameRow { id, kind, version, record, session }: &GameRow,
    ) -> Result<Self, Error> {
        let read = || -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
            let (extras, session): (Extras, Session) =
                (serde_json::from_str(session)?, serde_json::from_str(session)?);
            let record = any_match::read(kind.parse()?, record, extras)?;
            let seats = record.wins().len();
            let has_clock_for_each =
                !matches!(record.clock(), Clock::Each { left, .. } if left.len() != seats);
            if session.seats.len() != seats || !has_clock_for_each {
                return Err("its record and its session have different seats".into());
            }
            Ok(Self { id: *id, version: *version, record, session })
        };
        read().map_err(|cause| Error::damaged(*id, cause))
    }

    pub fn to_row(&self) -> GameRow {
        #[derive(Serialize)]
        struct Stored<'a> {
            #[serde(flatten)]
            session: &'a Session,
            #[serde(flatten)]
            extras: Extras,
        }
        let extras =
            Extras { clock: self.record.clock().clone(), draw_offer: self.record.draw_offer() };
        let session = serde_json::to_string(&Stored { session: &self.session, extras });
        GameRow {
            id: self.id,
            kind: self.kind().key().into(),
            version: self.version,
            record: self.record.write(self.id, self.session.since, None),
            session: session.expect("a session has only text for keys"),
        }
    }

    pub fn seating(&self) -> Seating {
        Seating {
            players: self.players().map(|(_, player)| player.clone()).collect(),
            origin: self.origin(),
            is_listed: self.policy().is_listed,
            ended: (!self.status().is_open()).then_some(self.session.since),
            offered: (self.origin() == Origin::Open && self.invite().is_some())
                .then_some(self.session.since),
            rematch_expires: self.rematch_expires(),
            invite: self.invite().map(String::from),
        }
    }
}
