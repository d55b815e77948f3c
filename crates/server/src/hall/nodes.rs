//! Keeping in step with the other nodes. They share nothing but the database.

use std::{
    collections::{BTreeSet, HashMap},
    time::Duration,
};

use store::{GameId, Timestamp};
use tokio::sync::Notify;

use super::Hall;
use crate::{
    Error,
    database::{News, Pulse},
    game_time::{GameClock, Pause},
    lock,
    presence::Post,
    time::SECOND,
};

/// What this node's connections have been brought up to.
#[derive(Default)]
pub struct Heard {
    news: u64,
    pulse: Pulse,
    /// The clock by which the times in their views were last set right.
    clock: GameClock,
    /// When each node was last heard from.
    nodes: HashMap<String, Timestamp>,
    /// The games that they have yet to be told of.
    owed: BTreeSet<GameId>,
}

impl Heard {
    pub fn up_to(news: u64) -> Self {
        Self { news, ..Self::default() }
    }
}

impl Hall {
    /// Shows that this node is alive, and learns which others are.
    pub async fn beat(&self) -> Result<(), Error> {
        self.sure_until(Timestamp::MAX).await.map(drop)
    }

    /// Shows that this node can work: that it runs, and that no write is stuck. Game time stands still
    /// during any gap of over a tenth of the node timeout between two ticks.
    pub async fn tick(&self) {
        let has_failed = self.database.settle().await;
        lock(&self.stalls).tick(self.now(), has_failed);
    }

    /// Before this node stops: its players, if it has any, need time to find another.
    pub fn prepare_to_stop(&self) {
        if lock(&self.presence).has_players() {
            lock(&self.stalls).note(Pause::until_reconnected(self.now(), self.now()));
        }
    }

    /// Whether its last beat was lately, so that it can write.
    pub fn is_ready(&self) -> bool {
        self.is_recent(&lock(&self.pulse))
    }

    /// Passes on to this node's connections whatever has happened at the others.
    pub async fn catch_up(&self) -> Result<(), Error> {
        let heard = &mut *self.heard.lock().await;
        let pulse = lock(&self.pulse).clone();
        if heard.pulse.beat > 0 && pulse.outages.len() > heard.pulse.outages.len() {
            // Only a connection that is made again shows that its player is still there.
            lock(&self.presence).all().for_each(|outbox| outbox.dismiss());
        }
        // Pages count down by themselves, so they are set right after a pause that they could see.
        let has_resumed =
            pulse.clock.lost_since(heard.clock) >= SECOND && self.now() >= pulse.clock.pause.end;
        if has_resumed || pulse.others != heard.pulse.others {
            self.call_roll();
            heard.owed.extend(self.heard_rooms());
        }
        if has_resumed {
            heard.clock = pulse.clock;
        }
        heard.pulse = pulse;
        for (number, node, items) in self.database.news_after(heard.news).await? {
            if number > heard.news + 1 {
                lock(&self.presence).all().for_each(|outbox| outbox.dismiss());
            }
            for news in items {
                heard.owed.extend(self.hear(&node, news).await?);
            }
            heard.news = number;
            heard.nodes.insert(node, self.now());
        }
        let Pulse { beat, others, .. } = &heard.pulse;
        let is_gone =
            |node: &String, spoke: &mut Timestamp| *spoke < *beat && !others.contains(node);
        for (gone, _) in heard.nodes.extract_if(is_gone) {
            let had_anyone = lock(&self.presence).forget_node(&gone, self.game_time());
            if had_anyone {
                heard.owed.extend(self.heard_rooms());
            }
        }
        self.refresh(&Vec::from_iter(heard.owed.clone())).await?;
        heard.owed.clear();
        Ok(())
    }

    pub(crate) async fn ring(&self, bell: &Notify) {
        self.database.ring(bell).await;
    }

