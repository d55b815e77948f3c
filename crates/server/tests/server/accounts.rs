use matches::Name;
use protocol::{ApiError, GameKind, Login, PasswordChange, PasswordError, Recovery, Status};
use serde_json::json;
use server::{Caller, Scope};

use crate::support::{DAY, Game, PASSWORD, TestServer, login, named, winner};

/// A guest, and their token.
async fn visitor(server: &TestServer) -> (Caller, String) {
    let token = server.node.accounts.register(Name::clipped("Visitor")).await.unwrap().token;
    (server.caller(&token).await, token)
}

async fn holder(server: &TestServer, token: &str) -> Result<(), &'static str> {
    named(server.node.accounts.identify(token).await).map(drop)
}

/// A game of chess with two moves made, in which this caller has White.
async fn chess(server: &TestServer, caller: &Caller) -> Game {
    let terms = serde_json::from_value(json!({"game": "chess"})).unwrap();
    let (offer, rival) =
        (server.node.games.create(&caller.player, terms).await.unwrap(), server.guest("Bo").await);
    server.join(&rival, offer.id, &offer.invite).await.unwrap();
    let game = Game { id: offer.id, players: vec![caller.player.clone(), rival] };
    server.play(&game, "e4; e5").await;
    game
}

#[tokio::test]
async fn a_guest_keeps_their_games_and_so_does_the_guest_on_another_device() {
    let server = TestServer::new().await;
    let [(laptop, laptop_token), (phone, phone_token)] =
        [visitor(&server).await, visitor(&server).await];
    let games = [&laptop, &laptop, &phone, &phone].map(|caller| chess(&server, caller));
    let games = futures_util::future::join_all(games).await;
    for game in [&games[1], &games[3]] {
        server.play(game, "resign").await;
    }
    let first = server.node.accounts.sign_up(Some(laptop), login("Ada")).await.unwrap();
    let second = server.node.accounts.sign_in(Some(phone), login(" ADA ")).await.unwrap();
    for (signed_in, copied) in [(first, laptop_token), (second, phone_token)] {
        assert_eq!(holder(&server, &copied).await, Err("unknown_token"));
        let player = server.caller(&signed_in.token).await.player;
        let open = server.node.games.open_games(&player).await.unwrap();
        assert!(open.len() == 2 && open.iter().all(|view| view.awaits_caller() && view.nth == 1));
        let identity = server.node.accounts.identity(&player, 0).await.unwrap();
        assert_eq!((identity.account.as_deref(), identity.ended.len()), (Some("Ada"), 2));
        assert_eq!(
            server.node.accounts.identity(&player, 1).await.unwrap().ended[0].id,
            identity.ended[1].id
        );
    }
}

#[tokio::test]
async fn signing_in_beside_ones_own_seat_takes_no_second_seat() {
    let server = TestServer::new().await;
    let (ada, phone) = (server.account("Ada").await, visitor(&server).await.0);
    let game = server.pair(GameKind::Battleship, [&ada, &phone.player]).await;
    let seat = server.node.games.view(Some(&ada), game.id).await.unwrap().seat;
    let token = server.node.accounts.sign_in(Some(phone), login("Ada")).await.unwrap().token;
    assert_eq!(
        server
            .node
            .games
            .view(Some(&server.caller(&token).await.player), game.id)
            .await
            .unwrap()
            .seat,
        seat
    );
}

