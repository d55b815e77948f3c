use matches::Name;
use protocol::{GameKind, Login, PasswordChange, Recovery, Status};
use serde_json::json;
use server::Caller;

use crate::support::{Club, DAY, Game, PASSWORD, login, named, winner};

/// A guest, and their token.
async fn visitor(club: &Club) -> (Caller, String) {
    let token = club.hall.register(Name::clipped("Visitor")).await.unwrap().token;
    (club.caller(&token).await, token)
}

async fn holder(club: &Club, token: &str) -> Result<(), &'static str> {
    named(club.hall.identify(token).await).map(drop)
}

/// A game of chess with two moves made, in which this caller has White.
async fn chess(club: &Club, caller: &Caller) -> Game {
    let terms = serde_json::from_value(json!({"game": "chess"})).unwrap();
    let (offer, rival) =
        (club.hall.create(&caller.player, terms).await.unwrap(), club.guest("Bo").await);
    club.join(&rival, offer.id, &offer.invite).await.unwrap();
    let game = Game { id: offer.id, players: vec![caller.player.clone(), rival] };
    club.play(&game, "e4; e5").await;
    game
}

#[tokio::test]
async fn a_guest_keeps_their_games_and_so_does_the_guest_on_another_device() {
    let club = Club::new().await;
    let [(laptop, laptop_token), (phone, phone_token)] =
        [visitor(&club).await, visitor(&club).await];
    let games = [&laptop, &laptop, &phone, &phone].map(|caller| chess(&club, caller));
    let games = futures_util::future::join_all(games).await;
    for game in [&games[1], &games[3]] {
        club.play(game, "resign").await;
    }
    let first = club.hall.sign_up(Some(laptop), login("Ada")).await.unwrap();
    let second = club.hall.sign_in(Some(phone), login(" ADA ")).await.unwrap();
    for (signed_in, copied) in [(first, laptop_token), (second, phone_token)] {
        assert_eq!(holder(&club, &copied).await, Err("unknown_token"));
        let player = club.caller(&signed_in.token).await.player;
        let open = club.hall.games(&player).await.unwrap();
        assert!(open.len() == 2 && open.iter().all(|view| view.awaits_caller() && view.nth == 1));
        let identity = club.hall.identity(&player, 0).await.unwrap();
        assert_eq!((identity.account.as_deref(), identity.ended.len()), (Some("Ada"), 2));
        assert_eq!(club.hall.identity(&player, 1).await.unwrap().ended[0].id, identity.ended[1].id);
    }
}

#[tokio::test]
async fn signing_in_beside_ones_own_seat_takes_no_second_seat() {
    let club = Club::new().await;
    let (ada, phone) = (club.account("Ada").await, visitor(&club).await.0);
    let game = club.pair(GameKind::Battleship, [&ada, &phone.player]).await;
    let seat = club.hall.view(Some(&ada), game.id).await.unwrap().seat;
    let token = club.hall.sign_in(Some(phone), login("Ada")).await.unwrap().token;
    assert_eq!(
        club.hall.view(Some(&club.caller(&token).await.player), game.id).await.unwrap().seat,
        seat
    );
}

