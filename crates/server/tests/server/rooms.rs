//! Rooms on the real database. The `rooms` crate's own tests have the formats' rules.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use matches::Name;
use protocol::{
    Act, CallOffReason, GameView, Invitation, Origin, Status,
    rooms::{JoinRoom, Mark, Pick, RoomId, RoomSettings, RoomStatus, RoomView},
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rooms::Detail;
use serde_json::{Value, json};
use server::{Node, Player, Scope, Subscription};

use crate::support::{DAY, Game, MINUTE, NODE_TIMEOUT, TestServer, drain, login, named, state};

pub struct Class {
    pub id: RoomId,
    pub invite: String,
    pub host: Player,
    pub players: Vec<Player>,
}

pub fn tiny() -> Value {
    json!({"rows": 4, "columns": 4, "fleet": [3, 2]})
}

impl Class {
    pub async fn gather(server: &TestServer, terms: Value, size: usize) -> Self {
        let host = server.guest("Teacher").await;
        let Invitation { id, invite } =
            server.node.rooms.create(&host, serde_json::from_value(terms).unwrap()).await.unwrap();
        let mut class = Self { id, invite, host, players: Vec::new() };
        for number in 0..size {
            class.players.push(server.guest(&format!("P{number}")).await);
            class.join(&server.node, &class.players[number], None).await.unwrap();
        }
        class
    }

    /// Started, and with its first games paired or its first round open.
    pub async fn begin(server: &TestServer, terms: Value, size: usize) -> Self {
        let class = Self::gather(server, terms, size).await;
        server.node.rooms.start(&class.host, class.id).await.unwrap();
        class.wait(server, 4).await;
        class
    }

    async fn join(
        &self,
        node: &Node,
        player: &Player,
        name: Option<&str>,
    ) -> Result<RoomView, &'static str> {
        let join = JoinRoom {
            id: None,
            is_room: false,
            invite: self.invite.to_lowercase(),
            name: name.map(Name::clipped),
        };
        named(node.rooms.join(player, self.id, join).await)
    }

    /// With everyone asking each second.
    async fn wait(&self, server: &TestServer, seconds: usize) {
        for _ in 0..seconds {
            join_all(
                self.players.iter().map(|player| server.node.rooms.view(Some(player), self.id)),
            )
            .await;
            server.wait(1000).await;
        }
    }

    pub async fn view(&self, server: &TestServer, player: usize) -> RoomView {
        server.node.rooms.view(self.players.get(player), self.id).await.unwrap()
    }

    /// A player's game, with its players in the order of their seats.
    async fn game(&self, server: &TestServer, player: usize) -> Game {
        let id = self.view(server, player).await.game.unwrap();
        let seats = server.node.games.view(None, id).await.unwrap().players.into_iter();
        let number = |name: String| name[1..].parse().unwrap_or(player);
        Game {
            id,
            players: seats.map(|seat| self.players[number(seat.name.unwrap())].clone()).collect(),
        }
    }

    async fn follow(&self, node: &Node, player: Option<&Player>, detail: Detail) -> Subscription {
        let connection = node.games.subscribe(player, Scope::Background(None)).await.unwrap();
        node.rooms.follow(&connection, self.id, detail).await.unwrap()
    }
}