    /// Until when every node is known to have served. It first beats, if its last beat is overdue or
    /// did not make it sure of this time.
    async fn sure_until(&self, time: Timestamp) -> Result<Timestamp, Error> {
        let asked = self.now();
        let known = || {
            let pulse = lock(&self.pulse);
            // Those who wait together share one beat.
            let is_known = pulse.sure_until >= time || pulse.beat > asked;
            (is_known && self.is_recent(&pulse)).then_some(pulse.sure_until)
        };
        if let Some(sure_until) = known() {
            return Ok(sure_until);
        }
        let _turn = self.beating.lock().await;
        if let Some(sure_until) = known() {
            return Ok(sure_until);
        }
        let (watch, stalls) = (self.watch.clone(), self.stalls.clone());
        let observe = move || {
            let (now, mut stalls) = (watch(), lock(&stalls));
            stalls.tick(now, false);
            (now, stalls.unreported())
        };
        let (pulse, reported) = self.database.beat(self.started, observe).await?;
        let (sure_until, game_time) = (pulse.sure_until, pulse.clock.at(pulse.beat));
        let before = std::mem::replace(&mut *lock(&self.pulse), pulse);
        lock(&self.stalls).mark_reported(reported);
        if before.beat == 0 {
            lock(&self.presence).known_since = game_time;
        }
        Ok(sure_until)
    }

    /// Waits until every node has reported on the time up to this date, or has been taken for dead.
    pub(super) async fn wait_for_every_node(&self, date: Timestamp) -> Result<(), Error> {
        const POLL: Duration = Duration::from_millis(100);
        const MAX_POLLS: usize = 50;
        for _ in 0..MAX_POLLS {
            // A write that has just failed is a fault too.
            self.tick().await;
            if self.sure_until(date).await? >= date {
                return Ok(());
            }
            tokio::time::sleep(POLL).await;
        }
        Err(Error::conflict("clock_in_doubt", "The clock is being checked. Try again in a moment."))
    }

    /// A node that has been silent must learn how much time has counted, before it acts on any.
    pub(super) async fn beat_if_overdue(&self) -> Result<(), Error> {
        self.sure_until(0).await.map(drop)
    }

    /// The shared clock, less what this node has lost since it last reported.
    pub(super) fn game_clock(&self) -> GameClock {
        let own_pause = lock(&self.stalls).pause(self.now());
        own_pause.into_iter().fold(lock(&self.pulse).clock, GameClock::paused)
    }

    /// Tells the other nodes of a coming or going. Called with the presence locked, to keep their order.
    /// Should it fail, or a node be new, there is a roll call.
    pub(super) fn announce(&self, news: News) {
        if !lock(&self.pulse).others.is_empty() {
            drop(self.database.write(|tx| async move {
                tx.tell(news);
                Ok(())
            }));
        }
    }

    fn is_recent(&self, pulse: &Pulse) -> bool {
        pulse.beat > 0 && self.now() <= pulse.beat + self.database.node_timeout
    }

    fn call_roll(&self) {
        let presence = lock(&self.presence);
        self.announce(News::Present(presence.all().filter_map(|outbox| outbox.post()).collect()));
    }

    /// Gives the games whose views it changes.
    async fn hear(&self, node: &str, news: News) -> Result<Vec<GameId>, Error> {
        let mark =
            |post: &Post, is_held| lock(&self.presence).note(node, post, is_held, self.game_time());
        let moved = match news {
            News::Changed(id, players) => {
                return Ok(Vec::from_iter(
                    lock(&self.presence).hears_of(id, &players).then_some(id),
                ));
            }
            News::Came(post) => mark(&post, true).then_some(post),
            News::Went(post) => mark(&post, false).then_some(post),
            News::Present(posts) => {
                let mut presence = lock(&self.presence);
                presence.forget_node(node, self.game_time());
                for post in &posts {
                    presence.note(node, post, true, self.game_time());
                }
                drop(presence);
                return Ok(self.heard_rooms());
            }
            News::Dismissed(player) => {
                lock(&self.presence).dismiss(&player);
                None
            }
        };
        let Some(Post { player, game }) = moved else { return Ok(Vec::new()) };
        self.games_heard(Some(&player), game).await
    }
}
