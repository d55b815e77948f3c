//! All that the server does, apart from HTTP. The database is the truth and memory only a cache:
//! a change is written over the version that it was made from, and nobody hears of it before then.

mod connections;
mod sweep;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::http::StatusCode;
use matches::Name;
use protocol::{Act, Credentials, GameView, Invitation, Join, NewGame};
use store::{GameId, Timestamp};
use tokio::sync::OwnedMutexGuard;

use crate::{
    Database, Error,
    presence::Presence,
    secrets,
    table::{MOST_LAG, Moment, Table},
};

pub(crate) use connections::json;

const MOST_OPEN_GAMES: usize = 100;

/// Someone whose token has been checked.
#[derive(Clone, Debug)]
pub struct Player {
    pub(crate) id: String,
    pub(crate) name: Name,
}

/// Tells the time.
pub type Watch = Arc<dyn Fn() -> Timestamp + Send + Sync>;

/// A game's table, or none until it has been read. Whoever holds it is the only one to change it.
type Room = Arc<tokio::sync::Mutex<Option<Arc<Table>>>>;
type Held = OwnedMutexGuard<Option<Arc<Table>>>;

/// Every player and game.
pub struct Hall {
    database: Database,
    watch: Watch,
    started: Timestamp,
    /// With when each was last used.
    rooms: Mutex<HashMap<GameId, (Room, Timestamp)>>,
    presence: Mutex<Presence>,
}

impl Hall {
    /// Takes up whatever the database holds.
    pub fn new(database: Database, watch: Watch) -> Arc<Self> {
        Arc::new(Self {
            database,
            started: watch(),
            watch,
            rooms: Mutex::default(),
            presence: Mutex::default(),
        })
    }

    /// Waits for the database to be left tidy.
    pub async fn close(&self) {
        self.database.close().await;
    }

    /// Makes a guest.
    pub async fn register(&self, name: Name) -> Result<Credentials, Error> {
        let (player, token) =
            (Player { id: secrets::random::<9>(), name }, secrets::random::<32>());
        self.database.add_player(&player, secrets::hash(&token), self.now()).await?;
        Ok(Credentials { id: player.id, token })
    }

    /// The player whose token this is.
    pub async fn identify(&self, token: &str) -> Result<Player, Error> {
        self.database.player(secrets::hash(token)).await?.ok_or_else(Error::unknown_token)
    }

    /// Opens a game, with its host in a seat.
    pub async fn create(&self, host: &Player, terms: NewGame) -> Result<Invitation, Error> {
        self.check_room_for(host).await?;
        let (host, now) = (host.clone(), self.now());
        // Finding whether a crowded fleet fits can take a while.
        let table = tokio::task::spawn_blocking(move || Table::new(&host, &terms, now));
        let table = table.await.map_err(Error::storage)??;
        if !self.database.save(vec![self.at_present(|moment| table.change(None, moment))]).await? {
            return Err(Error::storage("a new game's id was taken"));
        }
        tracing::debug!(game = %table.id, "offered");
        self.publish(&table);
        Ok(Invitation { id: table.id, invite: table.invite().unwrap_or_default().into() })
    }

    /// The game that a code invites to.
    pub async fn find_invitation(&self, typed: &str) -> Result<Invitation, Error> {
        let invite = secrets::tidy_code(typed);
        let id = self.database.invited_to(&invite).await?;
        Ok(Invitation { id: id.ok_or_else(|| Error::bad_invite(StatusCode::NOT_FOUND))?, invite })
    }

    /// Gives a player a seat, unless they have one.
    pub async fn join(
        self: &Arc<Self>,
        player: &Player,
        id: GameId,
        Join { invite, name }: Join,
    ) -> Result<GameView, Error> {
        let (joiner, room) = (player.clone(), self.check_room_for(player).await);
        let (table, _) = self
            .change(id, move |table, moment| {
                let next = table.join(&joiner, &invite, name.as_ref(), moment.now)?;
                next.map(|next| room.clone().map(|()| (next, None))).transpose()
            })
            .await?;
        Ok(self.view_of(&table, Some(&player.id)))
    }

    /// Carries an action out, and returns once it is on disk. Up to a second of `lag` is credited.
    pub async fn act(
        self: &Arc<Self>,
        player: &Player,
        id: GameId,
        act: Act,
        lag: Duration,
    ) -> Result<GameView, Error> {
        let (table, _) = self.carry_out(player, id, act, lag).await?;
        Ok(self.view_of(&table, Some(&player.id)))
    }

