//! Games, and the seats and invitations by which they are found.

use std::sync::LazyLock;

use protocol::{EndedGame, GameKind, Identity};
use store::{GameId, Timestamp};

use super::{
    News, Reader, Transaction,
    sql::{Statement, narrow, sql},
};
use crate::{Error, game_time::GameTime};

/// How many games one statement reads.
const BATCH: usize = 16;

/// A game as it is stored.
pub struct Row {
    pub id: GameId,
    pub kind: GameKind,
    pub version: u32,
    pub record: String,
    pub session: String,
}

/// A new version of a game, with what is needed to find it.
pub struct Change {
    pub row: Row,
    pub deadline: Option<GameTime>,
    pub seating: Seating,
    pub is_reseated: bool,
    pub invite: InviteChange,
}

#[derive(PartialEq, Eq)]
pub struct Seating {
    pub players: Vec<String>,
    pub is_public: bool,
    pub ended: Option<Timestamp>,
}

pub enum InviteChange {
    None,
    Opened(String),
    Closed,
}

type Columns = (String, String, i64, String, String);

fn row((id, kind, version, record, session): Columns) -> Result<Row, Error> {
    let id = id.parse().map_err(Error::storage)?;
    Ok(Row { id, kind: game_kind(&kind)?, version: narrow(version)?, record, session })
}

pub(super) fn game_kind(key: &str) -> Result<GameKind, Error> {
    GameKind::from_key(key).ok_or_else(|| Error::storage("a game is of an unknown kind"))
}

impl Reader {
    /// The game, though with no text unless it has changed since the version that is `known`.
    pub(crate) async fn game(&self, id: GameId, known: Option<u32>) -> Result<Option<Row>, Error> {
        let game = "SELECT id, kind, version, CASE WHEN version < $2 THEN '' ELSE record END,
                    CASE WHEN version < $2 THEN '' ELSE session END FROM games WHERE id = $1";
        self.row(sql!(game, id, known.map_or(0, |it| it + 1))).await?.map(row).transpose()
    }

    /// Those of these games that exist, in their order.
    pub(crate) async fn games(&self, ids: &[GameId]) -> Result<Vec<Row>, Error> {
        static SELECT: LazyLock<String> = LazyLock::new(|| {
            let places: Vec<_> = (1..=BATCH).map(|place| format!("${place}")).collect();
            format!(
                "SELECT id, kind, version, record, session FROM games WHERE id IN ({})",
                places.join(",")
            )
        });
        let mut rows = Vec::new();
        for batch in ids.chunks(BATCH) {
            let select = batch
                .iter()
                .copied()
                .cycle()
                .take(BATCH)
                .fold(Statement::new(&SELECT), Statement::bind);
            let mut found =
                self.rows(select).await?.into_iter().map(row).collect::<Result<Vec<_>, _>>()?;
            found.sort_by_key(|row| batch.iter().position(|&id| id == row.id));
            rows.append(&mut found);
        }
        Ok(rows)
    }

    pub(crate) async fn open_games(&self, player: &str) -> Result<Vec<GameId>, Error> {
        self.ids(sql!("SELECT game FROM seats WHERE player = $1 AND ended IS NULL", player)).await
    }

    pub(crate) async fn all_games(&self, player: &str) -> Result<Vec<GameId>, Error> {
        self.ids(sql!("SELECT game FROM seats WHERE player = $1 ORDER BY ended", player)).await
    }

    /// A game that was called off still has a deadline, at which it is deleted.
    pub(crate) async fn results(&self, player: &str, skip: u32) -> Result<Vec<EndedGame>, Error> {
        let latest = "SELECT id, kind, version FROM seats JOIN games ON id = game
                      WHERE player = $1 AND deadline IS NULL ORDER BY ended DESC, id LIMIT $2 OFFSET $3";
        let rows: Vec<(String, String, i64)> =
            self.rows(sql!(latest, player, Identity::PAGE, skip)).await?;
        let read = |(id, kind, version): (String, String, i64)| {
            let id = id.parse().map_err(Error::storage)?;
            Ok(EndedGame { id, game: game_kind(&kind)?, version: narrow(version)? })
        };
        rows.into_iter().map(read).collect()
    }

