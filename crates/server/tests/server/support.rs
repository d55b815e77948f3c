use std::{
    path::Path,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use futures_util::future::{join_all, try_join_all};
use matches::Name;
use protocol::{Act, Block, GameKind, GameView, Join, Login, Opponent, QueueStatus};
use records::GameId;
use serde_json::{Value, json};
use server::{
    Caller, Database, Error, Location, Node, Player, PushOptions, RngSource, Subscription,
    TimeSource,
};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::sql::Sql;

pub const ROWS: &str = "place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";
pub const MINUTE: u64 = 60_000;
pub const HOUR: u64 = 60 * MINUTE;
pub const DAY: u64 = 24 * HOUR;

/// The server's own.
pub const NODE_TIMEOUT: u64 = 3000;
/// For how long game time waits for pages to reconnect after a fault.
pub const RECONNECT: u64 = 5000;

pub const PASSWORD: &str = "eight bells";

/// The database that goes with a folder, which is created if need be.
pub fn database(folder: &Path) -> String {
    let Ok(url) = std::env::var("WARDROOM_TEST_POSTGRES") else {
        return folder.join("my games.db").to_str().unwrap().into();
    };
    let name = folder.file_name().unwrap().to_str().unwrap();
    // It is there already after a restart.
    _ = Sql::connect(&url).try_run(&format!("CREATE DATABASE \"{name}\""));
    format!("{url}&dbname={name}")
}

/// A node, its database and its clock.
pub struct TestServer {
    pub node: Arc<Node>,
    pub location: Location,
    others: Mutex<Vec<Arc<Node>>>,
    now: Arc<AtomicU64>,
    node_timeout: u64,
    seed: u8,
    push: PushOptions,
    folder: TempDir,
}

impl TestServer {
    /// Its clock can leap without that being taken for a fault.
    pub async fn new() -> Self {
        Self::open(None, 1000 * DAY).await
    }

    /// With what is in the SQLite file `source`.
    pub async fn open(source: Option<&Path>, node_timeout: u64) -> Self {
        Self::with_push(source, node_timeout, PushOptions::default()).await
    }

    pub async fn with_push(source: Option<&Path>, node_timeout: u64, push: PushOptions) -> Self {
        let folder = TempDir::new().unwrap();
        let location = database(folder.path()).parse().unwrap();
        if let Some(source) = source {
            server::restore(source, &location).await.unwrap();
        }
        // Soon after the fixtures were written.
        let now = Arc::new(AtomicU64::new(1_798_517_700_000));
        let node = open(&location, now.clone(), node_timeout, 0, &push).await;
        Self { node, location, others: Mutex::default(), now, node_timeout, seed: 0, push, folder }
    }

    /// Changes the database from outside.
    pub async fn run(&self, statement: String) {
        let folder = self.folder.path().to_owned();
        tokio::task::spawn_blocking(move || Sql::of(&folder).run(&statement)).await.unwrap();
    }

    /// Another node on the same database.
    pub async fn other_node(&self) -> Arc<Node> {
        let node =
            open(&self.location, self.now.clone(), self.node_timeout, u8::MAX, &self.push).await;
        self.others.lock().unwrap().push(node.clone());
        self.node.cluster.heartbeat().await.unwrap();
        node
    }

    /// The other nodes send no more heartbeats.
    pub fn kill_others(&self) {
        self.others.lock().unwrap().clear();
    }

    pub async fn restart_after(&mut self, millis: u64) {
        self.node.close().await;
        self.start_after(millis).await;
    }

    /// Starts the node again, with no word to the old one, as after a crash.
    pub async fn start_after(&mut self, millis: u64) {
        self.pass(millis);
        self.seed += 1;
        self.node =
            open(&self.location, self.now.clone(), self.node_timeout, self.seed, &self.push).await;
    }

    pub fn set_back(&self, millis: u64) {
        self.now.fetch_sub(millis, Relaxed);
    }

    /// Moves the clock, while no node does anything.
    pub fn pass(&self, millis: u64) {
        self.now.fetch_add(millis, Relaxed);
    }

    /// Moves the clock, and has each node do its background tasks.
    pub async fn wait(&self, millis: u64) {
        let nodes = [self.others.lock().unwrap().clone(), vec![self.node.clone()]].concat();
        let tick = self.node_timeout / 10;
        for begun in (0..millis).step_by(tick.try_into().unwrap()) {
            self.pass(tick.min(millis - begun));
            join_all(nodes.iter().map(|node| node.cluster.tick())).await;
            if begun / tick % 3 == 2 {
                try_join_all(nodes.iter().map(|node| node.cluster.heartbeat())).await.unwrap();
            }
        }
        for _ in &nodes {
            try_join_all(nodes.iter().map(|node| node.cluster.heartbeat())).await.unwrap();
        }
        try_join_all(nodes.iter().map(|node| node.games.call_deadlines())).await.unwrap();
        for node in &nodes {
            node.rooms.prepare_rounds().await.unwrap();
            node.rooms.call_deadlines().await.unwrap();
        }
        // In turn, so that a node always hears the same things together, and a seed repeats a run.
        for node in nodes.iter().cycle().take(nodes.len().pow(2)) {
            node.sync().await.unwrap();
            node.rooms.flush();
            // Writes are made in order, so this follows any list of who is present.
            node.cluster.heartbeat().await.unwrap();
        }
    }

    pub async fn caller(&self, token: &str) -> Caller {
        self.node.accounts.caller(token).await.unwrap()
    }

    pub async fn account(&self, name: &str) -> Player {
        self.caller(&self.node.accounts.sign_up(None, login(name)).await.unwrap().token)
            .await
            .player
    }

    pub async fn bot(&self, name: &str) -> Player {
        let signed_in = self.node.accounts.sign_up(None, Login { bot: true, ..login(name) }).await;
        self.node.accounts.identify_for_play(&signed_in.unwrap().token).await.unwrap()
    }

    /// The game that the queue makes for these two, who are then in the order of their seats.
    pub async fn pair(&self, game: GameKind, pair: [&Player; 2]) -> Game {
        self.node.matchmaking.seek(pair[0], Some(game.into())).await.unwrap();
        let mut place = self.node.matchmaking.seek(pair[1], Some(game.into())).await.unwrap();
        for _ in 0..1000 {
            if let QueueStatus::Paired { id } = place {
                let mut players: Vec<_> = pair.map(Player::clone).into();
                players.rotate_left(
                    self.node.games.view(Some(pair[0]), id).await.unwrap().seat.unwrap().0,
                );
                return Game { id, players };
            }
            self.pass(2000);
            self.node.matchmaking.seek(pair[0], None).await.unwrap();
            place = self.node.matchmaking.seek(pair[1], None).await.unwrap();
        }
        panic!("they never met");
    }

    /// A public game of chess, which the first wins.
    pub async fn beat_at_chess(&self, [winner, loser]: [&Player; 2]) -> Game {
        let game = self.pair(GameKind::Chess, [winner, loser]).await;
        self.play(&game, "e4; e5").await;
        let seat = self.node.games.view(Some(loser), game.id).await.unwrap().seat.unwrap();
        self.act(&game, seat.0, "resign").await.unwrap();
        game
    }

    pub async fn guest(&self, name: &str) -> Player {
        self.guest_with_token(name).await.0
    }

    /// A guest, and their token.
    pub async fn guest_with_token(&self, name: &str) -> (Player, String) {
        let token = self.node.accounts.register(Name::clipped(name)).await.unwrap().token;
        (self.node.accounts.identify(&token).await.unwrap(), token)
    }

    /// A game that the first of these invites the second to.
    pub async fn game_between(&self, [host, guest]: [&Player; 2], terms: Value) -> Game {
        let (mut game, code) = self.offer_of(host.clone(), terms).await;
        self.join(guest, game.id, &code).await.unwrap();
        game.players.push(guest.clone());
        game
    }

    /// A game of chess by invitation, which the first wins.
    pub async fn beat_friend(&self, pair: [&Player; 2]) -> Game {
        let game = self.game_between(pair, json!({"game": "chess"})).await;
        self.play(&game, "e4; e5; Nf3; resign").await;
        game
    }

    /// Challenges an account to chess, or gives the name of the refusal.
    pub async fn challenge(
        &self,
        player: &Player,
        account: &str,
    ) -> Result<GameView, &'static str> {
        let challenge = json!({"opponent": {"account": account}, "terms": {"game": "chess"}});
        named(self.node.people.challenge(player, serde_json::from_value(challenge).unwrap()).await)
    }

    pub async fn block(&self, player: &Player, account: &str, is_blocked: bool) {
        let block = Block { opponent: Opponent::Account(account.into()), is_blocked };
        self.node.people.block(player, block).await.unwrap();
    }

    /// How many rows a query gives, from outside.
    pub async fn count(&self, query: &str) -> u64 {
        let (folder, query) = (self.folder.path().to_owned(), query.to_owned());
        tokio::task::spawn_blocking(move || Sql::of(&folder).count(&query)).await.unwrap()
    }

    /// A game with only its host, and the code for the other seats.
    pub async fn offer(&self, terms: Value) -> (Game, String) {
        self.offer_of(self.guest("Ada").await, terms).await
    }

    pub async fn offer_of(&self, host: Player, terms: Value) -> (Game, String) {
        let invitation =
            self.node.games.create(&host, serde_json::from_value(terms).unwrap()).await.unwrap();
        (Game { id: invitation.id, players: vec![host] }, invitation.invite)
    }

    /// A game with every seat taken.
    pub async fn game(&self, terms: Value) -> Game {
        self.game_of(self.guest("Ada").await, terms).await
    }

    pub async fn game_of(&self, host: Player, terms: Value) -> Game {
        let seats = terms["seats"].as_u64().unwrap_or(2);
        let (mut game, code) = self.offer_of(host, terms).await;
        for (name, _) in ["Bo", "Cy", "Di"].into_iter().zip(1..seats) {
            game.players.push(self.guest(name).await);
            self.join(game.players.last().unwrap(), game.id, &code).await.unwrap();
        }
        game
    }

    pub async fn join(
        &self,
        player: &Player,
        id: GameId,
        code: &str,
    ) -> Result<GameView, &'static str> {
        named(
            self.node
                .games
                .join(player, id, Join { id: None, invite: code.into(), name: None })
                .await,
        )
    }

    pub async fn view(&self, game: &Game, seat: usize) -> GameView {
        self.node.games.view(game.players.get(seat), game.id).await.unwrap()
    }

    /// The view after an action, or the name of its refusal.
    pub async fn act(
        &self,
        game: &Game,
        seat: usize,
        action: &str,
    ) -> Result<GameView, &'static str> {
        self.act_late(game, seat, action, 0).await
    }

    pub async fn act_late(
        &self,
        game: &Game,
        seat: usize,
        action: &str,
        lag: u64,
    ) -> Result<GameView, &'static str> {
        let act = Act { nth: self.view(game, seat).await.nth, action: action.into() };
        named(
            self.node
                .games
                .act(&game.players[seat], game.id, act, Duration::from_millis(lag))
                .await,
        )
    }

    /// Has whoever is awaited first do each of these, which are separated by semicolons.
    pub async fn play(&self, game: &Game, actions: &str) -> GameView {
        for action in actions.split("; ") {
            let seat = self.view(game, 0).await.to_act[0].0;
            self.act(game, seat, action).await.expect(action);
        }
        self.view(game, 0).await
    }
}

