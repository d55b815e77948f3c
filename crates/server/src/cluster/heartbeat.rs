//! A heartbeat records that a node is alive, and gives back the time that it or any other has lost.

use std::sync::Arc;

use records::Timestamp;

use super::{GameClock, GameTime, Pause, game_time::FAILOVER_TIME};
use crate::{Error, database::Transaction};

/// The nodes, as of this one's last heartbeat.
#[derive(Default)]
pub struct ClusterStatus {
    /// When that was.
    pub heartbeat: Timestamp,
    /// Every node is known to have served until this time.
    pub confirmed_until: Timestamp,
    pub clock: GameClock,
    /// When each outage was, oldest first.
    pub outages: Arc<[GameTime]>,
    pub others: Vec<String>,
}

/// What a node says of itself.
pub struct Report<'a> {
    pub node: &'a str,
    /// For how long a node may be silent before it is taken for dead.
    pub timeout: u64,
    pub started: Timestamp,
    pub now: Timestamp,
    pub own_pause: Option<Pause>,
}

impl Report<'_> {
    pub async fn save(self, tx: &Transaction) -> Result<ClusterStatus, Error> {
        let Self { node, timeout, started, now, own_pause } = self;
        let mut others = tx.nodes().await?;
        let is_member = others.extract_if(.., |row| row.id == node).count() > 0;
        let dead: Vec<_> = others.extract_if(.., |row| row.heartbeat + timeout < now).collect();
        for row in &dead {
            tracing::warn!(node = row.id, "a node has fallen silent, and is taken for dead");
            tx.delete_node(&row.id).await?;
        }
        tx.save_heartbeat(node, now).await?;

        let (mut clock, mut alive) = tx.game_clock().await?;
        if now + timeout < alive {
            // The date has been set back.
            let pause = Pause { start: now, end: now };
            (clock, alive) = (GameClock { reading: clock.at(alive), pause }, now);
        }
        // Nobody is known to have served since the last heartbeat, if that was not lately or not this node's.
        let idle = (!is_member || alive + timeout < now).then(|| match alive.min(now) {
            start if others.is_empty() && start > 0 => Pause::until_reconnected(start, now),
            start => Pause { start, end: now },
        });
        let failover = dead.iter().map(|row| row.heartbeat).min().map(|start| {
            if idle.is_none() && started < start {
                Pause { start, end: now + FAILOVER_TIME }
            } else {
                Pause::until_reconnected(start, now)
            }
        });
        // A node that was taken for dead has been accounted for by whichever took it so.
        let pauses = [idle, failover, own_pause.filter(|_| is_member)];
        Ok(ClusterStatus {
            heartbeat: now,
            confirmed_until: others.iter().map(|row| row.heartbeat).fold(now, Timestamp::min),
            clock: pause_clock(tx, clock, pauses.into_iter().flatten().collect(), now).await?,
            outages: tx.outages().await?,
            others: others.into_iter().map(|row| row.id).collect(),
        })
    }
}

/// Takes a node off the list, with any time that its players have lost.
pub async fn leave(
    tx: &Transaction,
    node: &str,
    pause: Option<Pause>,
    now: Timestamp,
) -> Result<(), Error> {
    if tx.delete_node(node).await? {
        pause_clock(tx, tx.game_clock().await?.0, Vec::from_iter(pause), now).await?;
    }
    Ok(())
}

/// Stores the clock as these pauses leave it, and that a node is alive.
async fn pause_clock(
    tx: &Transaction,
    before: GameClock,
    pauses: Vec<Pause>,
    now: Timestamp,
) -> Result<GameClock, Error> {
    let clock = pauses.into_iter().fold(before, GameClock::paused);
    let millis = clock.lost_since(before);
    // The clock of a new database has yet to run.
    if millis > 0 && clock.reading > GameTime(0) {
        tracing::info!(millis, "the service was down or stalled, which no game is charged for");
        metrics::counter!("wardroom_faults_total").increment(1);
    }
    if clock.has_had_outage_since(before) {
        tx.add_outage(clock.reading).await?;
    }
    tx.save_game_clock(clock, now).await?;
    Ok(clock)
}
