//! Keeping in step with the other nodes. They share nothing but the database.

use std::collections::{BTreeSet, HashMap};

use store::{GameId, Timestamp};
use tokio::sync::Notify;

use super::Hall;
use crate::{
    Error,
    database::{News, Pulse},
    lock,
    presence::Post,
};

/// What this node's connections have been brought up to.
pub struct Heard {
    news: u64,
    pulse: Pulse,
    /// When each node was last heard from.
    nodes: HashMap<String, Timestamp>,
    /// The games that they have yet to be told of.
    owed: BTreeSet<GameId>,
}

impl Heard {
    pub fn up_to(news: u64) -> Self {
        Self { news, pulse: Pulse::default(), nodes: HashMap::new(), owed: BTreeSet::new() }
    }
}

impl Hall {
    /// Shows that this node is alive, and learns which others are.
    pub async fn beat(&self) -> Result<(), Error> {
        self.sure_until(Timestamp::MAX).await.map(drop)
    }

    /// Whether its last beat was lately, so that it can write.
    pub fn is_ready(&self) -> bool {
        self.is_recent(&lock(&self.pulse))
    }

    /// Passes on to this node's connections whatever has happened at the others.
    pub async fn catch_up(&self) -> Result<(), Error> {
        let heard = &mut *self.heard.lock().await;
        let pulse = lock(&self.pulse).clone();
        if (pulse.resumed, &pulse.others) != (heard.pulse.resumed, &heard.pulse.others) {
            self.call_roll();
            heard.owed.extend(self.heard_rooms());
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
            let had_anyone = lock(&self.presence).forget_node(&gone, self.now());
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
    /// was before this time.
    pub(super) async fn sure_until(&self, time: Timestamp) -> Result<Timestamp, Error> {
        let known = || {
            let pulse = lock(&self.pulse);
            (pulse.beat >= time && self.is_recent(&pulse)).then_some(pulse.sure_until)
        };
        if let Some(sure_until) = known() {
            return Ok(sure_until);
        }
        let _turn = self.beating.lock().await;
        if let Some(sure_until) = known() {
            return Ok(sure_until);
        }
        let (watch, was_member) = (self.watch.clone(), lock(&self.pulse).beat > 0);
        let pulse = self.database.beat(move || watch(), self.patience, was_member).await?;
        let sure_until = pulse.sure_until;
        *lock(&self.pulse) = pulse;
        Ok(sure_until)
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
        self.now() <= pulse.beat + self.patience
    }

    fn call_roll(&self) {
        let presence = lock(&self.presence);
        self.announce(News::Present(presence.all().filter_map(|outbox| outbox.post()).collect()));
    }

    /// Gives the games whose views it changes.
    async fn hear(&self, node: &str, news: News) -> Result<Vec<GameId>, Error> {
        let mark =
            |post: &Post, is_held| lock(&self.presence).note(node, post, is_held, self.now());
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
                presence.forget_node(node, self.now());
                for post in &posts {
                    presence.note(node, post, true, self.now());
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