fn heard(subscription: &Subscription) -> Vec<RoomView> {
    let messages =
        drain(subscription).into_iter().filter(|text| text.starts_with(r#"{"type":"room""#));
    messages.map(|text| serde_json::from_str(&text).unwrap()).collect()
}

fn open_cells(rows: &[String]) -> Vec<String> {
    let cells = ('A'..).zip(rows).flat_map(|(row, marks)| {
        (1..).zip(marks.chars()).map(move |(column, mark)| (row, column, mark))
    });
    cells
        .filter(|&(.., mark)| mark == '.')
        .map(|(row, column, _)| format!("{row}{column}"))
        .collect()
}

/// Places a fleet, or fires at random.
fn battle_move(view: &GameView, rng: &mut StdRng) -> Act {
    let target = serde_json::from_value::<Vec<String>>(
        state(view)["battle"]["seats"][view.seat.unwrap().0]["target"].clone(),
    );
    Act {
        nth: view.nth,
        action: target
            .map_or("place random".into(), |rows| open_cells(&rows).choose(rng).unwrap().clone()),
    }
}

/// Everyone asks one of two nodes, and sends everything twice, while the first is killed and started again.
async fn play_through(format: &str, size: usize, seed: u64) {
    let (mut server, rng) =
        (TestServer::open(None, NODE_TIMEOUT).await, &mut StdRng::seed_from_u64(seed));
    let other = server.other_node().await;
    let class =
        Class::gather(&server, json!({"format": format, "rules": tiny(), "minutes": 1}), size)
            .await;
    let (mut points, mut rounds, mut games) = (vec![0; size], vec![0; size], Vec::new());
    other.rooms.start(&class.host, class.id).await.unwrap();
    for step in 1.. {
        let nodes = [Arc::clone(&server.node), Arc::clone(&other)];
        let mut is_over = true;
        for (number, player) in class.players.iter().enumerate() {
            let node = nodes.choose(rng).unwrap();
            let view = node.rooms.view(Some(player), class.id).await.unwrap();
            is_over &= view.status == RoomStatus::Over;
            let closed = view
                .hunt
                .as_ref()
                .and_then(|hunt| hunt.reveal.as_ref())
                .map_or(0, |reveal| reveal.number);
            if std::mem::replace(&mut rounds[number], closed) < closed {
                let score = view.you.as_ref().unwrap().score.expect("no pick is lost");
                points[number] += score.share + score.bonus;
            }
            if let (Some(round), Some(hunt)) = (view.round, view.hunt) {
                let pick = Pick {
                    round: round.number,
                    cell: open_cells(&hunt.target).choose(rng).unwrap().parse().unwrap(),
                };
                let answers =
                    join_all(nodes.iter().map(|node| node.rooms.pick(player, class.id, pick)))
                        .await;
                assert!(answers.iter().all(Result::is_ok));
            }
            if let Some(id) = view.game {
                games.push(id);
                let game = node.games.view(Some(player), id).await.unwrap();
                if game.awaits_caller() {
                    let act = battle_move(&game, rng);
                    for node in &nodes {
                        node.games.act(player, id, act.clone(), Duration::ZERO).await.unwrap();
                    }
                }
            }
        }
        if is_over {
            break;
        }
        assert!(step < 600, "{format} never ends");
        if rng.random_ratio(1, 15) {
            server.start_after(0).await;
        }
        server.wait(1200).await;
    }
    games.sort();
    games.dedup();
    let mut wins = vec![0; size];
    for &id in &games {
        let game = server.node.games.view(None, id).await.unwrap();
        let winner = &game.players[game.result.unwrap().winner.unwrap()];
        if !winner.is_computer {
            wins[winner.name.as_ref().unwrap()[1..].parse::<usize>().unwrap()] += 1;
        }
    }
    let view = class.view(&server, size).await;
    for line in &view.standings {
        assert_eq!(
            line.results.iter().filter(|&&mark| mark == Mark::Win).count(),
            wins[line.number]
        );
        match format {
            "all_hands" => assert_eq!(line.points, points[line.number]),
            "arena" => assert_eq!(line.points as usize, 2 * wins[line.number]),
            _ => assert_eq!(games.len(), size - 1),
        }
    }
    assert!(view.standings[0].points > 0);
}

#[tokio::test]
async fn all_hands_loses_nothing_and_counts_nothing_twice_across_nodes_and_restarts() {
    for (size, seed) in [(2, 1), (12, 2)] {
        play_through("all_hands", size, seed).await;
    }
}

#[tokio::test]
async fn so_does_an_arena() {
    play_through("arena", 5, 3).await;
}

#[tokio::test]
async fn so_does_a_knockout() {
    play_through("knockout", 6, 4).await;
}

#[tokio::test]
async fn three_hundred_join_and_pick_at_once_and_one_more_is_refused() {
    let server = TestServer::new().await;
    let mut class = Class::gather(&server, json!({"format": "all_hands"}), 0).await;
    class.players = join_all((0..301).map(|_| server.guest("Ola"))).await;
    let joined =
        join_all(class.players.iter().map(|player| class.join(&server.node, player, None))).await;
    assert_eq!(joined.into_iter().filter_map(Result::err).collect::<Vec<_>>(), ["room_full"]);
    server.node.rooms.start(&class.host, class.id).await.unwrap();
    server.wait(3000).await;
    let (phone, projector) = (
        class.follow(&server.node, class.players.first(), Detail::Brief).await,
        class.follow(&server.node, Some(&class.host), Detail::Brief).await,
    );
    let pick = Pick { round: 1, cell: "A1".parse().unwrap() };
    join_all(class.players.iter().map(|player| server.node.rooms.pick(player, class.id, pick)))
        .await;
    // With no time passed: a reveal is sent at once.
    let [phone, projector] = [phone, projector].map(|socket| heard(&socket).pop().unwrap());
    assert_eq!((phone.standings.len(), projector.standings.len()), (10, 300));
    assert_eq!(phone.hunt.unwrap().reveal.unwrap().picks[0].count, 300);
}

#[tokio::test]
async fn the_computer_plays_each_game_for_an_odd_player_and_is_marked() {
    for (game, own_move) in [("battleship", "place random"), ("chess", "a3"), ("words", "pass")] {
        let server = TestServer::new().await;
        let class = Class::begin(&server, json!({"format": "arena", "game": game}), 3).await;
        let (id, player) = (class.view(&server, 2).await.game.unwrap(), &class.players[2]);
        class.wait(&server, 2).await;
        let view = server.node.games.view(Some(player), id).await.unwrap();
        let (seat, before) = (view.seat.unwrap(), view.moves);
        assert!(
            view.players[seat.other()].is_computer
                && !view.players[seat].is_computer
                && view.awaits_caller()
        );
        let action = if game == "chess" && seat.0 == 1 { "a6" } else { own_move };
        server
            .node
            .games
            .act(player, id, Act { nth: 0, action: action.into() }, Duration::ZERO)
            .await
            .unwrap();
        class.wait(&server, 2).await;
        let view = server.node.games.view(Some(player), id).await.unwrap();
        assert!(view.awaits_caller() && view.moves > before, "{game}");
        assert!(view.moves >= 2 && view.clock.left.unwrap()[seat.other()] == 5 * MINUTE, "{game}");
    }
}

#[tokio::test]
async fn one_who_is_away_forfeits_in_half_a_minute_and_one_who_is_placing_is_not_blamed() {
    let server = TestServer::new().await;
    let class = Class::begin(&server, json!({"format": "knockout"}), 2).await;
    let game = class.game(&server, 0).await;
    assert_eq!(server.act(&game, 0, "call off").await.err(), Some("has_begun"));
    for _ in 0..29 {
        server.view(&game, 0).await;
        server.wait(1000).await;
    }
    server.wait(1000).await;
    let (view, room) = (server.view(&game, 0).await, class.view(&server, 2).await);
    assert_eq!((view.status, view.no_shows[0].0, view.no_shows.len()), (Status::CalledOff, 1, 1));
    assert_eq!(
        (room.status, Some(&room.standings[0].name)),
        (RoomStatus::Over, view.players[0].name.as_ref())
    );
}

#[tokio::test]
async fn nobody_is_knocked_out_while_the_room_is_paused_or_cut_off() {
    for is_paused in [false, true] {
        let server = TestServer::new().await;
        let class = Class::begin(&server, json!({"format": "knockout"}), 2).await;
        let game = class.game(&server, 0).await;
        let pause = async |is_paused| {
            let settings = RoomSettings { is_paused: Some(is_paused), ..RoomSettings::default() };
            server.node.rooms.set(&class.host, class.id, settings).await.unwrap();
        };
        pause(is_paused).await;
        if is_paused {
            server.act(&game, 0, "place random").await.unwrap();
        }
        for _ in 0..12 {
            server.wait(5000).await;
        }
        let view = server.view(&game, 1).await;
        assert_eq!((view.status, view.no_shows.len()), (Status::CalledOff, 0));
        pause(false).await;
        class.wait(&server, 9).await;
        let room = class.view(&server, 0).await;
        assert!(room.game.is_some_and(|again| again != game.id));
        assert!(room.standings.iter().all(|line| line.results.is_empty()));
    }
}

#[tokio::test]
async fn ending_a_room_calls_off_its_games() {
    let server = TestServer::new().await;
    let class = Class::begin(&server, json!({"format": "arena", "game": "chess"}), 2).await;
    let game = class.game(&server, 0).await;
    server.play(&game, "e4; e5").await;
    assert_eq!(
        named(server.node.rooms.end(&class.players[0], class.id).await).err(),
        Some("not_host")
    );
    assert_eq!(server.view(&game, 0).await.status, Status::Playing);
    server.node.rooms.end(&class.host, class.id).await.unwrap();
    assert_eq!(server.view(&game, 0).await.called_off, Some(CallOffReason::RoomEnded));
}

#[tokio::test]
async fn a_rooms_game_is_ordinary_private_unrated_and_has_no_rematch() {
    let server = TestServer::new().await;
    let class = Class::begin(&server, json!({"format": "arena", "game": "chess"}), 2).await;
    let (game, other) = (class.game(&server, 0).await, server.other_node().await);
    let projector = class.follow(&other, None, Detail::Whole).await;
    other.rooms.feature_games().await.unwrap();
    assert_eq!(heard(&projector).pop().unwrap().featured, Some(game.id));
    assert!(server.node.matchmaking.lobby().await.unwrap().live.is_empty());

    let view = server.play(&game, "f3; e5; g4; Qh4").await;
    assert_eq!(
        (view.origin, view.room, view.players[1].gain),
        (Origin::Room, Some(class.id), None)
    );
    assert_eq!(
        server.node.accounts.identity(&game.players[0], 0).await.unwrap().ended[0].id,
        game.id
    );
    assert_eq!(server.act(&game, 0, "rematch").await.err(), Some("unavailable"));
    let first = class.view(&server, 2).await.standings.remove(0);
    assert_eq!(
        (Some(&first.name), first.points, first.shots_per_win),
        (view.players[1].name.as_ref(), 2, Some(20))
    );
    server.wait(100).await;
    assert_eq!(heard(&projector).pop().unwrap().standings[0], first);
}

#[tokio::test]
async fn a_removed_player_loses_their_game_at_once() {
    let server = TestServer::new().await;
    let class = Class::begin(&server, json!({"format": "knockout"}), 2).await;
    let game = class.game(&server, 0).await;
    assert_eq!(
        named(server.node.rooms.remove(&class.players[1], class.id, "P0".into()).await).err(),
        Some("not_host")
    );
    assert_eq!(server.view(&game, 0).await.status, Status::Playing);
    server.node.rooms.remove(&class.host, class.id, "P0".into()).await.unwrap();
    server.wait(100).await;
    let room = class.view(&server, 1).await;
    assert_eq!((room.status, room.players, room.standings[0].points), (RoomStatus::Over, 1, 1));
}

#[tokio::test]
async fn bad_terms_and_names_are_refused_with_their_cause() {
    let server = TestServer::new().await;
    let class = Class::gather(&server, json!({"format": "arena"}), 0).await;
    for (terms, cause) in [
        (json!({"format": "all_hands", "game": "chess"}), "only in Battleship"),
        (json!({"format": "arena", "minutes": 0}), "1 to 180 minutes"),
        (json!({"format": "all_hands", "seconds": 500}), "1 to 120 seconds"),
        (json!({"format": "arena", "game": "chess", "rules": tiny()}), "Chess has no `rules`"),
        (json!({"format": "knockout", "clock": {"minutes": 0}}), "60"),
    ] {
        let terms = || serde_json::from_value(terms.clone()).unwrap();
        let created = server.node.rooms.create(&class.host, terms()).await.unwrap_err();
        let changed =
            server.node.rooms.set_terms(&class.host, class.id, terms()).await.unwrap_err();
        assert!(
            [&created, &changed].iter().all(|error| error.to_string().contains(cause)),
            "{created}"
        );
    }
    assert_eq!(class.join(&server.node, &class.host, Some("fuck")).await.err(), Some("bad_name"));
    for name in ["Ola 🐱", "J", "李", "<b>Bo</b>", "=1+1"] {
        let view = class.join(&server.node, &server.guest("").await, Some(name)).await.unwrap();
        assert_eq!(view.you.unwrap().standing.name, name);
    }
}

#[tokio::test]
async fn a_place_follows_a_sign_in_and_nothing_stays_of_a_deleted_player_or_an_old_room() {
    let server = TestServer::new().await;
    let (class, account) =
        (Class::gather(&server, json!({"format": "arena"}), 1).await, server.account("Zoë").await);
    let guest =
        server.caller(&server.node.accounts.register(Name::default()).await.unwrap().token).await;
    class.join(&server.node, &guest.player, Some("Pupil")).await.unwrap();
    server.node.accounts.sign_in(Some(guest), login("Zoë")).await.unwrap();
    server.node.accounts.delete(&class.players[0], "").await.unwrap();
    let view = server.node.rooms.view(Some(&account), class.id).await.unwrap();
    assert_eq!((view.you.unwrap().standing.name, view.players), ("Pupil".into(), 1));

    server.wait(7 * DAY).await;
    assert_eq!(named(server.node.rooms.view(None, class.id).await).err(), Some("no_such_room"));
    assert!(server.node.rooms.find_invitation(&class.invite).await.unwrap().is_none());
}

#[tokio::test]
async fn a_damaged_room_holds_up_neither_its_games_nor_another_room() {
    let server = TestServer::new().await;
    let terms = json!({"format": "arena", "game": "chess"});
    let (damaged, sound) =
        (Class::begin(&server, terms.clone(), 2).await, Class::gather(&server, terms, 2).await);
    let game = damaged.game(&server, 0).await;
    server
        .run(format!("UPDATE rooms SET state = '{{', deadline = 0 WHERE id = '{}'", damaged.id))
        .await;
    assert_eq!(server.act(&game, 0, "resign").await.unwrap().status, Status::Over);
    server.node.rooms.start(&sound.host, sound.id).await.unwrap();
    sound.wait(&server, 4).await;
    assert!(sound.view(&server, 0).await.game.is_some());
}

/// Two servers hold one room, but for its fleet and one player's pick. No other viewer, on any channel, can tell them apart.
#[tokio::test]
async fn no_channel_tells_of_the_fleet_or_of_another_players_pick() {
    let server = TestServer::open(None, DAY).await;
    let class = Class::begin(&server, json!({"format": "all_hands", "rules": tiny()}), 3).await;
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("games.db");
    server::backup(&server.location, &file).await.unwrap();
    let mut overheard = Vec::new();
    for (fleet, secret) in [("A1-A3 C1-C2", "B2"), ("B4-D4 D1-D2", "D3")] {
        let twin = TestServer::open(Some(&file), DAY).await;
        twin.run(format!(
            r#"UPDATE rooms SET state = REPLACE(state, '"fleet":"', '"fleet":"{fleet}","was":"')"#
        ))
        .await;
        let (rooms, stranger) = (&twin.node.rooms, twin.guest("Cy").await);
        let viewers = [
            Some(&class.players[0]),
            Some(&class.players[2]),
            Some(&class.host),
            Some(&stranger),
            None,
        ];
        let (mut sockets, mut all) = (Vec::new(), Vec::new());
        for viewer in viewers {
            for detail in [Detail::Whole, Detail::Brief] {
                sockets.push(class.follow(&twin.node, viewer, detail).await);
            }
        }
        let pick = |cell: &str| Pick { round: 1, cell: cell.parse().unwrap() };
        rooms.pick(&class.players[1], class.id, pick(secret)).await.unwrap();
        all.push(format!("{:?}", rooms.pick(&class.players[0], class.id, pick("B2")).await));
        all.push(format!("{:?}", class.join(&twin.node, &class.players[0], None).await));
        all.push(format!("{:?}", rooms.start(&class.host, class.id).await));
        twin.wait(1000).await;
        for viewer in viewers {
            all.push(format!("{:?}", rooms.view(viewer, class.id).await));
        }
        all.extend(sockets.iter().flat_map(drain));
        assert!(all.iter().any(|text| text.contains(r#""picked":2"#)));
        assert_eq!(
            rooms.end(&class.host, class.id).await.unwrap().hunt.unwrap().fleet.unwrap(),
            fleet
        );
        overheard.push(all);
    }
    assert_eq!(overheard[0], overheard[1]);
}

/// An arena's or a knockout's view has nothing of a game but its id and its players.
#[tokio::test]
async fn no_channel_of_a_room_tells_what_happens_in_its_games() {
    let server = TestServer::new().await;
    let class = Class::begin(&server, json!({"format": "knockout"}), 2).await;
    let (game, projector) = (
        class.game(&server, 0).await,
        class.follow(&server.node, Some(&class.players[0]), Detail::Whole).await,
    );
    server.wait(0).await;
    let before = (heard(&projector).pop().unwrap(), class.view(&server, 2).await);
    server.play(&game, "place random; place random; A1; B2").await;
    server.wait(0).await;
    assert_eq!(
        (heard(&projector).pop().unwrap_or(before.0.clone()), class.view(&server, 2).await),
        before
    );
}
