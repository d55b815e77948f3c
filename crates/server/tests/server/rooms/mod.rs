//! Rooms on the real database. The `rooms` crate's own tests have the formats' rules.

pub mod class;
mod secrets;
mod simulation;

use std::time::Duration;

use futures_util::future::join_all;
use matches::Name;
use protocol::{
    Act, CallOffReason, Origin, Status,
    rooms::{Pick, RoomSettings, RoomStatus},
};
use rooms::Detail;
use serde_json::json;

use self::class::{Class, heard, tiny};
use crate::support::{DAY, MINUTE, TestServer, login, named};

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
    assert!(server.node.matchmaking.lobby(None).await.unwrap().live.is_empty());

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
