use std::time::Duration;

use matches::{Reason, Seat, battleship::Battleship, chess::Chess, words::Words};
use protocol::{Act, GameView, Online, Phrase, Status};
use records::SavedMatch;
use serde_json::json;

use crate::support::{DAY, Game, ROWS, TestServer, named, state, winner};

fn record<G: Online>(view: &GameView) -> matches::Record<G> {
    SavedMatch::<G>::read(view.record.as_ref().unwrap().get()).unwrap().record
}

#[tokio::test]
async fn fleets_are_laid_in_either_order_and_the_host_may_begin_alone() {
    let mut server = TestServer::new().await;
    let (mut game, code) = server.offer(json!({"game": "battleship", "seat": 1})).await;
    assert_eq!(server.act(&game, 0, "B7").await.err(), Some("illegal"));
    assert_eq!(server.act(&game, 0, ROWS).await.unwrap().status, Status::Waiting);
    server.restart_after(0).await;
    game.players.insert(0, server.guest("Bo").await);
    let typed = format!("{}-{}", &code[..4], &code[4..]).to_lowercase();
    assert_eq!(server.node.games.find_invitation(&typed).await.unwrap().id, game.id);
    assert_eq!(server.join(&game.players[0], game.id, &typed).await.unwrap().to_act, [Seat(0)]);
    let view = server.play(&game, "place random; a1").await;
    assert_eq!(state(&view)["battle"]["seats"][0]["target"][0], "x.........");
    assert_eq!(server.act(&game, 0, "B2").await.err(), Some("not_your_turn"));
}

#[tokio::test]
async fn a_seat_takes_the_code_and_looking_uses_nothing_up() {
    let server = TestServer::new().await;
    let ((game, code), bo, cy) = (
        server.offer(json!({"game": "chess"})).await,
        server.guest("Bo").await,
        server.guest("Cy").await,
    );
    assert_eq!(server.node.games.view(Some(&bo), game.id).await.unwrap().invite, None);
    server.node.games.find_invitation(&code).await.unwrap();
    assert_eq!(server.join(&bo, game.id, "WRONG").await.err(), Some("bad_invite"));
    for (player, seat) in [(&game.players[0], 0), (&bo, 1), (&bo, 1)] {
        assert_eq!(server.join(player, game.id, &code).await.unwrap().seat, Some(Seat(seat)));
    }
    assert_eq!(server.join(&cy, game.id, &code).await.err(), Some("game_full"));
    assert_eq!(named(server.node.games.find_invitation(&code).await).err(), Some("bad_invite"));
    assert_eq!(
        server.act(&Game { id: game.id, players: vec![cy] }, 0, "e4").await.err(),
        Some("no_seat")
    );
}

#[tokio::test]
async fn a_repeat_changes_nothing_and_another_action_with_its_number_is_refused() {
    let mut server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    let version = server.play(&game, "e4; e5").await.version;
    server.restart_after(0).await;
    for (nth, action, answer) in
        [(0, "e4", Ok(version)), (0, "d4", Err("wrong_nth")), (2, "d4", Err("wrong_nth"))]
    {
        let act = Act { nth, action: action.into() };
        let view = server.node.games.act(&game.players[0], game.id, act, Duration::ZERO).await;
        assert_eq!(named(view).map(|view| view.version), answer);
    }
}

#[tokio::test]
async fn of_two_servers_with_one_move_each_only_one_is_heard() {
    let server = TestServer::new().await;
    let (game, other) = (server.game(json!({"game": "chess"})).await, server.other_node().await);
    other.games.view(None, game.id).await.unwrap();
    server.play(&game, "e4").await;
    let late = other
        .games
        .act(&game.players[0], game.id, Act { nth: 0, action: "d4".into() }, Duration::ZERO)
        .await;
    assert_eq!(named(late).err(), Some("wrong_nth"));
    assert_eq!(state(&other.games.view(None, game.id).await.unwrap())["moves"], "e2e4");
}

#[tokio::test]
async fn weapons_and_salvos_work_and_the_server_draws_a_blitz() {
    let server = TestServer::new().await;
    let rules = json!({"rows": 10, "columns": 10, "fleet": [2, 2], "firing": "salvo", "weapons": {"misses": 1, "behind": 99}});
    let game = server.game(json!({"game": "battleship", "rules": rules})).await;
    server
        .play(
            &game,
            "place A1-A2 C1-C2; place A1-A2 C1-C2; Ｊ１，Ｊ２; J1 J2; missile Н8 J3; J3 J4",
        )
        .await;
    assert_eq!(server.act(&game, 0, "blitz A1 A2 C1 C2 E5").await.err(), Some("illegal"));
    let view = server.act(&game, 0, "Blitz J9").await.unwrap();
    let Some(matches::battleship::View::Battle(battle)) =
        Battleship::read_state(serde_json::from_str(view.state.get()).unwrap())
    else {
        panic!()
    };
    assert_eq!(battle.turns[4].shots[0].weapon(), battleship::Weapon::Blitz);
    assert_eq!(battle.fleets.map(|fleet| fleet.is_some()), [true, false]);
}

#[tokio::test]
async fn the_german_fleet_is_shuffled_and_takes_three_shots_a_turn() {
    let server = TestServer::new().await;
    let rules = json!({"fleet": [5, 4, 4, 3, 3, 3, 2, 2, 2, 2], "apart": true, "firing": "three"});
    let game = server.game(json!({"game": "battleship", "rules": rules})).await;
    server.play(&game, "place random; place random; A1 E5 J10; A1 E5 J10").await;
    assert_eq!(server.act(&game, 0, "C8").await.err(), Some("illegal"));
}

