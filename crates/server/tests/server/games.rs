use std::time::Duration;

use matches::{Reason, Seat, battleship::Battleship, chess::Chess, words::Words};
use protocol::{Act, GameView, Online, Status};
use serde_json::json;
use store::SavedMatch;

use crate::support::{Club, Game, ROWS, named, state, winner};

fn record<G: Online>(view: &GameView) -> matches::Record<G> {
    SavedMatch::<G>::read(view.record.as_ref().unwrap().get()).unwrap().record
}

#[tokio::test]
async fn fleets_are_laid_in_either_order_and_the_host_may_begin_alone() {
    let mut club = Club::new().await;
    let (mut game, code) = club.offer(json!({"game": "battleship", "seat": 1})).await;
    assert_eq!(club.act(&game, 0, "B7").await.err(), Some("illegal"));
    assert_eq!(club.act(&game, 0, ROWS).await.unwrap().status, Status::Waiting);
    club.restart_after(0).await;
    game.players.insert(0, club.guest("Bo").await);
    let typed = format!("{}-{}", &code[..4], &code[4..]).to_lowercase();
    assert_eq!(club.hall.find_invitation(&typed).await.unwrap().id, game.id);
    assert_eq!(club.join(&game.players[0], game.id, &typed).await.unwrap().to_act, [Seat(0)]);
    let view = club.play(&game, "place random; a1").await;
    assert_eq!(state(&view)["battle"]["turns"][0]["reports"], json!([["A1", {"hit": null}]]));
    assert_eq!(club.act(&game, 0, "B2").await.err(), Some("not_your_turn"));
}

#[tokio::test]
async fn a_seat_takes_the_code_and_looking_uses_nothing_up() {
    let club = Club::new().await;
    let ((game, code), bo, cy) = (
        club.offer(json!({"game": "chess"})).await,
        club.guest("Bo").await,
        club.guest("Cy").await,
    );
    assert_eq!(club.hall.view(Some(&bo), game.id).await.unwrap().invite, None);
    club.hall.find_invitation(&code).await.unwrap();
    assert_eq!(club.join(&bo, game.id, "WRONG").await.err(), Some("bad_invite"));
    for (player, seat) in [(&game.players[0], 0), (&bo, 1), (&bo, 1)] {
        assert_eq!(club.join(player, game.id, &code).await.unwrap().seat, Some(Seat(seat)));
    }
    assert_eq!(club.join(&cy, game.id, &code).await.err(), Some("game_full"));
    assert_eq!(named(club.hall.find_invitation(&code).await).err(), Some("bad_invite"));
    assert_eq!(
        club.act(&Game { id: game.id, players: vec![cy] }, 0, "e4").await.err(),
        Some("no_seat")
    );
}

#[tokio::test]
async fn a_repeat_changes_nothing_and_another_action_with_its_number_is_refused() {
    let mut club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    let version = club.play(&game, "e4; e5").await.version;
    club.restart_after(0).await;
    for (nth, action, answer) in
        [(0, "e4", Ok(version)), (0, "d4", Err("wrong_nth")), (2, "d4", Err("wrong_nth"))]
    {
        let act = Act { nth, action: action.into() };
        let view = club.hall.act(&game.players[0], game.id, act, Duration::ZERO).await;
        assert_eq!(named(view).map(|view| view.version), answer);
    }
}

#[tokio::test]
async fn of_two_servers_with_one_move_each_only_one_is_heard() {
    let club = Club::new().await;
    let (game, other) = (club.game(json!({"game": "chess"})).await, club.other_hall().await);
    other.view(None, game.id).await.unwrap();
    club.play(&game, "e4").await;
    let late = other
        .act(&game.players[0], game.id, Act { nth: 0, action: "d4".into() }, Duration::ZERO)
        .await;
    assert_eq!(named(late).err(), Some("wrong_nth"));
    assert_eq!(state(&other.view(None, game.id).await.unwrap())["moves"], "e2e4");
}

#[tokio::test]
async fn weapons_and_salvos_work_and_the_server_draws_a_blitz() {
    let club = Club::new().await;
    let rules = json!({"rows": 10, "columns": 10, "fleet": [2, 2], "firing": "salvo", "weapons": {"misses": 1, "behind": 99}});
    let game = club.game(json!({"game": "battleship", "rules": rules})).await;
    club.play(
        &game,
        "place A1-A2 C1-C2; place A1-A2 C1-C2; Ｊ１，Ｊ２; J1 J2; missile Н8 J3; J3 J4",
    )
    .await;
    assert_eq!(club.act(&game, 0, "blitz A1 A2 C1 C2 E5").await.err(), Some("illegal"));
    let view = club.act(&game, 0, "Blitz J9").await.unwrap();
    let Some(matches::battleship::View::Battle(battle)) =
        Battleship::read_state(serde_json::from_str(view.state.get()).unwrap())
    else {
        panic!()
    };
    assert_eq!(battle.turns[4].shots[0].weapon(), battleship::Weapon::Blitz);
    assert_eq!(battle.fleets.map(|fleet| fleet.is_some()), [true, false]);
}

