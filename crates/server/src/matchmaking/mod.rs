//! The queues, which pair strangers, and the lobby, which shows them.

mod lobby;
mod pairing;
mod subscriptions;

use std::sync::Arc;

use futures_util::{FutureExt, future::BoxFuture};
use matches::Seat;
use protocol::{ApiError, BadRequest, GameKind, NewGame, Origin, QueueRules, QueueStatus, Seek};
use rand::seq::SliceRandom;
use records::Timestamp;

use crate::{
    Cluster, Database, Error, Games, Player,
    connections::Connections,
    database::{Reader, Transaction},
    games::public_entrant,
    online_game::{GameEvent, OnlineGame},
    player::PlayerId,
    push::Subject,
    time::HOUR,
};
pub(crate) use lobby::{LobbyFeed, LobbyState};
pub(crate) use pairing::{ABANDON_WINDOW, Seeker};
use pairing::{RESUME_WINDOW, SEEK_TIMEOUT};
use subscriptions::Subscribers;
pub(crate) use subscriptions::Ticket;

/// One who has asked to be told of a seeker is told no more often than this.
const ALERT_INTERVAL: u64 = 6 * HOUR;
/// So many are told of one seeker, of whom only one can have the game.
const MAX_ALERTED: u32 = 20;

/// Keeps the queues, and makes a game of each pair.
pub struct Matchmaking {
    database: Arc<Database>,
    cluster: Arc<Cluster>,
    connections: Arc<Connections>,
    games: Arc<Games>,
    subscribers: Subscribers,
}

impl Matchmaking {
    pub(crate) fn new(
        database: Arc<Database>,
        cluster: Arc<Cluster>,
        connections: Arc<Connections>,
        games: Arc<Games>,
    ) -> Self {
        Self { database, cluster, connections, games, subscribers: Subscribers::default() }
    }

    /// Joins a game's queue, or with none stays in the same one, and pairs the player if it can.
    pub async fn seek(&self, player: &Player, wanted: Option<Seek>) -> Result<QueueStatus, Error> {
        player.expect_person()?;
        if let Some(Seek { game, rules }) = &wanted
            && *game != GameKind::Battleship
            && !rules.is_empty()
        {
            let field = BadRequest::ForeignField { game: *game, field: "rules".into() };
            return Err(ApiError::BadRequest(field).into());
        }
        // A damaged game is taken off its players' lists as it is read, and then holds nobody up.
        if let Some(id) = self.database.open_game_from(&player.id, Origin::Queue).await? {
            self.games.read_many(&[id]).await?;
        }
        let is_joining = wanted.is_some();
        let status = self.advance(player.id.clone(), wanted, self.cluster.now()).await?;
        if is_joining || matches!(status, QueueStatus::Paired { .. }) {
            self.wake();
        }
        Ok(status)
    }

    /// Leaves the queue, though a pairing that came first stands.
    pub async fn leave(&self, player: &Player) -> Result<QueueStatus, Error> {
        let player = player.id.clone();
        let leave = move |tx: Transaction| async move {
            tx.leave_queue(&player).await?;
            let game = tx.open_game_from(&player, Origin::Queue).await?;
            Ok(game.map_or(QueueStatus::Out, |id| QueueStatus::Paired { id }))
        };
        self.database.write(leave).await.inspect(|_| self.wake())
    }

    /// Has a player told by push when someone seeks this game, or with none no longer.
    pub async fn set_alert(&self, player: &Player, game: Option<GameKind>) -> Result<(), Error> {
        let player = player.id.clone();
        self.database.write(move |tx| async move { tx.set_queue_alert(&player, game).await }).await
    }