#[tokio::test]
async fn terms_that_make_no_game_are_refused() {
    let server = TestServer::new().await;
    let host = server.guest("").await;
    for terms in [
        json!({"game": "chess", "seats": 3}),
        json!({"game": "words", "seats": 5}),
        json!({"game": "words", "seat": 2}),
        json!({"game": "chess", "fen": "8/8/8/8/8/8/8/K6k w"}),
        json!({"game": "chess", "clock": {"minutes": 0}}),
        json!({"game": "chess", "clock": {"days": 15}}),
        json!({"game": "battleship", "clock": {"minutes": 3, "increment": 2}}),
        json!({"game": "battleship", "rules": {"rows": 4, "columns": 4, "fleet": [4, 4, 4], "apart": true}}),
        json!({"game": "battleship", "rules": {"handicap": true}}),
        json!({"game": "battleship", "rules": {"clock": {"shared": 5}}}),
    ] {
        let made =
            server.node.games.create(&host, serde_json::from_value(terms.clone()).unwrap()).await;
        assert_eq!(named(made).err(), Some("illegal"), "{terms}");
    }
}

#[tokio::test]
async fn a_player_has_at_most_a_hundred_open_games_and_those_that_await_them_come_first() {
    let server = TestServer::new().await;
    let host = server.guest("").await;
    for made in 0..=100 {
        let terms =
            serde_json::from_value(json!({"game": "chess", "seat": u8::from(made != 50)})).unwrap();
        assert_eq!(
            named(server.node.games.create(&host, terms).await).err(),
            (made == 100).then_some("too_many_games")
        );
    }
    assert!(server.node.games.open_games(&host).await.unwrap()[0].awaits_caller());
}

#[tokio::test]
async fn a_draw_is_offered_declined_rationed_and_agreed() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    assert_eq!(server.act(&game, 0, "draw").await.unwrap().draw_offer, Some(Seat(0)));
    assert_eq!(server.act(&game, 0, "decline").await.err(), Some("unavailable"));
    assert_eq!(server.act(&game, 1, "decline").await.unwrap().draw_offer, None);
    assert_eq!(server.act(&game, 0, "draw").await.err(), Some("too_soon"));
    assert_eq!(server.play(&game, "e4; e5; draw; d4").await.draw_offer, Some(Seat(0)));
    let result = server.act(&game, 1, "draw").await.unwrap().result.unwrap();
    assert_eq!((result.winner, result.reason), (None, Reason::Agreement));
}

#[tokio::test]
async fn a_rematch_needs_everyone_and_carries_the_series_round_the_table() {
    let server = TestServer::new().await;
    let first = server.game(json!({"game": "chess", "clock": {"minutes": 3}})).await;
    assert_eq!(server.act(&first, 0, "rematch").await.err(), Some("unavailable"));
    let over = server.play(&first, "f3; e5; g4; Qh4").await;
    assert_eq!((winner(&over), record::<Chess>(&over).players.you()), (Some(1), Some(Seat(0))));
    assert_eq!(server.act(&first, 0, "rematch").await.unwrap().rematch, None);
    let id = server.act(&first, 1, "rematch").await.unwrap().rematch.unwrap();
    assert_eq!(server.act(&first, 1, "rematch").await.unwrap().rematch, Some(id));
    let next = server.view(&Game { id, ..first }, 1).await;
    assert_eq!(
        (next.seat, next.players[0].name.as_deref(), next.players[0].wins),
        (Some(Seat(0)), Some("Bo"), 1)
    );
    assert_eq!(next.clock.left, Some(vec![180_000; 2]));
}

#[tokio::test]
async fn words_for_three_checks_the_dictionary_and_keeps_each_name() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "words", "mode": "race", "seats": 3})).await;
    let rack = state(&server.view(&game, 0).await)["rack"].as_str().unwrap().to_owned();
    let mut nonsense = [rack.clone(), rack.chars().rev().collect()].into_iter();
    let nonsense = nonsense.find(|word| !words::Dictionary::family().contains(word)).unwrap();
    assert_eq!(server.act(&game, 0, &nonsense).await.err(), Some("illegal"));
    server.play(&game, &format!("swap {}; pass; play pass", &rack[..2])).await;
    let players = record::<Words>(&server.act(&game, 2, "resign").await.unwrap()).players;
    assert_eq!((players.bare_name(Seat(1)), players.you()), ("Bo", Some(Seat(2))));
}

#[tokio::test]
async fn phrases_are_canned_and_rationed() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    assert_eq!(server.act(&game, 1, "say luck").await.unwrap().said.unwrap().phrase, Phrase::Luck);
    assert_eq!(server.act(&game, 1, "say ouch").await.err(), Some("too_soon"));
    assert_eq!(server.act(&game, 0, "say anything at all").await.err(), Some("illegal"));
}

#[tokio::test]
async fn the_view_of_the_longest_battle_stays_under_6_kb() {
    let server = TestServer::new().await;
    let rules = json!({"rows": 12, "columns": 12, "fleet": [6, 5, 4, 4, 3, 3, 2, 2]});
    let game =
        server.game(json!({"game": "battleship", "rules": rules, "clock": {"days": 14}})).await;
    let fleet = "place A1-A6 B1-B5 C1-C4 D1-D4 E1-E3 F1-F3 G1-G2 L11-L12";
    let mut view = server.play(&game, &format!("{fleet}; {fleet}")).await;
    let cells = ('A'..='L').flat_map(|row| (1..=12).map(move |column| format!("{row}{column}")));
    for cell in cells.flat_map(|cell| [cell.clone(), cell]).take(287) {
        server.pass(DAY / 4);
        view = server.play(&game, &cell).await;
        assert!(serde_json::to_string(&view).unwrap().len() < 6000, "after {} moves", view.moves);
    }
    assert_eq!(view.status, Status::Over);
}
