//! All that the server does, apart from HTTP. The database is the truth and memory only a cache:
//! a change is written over the version that it was made from, and nobody hears of it before then.

mod accounts;
mod connections;
mod lobby;
mod nodes;
mod results;
mod rooms;
mod sign_in;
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
    Chance, Database, Error, Watch,
    database::{NewToken, News, Pulse},
    game_time::{GameTime, StallDetector},
    lock,
    presence::{Post, Presence},
    secrets,
    table::{MOST_LAG, Moment, Table},
};
pub(crate) use accounts::Dossier;
pub(crate) use connections::json;
use nodes::Heard;
use rooms::{Read, Rooms};
pub use sign_in::Caller;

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
    started: Timestamp,
    chance: Chance,
    stalls: Arc<Mutex<StallDetector>>,
    rooms: Mutex<Rooms>,
    presence: Mutex<Presence>,
    pulse: Mutex<Pulse>,
    beating: tokio::sync::Mutex<()>,
    heard: tokio::sync::Mutex<Heard>,
}

impl Hall {
    /// Takes up whatever the database holds. It is one of the nodes from its first [beat](Hall::beat).
    pub async fn open(
        database: Database,
        watch: Watch,
        chance: Chance,
    ) -> Result<Arc<Self>, Error> {
        Ok(Arc::new(Self {
            heard: Heard::up_to(database.last_news().await?).into(),
            stalls: Arc::new(StallDetector::new(database.node_timeout, watch()).into()),
            started: watch(),
            database,
            watch,
            chance,
            rooms: Mutex::default(),
            presence: Mutex::default(),
            pulse: Mutex::default(),
            beating: tokio::sync::Mutex::default(),
        }))
    }

    /// Leaves the other nodes, and waits for the database to be left tidy.
    pub async fn close(&self) {
        // If this fails, its silence tells them.
        let pause = lock(&self.stalls).unreported();
        _ = self.database.leave(self.now(), pause).await;
        self.database.close().await;
    }

    /// Makes a guest.
    pub async fn register(&self, name: Name) -> Result<Credentials, Error> {
        let (player, token, now) = (Player::guest(name), secrets::random::<32>(), self.now());
        self.database
            .write(move |tx| async move {
                tx.add_player(&player, now).await?;
                tx.add_token(&NewToken::new(&player.id, &token, now)).await?;
                Ok(Credentials { id: player.id, token })
            })
            .await
    }

    /// Opens a game, with its host in a seat.
    pub async fn create(
        self: &Arc<Self>,
        host: &Player,
        terms: NewGame,
    ) -> Result<Invitation, Error> {
        let mut rng = self.chance.for_new_game();
        self.check_room_for(host).await?;
        self.beat_if_overdue().await?;
        let (hall, host) = (self.clone(), host.clone());
        // Finding whether a crowded fleet fits can take a while.
        let table = tokio::task::spawn_blocking(move || {
            hall.at_present(|moment| Table::new(&host, &terms, moment, &mut rng))
        });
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
        Join { id: invited_to, invite, name }: Join,
    ) -> Result<GameView, Error> {
        if invited_to.is_some_and(|other| other != id) {
            return Err(Error::bad_request(&"its `id` is not the game in its path"));
        }
        let (joiner, room) = (player.clone(), self.check_room_for(player).await);
        let (table, _) = self
            .change(id, move |table, moment| {
                let next = table.join(&joiner, &invite, name.as_ref(), moment)?;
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
    pub async fn view(
        self: &Arc<Self>,
        player: Option<&Player>,
        id: GameId,
    ) -> Result<GameView, Error> {
        let (_, table) = self.enter(id, Read::Fresh).await?;
        let table = self.rejoin(table, player.map(|player| &*player.id)).await?;
        if let Some(player) =
            player.filter(|it| table.status().is_open() && table.seat_of(&it.id).is_some())
        {
            let (post, mut presence) =
                (Post { player: player.id.clone(), game: Some(id) }, lock(&self.presence));
            if !presence.holds(&post) {
                self.announce(News::Went(post.clone()));
            }
            presence.see(post, self.game_time());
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

    /// Notes that a player is back at a game that an outage has stopped.
    async fn rejoin(
        self: &Arc<Self>,
        table: Arc<Table>,
        player: Option<&str>,
    ) -> Result<Arc<Table>, Error> {
        let was_away = |player: &&str| self.at_present(|now| table.rejoined(player, now)).is_some();
        let Some(player) = player.filter(was_away).map(String::from) else { return Ok(table) };
        let rejoin = move |table: &Table, moment: &Moment| {
            Ok(table.rejoined(&player, moment).map(|next| (next, None)))
        };
        Ok(self.change(table.id, rejoin).await?.0)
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
        self.as_of(self.now(), task)
    }

    /// With the game time of an earlier date, as far as this node now knows it.
    fn as_of<T>(&self, date: Timestamp, task: impl FnOnce(&Moment) -> T) -> T {
        let away_since = &|player: &str, game| lock(&self.presence).away_since(player, game);
        let game_time = self.game_clock().at(date);
        let outages = &Arc::clone(&lock(&self.pulse).outages);
        task(&Moment { now: self.now(), game_time, outages, away_since, chance: &self.chance })
    }

    fn game_time(&self) -> GameTime {
        self.game_clock().at(self.now())
    }

    fn now(&self) -> Timestamp {
        (self.watch)()
    }
}
