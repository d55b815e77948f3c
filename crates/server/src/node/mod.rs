//! One running server: its services, and how they are put together.

mod sync;

use std::sync::{Arc, atomic::AtomicU64};

use crate::{
    Accounts, Bots, Club, Cluster, Dailies, Database, Error, Games, Matchmaking, Moderation,
    People, Push, PushOptions, RngSource, Rooms, TimeSource,
    bots::{self, CAP_WINDOW},
    connections::Connections,
    database::Transaction,
    games::EventHandler,
    matchmaking::{self, ABANDON_WINDOW},
    people::{self, CHALLENGE_WINDOW},
    push::{self, RETRY_WINDOW},
    ratings, rooms,
    time::DAY,
};
use sync::EventCursor;

/// What follows from a change to a game, in the same transaction.
const EVENT_HANDLERS: &[EventHandler] = &[
    matchmaking::on_game_event,
    ratings::on_game_event,
    rooms::on_game_event,
    people::on_game_event,
    bots::on_game_event,
    push::on_game_event,
];
/// How long a guest with no game is kept.
const GUEST_TIMEOUT: u64 = 30 * DAY;

/// Each service knows only those before it.
#[expect(missing_docs, reason = "each type says what it is")]
pub struct Node {
    pub(crate) database: Arc<Database>,
    pub cluster: Arc<Cluster>,
    connections: Arc<Connections>,
    pub games: Arc<Games>,
    pub rooms: Arc<Rooms>,
    pub accounts: Accounts,
    pub matchmaking: Matchmaking,
    pub people: People,
    pub dailies: Dailies,
    pub push: Push,
    pub bots: Bots,
    pub club: Club,
    pub moderation: Moderation,
    cursor: tokio::sync::Mutex<EventCursor>,
    /// When it last read what the other nodes have done.
    synced: AtomicU64,
}

impl Node {
    /// Takes up whatever the database holds, as a command does. It is one of the nodes once it [starts](Self::start).
    pub async fn open(
        database: Database,
        time: Arc<dyn TimeSource>,
        rng: RngSource,
        push: PushOptions,
    ) -> Result<Arc<Self>, Error> {
        let database = Arc::new(database);
        database.write(|tx| async move { tx.update_name_keys().await }).await?;
        let cluster = Arc::new(Cluster::open(Arc::clone(&database), time).await?);
        let connections = Arc::new(Connections::new(Arc::clone(&cluster)));
        let games = Arc::new(Games::new(
            database.clone(),
            cluster.clone(),
            connections.clone(),
            EVENT_HANDLERS,
            rng,
        ));
        Ok(Arc::new(Self {
            cursor: EventCursor::new(&database).await?.into(),
            synced: AtomicU64::default(),
            matchmaking: Matchmaking::new(
                database.clone(),
                cluster.clone(),
                connections.clone(),
                games.clone(),
            ),
            people: People {
                database: database.clone(),
                cluster: cluster.clone(),
                connections: connections.clone(),
                games: games.clone(),
            },
            bots: Bots {
                database: database.clone(),
                cluster: cluster.clone(),
                games: games.clone(),
            },
            club: Club { database: database.clone() },
            moderation: Moderation { database: database.clone(), games: games.clone() },
            dailies: Dailies::new(database.clone(), cluster.clone()),
            push: Push::open(
                database.clone(),
                cluster.clone(),
                connections.clone(),
                games.clone(),
                push,
            )
            .await?,
            rooms: Arc::new(Rooms::new(
                database.clone(),
                cluster.clone(),
                connections.clone(),
                games.clone(),
            )),
            accounts: Accounts {
                database: database.clone(),
                cluster: cluster.clone(),
                connections: connections.clone(),
                games: games.clone(),
            },
            database,
            cluster,
            connections,
            games,
        }))
    }

    /// Joins the other nodes.
    pub async fn start(&self) -> Result<(), Error> {
        self.cluster.heartbeat().await?;
        self.connections.registry().known_since = self.cluster.game_time();
        self.sync().await
    }

    /// Before it stops: its players, if it has any, need time to find another node.
    pub fn prepare_to_stop(&self) {
        if self.connections.registry().has_players() {
            self.cluster.pause_for_reconnection();
        }
    }

    /// Leaves the other nodes, and waits for the database to be left tidy.
    pub async fn close(&self) {
        self.cluster.leave().await;
        self.database.close().await;
    }

    /// Deletes idle tokens, old codes, messages and daily results, and the guests who are a month old and have nothing here.
    pub async fn delete_expired(&self) -> Result<(), Error> {
        let now = self.cluster.now();
        let delete = move |tx: Transaction| async move {
            tx.delete_idle_tokens(now).await?;
            tx.delete_old_transfers(now).await?;
            tx.delete_old_pushes(now.saturating_sub(RETRY_WINDOW)).await?;
            tx.delete_old_challenges(now.saturating_sub(CHALLENGE_WINDOW)).await?;
            tx.delete_old_bot_games(now.saturating_sub(CAP_WINDOW)).await?;
            tx.delete_queue_records(now.saturating_sub(ABANDON_WINDOW)).await
        };
        self.database.write(delete).await?;
        self.dailies.delete_expired().await?;
        // One at a time, so that no move waits for them all.
        for guest in self.database.idle_guests(now.saturating_sub(GUEST_TIMEOUT)).await? {
            self.database.write(move |tx| async move { tx.delete_if_idle(&guest).await }).await?;
        }
        Ok(())
    }
}
