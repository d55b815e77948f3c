//! Which nodes are alive, and the clock that they time games by.

use std::sync::Arc;

use records::Timestamp;
use sqlx::FromRow;

use super::{Reader, Transaction, sql::sql};
use crate::{
    Error,
    cluster::{GameClock, GameTime, Pause},
};

#[derive(PartialEq, Eq, FromRow)]
pub struct NodeRow {
    pub id: String,
    #[sqlx(try_from = "i64")]
    pub heartbeat: Timestamp,
}

#[derive(Default, FromRow)]
struct ClockRow {
    #[sqlx(try_from = "i64")]
    reading: u64,
    #[sqlx(try_from = "i64")]
    pause_start: Timestamp,
    #[sqlx(try_from = "i64")]
    pause_end: Timestamp,
    #[sqlx(try_from = "i64")]
    alive: Timestamp,
}

impl Reader {
    pub(crate) async fn nodes(&self) -> Result<Vec<NodeRow>, Error> {
        self.rows(sql!("SELECT id, heartbeat FROM nodes ORDER BY id")).await
    }
}

impl Transaction {
    /// The database's own clock.
    pub(crate) async fn date(&self) -> Result<Timestamp, Error> {
        self.number(sql!(self.dialect.date)).await
    }

    pub(crate) async fn save_heartbeat(&self, node: &str, now: Timestamp) -> Result<(), Error> {
        let save =
            "INSERT INTO nodes VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET heartbeat = $2";
        self.run(sql!(save, node, now)).await.map(drop)
    }

    /// Tells whether it was there.
    pub(crate) async fn delete_node(&self, node: &str) -> Result<bool, Error> {
        self.run(sql!("DELETE FROM nodes WHERE id = $1", node)).await
    }

    /// With the date of any node's last heartbeat. Both are zero before the first.
    pub(crate) async fn game_clock(&self) -> Result<(GameClock, Timestamp), Error> {
        let select = sql!("SELECT reading, pause_start, pause_end, alive FROM game_clock");
        let row: ClockRow = self.row(select).await?.unwrap_or_default();
        let pause = Pause { start: row.pause_start, end: row.pause_end };
        Ok((GameClock { reading: GameTime(row.reading), pause }, row.alive))
    }

    pub(crate) async fn save_game_clock(
        &self,
        clock: GameClock,
        alive: Timestamp,
    ) -> Result<(), Error> {
        let save = "INSERT INTO game_clock VALUES (1, $1, $2, $3, $4) ON CONFLICT (id)
                    DO UPDATE SET reading = $1, pause_start = $2, pause_end = $3, alive = $4";
        self.run(sql!(save, clock.reading, clock.pause.start, clock.pause.end, alive))
            .await
            .map(drop)
    }

    pub(crate) async fn outages(&self) -> Result<Arc<[GameTime]>, Error> {
        let times = self.numbers(sql!("SELECT game_time FROM outages ORDER BY number")).await?;
        Ok(times.into_iter().map(GameTime).collect())
    }

    pub(crate) async fn add_outage(&self, time: GameTime) -> Result<(), Error> {
        self.run(sql!("INSERT INTO outages SELECT COUNT(*), $1 FROM outages", time)).await.map(drop)
    }
}
