//! What a node does with nobody asking. A task that fails or panics is logged, and done the next time.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::{
    sync::mpsc,
    time::{MissedTickBehavior, interval, sleep, timeout},
};

use crate::{
    Error,
    api::App,
    error::{catch_panic, log_failure},
};

/// How long another node's commit waits if no notification comes for it.
const SYNC_INTERVAL: Duration = Duration::from_millis(250);
/// More than these that are waiting are read from the database instead.
const MAX_NOTIFICATIONS: usize = 256;
/// The queues' subscribers are told of a change no sooner than the first of these, and no later than the second.
const QUEUE_INTERVALS: [Duration; 2] = [Duration::from_millis(50), Duration::from_secs(1)];

/// How often the outbox is looked at, for each push service.
const PUSH_INTERVAL: Duration = Duration::from_millis(500);

pub async fn run(App { node, limits, .. }: App) {
    let (commits, mut notified) = mpsc::channel(MAX_NOTIFICATIONS);
    let follow = async {
        let mut heard = Vec::new();
        while notified.recv_many(&mut heard, MAX_NOTIFICATIONS).await > 0 {
            log_failure(catch_panic(node.sync_with(heard.drain(..).collect())).await);
        }
    };
    let queues = async {
        loop {
            _ = timeout(QUEUE_INTERVALS[1], node.matchmaking.woken()).await;
            log_failure(catch_panic(node.matchmaking.update_subscribers()).await);
            sleep(QUEUE_INTERVALS[0]).await;
        }
    };
    let tick = async || {
        node.cluster.tick().await;
        Ok(())
    };
    let flush_rooms = async || {
        node.rooms.flush();
        Ok(())
    };
    let free_memory = || {
        node.games.evict_idle();
        limits.evict_idle();
        node.database.write(|tx| async move { tx.delete_old_events().await })
    };
    let pushes =
        node.push.services().map(|service| every(PUSH_INTERVAL, || node.push.deliver(service)));
    let count_earlier_games = async || {
        while node.people.count_earlier_games().await? {}
        Ok(())
    };
    tokio::join!(
        join_all(pushes),
        every(Duration::from_mins(10), count_earlier_games),
        node.database.listen(commits),
        follow,
        every(SYNC_INTERVAL, || node.sync()),
        queues,
        every(Duration::from_millis(100), tick),
        every(Duration::from_secs(1), || node.cluster.heartbeat()),
        every(Duration::from_millis(250), || node.games.call_deadlines()),
        every(Duration::from_millis(100), || node.rooms.call_deadlines()),
        every(Duration::from_millis(250), || node.rooms.prepare_rounds()),
        every(Duration::from_millis(250), flush_rooms),
        every(Duration::from_secs(1), || node.rooms.feature_games()),
        every(Duration::from_secs(30), free_memory),
        every(Duration::from_hours(1), || node.delete_expired()),
    );
}

async fn every<F: Future<Output = Result<(), Error>>>(period: Duration, task: impl Fn() -> F) {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        log_failure(catch_panic(task()).await);
    }
}
