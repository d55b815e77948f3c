//! Games, and the seats and invitations by which they are found.

use std::sync::LazyLock;

use protocol::{EndedGame, GameKind, Identity, Origin};
use records::{GameId, Timestamp};
use sqlx::{FromRow, Row, any::AnyRow};

use super::{
    Generation, NodeEvent, Reader, Transaction,
    sql::{Batched, Parsed, sql},
};
use crate::{Error, cluster::GameTime, player::PlayerId};

/// A game as it is stored.
#[derive(FromRow)]
pub struct GameRow {
    #[sqlx(try_from = "String")]
    pub id: GameId,
    pub kind: String,
    #[sqlx(try_from = "i64")]
    pub version: u32,
    pub record: String,
    pub session: String,
}

/// A new version of a game.
pub struct GameUpdate {
    pub row: GameRow,
    pub deadline: Option<GameTime>,
    pub players: Vec<PlayerId>,
    /// In which the version before was read.
    pub generation: Generation,
}

impl GameUpdate {
    pub(super) fn event(&self) -> NodeEvent {
        NodeEvent::Changed(self.row.id, self.players.clone())
    }
}

/// All that a game is found by, in the lists of its players and by its code.
#[derive(PartialEq, Eq)]
pub struct Seating {
    pub players: Vec<PlayerId>,
    pub origin: Origin,
    pub is_listed: bool,
    pub ended: Option<Timestamp>,
    pub rematch_expires: Option<Timestamp>,
    pub invite: Option<String>,
    /// When it was last changed, for as long as anyone may join it.
    pub offered: Option<Timestamp>,
}

/// A game's id, and its row unless that is damaged.
type Found = (GameId, Result<GameRow, Error>);

fn found(row: &AnyRow) -> Result<Found, Error> {
    let id = row.try_get::<String, _>("id").map_err(Error::internal)?;
    let id = id.parse().map_err(Error::internal)?;
    Ok((id, GameRow::from_row(row).map_err(|cause| Error::damaged(id, cause))))
}

impl Reader {
    /// The game, though with no text if it has the version that is `known`.
    pub(crate) async fn game(
        &self,
        id: GameId,
        known: Option<u32>,
    ) -> Result<Option<GameRow>, Error> {
        let select = "SELECT id, kind, version, CASE WHEN version = $2 THEN '' ELSE record END AS record,
                      CASE WHEN version = $2 THEN '' ELSE session END AS session FROM games WHERE id = $1";
        let rows = self.raw_rows(sql!(select, id, known.map(u64::from))).await;
        let rows = rows
            .map_err(|error| if error.is_outage() { error } else { Error::damaged(id, error) })?;
        rows.first().map(|row| found(row)?.1).transpose()
    }

    /// Those of these games that exist, in any order.
    pub(crate) async fn games(&self, ids: &[GameId]) -> Result<Vec<Found>, Error> {
        static SELECT: LazyLock<Batched> = LazyLock::new(|| {
            Batched::new(1, 0, |ids| {
                format!("SELECT id, kind, version, record, session FROM games WHERE id IN ({ids})")
            })
        });
        let mut games = Vec::new();
        for batch in ids.chunks(Batched::MAX_ROWS) {
            let (select, padded) = SELECT.fit(batch);
            let select = padded.fold(select, |select, id| select.bind(*id.unwrap_or(&batch[0])));
            match self.raw_rows(select).await {
                Ok(rows) => games.extend(rows.iter().map(found).collect::<Result<Vec<_>, _>>()?),
                Err(error) if error.is_outage() => return Err(error),
                // One row that cannot even be fetched fails the whole statement.
                Err(_) => {
                    for &id in batch {
                        games.extend(self.game(id, None).await.transpose().map(|row| (id, row)));
                    }
                }
            }
        }
        Ok(games)
    }

    pub(crate) async fn open_games(&self, player: &PlayerId) -> Result<Vec<GameId>, Error> {
        self.ids(sql!("SELECT game FROM seats WHERE player = $1 AND ended IS NULL", player)).await
    }

    /// A player's games in which someone awaits a rematch.
    pub(crate) async fn rematch_requests(
        &self,
        player: &PlayerId,
        now: Timestamp,
    ) -> Result<Vec<GameId>, Error> {
        let select = "SELECT game FROM seats WHERE player = $1 AND rematch_expires > $2
                      ORDER BY rematch_expires DESC LIMIT 20";
        self.ids(sql!(select, player, now)).await
    }

    pub(crate) async fn all_games(&self, player: &PlayerId) -> Result<Vec<GameId>, Error> {
        self.ids(sql!("SELECT game FROM seats WHERE player = $1 ORDER BY ended", player)).await
    }

    /// A game that was called off still has a deadline, at which it is deleted.
    pub(crate) async fn results(
        &self,
        player: &PlayerId,
        skip: u32,
    ) -> Result<Vec<EndedGame>, Error> {
        #[derive(FromRow)]
        struct ResultRow {
            #[sqlx(try_from = "String")]
            id: GameId,
            #[sqlx(try_from = "String")]
            kind: Parsed<GameKind>,
            #[sqlx(try_from = "i64")]
            version: u32,
        }
        let latest = "SELECT id, kind, version FROM seats JOIN games ON id = game
                      WHERE player = $1 AND deadline IS NULL ORDER BY ended DESC, id LIMIT $2 OFFSET $3";
        let rows = self.raw_rows(sql!(latest, player, Identity::PAGE, skip)).await?;
        let read = |row| match ResultRow::from_row(row) {
            Ok(ResultRow { id, kind, version }) => {
                Ok(Some(EndedGame { id, game: kind.0, version }))
            }
            Err(cause) => found(row).map(|(id, _)| Error::damaged(id, cause).log()).map(|()| None),
        };
        rows.iter().filter_map(|row| read(row).transpose()).collect()
    }

