//! Every online game, as one node serves it. The database is the truth and memory only a cache: a
//! change is written over the version that it was made from, and nobody hears of it before then.

mod cache;
mod deadlines;
mod subscriptions;
mod update;

use std::{
    sync::{Arc, Mutex},
    time::Duration,
};

use futures_util::future::BoxFuture;
use matches::{Name, Seat};
use protocol::{
    Act, ApiError, BadRequest, GameKind, GameView, Invitation, InviteError, Join, NewGame, Origin,
    Rated, Summary, Timing,
};
use rand::rngs::StdRng;
use records::{GameId, Timestamp};

use crate::{
    Cluster, Database, Error, Player, RngSource,
    connections::Connections,
    database::{Reader, Transaction},
    nicknames::{self, Audience},
    online_game::{Context, Entrant, GameEvent, MAX_LAG, OnlineGame, Transition},
    player::PlayerId,
    secrets,
};
use cache::{Cache, Read};

const MAX_OPEN_GAMES: usize = 100;
/// So many of a player's games may wait in the lobby.
const MAX_OFFERS: u32 = 3;

/// Consumes an event in the transaction that stores its game. It may add to the game, or refuse the change.
pub(crate) type EventHandler = for<'a> fn(
    &'a Transaction,
    &'a mut OnlineGame,
    &'a GameEvent,
    Timestamp,
) -> BoxFuture<'a, Result<(), Error>>;

/// Creates games, changes them, and tells their players and spectators.
pub struct Games {
    database: Arc<Database>,
    cluster: Arc<Cluster>,
    connections: Arc<Connections>,
    handlers: &'static [EventHandler],
    pub(crate) rng: RngSource,
    cache: Mutex<Cache>,
}

impl Games {
    pub(crate) fn new(
        database: Arc<Database>,
        cluster: Arc<Cluster>,
        connections: Arc<Connections>,
        handlers: &'static [EventHandler],
        rng: RngSource,
    ) -> Self {
        Self { database, cluster, connections, handlers, rng, cache: Mutex::default() }
    }

    /// Opens a game, with its host in a seat.
    pub async fn create(
        self: &Arc<Self>,
        host: &Player,
        mut terms: NewGame,
    ) -> Result<Invitation, Error> {
        let rng = self.rng.for_new_game();
        let (origin, entrant) = if terms.open {
            host.expect_person()?;
            terms.clock.get_or_insert(Timing::USUAL_DAYS);
            (Origin::Open, public_entrant(&self.database, &host.id, terms.game).await?)
        } else {
            (Origin::Invitation, self.entrant(host, terms.name.clone()).await?)
        };
        let created = self.prepare(origin, terms, entrant, None, rng).await?;
        let (id, invite) = (created.game.id, created.game.invite().unwrap_or_default().into());
        let (games, host) = (Arc::clone(self), host.id.clone());
        let write = move |tx: Transaction| async move {
            if origin == Origin::Open && tx.count_offers(&host).await? >= MAX_OFFERS {
                return Err(ApiError::TooManyOpenGames { max: MAX_OFFERS }.into());
            }
            games.write(&tx, created).await
        };
        self.publish_new(self.database.write(write).await?).await;
        Ok(Invitation { id, invite })
    }

    /// A game that has yet to be written, with its host in the seat that they ask for, and any rival in the other.
    pub(crate) async fn prepare(
        self: &Arc<Self>,
        origin: Origin,
        terms: NewGame,
        host: Entrant,
        rival: Option<Entrant>,
        rng: StdRng,
    ) -> Result<Transition, Error> {
        let seat = Seat(terms.seat.unwrap_or(0).into());
        self.check_limit(&host.player).await?;
        self.cluster.heartbeat_if_overdue().await?;
        let rival = rival.map(|rival| (Seat((seat.0 == 0).into()), rival));
        self.make(origin, terms, [(seat, host)].into_iter().chain(rival).collect(), rng).await
    }

