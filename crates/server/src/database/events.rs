//! What the nodes tell one another. Each commit adds one numbered row, and they read on from their last.

use std::{sync::LazyLock, time::Duration};

use records::GameId;
use serde::{Deserialize, Serialize};
use sqlx::{FromRow, postgres::PgListener};
use tokio::sync::mpsc;

use super::{Database, Location, Reader, Transaction, sql::sql};
use crate::{Error, connections::Presence, lock, player::PlayerId};

/// A minute's worth at the busiest. A node that falls further behind starts its clients afresh.
const COMMITS_KEPT: u32 = 20_000;
const MAX_COMMITS_READ: u32 = 1000;

/// Ends a statement that adds a commit on PostgreSQL. The notification carries the commit, if it has
/// room, which saves each other node a query. `NOTIFY` makes commits take turns, as these do in any case.
/// The channel is named for the table, since another schema may have one too.
pub(super) const AND_NOTIFY: &str =
    "RETURNING pg_notify('wardroom_' || tableoid, number || ' ' || node || ' ' ||
    CASE WHEN octet_length(items) < 7900 THEN items ELSE '' END) IS NULL";

/// Hearing any of these twice does no harm.
#[derive(Serialize, Deserialize)]
pub enum NodeEvent {
    /// A game, and its players.
    Changed(GameId, Vec<PlayerId>),
    RoomChanged(GameId),
    Arrived(Presence),
    Left(Presence),
    /// Everyone who is at the node.
    Present(Vec<Presence>),
    /// A player's connections must show their tokens again.
    SignedOut(PlayerId),
}

impl NodeEvent {
    pub(super) fn to_json(events: &[Self]) -> String {
        serde_json::to_string(events).expect("an event has only text for keys")
    }
}

/// The events of one commit.
pub struct Commit {
    pub number: u64,
    pub node: String,
    pub events: Vec<NodeEvent>,
}

impl Commit {
    /// None if the notification had no room for the events.
    fn from_notification(payload: &str, own_node: &str) -> Option<Self> {
        let (number, rest) = payload.split_once(' ')?;
        let (node, items) = rest.split_once(' ')?;
        let events =
            if node == own_node { Vec::new() } else { serde_json::from_str(items).ok()? };
        Some(Self { number: number.parse().ok()?, node: node.into(), events })
    }
}

impl Database {
    /// The commit with this number, and those after it. The first, and this node's own, have no events.
    pub(crate) async fn commits_from(&self, number: u64) -> Result<Vec<Commit>, Error> {
        #[derive(FromRow)]
        struct Row {
            #[sqlx(try_from = "i64")]
            number: u64,
            node: String,
            items: String,
        }
        let select = "SELECT number, node, CASE WHEN number = $1 OR node = $2 THEN '[]' ELSE items END AS items
                      FROM events WHERE number >= $1 ORDER BY number LIMIT $3";
        let rows = self.rows(sql!(select, number, &*self.node, MAX_COMMITS_READ)).await?;
        let read = |Row { number, node, items }| {
            let events = serde_json::from_str(&items).unwrap_or_else(|cause| {
                tracing::error!(number, %cause, "a row of events is damaged, and is passed over");
                Vec::new()
            });
            Commit { number, node, events }
        };
        Ok(rows.into_iter().map(read).collect())
    }

    /// Sends each commit as it is made, or `None` for one that must be read. It only saves waiting:
    /// nothing is lost while it is cut off.
    pub(crate) async fn listen(&self, commits: mpsc::Sender<Option<Commit>>) {
        let Location::Postgres(url) = &self.connector.location else { return };
        let listen = async || -> sqlx::Result<()> {
            let mut listener = PgListener::connect(url).await?;
            let channel = sqlx::query_scalar("SELECT 'wardroom_' || 'events'::regclass::oid");
            let channel: String = channel.fetch_one(&mut listener).await?;
            listener.listen(&channel).await?;
            let mut expected = None;
            loop {
                let note = listener.try_recv().await?;
                let commit =
                    note.and_then(|note| Commit::from_notification(note.payload(), &self.node));
                // After any break the numbers may have gone back, which only the table can show.
                let number = commit.as_ref().map(|commit| commit.number);
                let is_in_order =
                    std::mem::replace(&mut expected, number.map(|number| number + 1)) == number;
                // One that is dropped leaves a gap, which is then read.
                _ = commits.try_send(commit.filter(|_| is_in_order));
            }
        };
        let mut generations = self.connector.generations.subscribe();
        loop {
            tokio::select! {
                // Its own connection may have fallen silent too, which it cannot tell.
                _ = generations.changed() => {}
                Err(cause) = listen() => {
                    tracing::warn!(%cause, "cannot listen for the other nodes");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            }
        }
    }
}

impl Reader {
    pub(crate) async fn last_commit(&self) -> Result<u64, Error> {
        self.number(sql!("SELECT number FROM event_counter")).await
    }
}

impl Transaction {
    /// Writers take turns, so the numbers have no gaps, and are committed in order.
    pub(super) async fn write_events(&self, node: &str) -> Result<(), Error> {
        const INSERT: &str = "INSERT INTO events SELECT number, $1, $2 FROM event_counter";
        static INSERT_AND_NOTIFY: LazyLock<String> =
            LazyLock::new(|| format!("{INSERT} {AND_NOTIFY}"));
        let events = std::mem::take(&mut *lock(&self.events));
        if !events.is_empty() {
            self.run(sql!("UPDATE event_counter SET number = number + 1")).await?;
            let insert = if self.dialect.is_remote { &*INSERT_AND_NOTIFY } else { INSERT };
            self.run(sql!(insert, node, NodeEvent::to_json(&events))).await?;
        }
        Ok(())
    }

    pub(crate) async fn delete_old_events(&self) -> Result<(), Error> {
        let delete = "DELETE FROM events WHERE number < (SELECT number FROM event_counter) - $1";
        self.run(sql!(delete, COMMITS_KEPT)).await.map(drop)
    }
}