    /// Notes that a seeker was heard from at `seen`, and pairs them if it can.
    async fn advance(
        &self,
        player: PlayerId,
        wanted: Option<Seek>,
        seen: Timestamp,
    ) -> Result<QueueStatus, Error> {
        self.cluster.heartbeat_if_overdue().await?;
        let (games, cluster) = (Arc::clone(&self.games), Arc::clone(&self.cluster));
        let advance = move |tx: Transaction| async move {
            if let Some(id) = tx.open_game_from(&player, Origin::Queue).await? {
                return Ok((QueueStatus::Paired { id }, Vec::new()));
            }
            let (now, is_joining) = (cluster.now(), wanted.is_some());
            let own = match (wanted, tx.seeker(&player).await?) {
                (None, None) => return Ok((QueueStatus::Out, Vec::new())),
                (None, Some(kept)) => Seeker { seen, ..kept },
                (Some(Seek { game, mut rules }), kept) => {
                    if rules.is_empty() {
                        rules.push(QueueRules::Classic);
                    }
                    let kept =
                        kept.filter(|kept| kept.game == game && now <= kept.seen + RESUME_WINDOW);
                    let abandonments = tx.abandonments(&player, now - ABANDON_WINDOW).await?;
                    let since = kept
                        .map_or(now, |kept| kept.since)
                        .max(pairing::penalty_ends(&abandonments));
                    let points = tx.strength(&player, game).await?.rating().points;
                    Seeker { player, game, rules, points, since, seen }
                }
            };
            let (status, created) = pair(&tx, &games, &own, now).await?;
            if is_joining && matches!(status, QueueStatus::Waiting { others: 0, delay: 0, .. }) {
                let told_before = now - ALERT_INTERVAL;
                for player in tx.players_to_alert(&own, told_before, MAX_ALERTED).await? {
                    tx.queue_push(&player, Subject::Seeker(own.game), now).await?;
                }
            }
            Ok((status, created))
        };
        let (status, created) = self.database.write(advance).await?;
        metrics::counter!("wardroom_pairings_total").increment(created.len() as u64);
        self.games.publish_new(created).await;
        Ok(status)
    }
}

/// With the game, if one was made.
async fn pair(
    tx: &Transaction,
    games: &Games,
    own: &Seeker,
    now: Timestamp,
) -> Result<(QueueStatus, Vec<OnlineGame>), Error> {
    let (game, mut others) = (own.game, available(tx, now).await?);
    others.retain(|other| own.shared_rules(other).is_some() && other.player != own.player);
    if !others.is_empty() {
        let blocks = tx.blocks(&own.player).await?;
        others.retain(|other| !blocks.contains(&other.player));
    }
    let Some(other) = own.choose(&others, now) else {
        tx.save_seeker(own).await?;
        let (others, delay) = (count(others.iter()), own.since.saturating_sub(now));
        return Ok((QueueStatus::Waiting { game, others, delay }, Vec::new()));
    };
    let entrant = async |seeker: &Seeker| public_entrant(tx, &seeker.player, game).await;
    let (mut pair, mut rng) =
        ([entrant(own).await?, entrant(other).await?], games.rng.for_new_game());
    pair.shuffle(&mut rng);
    let rules = own.shared_rules(other).filter(|_| game == GameKind::Battleship).map(Into::into);
    let terms = NewGame { game, rules, clock: Some(game.queue_clock()), ..NewGame::default() };
    let entrants = (0..).map(Seat).zip(pair).collect();
    let created = games.with_context(|context| {
        OnlineGame::create(Origin::Queue, &terms, entrants, context, &mut rng)
    })?;
    Ok((QueueStatus::Paired { id: created.game.id }, games.write(tx, created).await?))
}

/// Those in any queue who could be paired now.
pub(crate) async fn available(reader: &Reader, now: Timestamp) -> Result<Vec<Seeker>, Error> {
    let mut seekers = reader.seekers(now - SEEK_TIMEOUT).await?;
    seekers.retain(|seeker| seeker.can_be_paired(now));
    Ok(seekers)
}

fn count<T>(items: impl Iterator<Item = T>) -> u32 {
    items.count().try_into().unwrap_or(u32::MAX)
}

/// Keeps a player to one game with a stranger at a time, and counts those that they abandon.
pub fn on_game_event<'a>(
    tx: &'a Transaction,
    game: &'a mut OnlineGame,
    event: &'a GameEvent,
    now: Timestamp,
) -> BoxFuture<'a, Result<(), Error>> {
    let consume = async move {
        match event {
            GameEvent::Started if game.policy().is_exclusive => {
                for player in game.seating().players {
                    if tx.open_game_from(&player, game.origin()).await?.is_some() {
                        return Err(ApiError::AlreadyPlaying.into());
                    }
                    tx.leave_queue(&player).await?;
                }
                Ok(())
            }
            GameEvent::Abandoned(player) if game.policy().penalises_abandoning => {
                tx.add_abandonment(player, now).await
            }
            GameEvent::Started
            | GameEvent::Ended
            | GameEvent::Abandoned(_)
            | GameEvent::Approached(_)
            | GameEvent::Notice(..)
            | GameEvent::RematchAgreed(_) => Ok(()),
        }
    };
    consume.boxed()
}
