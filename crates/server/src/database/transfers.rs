//! The codes that move a guest's games. Only their hashes are stored.

use records::Timestamp;
use sqlx::FromRow;

use super::{Reader, Transaction, sql::sql};
use crate::{Error, player::PlayerId};

/// Either of its players is empty while there is none.
#[derive(FromRow)]
struct TransferRow {
    player: String,
    taker: String,
}

pub enum Transfer {
    /// This guest's games have yet to be moved.
    From(PlayerId),
    Done,
}

impl Reader {
    /// None if the code is unknown or has expired, or someone else has presented it.
    pub(crate) async fn transfer(
        &self,
        hash: &str,
        taker: &PlayerId,
        now: Timestamp,
    ) -> Result<Option<Transfer>, Error> {
        let select = sql!("SELECT * FROM transfers WHERE hash = $1 AND expires > $2", hash, now);
        let row = self.row::<TransferRow>(select).await?;
        Ok(row.filter(|row| ["", taker.as_str()].contains(&&*row.taker)).map(|row| {
            if row.player.is_empty() { Transfer::Done } else { Transfer::From(row.player.into()) }
        }))
    }

    /// Whether these two have a game under way with each other.
    pub(crate) async fn are_opponents(&self, [one, other]: [&PlayerId; 2]) -> Result<bool, Error> {
        let shared = "SELECT game FROM seats WHERE player = $1 AND ended IS NULL
                      INTERSECT SELECT game FROM seats WHERE player = $2 AND ended IS NULL";
        Ok(!self.ids(sql!(shared, one, other)).await?.is_empty())
    }
}

impl Transaction {
    pub(crate) async fn delete_transfers(&self, guest: &PlayerId) -> Result<(), Error> {
        self.run(sql!("DELETE FROM transfers WHERE player = $1", guest)).await.map(drop)
    }

    /// It replaces any that the guest has, and that nobody has presented.
    pub(crate) async fn add_transfer(
        &self,
        hash: &str,
        guest: &PlayerId,
        expires: Timestamp,
    ) -> Result<(), Error> {
        self.run(sql!("DELETE FROM transfers WHERE player = $1 AND taker = ''", guest)).await?;
        self.run(sql!("INSERT INTO transfers VALUES ($1, $2, '', $3)", hash, guest, expires))
            .await
            .map(drop)
    }

    pub(crate) async fn claim_transfer(&self, hash: &str, taker: &PlayerId) -> Result<(), Error> {
        self.run(sql!("UPDATE transfers SET taker = $2 WHERE hash = $1", hash, taker))
            .await
            .map(drop)
    }

    /// The row stays until it expires, so that its taker can ask again if the answer is lost.
    pub(crate) async fn finish_transfer(&self, hash: &str) -> Result<(), Error> {
        self.run(sql!("UPDATE transfers SET player = '' WHERE hash = $1", hash)).await.map(drop)
    }

    pub(crate) async fn delete_old_transfers(&self, now: Timestamp) -> Result<(), Error> {
        self.run(sql!("DELETE FROM transfers WHERE expires <= $1", now)).await.map(drop)
    }
}
