//! Bringing this node's connections up to date with what has happened at the others.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, atomic::Ordering::Relaxed},
};

use records::{GameId, Timestamp};

use super::Node;
use crate::{
    Database, Error,
    cluster::{ClusterStatus, GameClock},
    connections::Presence,
    database::{Commit, Generation, NodeEvent},
    time::SECOND,
};

/// What this node's connections have been brought up to.
#[derive(Default)]
pub struct EventCursor {
    commit: u64,
    generation: Generation,
    status: Arc<ClusterStatus>,
    /// The clock by which the times in their views were last set right.
    clock: GameClock,
    /// When each node was last heard from.
    nodes: HashMap<String, Timestamp>,
    /// The games that they have yet to be told of.
    stale: BTreeSet<GameId>,
}

impl EventCursor {
    pub async fn new(database: &Database) -> Result<Self, Error> {
        Ok(Self { commit: database.last_commit().await?, ..Self::default() })
    }
}

impl Node {
    /// Whether it has lately both written to its database and read from it.
    pub fn is_ready(&self) -> bool {
        let dates = [self.cluster.status().heartbeat, self.synced.load(Relaxed)];
        dates.into_iter().all(|date| self.cluster.is_recent(date))
    }

    /// Passes on to this node's connections whatever has happened at the others.
    pub async fn sync(&self) -> Result<(), Error> {
        self.sync_with(None).await
    }

    /// The same, with no query if the commits that it was `notified` of follow on from its last.
    pub(crate) async fn sync_with(&self, notified: Option<Vec<Commit>>) -> Result<(), Error> {
        let cursor = &mut *self.cursor.lock().await;
        let generation = self.database.generation();
        // After a fault, nothing is done until the database has answered again.
        let notified = notified.filter(|_| generation == cursor.generation);
        let commits = match notified.and_then(|commits| following(cursor.commit, commits)) {
            Some(commits) => Some(commits),
            None => self.commits_after(cursor.commit).await?,
        };
        self.follow_cluster(cursor, generation);
        if let Some(commits) = commits {
            for Commit { number, node, events } in commits {
                for event in events {
                    cursor.stale.extend(self.apply(&node, event).await?);
                }
                cursor.commit = number;
                cursor.nodes.insert(node, self.cluster.now());
            }
        } else {
            let (from, to) = (cursor.commit, self.database.last_commit().await?);
            let cause = if to < from {
                "has lost commits, as after a failover"
            } else {
                "is far ahead of this node"
            };
            tracing::error!(from, to, "the database {cause}, so every client starts afresh");
            cursor.commit = to;
            self.connections.close_all();
        }
        self.forget_dead_nodes(cursor);
        self.games.refresh(&cursor.stale.iter().copied().collect::<Vec<_>>()).await?;
        cursor.stale.clear();
        self.rooms.refresh().await
    }

    /// None if the database no longer has that commit.
    async fn commits_after(&self, last: u64) -> Result<Option<Vec<Commit>>, Error> {
        let commits = self.database.commits_from(last).await?;
        self.synced.store(self.cluster.now(), Relaxed);
        let has_last = commits.first().is_some_and(|commit| commit.number == last);
        Ok(following(last, commits).filter(|_| has_last))
    }

    fn follow_cluster(&self, cursor: &mut EventCursor, generation: Generation) {
        let status = self.cluster.status();
        if cursor.status.heartbeat > 0 && status.outages.len() > cursor.status.outages.len() {
            // Only a connection that is made again shows that its player is still there.
            self.connections.close_all();
        }
        // Pages count down by themselves, so they are set right after a pause that they could see.
        let has_resumed = status.clock.lost_since(cursor.clock) >= SECOND
            && self.cluster.now() >= status.clock.pause.end;
        if has_resumed || status.others != cursor.status.others || generation != cursor.generation {
            self.connections.publish_presence();
            cursor.stale.extend(self.games.heard_games());
            self.rooms.mark_all_stale();
        }
        if has_resumed {
            cursor.clock = status.clock;
        }
        (cursor.status, cursor.generation) = (status, generation);
    }

    fn forget_dead_nodes(&self, EventCursor { status, nodes, stale, .. }: &mut EventCursor) {
        let is_dead = |node: &String, heard: &mut Timestamp| {
            *heard < status.heartbeat && !status.others.contains(node)
        };
        for (dead, _) in nodes.extract_if(is_dead) {
            let had_anyone =
                self.connections.registry().forget_node(&dead, self.cluster.game_time());
            if had_anyone {
                stale.extend(self.games.heard_games());
            }
        }
    }

    /// Gives the games whose views an event changes.
    async fn apply(&self, node: &str, event: NodeEvent) -> Result<Vec<GameId>, Error> {
        let set_elsewhere = async |presence: &Presence, is_there| {
            let now = self.cluster.game_time();
            let changed = self.connections.registry().set_elsewhere(node, presence, is_there, now);
            match changed {
                Some(attendance) => self.games.attended_games(&attendance).await,
                None => Ok(Vec::new()),
            }
        };
        match event {
            NodeEvent::Changed(id, players) => {
                self.matchmaking.wake_for(&players);
                Ok(Vec::from_iter(
                    self.connections.registry().hears_of(id, players.iter()).then_some(id),
                ))
            }
            NodeEvent::RoomChanged(id) => {
                self.rooms.mark_stale(id);
                Ok(Vec::new())
            }
            NodeEvent::Arrived(presence) => set_elsewhere(&presence, true).await,
            NodeEvent::Left(presence) => set_elsewhere(&presence, false).await,
            NodeEvent::Present(everyone) => {
                let (mut registry, now) = (self.connections.registry(), self.cluster.game_time());
                registry.forget_node(node, now);
                for presence in &everyone {
                    registry.set_elsewhere(node, presence, true, now);
                }
                drop(registry);
                Ok(self.games.heard_games())
            }
            NodeEvent::SignedOut(player) => {
                self.connections.close_player(&player);
                Ok(Vec::new())
            }
        }
    }
}

/// Those of these commits that come after `last`, unless one is missing.
fn following(last: u64, mut commits: Vec<Commit>) -> Option<Vec<Commit>> {
    commits.retain(|commit| commit.number > last);
    commits.iter().zip(last + 1..).all(|(commit, next)| commit.number == next).then_some(commits)
}

#[test]
fn commits_are_followed_only_without_a_gap() {
    let follow = |numbers: &[u64]| {
        let commit = |&number| Commit { number, node: String::new(), events: Vec::new() };
        let commits = following(5, numbers.iter().map(commit).collect())?;
        Some(commits.iter().map(|commit| commit.number).collect::<Vec<_>>())
    };
    assert_eq!(follow(&[4, 5, 6, 7]), Some(vec![6, 7]));
    assert_eq!(follow(&[5]), Some(vec![]));
    assert_eq!([follow(&[7]), follow(&[6, 8])], [None, None]);
}
