//! Which nodes are alive, and what they tell one another.

use std::sync::atomic::Ordering::Relaxed;

use serde::{Deserialize, Serialize};
use store::{GameId, Timestamp};

use super::{
    Database, Reader, Transaction,
    sql::{narrow, sql},
};
use crate::{Error, presence::Post};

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
    /// When the service last came back from a fault.
    pub resumed: Timestamp,
    pub others: Vec<String>,
}

impl Database {
    /// Records that this node is alive. A node that has been silent for longer than `patience`, or
    /// whose write has failed, may have cost someone time, so the service then counts as resumed.
    pub(crate) async fn beat(
        &self,
        now: impl FnOnce() -> Timestamp + Send + 'static,
        patience: u64,
        was_member: bool,
    ) -> Result<Pulse, Error> {
        let (node, has_failed) = (self.node.clone(), self.writer.has_failed.clone());
        self.write(move |tx| async move {
            let (now, has_failed) = (now(), has_failed.swap(false, Relaxed));
            let has_lost_one =
                tx.run(sql!("DELETE FROM nodes WHERE beat + $1 < $2", patience, now)).await?;
            let is_member =
                tx.run(sql!("UPDATE nodes SET beat = $1 WHERE id = $2", now, &node)).await?;
            if !is_member {
                let join = "INSERT INTO nodes SELECT $1, $2, COALESCE(MAX(resumed), $2) FROM nodes";
                tx.run(sql!(join, &node, now)).await?;
            }
            if has_failed || has_lost_one || was_member && !is_member {
                tracing::warn!(has_failed, has_lost_one, "after a fault, every turn starts afresh");
                metrics::counter!("wardroom_faults_total").increment(1);
                tx.run(sql!("UPDATE nodes SET resumed = $1", now)).await?;
            }
            tx.run(sql!(
                "DELETE FROM news WHERE number < (SELECT MAX(number) FROM news) - $1",
                NEWS_KEPT
            ))
            .await?;
            let nodes: Vec<(String, i64, i64)> =
                tx.rows(sql!("SELECT id, beat, resumed FROM nodes ORDER BY id")).await?;
            Ok(Pulse {
                beat: now,
                sure_until: narrow(nodes.iter().map(|it| it.1).min().unwrap_or(0))?,
                resumed: narrow(nodes.iter().map(|it| it.2).max().unwrap_or(0))?,
                others: nodes.into_iter().map(|it| it.0).filter(|id| *id != node).collect(),
            })
        })
        .await
    }

    /// This node's players must find another, so the service counts as resumed.
    pub(crate) async fn leave(&self, now: Timestamp) -> Result<(), Error> {
        let node = self.node.clone();
        self.write(move |tx| async move {
            if tx.run(sql!("DELETE FROM nodes WHERE id = $1", node)).await? {
                tx.run(sql!("UPDATE nodes SET resumed = $1", now)).await?;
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
}

impl Transaction {
    /// Writers take turns, so the numbers have no gaps, and are committed in order.
    pub(super) async fn post_news(&self, node: &str) -> Result<bool, Error> {
        let news = self.take_news();
        let items = serde_json::to_string(&news).map_err(Error::storage)?;
        let post = "INSERT INTO news SELECT COALESCE(MAX(number), 0) + 1, $1, $2 FROM news";
        Ok(!news.is_empty() && self.run(sql!(post, node, items)).await?)
    }
}
