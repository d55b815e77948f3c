//! Whole matches between clients that run the page's own `SyncedGame`, over a network that drops, repeats
//! and delays their messages, while the server restarts. In every other match the second
//! seat is at another node.
//!
//! Seeds fix the network, the players' choices and the server's draws, so a failure repeats.

use std::{sync::Arc, time::Duration};

use battleship::{Level, Side};
use futures_util::future::join_all;
use matches::{
    Seat,
    battleship::{Action, Battleship, View},
    chess::Chess,
};
use protocol::{Act, GameKind, GameView, Online, ServerMessage, Status, SyncedGame};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::json;
use server::{Node, Player, Scope, Subscription};

use crate::support::{Game, TestServer, drain, state};

const MATCHES: u64 = 2100;
const ROUNDS_BETWEEN_RESTARTS: usize = 17;

type Rng = Xoshiro256PlusPlus;

/// Messages on their way, each with the rounds that it has yet to take.
struct Wire<T>(Vec<(u8, T)>);

impl<T: Clone> Wire<T> {
    fn send(&mut self, message: &T, rng: &mut Rng) {
        let copies = *[0, 1, 1, 1, 1, 2].choose(rng).unwrap();
        self.0
            .extend((0..copies).map(|_| (*[0, 0, 0, 1, 4].choose(rng).unwrap(), message.clone())));
    }

    fn arrivals(&mut self) -> Vec<T> {
        let is_due =
            |(wait, _): &mut (u8, T)| wait.checked_sub(1).map(|less| *wait = less).is_none();
        self.0.extract_if(.., is_due).map(|(_, message)| message).collect()
    }
}

struct Client {
    synced: SyncedGame,
    node: usize,
    connection: Option<Subscription>,
    up: Wire<Act>,
    down: Wire<String>,
    /// What it was told had been accepted.
    acknowledged: Vec<Act>,
}

struct Match {
    game: Game,
    clients: Vec<Client>,
    rng: Rng,
}

impl Match {
    /// The server draws for games in the order that they are asked for, so the hosts come first.
    async fn all(server: &TestServer, count: u64) -> Vec<Self> {
        let hosts = join_all((0..count).map(|_| server.guest("Ada"))).await;
        join_all((0..).zip(hosts).map(|(seed, host)| Self::new(server, host, seed))).await
    }

    async fn new(server: &TestServer, host: Player, seed: u64) -> Self {
        let terms = match seed % 3 {
            0 => {
                json!({"game": "battleship", "rules": {"rows": 4, "columns": 4, "fleet": [3, 2], "firing": "salvo"}})
            }
            1 => json!({"game": "chess"}),
            _ => json!({"game": "words", "mode": "race", "seats": 2 + seed % 2}),
        };
        let game = server.game_of(host, terms).await;
        let client = |seat| Client {
            node: usize::from(seat == 1 && seed.is_multiple_of(2)),
            synced: SyncedGame::default(),
            connection: None,
            up: Wire(vec![]),
            down: Wire(vec![]),
            acknowledged: vec![],
        };
        Self {
            clients: (0..game.players.len()).map(client).collect(),
            game,
            rng: Rng::seed_from_u64(seed),
        }
    }

    fn is_settled(&self) -> bool {
        self.clients
            .iter()
            .all(|client| client.synced.view().is_some_and(|view| view.status == Status::Over))
    }

    async fn round(&mut self, servers: [&Arc<Node>; 2]) {
        let (id, rng) = (self.game.id, &mut self.rng);
        for (client, player) in self.clients.iter_mut().zip(&self.game.players) {
            let node = servers[client.node];
            if let Some(dropped) = client.connection.take_if(|_| rng.random_ratio(1, 12)) {
                node.games.unsubscribe(dropped).await;
                continue;
            }
            let connection = match &mut client.connection {
                Some(connection) => connection,
                absent => {
                    absent.insert(node.games.subscribe(Some(player), Scope::One(id)).await.unwrap())
                }
            };
            client.synced.unanswered().into_iter().for_each(|act| client.up.send(act, rng));
            for act in client.up.arrivals() {
                node.games.act_on(connection, id, act, Duration::ZERO).await;
            }
            for message in drain(connection) {
                client.down.send(&message, rng);
            }
            for message in client.down.arrivals() {
                client.hear(&message);
            }
            if let Some(action) = client
                .synced
                .view()
                .filter(|view| view.awaits_caller())
                .map(|view| choose(view, rng))
            {
                client.synced.propose(action);
            }
        }
    }