pub struct Game {
    pub id: GameId,
    pub players: Vec<Player>,
}

async fn open(
    location: &Location,
    now: Arc<AtomicU64>,
    node_timeout: u64,
    seed: u8,
    push: &PushOptions,
) -> Arc<Node> {
    let database = Database::open(location, node_timeout).await.unwrap();
    let node = Node::open(
        database,
        Arc::new(ManualTime(now)),
        RngSource::from_seed([seed; 32]),
        push.clone(),
    )
    .await
    .unwrap();
    node.start().await.unwrap();
    node
}

struct ManualTime(Arc<AtomicU64>);

impl TimeSource for ManualTime {
    fn now(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// Writes a SQLite file from one of the fixtures.
pub async fn load_fixture(sql: &'static str, file: &Path) {
    let options = SqliteConnectOptions::new().filename(file).create_if_missing(true);
    let mut connection = options.connect().await.unwrap();
    sqlx::raw_sql(sql).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

pub fn login(name: &str) -> Login {
    Login { name: name.into(), password: PASSWORD.into(), ..Login::default() }
}

pub fn named<T>(result: Result<T, Error>) -> Result<T, &'static str> {
    result.map_err(|error| error.report().code())
}

pub fn state(view: &GameView) -> Value {
    serde_json::from_str(view.state.get()).unwrap()
}

pub fn winner(view: &GameView) -> Option<usize> {
    Some(view.result.as_ref()?.winner?.0)
}

/// The messages that are waiting.
pub fn drain(subscription: &Subscription) -> Vec<String> {
    std::iter::from_fn(|| subscription.try_next()).map(|text| text.to_string()).collect()
}

pub fn views(subscription: &Subscription) -> Vec<GameView> {
    drain(subscription).iter().map(|text| serde_json::from_str(text).unwrap()).collect()
}
