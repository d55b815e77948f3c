use matches::Name;
use protocol::{GameKind, Login, PasswordChange, Recovery, Status};
use serde_json::json;
use server::Caller;

use crate::support::{Club, DAY, Game, PASSWORD, login, named, winner};

async fn visitor(club: &Club) -> Caller {
    club.caller(club.hall.register(Name::clipped("Visitor")).await.unwrap().token).await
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
    let (laptop, phone) = (visitor(&club).await, visitor(&club).await);
    let games = [&laptop, &laptop, &phone, &phone].map(|caller| chess(&club, caller));
    let games = futures_util::future::join_all(games).await;
    for game in [&games[1], &games[3]] {
        club.play(game, "resign").await;
    }
    club.hall.sign_up(Some(laptop.clone()), login("Ada")).await.unwrap();
    assert_eq!(club.hall.sign_in(Some(phone.clone()), login(" ADA ")).await.unwrap().name, "Ada");
    for device in [laptop, phone] {
        let player = club.caller(device.token).await.player;
        let open = club.hall.games(&player).await.unwrap();
        assert!(open.len() == 2 && open.iter().all(|view| view.awaits_caller() && view.nth == 1));
        let identity = club.hall.identity(&player).await.unwrap();
        assert_eq!((identity.account.as_deref(), identity.ended.len()), (Some("Ada"), 2));
    }
}

#[tokio::test]
async fn signing_in_beside_ones_own_seat_takes_no_second_seat() {
    let club = Club::new().await;
    let (ada, phone) = (club.account("Ada").await, visitor(&club).await);
    let game = club.pair(GameKind::Battleship, [&ada, &phone.player]).await;
    let seat = club.hall.view(Some(&ada), game.id).await.unwrap().seat;
    let token = club.hall.sign_in(Some(phone), login("Ada")).await.unwrap().token;
    assert_eq!(
        club.hall.view(Some(&club.caller(token).await.player), game.id).await.unwrap().seat,
        seat
    );
}

#[tokio::test]
async fn a_new_password_ends_the_other_sign_ins_and_a_recovery_code_works_once() {
    let club = Club::new().await;
    let (hall, other) = (&club.hall, club.other_hall().await);
    let first = hall.sign_up(None, login("Ada")).await.unwrap();
    let second = club.caller(hall.sign_in(None, login("Ada")).await.unwrap().token).await;
    let mut socket = other.connect(Some(&second.player), None).await.unwrap();
    let change = |password: &str| PasswordChange {
        password: password.into(),
        new_password: "caf\u{e9} au lait".into(),
    };
    let caller = club.caller(first.token.clone()).await;
    assert_eq!(
        named(hall.change_password(caller.clone(), change("a guess")).await).err(),
        Some("wrong_password")
    );
    let changed = hall.change_password(caller, change(PASSWORD)).await.unwrap();
    club.wait(0).await;
    assert_eq!(socket.next().await, None);
    assert!(
        hall.identify(&changed.token).await.is_ok()
            && hall.identify(&first.token).await.is_err()
            && hall.identify(&second.token).await.is_err()
    );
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
    assert_eq!(recover(&changed.recovery_code).await.err(), Some("wrong_code"));
    assert!(hall.identify(&changed.token).await.is_err());

    let kept = hall.sign_in(None, login("Ada")).await.unwrap();
    hall.sign_out(club.caller(recovered.token.clone()).await).await.unwrap();
    club.wait(400 * DAY).await;
    hall.sweep_guests().await.unwrap();
    assert!(
        hall.identify(&recovered.token).await.is_err() && hall.identify(&kept.token).await.is_ok()
    );
}

#[tokio::test]
async fn a_deleted_account_resigns_and_leaves_no_name_and_its_rivals_keep_their_games() {
    let club = Club::new().await;
    let (ada, bo) = (club.account("Adelaide").await, club.account("Bo").await);
    let won = club.beat_at_chess([&ada, &bo]).await;
    let open = club.pair(GameKind::Chess, [&ada, &bo]).await;
    club.play(&open, "e4; e5").await;
    assert_eq!(named(club.hall.delete_player(&ada, "a guess").await).err(), Some("wrong_password"));
    club.hall.delete_player(&ada, PASSWORD).await.unwrap();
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
async fn a_name_can_neither_offend_nor_pass_for_another() {
    let club = Club::new().await;
    let refusal = async |name: &str| named(club.hall.sign_up(None, login(name)).await).err();
    let ordinary = "Bill;Eva;Tom;Coco;Zoë;Anne-Marie;O’Brien;sea_dog 42;Ярослав;海戦;민준;محمد;प्रिया;Scunthorpe;Dickens;\
                    Cassandra;Nigel;Mick;Spicy;Essex;Torpedo Killer;Seaman Jones;Nigeria;Raccoon;Japan";
    let alike =
        "BILL;Ενα;BiII;b1ll;B i.l_l;Ｂｉｌｌ;Torn;T0M;ТОМ;сосо;Zoe;Zoe\u{308};o'brien;ярослав";
    let unfit = "A;twenty-one characters;<b>Ada</b>;Ad\u{200b}a;Аda;__;Guest;guest 2;Adm1n;🚢🚢;\
                 nigger;N1gg3r;xXfaggotXx;f.u.c.k;kike;Retard99;tranny;wetback;spic;chink;cunt;Hitler";
    let mut wrong = Vec::new();
    for (names, expected) in
        [(ordinary, None), (alike, Some("name_taken")), (unfit, Some("bad_name"))]
    {
        for name in names.split(';') {
            wrong.extend(Some((name, refusal(name).await)).filter(|it| it.1 != expected));
        }
    }
    assert_eq!(wrong, []);
}

#[tokio::test]
async fn of_two_who_take_one_name_at_two_nodes_one_has_it() {
    let club = Club::new().await;
    let other = club.other_hall().await;
    let (first, second) =
        tokio::join!(club.hall.sign_up(None, login("Ada")), other.sign_up(None, login("ADA")));
    assert_eq!(named(first).err().xor(named(second).err()), Some("name_taken"));
}
