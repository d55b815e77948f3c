//! The queues, which pair strangers, and the lobby, which shows them.

mod pairing;
mod subscriptions;

use std::sync::Arc;

use futures_util::{FutureExt, future::BoxFuture};
use matches::{Name, Seat};
use protocol::{ApiError, GameCounts, GameKind, Lobby, NewGame, Origin, QueueStatus, Rated};
use rand::seq::SliceRandom;
use records::Timestamp;

use crate::{
    Cluster, Database, Error, Games, Player,
    database::{Reader, Transaction},
    online_game::{Entrant, GameEvent, OnlineGame},
    player::PlayerId,
};
pub(crate) use pairing::{ABANDON_WINDOW, Seeker};
use pairing::{RESUME_WINDOW, SEEK_TIMEOUT};
use subscriptions::Subscribers;
pub(crate) use subscriptions::Ticket;

/// Keeps the queues, and makes a game of each pair.
pub struct Matchmaking {
    database: Arc<Database>,
    cluster: Arc<Cluster>,
    games: Arc<Games>,
    subscribers: Subscribers,
}

impl Matchmaking {
    pub(crate) fn new(database: Arc<Database>, cluster: Arc<Cluster>, games: Arc<Games>) -> Self {
        Self { database, cluster, games, subscribers: Subscribers::default() }
    }

    /// Joins a game's queue, or with none stays in the same one, and pairs the player if it can.
    pub async fn seek(
        &self,
        player: &Player,
        game: Option<GameKind>,
    ) -> Result<QueueStatus, Error> {
        // A damaged game is taken off its players' lists as it is read, and then holds nobody up.
        if let Some(id) = self.database.open_game_from(&player.id, Origin::Queue).await? {
            self.games.read_many(&[id]).await?;
        }
        let status = self.advance(player.id.clone(), game, self.cluster.now()).await?;
        if game.is_some() || matches!(status, QueueStatus::Paired { .. }) {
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

    /// Who is waiting and playing.
    pub async fn lobby(&self) -> Result<Lobby, Error> {
        let (seekers, mut crowds) =
            (available(&self.database, self.cluster.now()).await?, Vec::new());
        for game in GameKind::ALL {
            let waiting = count(seekers.iter().filter(|seeker| seeker.game == game));
            crowds.push(GameCounts {
                game,
                waiting,
                playing: self.database.count_playing(game).await?,
            });
        }
        Ok(Lobby { crowds, live: self.games.summaries(&self.database.live_games().await?).await? })
    }

    /// Notes that a seeker was heard from at `seen`, and pairs them if it can.
    async fn advance(
        &self,
        player: PlayerId,
        wanted: Option<GameKind>,
        seen: Timestamp,
    ) -> Result<QueueStatus, Error> {
        self.cluster.heartbeat_if_overdue().await?;
        let (games, cluster) = (Arc::clone(&self.games), Arc::clone(&self.cluster));
        let advance = move |tx: Transaction| async move {
            if let Some(id) = tx.open_game_from(&player, Origin::Queue).await? {
                return Ok((QueueStatus::Paired { id }, Vec::new()));
            }
            let now = cluster.now();
            let own = match (wanted, tx.seeker(&player).await?) {
                (None, None) => return Ok((QueueStatus::Out, Vec::new())),
                (None, Some(kept)) => Seeker { seen, ..kept },
                (Some(game), kept) => {
                    let kept =
                        kept.filter(|kept| kept.game == game && now <= kept.seen + RESUME_WINDOW);
                    let abandonments = tx.abandonments(&player, now - ABANDON_WINDOW).await?;
                    let since = kept
                        .map_or(now, |kept| kept.since)
                        .max(pairing::penalty_ends(&abandonments));
                    let points = tx.strength(&player, game).await?.rating().points;
                    Seeker { player, game, points, since, seen }
                }
            };
            pair(&tx, &games, &own, now).await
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
    others.retain(|other| other.game == game && other.player != own.player);
    let Some(other) = own.choose(&others, now) else {
        tx.save_seeker(own).await?;
        let (others, delay) = (count(others.iter()), own.since.saturating_sub(now));
        return Ok((QueueStatus::Waiting { game, others, delay }, Vec::new()));
    };
    let (mut pair, mut rng) =
        ([entrant(tx, own).await?, entrant(tx, other).await?], games.rng.for_new_game());
    pair.shuffle(&mut rng);
    let terms = NewGame { game, clock: Some(game.queue_clock()), ..NewGame::default() };
    let entrants = (0..).map(Seat).zip(pair).collect();
    let created = games.with_context(|context| {
        OnlineGame::create(Origin::Queue, &terms, entrants, context, &mut rng)
    })?;
    Ok((QueueStatus::Paired { id: created.game.id }, games.write(tx, created).await?))
}

/// Those in any queue who could be paired now.
async fn available(reader: &Reader, now: Timestamp) -> Result<Vec<Seeker>, Error> {
    let mut seekers = reader.seekers(now - SEEK_TIMEOUT).await?;
    seekers.retain(|seeker| seeker.can_be_paired(now));
    Ok(seekers)
}

fn count<T>(items: impl Iterator<Item = T>) -> u32 {
    items.count().try_into().unwrap_or(u32::MAX)
}

/// A stranger sees only an account's name, which has been checked.
async fn entrant(tx: &Transaction, Seeker { player, game, .. }: &Seeker) -> Result<Entrant, Error> {
    let rating = tx.strength(player, *game).await?.rating();
    let name =
        tx.player(player).await?.filter(|player| player.has_account).map(|account| account.name);
    Ok(Entrant {
        player: player.clone(),
        account: name.as_ref().map(|name| Rated { name: name.as_str().into(), rating }),
        name: name.unwrap_or_else(|| Name::clipped(protocol::GUEST)),
    })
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
            | GameEvent::RematchAgreed(_) => Ok(()),
        }
    };
    consume.boxed()
}