    pub(crate) async fn public_results(&self, player: &str) -> Result<Vec<GameId>, Error> {
        let latest = "SELECT game FROM seats JOIN games ON id = game
                      WHERE player = $1 AND is_public = 1 AND deadline IS NULL ORDER BY ended DESC LIMIT 10";
        self.ids(sql!(latest, player)).await
    }

    pub(crate) async fn live_games(&self) -> Result<Vec<GameId>, Error> {
        let live = "SELECT DISTINCT game FROM seats WHERE ended IS NULL AND is_public = 1 ORDER BY game LIMIT 20";
        self.ids(sql!(live)).await
    }

    /// The public game that a player is in.
    pub(crate) async fn live_game_of(&self, player: &str) -> Result<Option<GameId>, Error> {
        let own = "SELECT game FROM seats WHERE player = $1 AND ended IS NULL AND is_public = 1";
        Ok(self.ids(sql!(own, player)).await?.pop())
    }

    pub(crate) async fn invited_to(&self, code: &str) -> Result<Option<GameId>, Error> {
        Ok(self.ids(sql!("SELECT game FROM invites WHERE code = $1", code)).await?.pop())
    }

    pub(crate) async fn due_games(&self, time: GameTime) -> Result<Vec<GameId>, Error> {
        self.ids(sql!(
            "SELECT id FROM games WHERE deadline <= $1 ORDER BY deadline LIMIT 500",
            time
        ))
        .await
    }
}

impl Transaction {
    /// Writes a change, unless it was made from a version that is out of date.
    pub(crate) async fn save(&self, change: Change) -> Result<bool, Error> {
        let Change {
            row: Row { id, kind, version, record, session },
            deadline,
            seating,
            is_reseated,
            invite,
        } = change;
        let write = if version == 0 {
            "INSERT INTO games (kind, id, version, deadline, record, session)
             VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING"
        } else {
            // A deadline that is too early is put back when it comes, which spares most moves the index.
            "UPDATE games SET version = $3, record = $5, session = $6,
                 deadline = CASE WHEN deadline < $4 THEN deadline ELSE $4 END
             WHERE kind = $1 AND id = $2 AND version = $3 - 1"
        };
        if !self.run(sql!(write, kind, id, version, deadline, record, session)).await? {
            return Ok(false);
        }
        if is_reseated {
            self.run(sql!("DELETE FROM seats WHERE game = $1", id)).await?;
            for player in &seating.players {
                let sit =
                    "INSERT INTO seats (player, game, is_public, ended) VALUES ($1, $2, $3, $4)";
                self.run(sql!(sit, player, id, seating.is_public, seating.ended)).await?;
            }
        }
        match invite {
            InviteChange::None => {}
            InviteChange::Opened(code) => {
                let open =
                    "INSERT INTO invites (code, game) VALUES ($1, $2) ON CONFLICT DO NOTHING";
                self.run(sql!(open, code, id)).await?;
            }
            InviteChange::Closed => {
                self.run(sql!("DELETE FROM invites WHERE game = $1", id)).await?;
            }
        }
        self.tell(News::Changed(id, seating.players));
        Ok(true)
    }

    pub(crate) async fn delete_game(&self, id: GameId) -> Result<(), Error> {
        self.run(sql!("DELETE FROM games WHERE id = $1", id)).await?;
        self.run(sql!("DELETE FROM seats WHERE game = $1", id)).await.map(drop)
    }

    /// Has the sweeper look at a game later than it was told to, if the game has not changed since.
    pub(crate) async fn postpone(
        &self,
        id: GameId,
        version: u32,
        deadline: Option<GameTime>,
    ) -> Result<(), Error> {
        let update = "UPDATE games SET deadline = $1 WHERE id = $2 AND version = $3";
        self.run(sql!(update, deadline, id, version)).await.map(drop)
    }
}
