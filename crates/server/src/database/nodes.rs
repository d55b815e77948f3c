//! Which nodes are alive, and what they tell one another.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use store::{GameId, Timestamp};

use super::{
    Database, Reader, Transaction,
    sql::{narrow, sql},
};
use crate::{
    Error,
    game_time::{FAILOVER_TIME, GameClock, GameTime, Pause},
    presence::Post,
};

/// Minutes' worth at the busiest. A node that falls further behind starts its clients afresh.
const NEWS_KEPT: u32 = 20_000;

/// Hearing any of these twice does no harm.
#[derive(Serialize, Deserialize)]
pub enum News {
    /// A game, and its players.
    Changed(GameId, Vec<String>),
    Came(Post),
    Went(Post),
    /// Everyone who is at the node.
    Present(Vec<Post>),
    /// A player's connections must show their tokens again.
    Dismissed(String),
}

/// The nodes, as of this one's last beat.
#[derive(Clone, Default)]
pub struct Pulse {
    /// When that was.
    pub beat: Timestamp,
    /// Every node is known to have served until this time.
    pub sure_until: Timestamp,
    pub clock: GameClock,
    /// When each outage was, oldest first.
    pub outages: Arc<[GameTime]>,
    pub others: Vec<String>,
}

impl Database {
    /// Records that this node is alive, and gives back the time that it or any other has lost. `observe`
    /// tells the date and this node's unreported pause, which is returned with the pulse.
    pub(crate) async fn beat(
        &self,
        started: Timestamp,
        observe: impl FnOnce() -> (Timestamp, Option<Pause>) + Send + 'static,
    ) -> Result<(Pulse, Option<Pause>), Error> {
        let (node, timeout) = (self.node.clone(), self.node_timeout);
        self.write(move |tx| async move {
            let (now, own_pause) = observe();
            let dead = "DELETE FROM nodes WHERE id <> $1 AND beat + $2 < $3 RETURNING beat";
            let dead: Vec<(i64,)> = tx.rows(sql!(dead, &node, timeout, now)).await?;
            let silent_since = dead.into_iter().min().map(|(beat,)| narrow(beat)).transpose()?;
            let is_member =
                tx.run(sql!("UPDATE nodes SET beat = $1 WHERE id = $2", now, &node)).await?;
            if !is_member {
                tx.run(sql!("INSERT INTO nodes VALUES ($1, $2)", &node, now)).await?;
            }
            let others = "SELECT id, beat FROM nodes WHERE id <> $1 ORDER BY id";
            let others: Vec<(String, i64)> = tx.rows(sql!(others, &node)).await?;

            let (mut clock, mut alive) = tx.game_clock().await?;
            if !is_member && now + timeout < alive {
                // The machine's date has been set back.
                let pause = Pause { start: now, end: now };
                (clock, alive) = (GameClock { reading: clock.at(alive), pause }, now);
            }
            // Nobody is known to have served since the last heartbeat, if that was not lately or not this node's.
            let idle = (!is_member || alive + timeout < now).then(|| match alive.min(now) {
                start if others.is_empty() && start > 0 => Pause::until_reconnected(start, now),
                start => Pause { start, end: now },
            });
            let failover = silent_since.map(|start| {
                if idle.is_none() && started < start {
                    Pause { start, end: now + FAILOVER_TIME }
                } else {
                    Pause::until_reconnected(start, now)
                }
            });
            // A node that was taken for dead has been accounted for by whichever took it so.
            let pauses = [idle, failover, own_pause.filter(|_| is_member)];
            let clock = tx.pause_clock(clock, pauses.into_iter().flatten(), now).await?;

            let old_news = "DELETE FROM news WHERE number < (SELECT MAX(number) FROM news) - $1";
            tx.run(sql!(old_news, NEWS_KEPT)).await?;
            let earliest = others.iter().map(|&(_, beat)| beat).min().map(narrow).transpose()?;
            let pulse = Pulse {
                beat: now,
                sure_until: earliest.unwrap_or(now).min(now),
                clock,
                outages: tx.outages().await?,
                others: others.into_iter().map(|(id, _)| id).collect(),
            };
            Ok((pulse, own_pause))
        })
        .await
    }

