//! This node as one of several, which share nothing but the database: who is alive, and what time it is.

mod game_time;
mod heartbeat;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use protocol::ApiError;
use records::Timestamp;

use crate::{Database, Error, TimeSource, database::NodeEvent, error::log_failure, lock};
use game_time::StallDetector;
pub(crate) use game_time::{GameClock, GameTime, Pause};
pub(crate) use heartbeat::ClusterStatus;

/// What this node knows of the others, and of the time.
pub struct Cluster {
    database: Arc<Database>,
    time: Arc<dyn TimeSource>,
    started: Timestamp,
    stalls: Arc<Mutex<StallDetector>>,
    status: Mutex<Arc<ClusterStatus>>,
    /// Held during a heartbeat.
    turn: tokio::sync::Mutex<()>,
}

impl Cluster {
    pub(crate) async fn open(
        database: Arc<Database>,
        time: Arc<dyn TimeSource>,
    ) -> Result<Self, Error> {
        time.sync(time.now(), database.date().await?);
        Ok(Self {
            stalls: Arc::new(StallDetector::new(database.node_timeout, time.now()).into()),
            started: time.now(),
            database,
            time,
            status: Mutex::default(),
            turn: tokio::sync::Mutex::default(),
        })
    }

    /// Shows that this node is alive, and learns which others are.
    pub async fn heartbeat(&self) -> Result<(), Error> {
        self.confirm_until(Timestamp::MAX).await.map(drop)
    }

    /// Shows that this node can work: that it runs, and that no write is stuck. Game time stands still
    /// during any gap of over a tenth of the node timeout between two ticks.
    pub async fn tick(&self) {
        let has_failed = self.database.has_failed().await;
        lock(&self.stalls).tick(self.now(), has_failed);
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.time.now()
    }

    pub(crate) fn game_time(&self) -> GameTime {
        self.game_clock().at(self.now())
    }

    /// The shared clock, less what this node has lost since it last reported.
    pub(crate) fn game_clock(&self) -> GameClock {
        let own_pause = lock(&self.stalls).pause(self.now());
        own_pause.into_iter().fold(lock(&self.status).clock, GameClock::paused)
    }

    pub(crate) fn status(&self) -> Arc<ClusterStatus> {
        Arc::clone(&lock(&self.status))
    }

    /// Whether the other nodes would take a node that was last heard from then to be alive.
    pub(crate) fn is_recent(&self, date: Timestamp) -> bool {
        date > 0 && self.now() <= date + self.database.node_timeout
    }

    /// A node that has been silent must learn how much time has counted, before it acts on any.
    pub(crate) async fn heartbeat_if_overdue(&self) -> Result<(), Error> {
        self.confirm_until(0).await.map(drop)
    }

    /// Waits until every node has reported on the time up to this date, or has been taken for dead.
    pub(crate) async fn wait_for_every_node(&self, date: Timestamp) -> Result<(), Error> {
        const POLL_INTERVAL: Duration = Duration::from_millis(100);
        const MAX_POLLS: usize = 50;
        for _ in 0..MAX_POLLS {
            // A write that has just failed is a fault too.
            self.tick().await;
            if self.confirm_until(date).await? >= date {
                return Ok(());
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
        Err(ApiError::ClockInDoubt.into())
    }

    /// Tells the other nodes, in the order of the calls. If that fails, they are told everyone's
    /// presence once the database is back.
    pub(crate) fn broadcast(&self, event: NodeEvent) {
        if !lock(&self.status).others.is_empty() {
            drop(self.database.write(|tx| async move {
                tx.publish(event);
                Ok(())
            }));
        }
    }

    /// Stops game time while this node's players find another.
    pub(crate) fn pause_for_reconnection(&self) {
        lock(&self.stalls).note(Pause::until_reconnected(self.now(), self.now()));
    }

    /// Leaves the other nodes. If that fails, its silence tells them.
    pub(crate) async fn leave(&self) {
        let (node, now) = (Arc::clone(&self.database.node), self.now());
        let pause = lock(&self.stalls).unreported();
        let leave = move |tx| async move { heartbeat::leave(&tx, &node, pause, now).await };
        log_failure(self.database.write(leave).await);
    }

    /// Until when every node is known to have served. It first sends a heartbeat, if its last is
    /// overdue or did not confirm this date.
    async fn confirm_until(&self, date: Timestamp) -> Result<Timestamp, Error> {
        let asked = self.now();
        let known = || {
            let status = lock(&self.status);
            // Those who wait together share one heartbeat.
            let is_known = status.confirmed_until >= date
                || status.heartbeat > asked && status.heartbeat <= self.now();
            (is_known && self.is_recent(status.heartbeat)).then_some(status.confirmed_until)
        };
        if let Some(confirmed_until) = known() {
            return Ok(confirmed_until);
        }
        let _turn = self.turn.lock().await;
        if let Some(confirmed_until) = known() {
            return Ok(confirmed_until);
        }
        let (time, stalls) = (Arc::clone(&self.time), Arc::clone(&self.stalls));
        let (node, timeout, started) =
            (Arc::clone(&self.database.node), self.database.node_timeout, self.started);
        let send = self.database.write(move |tx| async move {
            time.sync(time.now(), tx.date().await?);
            let now = time.now();
            lock(&stalls).tick(now, false);
            let own_pause = lock(&stalls).unreported();
            let report = heartbeat::Report { node: &node, timeout, started, now, own_pause };
            Ok((report.save(&tx).await?, own_pause))
        });
        let (status, reported) = send.await?;
        let confirmed_until = status.confirmed_until;
        *lock(&self.status) = status.into();
        lock(&self.stalls).mark_reported(reported);
        Ok(confirmed_until)
    }
}