    pub(crate) async fn listed_results(&self, player: &PlayerId) -> Result<Vec<GameId>, Error> {
        let latest = "SELECT game FROM seats JOIN games ON id = game
                      WHERE player = $1 AND is_public = 1 AND deadline IS NULL ORDER BY ended DESC LIMIT 10";
        self.ids(sql!(latest, player)).await
    }

    pub(crate) async fn live_games(&self) -> Result<Vec<GameId>, Error> {
        let live = "SELECT DISTINCT game FROM seats WHERE ended IS NULL AND is_public = 1 ORDER BY game LIMIT 20";
        self.ids(sql!(live)).await
    }

    /// Some of the games that anyone may join. The oldest are among them, so that each is shown before it expires.
    pub(crate) async fn offered_games(&self) -> Result<Vec<GameId>, Error> {
        let ends = "SELECT game FROM (
                SELECT * FROM (SELECT game, listed FROM invites WHERE listed IS NOT NULL ORDER BY listed DESC LIMIT 10) AS newest
                UNION SELECT * FROM (SELECT game, listed FROM invites WHERE listed IS NOT NULL ORDER BY listed LIMIT 10) AS oldest
            ) AS ends ORDER BY listed DESC";
        self.ids(sql!(ends)).await
    }

    /// How many of those a player has a seat in.
    pub(crate) async fn count_offers(&self, player: &PlayerId) -> Result<u32, Error> {
        let own = "SELECT COUNT(*) FROM seats JOIN invites USING (game)
                   WHERE player = $1 AND ended IS NULL AND listed IS NOT NULL";
        self.number(sql!(own, player)).await
    }

    /// A player's open game of this origin.
    pub(crate) async fn open_game_from(
        &self,
        player: &PlayerId,
        origin: Origin,
    ) -> Result<Option<GameId>, Error> {
        let own = "SELECT game FROM seats WHERE player = $1 AND ended IS NULL AND origin = $2";
        Ok(self.ids(sql!(own, player, origin)).await?.pop())
    }

    pub(crate) async fn invited_to(&self, code: &str) -> Result<Option<GameId>, Error> {
        Ok(self.ids(sql!("SELECT game FROM invites WHERE code = $1", code)).await?.pop())
    }

    pub(crate) async fn due_games(&self, time: GameTime) -> Result<Vec<GameId>, Error> {
        let due = "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT 500";
        self.ids(sql!(due, time)).await
    }
}

impl Transaction {
    /// Whether a game still has the version that was read in this generation.
    pub(crate) async fn is_current(
        &self,
        id: GameId,
        version: u32,
        generation: Generation,
    ) -> Result<bool, Error> {
        let same = sql!("SELECT COUNT(*) FROM games WHERE id = $1 AND version = $2", id, version);
        Ok(generation == self.generation && self.number::<u32>(same).await? > 0)
    }

    /// Writes a new game, or the next version of one that [is current](Self::is_current).
    pub(crate) async fn save_game(
        &self,
        update: GameUpdate,
        seating: &Seating,
    ) -> Result<(), Error> {
        self.publish(update.event());
        let GameRow { id, kind, version, record, session } = update.row;
        let write = if version == 0 {
            "INSERT INTO games (kind, id, version, deadline, record, session) VALUES ($1, $2, $3, $4, $5, $6)"
        } else {
            self.delete_seating(id).await?;
            "UPDATE games SET version = $3, deadline = $4, record = $5, session = $6 WHERE kind = $1 AND id = $2"
        };
        self.run(sql!(write, kind, id, version, update.deadline, record, session)).await?;
        let Seating { players, origin, is_listed, ended, rematch_expires, invite, offered } =
            seating;
        for player in players {
            let sit = "INSERT INTO seats (player, game, origin, is_public, ended, rematch_expires)
                       VALUES ($1, $2, $3, $4, $5, $6)";
            self.run(sql!(sit, player, id, *origin, *is_listed, *ended, *rematch_expires)).await?;
        }
        if let Some(code) = invite {
            let open = "INSERT INTO invites VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
            self.run(sql!(open, code, id, *offered)).await?;
        }
        Ok(())
    }

    pub(crate) async fn delete_game(&self, id: GameId) -> Result<(), Error> {
        self.run(sql!("DELETE FROM games WHERE id = $1", id)).await?;
        self.delete_seating(id).await
    }

    async fn delete_seating(&self, id: GameId) -> Result<(), Error> {
        self.run(sql!("DELETE FROM seats WHERE game = $1", id)).await?;
        self.run(sql!("DELETE FROM invites WHERE game = $1", id)).await.map(drop)
    }

    /// Has a game's deadline looked at later than was stored, if the game has not changed since.
    pub(crate) async fn postpone(
        &self,
        id: GameId,
        version: u32,
        deadline: Option<GameTime>,
    ) -> Result<(), Error> {
        let update = "UPDATE games SET deadline = $1 WHERE id = $2 AND version = $3";
        self.run(sql!(update, deadline, id, version)).await.map(drop)
    }

    /// Takes a damaged game out of every list until `retry`, and leaves its text to be repaired.
    pub(crate) async fn quarantine(
        &self,
        id: GameId,
        now: Timestamp,
        retry: GameTime,
    ) -> Result<(), Error> {
        self.run(sql!("UPDATE seats SET ended = $2 WHERE game = $1 AND ended IS NULL", id, now))
            .await?;
        self.run(sql!("UPDATE invites SET listed = NULL WHERE game = $1", id)).await?;
        self.run(sql!("UPDATE games SET deadline = $2 WHERE id = $1", id, retry)).await.map(drop)
    }
}
