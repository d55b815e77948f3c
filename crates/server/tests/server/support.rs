use std::{
    path::PathBuf,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use matches::Name;
use protocol::{Act, GameView, Join};
use serde_json::Value;
use server::{Connection, Database, Error, Hall, Player};
use store::GameId;
use tempfile::TempDir;

pub const ROWS: &str = "place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";
pub const MINUTE: u64 = 60_000;
pub const DAY: u64 = 24 * 60 * MINUTE;

/// A hall, its database file and its clock.
pub struct Club {
    pub hall: Arc<Hall>,
    now: Arc<AtomicU64>,
    folder: TempDir,
}

impl Club {
    pub async fn new() -> Self {
        Self::in_folder(TempDir::new().unwrap()).await
    }

    pub async fn in_folder(folder: TempDir) -> Self {
        // Soon after the fixtures were written.
        let now = Arc::new(AtomicU64::new(1_798_517_700_000));
        Self { hall: open(folder.path().join("games.db"), now.clone()).await, now, folder }
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("games.db")
    }

    /// Another server on the same database.
    pub async fn other_hall(&self) -> Arc<Hall> {
        open(self.file(), self.now.clone()).await
    }

    pub async fn restart_after(&mut self, millis: u64) {
        self.hall.close().await;
        self.now.fetch_add(millis, Relaxed);
        self.hall = self.other_hall().await;
    }

    pub async fn wait(&self, millis: u64) {
        self.now.fetch_add(millis, Relaxed);
        self.hall.call_deadlines().await.unwrap();
    }

    pub async fn guest(&self, name: &str) -> Player {
        self.hall
            .identify(&self.hall.register(Name::clipped(name)).await.unwrap().token)
            .await
            .unwrap()
    }

    /// A game with only its host, and the code for the other seats.
    pub async fn offer(&self, terms: Value) -> (Game, String) {
        let host = self.guest("Ada").await;
        let invitation =
            self.hall.create(&host, serde_json::from_value(terms).unwrap()).await.unwrap();
        (Game { id: invitation.id, players: vec![host] }, invitation.invite)
    }

    /// A game with every seat taken.
    pub async fn game(&self, terms: Value) -> Game {
        let seats = terms["seats"].as_u64().unwrap_or(2);
        let (mut game, code) = self.offer(terms).await;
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
        named(self.hall.join(player, id, Join { invite: code.into(), name: None }).await)
    }

    pub async fn view(&self, game: &Game, seat: usize) -> GameView {
        self.hall.view(game.players.get(seat), game.id).await.unwrap()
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
        named(self.hall.act(&game.players[seat], game.id, act, Duration::from_millis(lag)).await)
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

async fn open(file: PathBuf, now: Arc<AtomicU64>) -> Arc<Hall> {
    Hall::new(Database::open(&file).await.unwrap(), Arc::new(move || now.load(Relaxed)))
}

pub fn named<T>(result: Result<T, Error>) -> Result<T, &'static str> {
    result.map_err(|error| error.name)
}

pub fn state(view: &GameView) -> Value {
    serde_json::from_str(view.state.get()).unwrap()
}

pub fn winner(view: &GameView) -> Option<usize> {
    Some(view.result.as_ref()?.winner?.0)
}

/// The messages that are waiting.
pub fn drain(connection: &mut Connection) -> Vec<String> {
    std::iter::from_fn(|| connection.try_next()).map(|text| text.to_string()).collect()
}

pub fn views(connection: &mut Connection) -> Vec<GameView> {
    drain(connection).iter().map(|text| serde_json::from_str(text).unwrap()).collect()
}