    /// Refuses terms on which no game can be made.
    pub(crate) async fn check_terms(self: &Arc<Self>, terms: NewGame) -> Result<(), Error> {
        self.make(Origin::Invitation, terms, Vec::new(), self.rng.for_new_game()).await.map(drop)
    }

    /// Has a player resign, unless the game has ended.
    pub(crate) async fn resign(
        self: &Arc<Self>,
        player: &PlayerId,
        id: GameId,
    ) -> Result<(), Error> {
        self.update(id, |game, context| Ok(game.resign(player, context))).await.map(drop)
    }

    /// Has a player withdraw or decline a challenge, unless it has been answered meanwhile.
    pub(crate) async fn cancel_challenge(
        self: &Arc<Self>,
        player: &PlayerId,
        id: GameId,
    ) -> Result<(), Error> {
        let cancel = |game: &OnlineGame, context: &Context| {
            Ok(game.challenged().and_then(|_| game.resign(player, context)))
        };
        self.update(id, cancel).await.map(drop)
    }

    /// Calls off a game whose room has been ended.
    pub(crate) async fn end_with_room(self: &Arc<Self>, id: GameId) -> Result<(), Error> {
        self.update(id, |game, context| Ok(game.end_with_room(context))).await.map(drop)
    }

    /// The game that a code invites to.
    pub async fn find_invitation(&self, typed: &str) -> Result<Invitation, Error> {
        let invite = secrets::normalise_code(typed);
        let id = self.database.invited_to(&invite).await?;
        Ok(Invitation { id: id.ok_or(ApiError::BadInvite(InviteError::Unknown))?, invite })
    }

    /// Gives a player a seat, or the one that they are challenged to, unless they have one.
    pub async fn join(
        self: &Arc<Self>,
        player: &Player,
        id: GameId,
        join: Join,
    ) -> Result<GameView, Error> {
        if join.id.is_some_and(|other| other != id) {
            return Err(ApiError::BadRequest(BadRequest::WrongId).into());
        }
        let (limit, game) =
            (self.check_limit(&player.id).await, self.load(id, Read::Cached).await?.1);
        let entrant = match game.origin() {
            Origin::Open => {
                player.expect_person()?;
                public_entrant(&self.database, &player.id, game.kind()).await?
            }
            _ => self.entrant(player, join.name).await?,
        };
        let sit = |game: &OnlineGame, context: &Context| {
            let transition = game.join(entrant.clone(), &join.invite, context)?;
            transition.map(|transition| limit.clone().map(|()| transition)).transpose()
        };
        let game = self.update(id, sit).await?.game;
        Ok(self.view_of(&game, Some(&player.id)))
    }

    /// Carries an action out, and returns once it is on disk. Up to a second of `lag` is credited.
    pub async fn act(
        self: &Arc<Self>,
        player: &Player,
        id: GameId,
        act: Act,
        lag: Duration,
    ) -> Result<GameView, Error> {
        let game = self.apply(&player.id, id, &act, lag).await?.game;
        Ok(self.view_of(&game, Some(&player.id)))
    }

    /// A game as this player may see it. A client with no socket shows that it is there by asking.
    pub async fn view(
        self: &Arc<Self>,
        player: Option<&Player>,
        id: GameId,
    ) -> Result<GameView, Error> {
        let (_, mut game) = self.load(id, Read::Fresh).await?;
        if let Some(Player { id: player, .. }) = player {
            game = self.rejoin(game, player).await?;
            if game.status().is_open() && game.seat_of(player).is_some() {
                self.connections.visit(player, id);
            }
        }
        Ok(self.view_of(&game, player.map(|player| &player.id)))
    }

    /// A player's games that have not ended, those that await them first.
    pub async fn open_games(&self, player: &Player) -> Result<Vec<GameView>, Error> {
        let games = self.read_many(&self.database.open_games(&player.id).await?).await?;
        let mut views: Vec<_> =
            games.iter().map(|game| self.view_of(game, Some(&player.id))).collect();
        views.sort_by_key(|view| (!view.awaits_caller(), view.deadline_in));
        Ok(views)
    }