#[tokio::test]
async fn a_new_password_ends_the_other_sign_ins_and_a_recovery_code_works_once() {
    let server = TestServer::new().await;
    let (node, other) = (&server.node, server.other_node().await);
    let first = node.accounts.sign_up(None, login("Ada")).await.unwrap();
    let second = node.accounts.sign_in(None, login("Ada")).await.unwrap();
    let socket = other
        .games
        .subscribe(Some(&server.caller(&second.token).await.player), Scope::Own)
        .await
        .unwrap();
    let change = |password: &str| PasswordChange {
        password: password.into(),
        new_password: "caf\u{e9} au lait".into(),
    };
    let caller = server.caller(&first.token).await;
    assert_eq!(
        named(node.accounts.change_password(caller.clone(), change("a guess")).await).err(),
        Some("wrong_password")
    );
    let changed = node.accounts.change_password(caller, change(PASSWORD)).await.unwrap();
    server.wait(0).await;
    assert_eq!(socket.next().await, None);
    assert_eq!(holder(&server, &changed.token).await, Ok(()));
    for ended in [&first, &second] {
        assert_eq!(holder(&server, &ended.token).await, Err("unknown_token"));
    }
    assert_eq!(
        named(node.accounts.sign_in(None, login("Ada")).await).err(),
        Some("wrong_password")
    );
    node.accounts
        .sign_in(
            None,
            Login {
                name: "Ada".into(),
                password: "cafe\u{301} au lait".into(),
                ..Login::default()
            },
        )
        .await
        .unwrap();

    let recover = async |code: &Option<String>| {
        let recovery_code = code.as_ref().unwrap().to_lowercase().replace('-', " ");
        named(
            node.accounts
                .recover(
                    None,
                    Recovery { name: "ada".into(), recovery_code, new_password: PASSWORD.into() },
                )
                .await,
        )
    };
    assert_eq!(recover(&first.recovery_code).await.err(), Some("wrong_code"));
    let recovered = recover(&changed.recovery_code).await.unwrap();
    assert_eq!(holder(&server, &recovered.token).await, Ok(()));
    assert_eq!(recover(&changed.recovery_code).await.err(), Some("wrong_code"));
    assert_eq!(holder(&server, &changed.token).await, Err("unknown_token"));

    let kept = node.accounts.sign_in(None, login("Ada")).await.unwrap();
    node.accounts.sign_out(&recovered.token).await.unwrap();
    assert_eq!(holder(&server, &recovered.token).await, Err("unknown_token"));
    assert_eq!(holder(&server, &kept.token).await, Ok(()));
}

#[tokio::test]
async fn a_token_expires_only_if_it_is_left_idle() {
    let server = TestServer::new().await;
    let used = server.node.accounts.sign_up(None, login("Ada")).await.unwrap().token;
    let idle = server.node.accounts.sign_in(None, login("Ada")).await.unwrap().token;
    for _ in 0..2 {
        server.wait(89 * DAY).await;
        assert_eq!(holder(&server, &used).await, Ok(()));
    }
    assert_eq!(holder(&server, &idle).await, Err("unknown_token"));
    server.node.delete_expired().await.unwrap();
    assert_eq!(holder(&server, &used).await, Ok(()));
}

#[tokio::test]
async fn a_ban_that_comes_while_a_password_is_checked_leaves_no_token() {
    let server = TestServer::new().await;
    server.account("Ada").await;
    let accounts = &server.node.accounts;
    let (signed_in, banned) =
        tokio::join!(accounts.sign_in(None, login("Ada")), server.node.moderation.ban("Ada"));
    banned.unwrap();
    if let Ok(signed_in) = signed_in {
        assert_eq!(holder(&server, &signed_in.token).await, Err("unknown_token"));
    }
    assert_eq!(named(accounts.sign_in(None, login("Ada")).await).err(), Some("banned"));
}

#[tokio::test]
async fn a_guest_with_no_game_is_kept_for_thirty_days() {
    let server = TestServer::new().await;
    let (_, token) = visitor(&server).await;
    for (days, expected) in [(29, Ok(())), (2, Err("unknown_token"))] {
        server.wait(days * DAY).await;
        server.node.delete_expired().await.unwrap();
        assert_eq!(holder(&server, &token).await, expected);
    }
}

#[tokio::test]
async fn a_guest_keeps_their_way_into_a_game_through_any_outage() {
    let mut server = TestServer::new().await;
    let [(player, playing), (_, idle)] = [visitor(&server).await, visitor(&server).await];
    chess(&server, &player).await;
    server.restart_after(95 * DAY).await;
    server.node.delete_expired().await.unwrap();
    assert_eq!(
        [holder(&server, &playing).await, holder(&server, &idle).await],
        [Ok(()), Err("unknown_token")]
    );
}

#[tokio::test]
async fn a_retry_that_overlaps_its_first_request_succeeds_and_keeps_the_guests_games() {
    let server = TestServer::new().await;
    let (guest, _) = visitor(&server).await;
    chess(&server, &guest).await;
    let sign_up = || server.node.accounts.sign_up(Some(guest.clone()), login("Ada"));
    let (first, second) = tokio::join!(sign_up(), sign_up());
    let mut games = Vec::new();
    for signed_in in [first.unwrap(), second.unwrap()] {
        if let Ok(ada) = server.node.accounts.identify(&signed_in.token).await {
            games.push(server.node.games.open_games(&ada).await.unwrap().len());
        }
    }
    assert_eq!(games, [1]);
}