#[tokio::test]
async fn terms_that_make_no_game_are_refused() {
    let club = Club::new().await;
    let host = club.guest("").await;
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
        json!({"game": "battleship", "mode": "race"}),
        json!({"game": "chess", "rules": {}}),
    ] {
        let made = club.hall.create(&host, serde_json::from_value(terms.clone()).unwrap()).await;
        assert_eq!(named(made).err(), Some("illegal"), "{terms}");
    }
}

#[tokio::test]
async fn a_player_has_at_most_a_hundred_open_games_and_those_that_await_them_come_first() {
    let club = Club::new().await;
    let host = club.guest("").await;
    for made in 0..=100 {
        let terms =
            serde_json::from_value(json!({"game": "chess", "seat": u8::from(made != 50)})).unwrap();
        assert_eq!(
            named(club.hall.create(&host, terms).await).err(),
            (made == 100).then_some("too_many_games")
        );
    }
    assert!(club.hall.games(&host).await.unwrap()[0].awaits_caller());
}

#[tokio::test]
async fn a_draw_is_offered_declined_rationed_and_agreed() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    assert_eq!(club.act(&game, 0, "draw").await.unwrap().draw_offer, Some(Seat(0)));
    assert_eq!(club.act(&game, 0, "decline").await.err(), Some("unavailable"));
    assert_eq!(club.act(&game, 1, "decline").await.unwrap().draw_offer, None);
    assert_eq!(club.act(&game, 0, "draw").await.err(), Some("too_soon"));
    assert_eq!(club.play(&game, "e4; e5; draw; d4").await.draw_offer, Some(Seat(0)));
    let result = club.act(&game, 1, "draw").await.unwrap().result.unwrap();
    assert_eq!((result.winner, result.reason), (None, Reason::Agreement));
}

#[tokio::test]
async fn a_rematch_needs_everyone_and_carries_the_series_round_the_table() {
    let club = Club::new().await;
    let first = club.game(json!({"game": "chess", "clock": {"minutes": 3}})).await;
    assert_eq!(club.act(&first, 0, "rematch").await.err(), Some("unavailable"));
    let over = club.play(&first, "f3; e5; g4; Qh4").await;
    assert_eq!((winner(&over), record::<Chess>(&over).players.you()), (Some(1), Some(Seat(0))));
    assert_eq!(club.act(&first, 0, "rematch").await.unwrap().rematch, None);
    let id = club.act(&first, 1, "rematch").await.unwrap().rematch.unwrap();
    assert_eq!(club.act(&first, 1, "rematch").await.unwrap().rematch, Some(id));
    let next = club.view(&Game { id, ..first }, 1).await;
    assert_eq!(
        (next.seat, next.players[0].name.as_deref(), next.players[0].wins),
        (Some(Seat(0)), Some("Bo"), 1)
    );
    assert_eq!(next.clock.left, Some(vec![180_000; 2]));
}

#[tokio::test]
async fn words_for_three_checks_the_dictionary_and_keeps_each_name() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "words", "mode": "race", "seats": 3})).await;
    let rack = state(&club.view(&game, 0).await)["table"]["rack"].as_str().unwrap().to_owned();
    let mut nonsense = [rack.clone(), rack.chars().rev().collect()].into_iter();
    let nonsense = nonsense.find(|it| !words::Dictionary::family().contains(it)).unwrap();
    assert_eq!(club.act(&game, 0, &nonsense).await.err(), Some("illegal"));
    club.play(&game, &format!("swap {}; pass; play pass", &rack[..2])).await;
    let players = record::<Words>(&club.act(&game, 2, "resign").await.unwrap()).players;
    assert_eq!((players.bare_name(Seat(1)), players.you()), ("Bo", Some(Seat(2))));
}

#[tokio::test]
async fn phrases_are_canned_and_rationed() {
    let club = Club::new().await;
    let game = club.game(json!({"game": "chess"})).await;
    assert_eq!(
        club.act(&game, 1, "say luck").await.unwrap().said.unwrap().phrase.text(),
        "Good luck!"
    );
    assert_eq!(club.act(&game, 1, "say ouch").await.err(), Some("too_soon"));
    assert_eq!(club.act(&game, 0, "say anything at all").await.err(), Some("illegal"));
}
