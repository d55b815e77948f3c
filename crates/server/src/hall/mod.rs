//! All that the server does, apart from HTTP. The database is the truth and memory only a cache:
//! a change is written over the version that it was made from, and nobody hears of it before then.

mod accounts;
mod connections;
mod lobby;
mod nodes;
mod results;
mod rooms;
mod sweep;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use axum::http::StatusCode;
use matches::Name;
use protocol::{Act, Credentials, GameView, Invitation, Join, NewGame};
use store::{GameId, Timestamp};

use crate::{
    Database, Error, Watch,
    database::{News, Pulse},
    lock,
    presence::{Post, Presence},
    secrets,
    table::{MOST_LAG, Moment, Table},
};
pub use accounts::Caller;
pub(crate) use accounts::Dossier;
pub(crate) use connections::json;
use nodes::Heard;
use rooms::{Read, Rooms};

const MOST_OPEN_GAMES: usize = 100;

/// Someone whose token has been checked.
#[derive(Clone, Debug)]
pub struct Player {
    pub(crate) id: String,
    pub(crate) name: Name,
    pub(crate) has_account: bool,
}

impl Player {
    fn guest(name: Name) -> Self {
        Self { id: secrets::random::<9>(), name, has_account: false }
    }
}

/// Every player and game, as one node serves them.
pub struct Hall {
    database: Database,
    watch: Watch,
    /// How long a node may go without a beat.
    patience: u64,
    rooms: Mutex<Rooms>,
    presence: Mutex<Presence>,
    pulse: Mutex<Pulse>,
    beating: tokio::sync::Mutex<()>,
    heard: tokio::sync::Mutex<Heard>,
}

impl Hall {
    /// Takes up whatever the database holds. A node that goes for `patience` milliseconds without a
    /// [beat](Hall::beat) is taken for dead.
    pub async fn open(database: Database, watch: Watch, patience: u64) -> Result<Arc<Self>, Error> {
        Ok(Arc::new(Self {
            heard: Heard::up_to(database.last_news().await?).into(),
            database,
            watch,
            patience,
            rooms: Mutex::default(),
            presence: Mutex::default(),
            pulse: Mutex::default(),
            beating: tokio::sync::Mutex::default(),
        }))
    }

    /// Leaves the other nodes, and waits for the database to be left tidy.
    pub async fn close(&self) {
        // If this fails, its silence tells them.
        _ = self.database.leave(self.now()).await;
        self.database.close().await;
    }

    /// Makes a guest.
    pub async fn register(&self, name: Name) -> Result<Credentials, Error> {
        let (player, token, now) = (Player::guest(name), secrets::random::<32>(), self.now());
        self.database
            .write(move |tx| async move {
                tx.add_player(&player, now).await?;
                tx.give_token(&player.id, &secrets::hash(&token)).await?;
                Ok(Credentials { id: player.id, token })
            })
            .await
    }

    /// The player whose token this is.
    pub async fn identify(&self, token: &str) -> Result<Player, Error> {
        self.database.token_holder(&secrets::hash(token)).await?.ok_or_else(Error::unknown_token)
    }

    /// Opens a game, with its host in a seat.
    pub async fn create(
        self: &Arc<Self>,
        host: &Player,
        terms: NewGame,
    ) -> Result<Invitation, Error> {
        self.check_room_for(host).await?;
        let (host, now) = (host.clone(), self.now());
        // Finding whether a crowded fleet fits can take a while.
        let table = tokio::task::spawn_blocking(move || Table::new(&host, &terms, now));
        let table = table.await.map_err(Error::storage)??;
        let (hall, new) = (self.clone(), table.clone());
        self.database.write(|tx| async move { hall.begin(&tx, &new).await }).await?;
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
        let (_, table) = self.enter(id, Read::Fresh).await?;
        if let Some(player) =
            player.filter(|it| table.status().is_open() && table.seat_of(&it.id).is_some())
        {
            let (post, mut presence) =
                (Post { player: player.id.clone(), game: Some(id) }, lock(&self.presence));
            if !presence.holds(&post) {
                self.announce(News::Went(post.clone()));
            }
            presence.see(post, self.now());
        }
        Ok(self.view_of(&table, player.map(|player| &*player.id)))
    }

    /// A player's games that have not ended, those that await them first.
    pub async fn games(&self, player: &Player) -> Result<Vec<GameView>, Error> {
        let mut views = Vec::new();
        for id in self.database.open_games(&player.id).await? {
            views.push(self.view_of(&self.enter(id, Read::Fresh).await?.1, Some(&player.id)));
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
        metrics::counter!("wardroom_actions_total").increment(1);
        self.change(id, move |table, moment| table.act(&player, &act, lag.min(MOST_LAG), moment))
            .await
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
        let resumed = lock(&self.pulse).resumed;
        task(&Moment { now: self.now(), resumed, away_since })
    }

    fn now(&self) -> Timestamp {
        (self.watch)()
    }
}
