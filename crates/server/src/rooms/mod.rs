//! Every room, as one node serves it. The `rooms` crate has the rules. Each change is made to the row
//! inside a transaction, together with the games that it begins, so any node may make the next.

mod deadlines;
mod events;
mod feeds;
mod update;

use std::sync::{Arc, Mutex};

use futures_util::future::join_all;
use protocol::{
    ApiError, BadRequest, Invitation,
    rooms::{JoinRoom, Pick, RoomId, RoomSettings, RoomTerms, RoomView},
};
use rooms::{Detail, Newcomer, Room};

use crate::{
    Cluster, Database, Error, Games, Player,
    connections::Connections,
    database::{StoredRoom, Transaction},
    error::log_failure,
    nicknames::{self, Audience},
    secrets,
};
pub(crate) use events::{edit_rooms_of, on_game_event, replace_player};
use feeds::Feeds;
use update::Pending;

/// Opens rooms, changes them, and tells those who follow them.
pub struct Rooms {
    database: Arc<Database>,
    cluster: Arc<Cluster>,
    connections: Arc<Connections>,
    games: Arc<Games>,
    pending: Mutex<Pending>,
    feeds: Mutex<Feeds>,
}

impl Rooms {
    pub(crate) fn new(
        database: Arc<Database>,
        cluster: Arc<Cluster>,
        connections: Arc<Connections>,
        games: Arc<Games>,
    ) -> Self {
        Self {
            database,
            cluster,
            connections,
            games,
            pending: Mutex::default(),
            feeds: Mutex::default(),
        }
    }

    /// Opens a room. Its host plays only if they join it.
    pub async fn create(&self, host: &Player, terms: RoomTerms) -> Result<Invitation, Error> {
        self.cluster.heartbeat_if_overdue().await?;
        let (id, invite, now) = (
            RoomId::new(&mut self.games.rng.for_new_game()),
            secrets::code(),
            self.cluster.game_time(),
        );
        let room = Room::new(id, invite.clone(), host.id.as_str(), terms, now.0)?;
        self.games.check_terms(room.terms().new_game()).await?;
        let (stored, host) = (
            StoredRoom { deadline: update::deadline(&room, now), room, version: 0 },
            host.id.clone(),
        );
        let save = move |tx: Transaction| async move {
            tx.save_room(&stored).await?;
            tx.add_room_player(id, host.as_str()).await
        };
        self.database.write(save).await?;
        Ok(Invitation { id, invite })
    }

    /// The room that a code invites to, if any does.
    pub async fn find_invitation(&self, typed: &str) -> Result<Option<Invitation>, Error> {
        let invite = secrets::normalise_code(typed);
        Ok(self.database.room_with_code(&invite).await?.map(|id| Invitation { id, invite }))
    }

    /// A room as this player may see it. They are thereby there.
    pub async fn view(&self, player: Option<&Player>, id: RoomId) -> Result<RoomView, Error> {
        let view = self.view_of(&self.database.room(id).await?, player);
        if let Some(player) = player.filter(|_| view.you.is_some()) {
            self.connections.visit(&player.id, id);
        }
        Ok(view)
    }

    /// Gives a player a place, unless they have one.
    pub async fn join(
        self: &Arc<Self>,
        player: &Player,
        id: RoomId,
        join: JoinRoom,
    ) -> Result<RoomView, Error> {
        if join.id.is_some_and(|other| other != id) {
            return Err(ApiError::BadRequest(BadRequest::WrongId).into());
        }
        let name = nicknames::choose(&self.database, player, join.name, Audience::Room).await?;
        let (code, is_bot) = (secrets::normalise_code(&join.invite), player.is_bot());
        self.act(player, id, move |room, player, now, rng| {
            room.join(Newcomer { player, name: &name, is_bot }, &code, now, rng)
        })
        .await
    }

    /// Notes a player's cell for a round of All hands, and returns once it is on disk.
    pub async fn pick(
        self: &Arc<Self>,
        player: &Player,
        id: RoomId,
        pick: Pick,
    ) -> Result<RoomView, Error> {
        self.act(player, id, move |room, player, _, _| room.pick(player, pick)).await
    }

    /// Has a player take a break, or come back.
    pub async fn set_ready(
        self: &Arc<Self>,
        player: &Player,
        id: RoomId,
        is_ready: bool,
    ) -> Result<RoomView, Error> {
        self.act(player, id, move |room, player, _, _| room.set_ready(player, is_ready)).await
    }

    /// Has the host choose what is played.
    pub async fn set_terms(
        self: &Arc<Self>,
        host: &Player,
        id: RoomId,
        terms: RoomTerms,
    ) -> Result<RoomView, Error> {
        self.games.check_terms(terms.new_game()).await?;
        self.act(host, id, |room, host, _, _| room.set_terms(host, terms)).await
    }

    /// Has the host lock it, pause it, admit bots, or have its names generated.
    pub async fn set(
        self: &Arc<Self>,
        host: &Player,
        id: RoomId,
        settings: RoomSettings,
    ) -> Result<RoomView, Error> {
        self.act(host, id, move |room, host, now, rng| room.set(host, settings, now, rng)).await
    }

    /// Has the host start it.
    pub async fn start(self: &Arc<Self>, host: &Player, id: RoomId) -> Result<RoomView, Error> {
        self.act(host, id, Room::start).await
    }

    /// Has the host end it now, with its games.
    pub async fn end(self: &Arc<Self>, host: &Player, id: RoomId) -> Result<RoomView, Error> {
        let games = self.database.room(id).await?.room.games();
        let view = self.act(host, id, |room, host, now, _| room.end(host, now)).await?;
        // A game that this misses goes on, and counts for nothing.
        join_all(
            games.into_iter().map(async |game| log_failure(self.games.end_with_room(game).await)),
        )
        .await;
        Ok(view)
    }

    /// Has the host clear its results, for the same people to play again.
    pub async fn reset(self: &Arc<Self>, host: &Player, id: RoomId) -> Result<RoomView, Error> {
        self.act(host, id, |room, host, now, _| room.reset(host, now)).await
    }

    /// Has the host remove a player, who loses any game that they are in.
    pub async fn remove(
        self: &Arc<Self>,
        host: &Player,
        id: RoomId,
        name: String,
    ) -> Result<RoomView, Error> {
        let playing = self.database.room(id).await?.room.game_of(&name);
        let view = self.act(host, id, move |room, host, _, _| room.remove(host, &name)).await?;
        if let Some((player, game)) = playing {
            // If this fails, the game goes on, and still decides who meets whom.
            log_failure(self.games.resign(&player.into(), game).await);
        }
        Ok(view)
    }

    fn view_of(
        &self,
        StoredRoom { room, version, .. }: &StoredRoom,
        player: Option<&Player>,
    ) -> RoomView {
        let views = room.views(*version, self.featured(room.id()), self.cluster.game_time().0);
        views.of(player.map(|player| player.id.as_str()), Detail::Whole)
    }
}