    /// A game as this player may see it. A client with no socket shows that it is there by asking.
    pub async fn view(&self, player: Option<&Player>, id: GameId) -> Result<GameView, Error> {
        let (_, table) = self.enter(id).await?;
        if let Some(player) = player {
            lock(&self.presence).see(&player.id, Some(id), self.now());
        }
        Ok(self.view_of(&table, player.map(|player| &*player.id)))
    }

    /// A player's games that have not ended, those that await them first.
    pub async fn games(&self, player: &Player) -> Result<Vec<GameView>, Error> {
        let mut views = Vec::new();
        for id in self.database.open_games(&player.id).await? {
            views.push(self.view_of(&self.enter(id).await?.1, Some(&player.id)));
        }
        views.sort_by_key(|view| (!view.awaits_caller(), view.deadline_in));
        Ok(views)
    }

    async fn carry_out(
        self: &Arc<Self>,
        player: &Player,
        id: GameId,
        act: Act,
        lag: Duration,
    ) -> Result<(Arc<Table>, bool), Error> {
        let player = player.id.clone();
        self.change(id, move |table, moment| table.act(&player, &act, lag.min(MOST_LAG), moment))
            .await
    }

    /// Changes a table, once any deadline that has passed has had its effect. Gives the table as it
    /// then stands, and whether `make` changed it.
    async fn change(
        self: &Arc<Self>,
        id: GameId,
        make: impl Fn(&Table, &Moment) -> Result<Option<(Table, Option<Table>)>, Error>
        + Send
        + Sync
        + 'static,
    ) -> Result<(Arc<Table>, bool), Error> {
        let hall = self.clone();
        // On a task of its own, so that a client that hangs up cannot part a write from its news.
        let task = tokio::spawn(async move {
            loop {
                let (mut held, table) = hall.enter(id).await?;
                let expired = hall.at_present(|moment| table.expire(moment));
                let is_made = expired.is_none();
                let changed = match expired {
                    Some(next) => Some((next, None)),
                    None => hall.at_present(|moment| make(&table, moment))?,
                };
                let Some((next, sequel)) = changed else { return Ok((table, false)) };
                let next = Arc::new(next);
                if hall.store(&mut held, &table, &next, sequel).await? && is_made {
                    return Ok((next, true));
                }
            }
        });
        task.await.map_err(Error::storage)?
    }

    /// Writes the next table and tells everyone, unless another writer came first.
    async fn store(
        &self,
        held: &mut Held,
        before: &Table,
        next: &Arc<Table>,
        sequel: Option<Table>,
    ) -> Result<bool, Error> {
        let changes = self.at_present(|moment| {
            let sequel = sequel.iter().map(|table| table.change(None, moment));
            [next.change(Some(before), moment)].into_iter().chain(sequel).collect()
        });
        // Unless the write is known to have been made, the table must be read again.
        **held = None;
        let is_stored = self.database.save(changes).await?;
        if is_stored {
            tracing::debug!(game = %next.id, version = next.version, status = ?next.status(), "changed");
            **held = Some(next.clone());
            [&**next].into_iter().chain(&sequel).for_each(|table| self.publish(table));
        }
        Ok(is_stored)
    }

    /// Waits for a game's room, and gives it with its table.
    async fn enter(&self, id: GameId) -> Result<(Held, Arc<Table>), Error> {
        let room = {
            let mut rooms = lock(&self.rooms);
            let (room, used) = rooms.entry(id).or_default();
            *used = self.now();
            room.clone()
        };
        let mut held = room.lock_owned().await;
        let table = match &*held {
            Some(table) => table.clone(),
            None => Table::read(&self.database.game(id).await?.ok_or_else(Error::no_game)?)?.into(),
        };
        *held = Some(table.clone());
        Ok((held, table))
    }

    async fn check_room_for(&self, player: &Player) -> Result<(), Error> {
        if self.database.open_games(&player.id).await?.len() >= MOST_OPEN_GAMES {
            let message =
                format!("You have {MOST_OPEN_GAMES} games open. Finish or call off some first.");
            return Err(Error::too_many("too_many_games", message));
        }
        Ok(())
    }

    fn view_of(&self, table: &Table, player: Option<&str>) -> GameView {
        self.at_present(|moment| {
            table.view(player.and_then(|player| table.seat_of(player)), moment)
        })
    }

    fn at_present<T>(&self, task: impl FnOnce(&Moment) -> T) -> T {
        let away_since = &|player: &str, game| lock(&self.presence).away_since(player, game);
        task(&Moment { now: self.now(), started: self.started, away_since })
    }

    fn now(&self) -> Timestamp {
        (self.watch)()
    }
}

/// What these locks guard is whole between any two statements, so a panic elsewhere does not spoil it.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