#[tokio::test]
async fn a_request_whose_answer_is_lost_can_be_repeated_and_ends_with_a_code_that_works() {
    const SECOND: &str = "two lanterns aloft";
    let server = TestServer::new().await;
    let (node, (guest, guest_token)) = (&server.node, visitor(&server).await);
    chess(&server, &guest).await;
    let sign_up =
        async || node.accounts.sign_up(Some(server.caller(&guest_token).await), login("Ada")).await;
    let (lost, made) = (sign_up().await.unwrap(), sign_up().await.unwrap());
    assert_eq!(holder(&server, &lost.token).await, Err("unknown_token"));
    let ada = server.caller(&made.token).await.player;
    assert_eq!(node.games.open_games(&ada).await.unwrap().len(), 1);
    assert_eq!(named(node.accounts.sign_up(None, login("Ada")).await).err(), Some("name_taken"));

    let change = async |new_password: &str| {
        let change =
            PasswordChange { password: PASSWORD.into(), new_password: new_password.into() };
        named(
            node.accounts
                .change_password(node.accounts.caller(&made.token).await.unwrap(), change)
                .await,
        )
    };
    change(SECOND).await.unwrap();
    assert_eq!(change("a thief’s own choice").await.err(), Some("unknown_token"));
    let changed = change(SECOND).await.unwrap();

    let recover = async |new_password: &str| {
        let (name, recovery_code) = ("Ada".into(), changed.recovery_code.clone().unwrap());
        named(
            node.accounts
                .recover(None, Recovery { name, recovery_code, new_password: new_password.into() })
                .await,
        )
    };
    recover(PASSWORD).await.unwrap();
    assert_eq!(recover("a thief’s own choice").await.err(), Some("wrong_code"));
    assert!(recover(PASSWORD).await.unwrap().recovery_code.is_some());
}

#[tokio::test]
async fn a_password_that_is_common_or_ones_own_name_is_refused_with_the_reason() {
    let server = TestServer::new().await;
    for (password, reason) in [
        ("password", PasswordError::Common),
        ("Password123", PasswordError::Common),
        ("12345678", PasswordError::Common),
        ("qwertyuiop", PasswordError::Common),
        ("aaaaaaaaaa", PasswordError::Common),
        ("battleship1", PasswordError::Common),
        ("Zsigmond Vrba", PasswordError::LikeName),
        ("zsigmondvrba", PasswordError::LikeName),
        ("zsigmond1", PasswordError::LikeName),
    ] {
        let login =
            Login { name: "Zsigmond Vrba".into(), password: password.into(), ..Login::default() };
        let refusal = server.node.accounts.sign_up(None, login).await.err().expect(password);
        assert_eq!(refusal.report(), ApiError::BadPassword(reason), "{password}");
    }
}

#[tokio::test]
async fn a_deleted_account_resigns_and_leaves_no_name_and_its_rivals_keep_their_games() {
    let server = TestServer::new().await;
    let (ada, bo) = (server.account("Adelaide").await, server.account("Bo").await);
    let won = server.beat_at_chess([&ada, &bo]).await;
    let open = server.pair(GameKind::Chess, [&ada, &bo]).await;
    server.play(&open, "e4; e5").await;
    assert_eq!(
        named(server.node.accounts.delete(&ada, "a guess").await).err(),
        Some("wrong_password")
    );
    let before = server.node.accounts.identity(&bo, 0).await.unwrap().ended[0];
    server.node.accounts.delete(&ada, PASSWORD).await.unwrap();
    let after = server.node.accounts.identity(&bo, 0).await.unwrap().ended;
    assert!(after.iter().any(|ended| ended.id == before.id && ended.version > before.version));
    for (game, has_won) in [(won, false), (open, true)] {
        let view = server.node.games.view(Some(&bo), game.id).await.unwrap();
        assert_eq!(
            (view.status, winner(&view) == Some(view.seat.unwrap().0)),
            (Status::Over, has_won)
        );
        assert!(!format!("{view:?}").contains("Adelaide"));
    }
    assert_eq!(server.node.accounts.profile("Bo").await.unwrap().careers[0].rating.games, 2);
    assert_eq!(server.node.accounts.leaders(GameKind::Chess).await.unwrap().players.len(), 1);
    server.account("Adelaide").await;
    assert!(server.node.accounts.profile("Adelaide").await.unwrap().recent.is_empty());
}

#[tokio::test]
async fn of_two_who_take_one_name_at_two_nodes_one_has_it() {
    let server = TestServer::new().await;
    let other = server.other_node().await;
    let (first, second) = tokio::join!(
        server.node.accounts.sign_up(None, login("Ada")),
        other.accounts.sign_up(None, login("ADA"))
    );
    assert_eq!(named(first).err().xor(named(second).err()), Some("name_taken"));
}