    /// Leaves the other nodes, with any time that its players have lost.
    pub(crate) async fn leave(&self, now: Timestamp, pause: Option<Pause>) -> Result<(), Error> {
        let node = self.node.clone();
        self.write(move |tx| async move {
            if tx.run(sql!("DELETE FROM nodes WHERE id = $1", node)).await? {
                tx.pause_clock(tx.game_clock().await?.0, pause, now).await?;
            }
            Ok(())
        })
        .await
    }

    /// Each later commit's number and node, with its news unless that is this node's own.
    pub(crate) async fn news_after(
        &self,
        number: u64,
    ) -> Result<Vec<(u64, String, Vec<News>)>, Error> {
        let later = "SELECT number, node, CASE WHEN node = $2 THEN '[]' ELSE items END
                     FROM news WHERE number > $1 ORDER BY number";
        let rows: Vec<(i64, String, String)> = self.rows(sql!(later, number, &self.node)).await?;
        let read = |(number, node, items): (i64, String, String)| {
            Ok((narrow(number)?, node, serde_json::from_str(&items).map_err(Error::storage)?))
        };
        rows.into_iter().map(read).collect()
    }
}

impl Reader {
    pub(crate) async fn last_news(&self) -> Result<u64, Error> {
        self.number(sql!("SELECT MAX(number) FROM news")).await
    }

    /// With the date of any node's last heartbeat. Both are zero before the first.
    async fn game_clock(&self) -> Result<(GameClock, Timestamp), Error> {
        let select = sql!("SELECT reading, pause_start, pause_end, alive FROM game_clock");
        let (reading, start, end, alive) = self.row(select).await?.unwrap_or((0, 0, 0, 0));
        let pause = Pause { start: narrow(start)?, end: narrow(end)? };
        Ok((GameClock { reading: GameTime(narrow(reading)?), pause }, narrow(alive)?))
    }

    async fn outages(&self) -> Result<Arc<[GameTime]>, Error> {
        let rows = self.rows(sql!("SELECT game_time FROM outages ORDER BY number")).await?;
        rows.into_iter().map(|(time,)| narrow(time).map(GameTime)).collect()
    }
}

impl Transaction {
    /// Stores the clock as these pauses leave it, and that a node is alive.
    async fn pause_clock(
        &self,
        before: GameClock,
        pauses: impl IntoIterator<Item = Pause>,
        now: Timestamp,
    ) -> Result<GameClock, Error> {
        let clock = pauses.into_iter().fold(before, GameClock::paused);
        let (GameClock { reading, pause }, millis) = (clock, clock.lost_since(before));
        // The clock of a new database has yet to run.
        if millis > 0 && reading > GameTime(0) {
            tracing::info!(millis, "the service was down or stalled, which no game is charged for");
            metrics::counter!("wardroom_faults_total").increment(1);
        }
        if clock.has_had_outage_since(before) {
            self.run(sql!("INSERT INTO outages SELECT COUNT(*), $1 FROM outages", reading)).await?;
        }
        let save = "INSERT INTO game_clock VALUES (1, $1, $2, $3, $4) ON CONFLICT (id)
                    DO UPDATE SET reading = $1, pause_start = $2, pause_end = $3, alive = $4";
        self.run(sql!(save, reading, pause.start, pause.end, now)).await?;
        Ok(clock)
    }

    /// Writers take turns, so the numbers have no gaps, and are committed in order.
    pub(super) async fn post_news(&self, node: &str) -> Result<bool, Error> {
        let news = self.take_news();
        let items = serde_json::to_string(&news).map_err(Error::storage)?;
        let post = "INSERT INTO news SELECT COALESCE(MAX(number), 0) + 1, $1, $2 FROM news";
        Ok(!news.is_empty() && self.run(sql!(post, node, items)).await?)
    }
}