#[tokio::test]
async fn a_new_password_ends_the_other_sign_ins_and_a_recovery_code_works_once() {
    let club = Club::new().await;
    let (hall, other) = (&club.hall, club.other_hall().await);
    let first = hall.sign_up(None, login("Ada")).await.unwrap();
    let second = hall.sign_in(None, login("Ada")).await.unwrap();
    let mut socket =
        other.connect(Some(&club.caller(&second.token).await.player), None).await.unwrap();
    let change = |password: &str| PasswordChange {
        password: password.into(),
        new_password: "caf\u{e9} au lait".into(),
    };
    let caller = club.caller(&first.token).await;
    assert_eq!(
        named(hall.change_password(caller.clone(), change("a guess")).await).err(),
        Some("wrong_password")
    );
    let changed = hall.change_password(caller, change(PASSWORD)).await.unwrap();
    club.wait(0).await;
    assert_eq!(socket.next().await, None);
    assert_eq!(holder(&club, &changed.token).await, Ok(()));
    for ended in [&first, &second] {
        assert_eq!(holder(&club, &ended.token).await, Err("unknown_token"));
    }
    assert_eq!(named(hall.sign_in(None, login("Ada")).await).err(), Some("wrong_password"));
    hall.sign_in(None, Login { name: "Ada".into(), password: "cafe\u{301} au lait".into() })
        .await
        .unwrap();

    let recover = async |code: &Option<String>| {
        let recovery_code = code.as_ref().unwrap().to_lowercase().replace('-', " ");
        named(
            hall.recover(
                None,
                Recovery { name: "ada".into(), recovery_code, new_password: PASSWORD.into() },
            )
            .await,
        )
    };
    assert_eq!(recover(&first.recovery_code).await.err(), Some("wrong_code"));
    let recovered = recover(&changed.recovery_code).await.unwrap();
    assert_eq!(holder(&club, &recovered.token).await, Ok(()));
    assert_eq!(recover(&changed.recovery_code).await.err(), Some("wrong_code"));
    assert_eq!(holder(&club, &changed.token).await, Err("unknown_token"));

    let kept = hall.sign_in(None, login("Ada")).await.unwrap();
    hall.sign_out(&recovered.token).await.unwrap();
    assert_eq!(holder(&club, &recovered.token).await, Err("unknown_token"));
    assert_eq!(holder(&club, &kept.token).await, Ok(()));
}

#[tokio::test]
async fn a_token_expires_only_if_it_is_left_idle() {
    let club = Club::new().await;
    let used = club.hall.sign_up(None, login("Ada")).await.unwrap().token;
    let idle = club.hall.sign_in(None, login("Ada")).await.unwrap().token;
    for _ in 0..2 {
        club.wait(89 * DAY).await;
        assert_eq!(holder(&club, &used).await, Ok(()));
    }
    assert_eq!(holder(&club, &idle).await, Err("unknown_token"));
    club.hall.sweep_guests().await.unwrap();
    assert_eq!(holder(&club, &used).await, Ok(()));
}

#[tokio::test]
async fn a_guest_keeps_their_way_into_a_game_through_any_outage() {
    let mut club = Club::new().await;
    let [(player, playing), (_, idle)] = [visitor(&club).await, visitor(&club).await];
    chess(&club, &player).await;
    club.restart_after(95 * DAY).await;
    club.hall.sweep_guests().await.unwrap();
    assert_eq!(
        [holder(&club, &playing).await, holder(&club, &idle).await],
        [Ok(()), Err("unknown_token")]
    );
}

#[tokio::test]
async fn a_retry_that_overlaps_its_first_request_succeeds_and_keeps_the_guests_games() {
    let club = Club::new().await;
    let (guest, _) = visitor(&club).await;
    chess(&club, &guest).await;
    let sign_up = || club.hall.sign_up(Some(guest.clone()), login("Ada"));
    let (first, second) = tokio::join!(sign_up(), sign_up());
    let mut games = Vec::new();
    for signed_in in [first.unwrap(), second.unwrap()] {
        if let Ok(ada) = club.hall.identify(&signed_in.token).await {
            games.push(club.hall.games(&ada).await.unwrap().len());
        }
    }
    assert_eq!(games, [1]);
}