    pub(crate) async fn summaries(&self, ids: &[GameId]) -> Result<Vec<Summary>, Error> {
        let games = self.read_many(ids).await?;
        Ok(self.with_context(|context| games.iter().map(|game| game.summary(context)).collect()))
    }

    pub(crate) fn view_of(&self, game: &OnlineGame, player: Option<&PlayerId>) -> GameView {
        self.with_context(|context| game.view(player, context))
    }

    pub(crate) fn with_context<T>(&self, task: impl FnOnce(&Context) -> T) -> T {
        self.with_context_at(self.cluster.now(), task)
    }

    /// With the game time of an earlier date, as far as this node now knows it.
    fn with_context_at<T>(&self, date: Timestamp, task: impl FnOnce(&Context) -> T) -> T {
        task(&Context {
            now: self.cluster.now(),
            game_time: self.cluster.game_clock().at(date),
            outages: &self.cluster.status().outages,
            away_since: &|player, game| self.connections.registry().away_since(player, game),
            rng: &self.rng,
        })
    }

    async fn make(
        self: &Arc<Self>,
        origin: Origin,
        terms: NewGame,
        entrants: Vec<(Seat, Entrant)>,
        mut rng: StdRng,
    ) -> Result<Transition, Error> {
        let games = Arc::clone(self);
        // Finding whether a crowded fleet fits can take a while.
        let created = tokio::task::spawn_blocking(move || {
            games.with_context(|context| {
                OnlineGame::create(origin, &terms, entrants, context, &mut rng)
            })
        });
        Ok(created.await.map_err(Error::internal)??)
    }

    async fn apply(
        self: &Arc<Self>,
        player: &PlayerId,
        id: GameId,
        act: &Act,
        lag: Duration,
    ) -> Result<update::Updated, Error> {
        metrics::counter!("wardroom_actions_total").increment(1);
        self.update(id, |game, context| Ok(game.act(player, act, lag.min(MAX_LAG), context)?)).await
    }

    /// Notes that a player is back at a game that an outage has stopped.
    async fn rejoin(
        self: &Arc<Self>,
        game: Arc<OnlineGame>,
        player: &PlayerId,
    ) -> Result<Arc<OnlineGame>, Error> {
        if self.with_context(|context| game.return_from_outage(player, context)).is_none() {
            return Ok(game);
        }
        let (games, player) = (Arc::clone(self), player.clone());
        // A `GET` is dropped if its caller hangs up, which must not part a write from its news.
        let rejoin = async move {
            games
                .update(game.id, |game, context| Ok(game.return_from_outage(&player, context)))
                .await
        };
        Ok(tokio::spawn(rejoin).await.map_err(Error::internal)??.game)
    }

    async fn entrant(&self, player: &Player, typed: Option<Name>) -> Result<Entrant, Error> {
        let name = nicknames::choose(&self.database, player, typed, Audience::Friends).await?;
        Ok(Entrant::of(player, name))
    }

    async fn check_limit(&self, player: &PlayerId) -> Result<(), Error> {
        if self.database.open_games(player).await?.len() >= MAX_OPEN_GAMES {
            return Err(ApiError::TooManyGames { max: MAX_OPEN_GAMES }.into());
        }
        Ok(())
    }
}

/// A stranger sees only an account's name, which has been checked.
pub(crate) async fn public_entrant(
    reader: &Reader,
    player: &PlayerId,
    game: GameKind,
) -> Result<Entrant, Error> {
    let Some(account) = reader.player(player).await?.filter(Player::has_account) else {
        return Ok(Entrant::new(player.clone(), Name::clipped(protocol::GUEST)));
    };
    if account.is_bot() {
        return Ok(Entrant::of(&account, account.shown_name()));
    }
    let rating = reader.strength(player, game).await?.rating();
    let rated = Rated { name: account.name.as_str().into(), rating };
    Ok(Entrant { account: Some(rated), ..Entrant::new(account.id, account.name) })
}