    async fn check(&self, server: &TestServer) {
        for (seat, client) in self.clients.iter().enumerate() {
            let (own, told) = (server.view(&self.game, seat).await, client.synced.view().unwrap());
            assert_eq!(
                (told.version, told.state.get(), &told.result),
                (own.version, own.state.get(), &own.result)
            );
            assert_eq!(client.acknowledged.len(), own.nth as usize);
            // Only the very action that has a number can be repeated under it.
            for act in &client.acknowledged {
                let repeat = server
                    .node
                    .games
                    .act(&self.game.players[seat], self.game.id, act.clone(), Duration::ZERO)
                    .await;
                assert_eq!(repeat.unwrap().version, own.version);
            }
        }
    }
}

impl Client {
    fn hear(&mut self, message: &str) {
        let Ok(ServerMessage::Game(view)) = ServerMessage::read(message) else {
            panic!("a move made from the newest view is never refused: {message}");
        };
        let sent = self.synced.unanswered().cloned();
        self.synced.receive(*view);
        self.acknowledged.extend(sent.filter(|_| self.synced.unanswered().is_none()));
    }
}

fn choose(view: &GameView, rng: &mut Rng) -> String {
    fn read<G: Online>(view: &GameView) -> G::View {
        G::read_state(serde_json::from_str(view.state.get()).unwrap()).unwrap()
    }
    match view.game {
        GameKind::Battleship => match read::<Battleship>(view) {
            View::Placing(_) => "place random".into(),
            View::Battle(battle) => {
                let briefing = &battle.briefings[Side::from(view.seat.unwrap_or(Seat(0)))];
                Battleship::write_move(&Action::Fire(Level::Medium.aim(briefing, rng)))
            }
        },
        _ if view.moves >= 4 && rng.random_ratio(1, 4) => "resign".into(),
        GameKind::Chess => {
            read::<Chess>(view).game.position().legal_moves().choose(rng).unwrap().to_string()
        }
        GameKind::Words => {
            format!("swap {}", &state(view)["rack"].as_str().unwrap()[..rng.random_range(1..4)])
        }
    }
}

/// Plays so many matches to their ends, checks them, and gives their records.
async fn simulate(matches: u64) -> Vec<String> {
    let mut server = TestServer::new().await;
    let other = server.other_node().await;
    let mut all = Match::all(&server, matches).await;
    for round in 1.. {
        let unsettled = all.iter_mut().filter(|each| !each.is_settled());
        if join_all(unsettled.map(|each| each.round([&server.node, &other]))).await.is_empty() {
            break;
        }
        server.wait(0).await;
        assert!(round < 1000, "some match is stuck");
        if round % ROUNDS_BETWEEN_RESTARTS == 0 {
            server.restart_after(1000).await;
            all.iter_mut()
                .flat_map(|each| &mut each.clients)
                .filter(|client| client.node == 0)
                .for_each(|client| client.connection = None);
        }
    }
    server.restart_after(1000).await;
    join_all(all.iter().map(|each| each.check(&server))).await;
    let record = |each: &Match| Some(each.clients[0].synced.view()?.record.as_ref()?.to_string());
    all.iter().map(|each| record(each).unwrap()).collect()
}

#[tokio::test]
async fn every_client_ends_with_the_servers_game_and_no_acknowledged_action_is_missing() {
    simulate(MATCHES).await;
}

#[tokio::test]
async fn the_same_seeds_give_the_same_ships_tiles_and_moves() {
    assert_eq!(simulate(30).await, simulate(30).await);
}