#[tokio::test]
async fn a_request_whose_answer_is_lost_can_be_repeated_and_ends_with_a_code_that_works() {
    const SECOND: &str = "two lanterns aloft";
    let club = Club::new().await;
    let (hall, (guest, guest_token)) = (&club.hall, visitor(&club).await);
    chess(&club, &guest).await;
    let sign_up = async || hall.sign_up(Some(club.caller(&guest_token).await), login("Ada")).await;
    let (lost, made) = (sign_up().await.unwrap(), sign_up().await.unwrap());
    assert_eq!(holder(&club, &lost.token).await, Err("unknown_token"));
    let ada = club.caller(&made.token).await.player;
    assert_eq!(hall.games(&ada).await.unwrap().len(), 1);
    assert_eq!(named(hall.sign_up(None, login("Ada")).await).err(), Some("name_taken"));

    let change = async |new_password: &str| {
        let change =
            PasswordChange { password: PASSWORD.into(), new_password: new_password.into() };
        named(hall.change_password(hall.caller(&made.token).await.unwrap(), change).await)
    };
    change(SECOND).await.unwrap();
    assert_eq!(change("a thief’s own choice").await.err(), Some("unknown_token"));
    let changed = change(SECOND).await.unwrap();

    let recover = async |new_password: &str| {
        let (name, recovery_code) = ("Ada".into(), changed.recovery_code.clone().unwrap());
        named(
            hall.recover(None, Recovery { name, recovery_code, new_password: new_password.into() })
                .await,
        )
    };
    recover(PASSWORD).await.unwrap();
    assert_eq!(recover("a thief’s own choice").await.err(), Some("wrong_code"));
    assert!(recover(PASSWORD).await.unwrap().recovery_code.is_some());
}

#[tokio::test]
async fn a_password_that_is_common_or_ones_own_name_is_refused_with_the_reason() {
    let club = Club::new().await;
    for (password, reason) in [
        ("password", "common"),
        ("Password123", "common"),
        ("12345678", "common"),
        ("qwertyuiop", "common"),
        ("aaaaaaaaaa", "common"),
        ("battleship1", "common"),
        ("Zsigmond Vrba", "your name"),
        ("zsigmondvrba", "your name"),
        ("zsigmond1", "your name"),
    ] {
        let login = Login { name: "Zsigmond Vrba".into(), password: password.into() };
        let refusal = club.hall.sign_up(None, login).await.err().expect(password);
        assert!(
            refusal.name == "bad_password" && refusal.to_string().contains(reason),
            "{password}: {refusal}"
        );
    }
}

#[tokio::test]
async fn a_deleted_account_resigns_and_leaves_no_name_and_its_rivals_keep_their_games() {
    let club = Club::new().await;
    let (ada, bo) = (club.account("Adelaide").await, club.account("Bo").await);
    let won = club.beat_at_chess([&ada, &bo]).await;
    let open = club.pair(GameKind::Chess, [&ada, &bo]).await;
    club.play(&open, "e4; e5").await;
    assert_eq!(named(club.hall.delete_player(&ada, "a guess").await).err(), Some("wrong_password"));
    let before = club.hall.identity(&bo, 0).await.unwrap().ended[0];
    club.hall.delete_player(&ada, PASSWORD).await.unwrap();
    let after = club.hall.identity(&bo, 0).await.unwrap().ended;
    assert!(after.iter().any(|ended| ended.id == before.id && ended.version > before.version));
    for (game, has_won) in [(won, false), (open, true)] {
        let view = club.hall.view(Some(&bo), game.id).await.unwrap();
        assert_eq!(
            (view.status, winner(&view) == Some(view.seat.unwrap().0)),
            (Status::Over, has_won)
        );
        assert!(!format!("{view:?}").contains("Adelaide"));
    }
    assert_eq!(club.hall.profile("Bo").await.unwrap().careers[0].rating.games, 2);
    assert_eq!(club.hall.leaders(GameKind::Chess).await.unwrap().players.len(), 1);
    club.account("Adelaide").await;
    assert!(club.hall.profile("Adelaide").await.unwrap().recent.is_empty());
}

#[tokio::test]
async fn of_two_who_take_one_name_at_two_nodes_one_has_it() {
    let club = Club::new().await;
    let other = club.other_hall().await;
    let (first, second) =
        tokio::join!(club.hall.sign_up(None, login("Ada")), other.sign_up(None, login("ADA")));
    assert_eq!(named(first).err().xor(named(second).err()), Some("name_taken"));
}
