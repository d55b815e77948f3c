//! A database of each released version must open whole, for ever. The fixtures were written by the server.

use futures_util::future::join_all;
use protocol::{
    GameKind, Origin, Recovery, Status,
    rooms::{Pick, RoomStatus, RoomView},
};
use serde_json::json;
use server::Node;
use tempfile::TempDir;

use crate::{
    dailies::battle,
    people::scores,
    support::{DAY, Game, PASSWORD, ROWS, TestServer, load_fixture, login, named, state, winner},
};

const TOKENS: [&str; 2] =
    ["QaeDNS2MkaOcpyOe82q7zZtuNGMZdnksyTxwf85m6yU", "8GUG4OADFlDLuKdorViawSa5w76T6AKYTipSvuSEOWw"];

/// Migrates a fixture, and moves it into the database under test.
async fn open(fixture: &'static str) -> TestServer {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    load_fixture(fixture, &path).await;
    TestServer::open(Some(&path), DAY).await
}

#[tokio::test]
async fn a_version_1_database_opens_whole_and_plays_on() {
    let server = open(include_str!("../fixtures/v1.sql")).await;
    let mut players = Vec::new();
    for token in TOKENS {
        players.push(server.node.accounts.identify(token).await.unwrap());
    }
    let [battle, offer, chess, words] =
        ["fa7b5f458fe9", "d2c7d23dc6cb", "cddc0ef2aaed", "6969832f1ae5"]
            .map(|id| Game { id: id.parse().unwrap(), players: players.clone() });
    assert_eq!(server.node.games.open_games(&players[0]).await.unwrap().len(), 3);

    let view = server.play(&battle, "A2").await;
    assert_eq!((view.nth, view.players[0].name.as_deref()), (3, Some("Zoë")));
    assert_eq!(state(&view)["battle"]["seats"][0]["hits"], 2);

    assert_eq!(server.node.games.find_invitation("JTPD-CR2V").await.unwrap().id, offer.id);
    server.join(&players[1], offer.id, "JTPDCR2V").await.unwrap();
    let view = server.act(&offer, 1, ROWS).await.unwrap();
    assert!(view.status == Status::Playing && state(&view)["battle"].is_object());

    let view = server.act(&chess, 0, "rematch").await.unwrap();
    assert!(winner(&view) == Some(1) && view.rematch.is_some());
    assert_eq!(server.play(&words, "pass").await.moves, 2);
}

#[tokio::test]
async fn a_version_2_database_opens_whole_and_plays_on() {
    let server = open(include_str!("../fixtures/v2.sql")).await;
    let zoe =
        server.node.accounts.identify("IgsXnX6dfH2KH9t7Hk1X8lSm_nGF0_2anSa0HQbLJpc").await.unwrap();
    server.node.accounts.sign_in(None, login("zoe")).await.unwrap();
    let recovery = Recovery {
        name: "Bo".into(),
        recovery_code: "QP8G-TVB3-NCXS-8TJ9-BKJW".into(),
        new_password: PASSWORD.into(),
    };
    let bo = server
        .caller(&server.node.accounts.recover(None, recovery).await.unwrap().token)
        .await
        .player;

    let page = server.node.accounts.profile("Zoë").await.unwrap();
    assert_eq!((&*page.careers[0].history, page.recent.len()), (&[1662][..], 1));
    assert_eq!(
        server.node.accounts.leaders(GameKind::Chess).await.unwrap().players[1].rating.points,
        1338
    );

    let battle = Game {
        id: server.node.matchmaking.lobby(None).await.unwrap().live[0].id,
        players: vec![bo, zoe],
    };
    let view = server.act(&battle, 0, ROWS).await.unwrap();
    assert!(view.is_public && state(&view)["battle"].is_object());
}

#[tokio::test]
async fn a_version_3_database_opens_whole_and_plays_on() {
    let server = open(include_str!("../fixtures/v3.sql")).await;
    let mut players = Vec::new();
    for token in [
        "eFNjsvP6GLXQnBVtTPSqWWnduib0jBxp1UCsAFF3lCE",
        "sZ-3AEFu4jHJ1NXsadZobTjTOb1BuI9LAfIKZJ1VyQQ",
    ] {
        players.push(server.node.accounts.identify(token).await.unwrap());
    }
    let [days, unseen] = ["e4304f8e05c7", "c73e6c7ffd0a"]
        .map(|id| Game { id: id.parse().unwrap(), players: players.clone() });
    // The server had run for 5,455 ms, and this turn began after 2,171.
    assert_eq!(server.view(&days, 0).await.deadline_in, Some(DAY - (5455 - 2171)));
    assert!(!server.view(&unseen, 1).await.is_joined);
    assert!(server.play(&unseen, "d4").await.is_joined);
    assert!(server.node.accounts.sign_up(None, login("Cy")).await.unwrap().recovery_code.is_some());
}

/// Zoë's games: a rated win, one that was called off, one whose rival has deleted their data, one
/// that awaits a rematch, and a battle of days.
async fn assert_each_ending_is_kept(fixture: &'static str, tokens: [&str; 2], ids: [&str; 5]) {
    let server = open(fixture).await;
    let mut players = Vec::new();
    for token in tokens {
        players.push(server.node.accounts.identify(token).await.unwrap());
    }
    let [rated, called_off, deserted, rematch, battle] =
        ids.map(|id| Game { id: id.parse().unwrap(), players: players.clone() });

    let other = server.other_node().await;
    let counted =
        tokio::join!(server.node.people.count_earlier_games(), other.people.count_earlier_games());
    assert!(
        (counted.0.unwrap() || counted.1.unwrap())
            && !other.people.count_earlier_games().await.unwrap()
    );
    assert_eq!(scores(&server, &players[0]).await, ["Bo 1-1-0"]);

    let view = server.view(&rated, 0).await;
    assert!(view.origin == Origin::Queue && view.is_public);
    assert_eq!(view.players[view.seat.unwrap()].gain, Some(162));
    assert_eq!(server.node.accounts.profile("Zoë").await.unwrap().recent[0].id, rated.id);

    let view = server.view(&called_off, 0).await;
    assert_eq!((view.status, view.origin), (Status::CalledOff, Origin::Invitation));
    assert_eq!(view.players[0].name.as_deref(), Some(r#""is_public":true"#));

    let view = server.view(&deserted, 0).await;
    assert_eq!((winner(&view), view.players[0].name.as_deref()), (Some(1), Some("Former player")));
    assert_eq!(server.act(&deserted, 0, "rematch").await.err(), Some("unavailable"));

    assert!(server.act(&rematch, 0, "rematch").await.unwrap().rematch.is_some());
    assert_eq!(state(&server.play(&battle, "B1").await)["battle"]["seats"][0]["hits"], 1);
}

#[tokio::test]
async fn each_ending_in_a_version_3_database_is_kept() {
    assert_each_ending_is_kept(
        include_str!("../fixtures/v3-endings.sql"),
        [
            "9yOAtP2xXKlnbXOsuiB4gNFTfL7zA2s1vpiGItF5gu8",
            "m5iPuLy76FwfR48NqsbNm74Zlu4G079PQCWRDixFgWQ",
        ],
        ["6880657bb3de", "807ad8a98c4d", "f93e78363b44", "d56405be1cec", "3be4694090fd"],
    )
    .await;
}

#[tokio::test]
async fn a_version_4_database_opens_whole_and_plays_on() {
    assert_each_ending_is_kept(
        include_str!("../fixtures/v4.sql"),
        [
            "ov5juylRgdBgFbqJGRquupxcGQPQgUkB8Lnxe4y7v08",
            "nXKlMLvDvP8-vak1zPLAtD-hZDW4vGT7fhdIkssnPi8",
        ],
        ["d7958f358934", "2f5f09187b4d", "7d1ae8606b84", "5f2614b13c9c", "32ac1968e6c2"],
    )
    .await;
}

/// A knockout that is over, All hands with one pick made in its second round, and an arena with two games.
#[tokio::test]
async fn a_version_5_database_opens_whole_and_its_rooms_play_on() {
    let server = open(include_str!("../fixtures/v5.sql")).await;
    let [host, zoe, bo, cy] = &join_all(
        [
            "Z1w6QL3NuK4S5JNmV0YMuBYlNbtx66__0Y6wSoN6v4s",
            "YYute_DbLu2g-MKxFtoAU36Rpaudcwi3mSMSUsFaTpU",
            "9mChqstOd4rAvfMj5wpslxFYqGjNO6enOPQSOvsYMyM",
            "kS3dFpSrRXfN1ViRmf3mowvs1Wmht4aLYaswi_pZ_Mw",
        ]
        .map(async |token| server.node.accounts.identify(token).await.unwrap()),
    )
    .await[..] else {
        unreachable!()
    };
    let [knockout, hunt, arena] =
        ["2bea548658d8", "043f74616adc", "af5e5380e255"].map(|id| id.parse().unwrap());
    let view = async |player, id| server.node.rooms.view(Some(player), id).await.unwrap();
    let points = |view: RoomView| view.standings.into_iter().map(|line| (line.name, line.points));

    let over = view(host, knockout).await;
    assert!(
        over.is_host && over.status == RoomStatus::Over && over.bracket[0][0].winner == Some(1)
    );
    assert!(points(over).eq([("Zoë".into(), 1), ("Bo".into(), 0)]));

    assert!(view(cy, hunt).await.is_removed);
    assert_eq!(view(zoe, hunt).await.you.unwrap().pick, "J10".parse().ok());
    server.node.rooms.pick(bo, hunt, Pick { round: 2, cell: "F6".parse().unwrap() }).await.unwrap();
    server.wait(4000).await;
    assert!(points(view(host, hunt).await).eq([("Bo".into(), 137), ("Zoë".into(), 136)]));

    let game =
        Game { id: view(bo, arena).await.game.unwrap(), players: vec![bo.clone(), zoe.clone()] };
    for (seat, action) in [(0, "place random"), (1, "place random"), (1, "resign")] {
        server.act(&game, seat, action).await.unwrap();
    }
    server.wait(1000).await;
    assert_eq!(points(view(host, arena).await).next(), Some(("Bo".into(), 2)));
}

/// Zoë has beaten the guest Bo, who has challenged her since, and has blocked Cy, who has left an open game.
#[tokio::test]
async fn a_version_6_database_opens_whole_and_its_people_play_on() {
    let server = open(include_str!("../fixtures/v6.sql")).await;
    let node = &server.node;
    let zoe = server.caller("KrPbdquqNhAnOt1Vnireva967NE0c-pbHziYKjPTyoo").await.player;
    assert_eq!(scores(&server, &zoe).await, ["Bo 1-0-0"]);
    assert_eq!(node.people.list(&zoe).await.unwrap().blocked[0].name, "Cy");
    assert_eq!(node.matchmaking.lobby(Some(&zoe)).await.unwrap().alert, Some(GameKind::Words));
    let daily = node.dailies.compare(&zoe, battle("2027-01-04".parse().unwrap(), 0)).await.unwrap();
    assert_eq!((daily.score, daily.players, daily.people.len()), (84, 2, 1));

    assert!(node.push.key().key.starts_with("BFSXoxMIUyJne_wXP"));
    let waiting = "SELECT 1 FROM push_outbox JOIN push_subscriptions USING (endpoint)";
    assert_eq!(server.count(waiting).await, 1);

    let bo = server.guest("").await;
    node.accounts.take_transfer(&bo, "3Z23-5N2C-QJN2").await.unwrap();
    let challenge = Game { id: "0810a66c8cb1".parse().unwrap(), players: vec![bo, zoe] };
    server.join(&challenge.players[1], challenge.id, "").await.unwrap();
    assert_eq!(server.play(&challenge, "e4; e5").await.moves, 2);
    let open = node.matchmaking.lobby(None).await.unwrap().open[0].id;
    assert_eq!(server.join(&challenge.players[0], open, "").await.unwrap().origin, Origin::Open);
}

/// The bot Hal has had twenty trials, plays Robby and has joined Bo's room. The operator has been at work.
#[tokio::test]
async fn a_version_7_database_opens_whole_and_its_bots_play_on() {
    let server = open(include_str!("../fixtures/v7.sql")).await;
    let Node { accounts, bots, club, moderation, rooms, .. } = &*server.node;
    let token = "MnWFbr0MaXu8gV1cJtKD7ChUu-h2_vrxuv3WbMkScFI";
    assert_eq!(named(accounts.identify(token).await).err(), Some("bot"));
    let hal = accounts.identify_for_play(token).await.unwrap();
    let trial = bots.begin_trial(&hal).await.unwrap();
    assert_eq!((trial.number, &*trial.target[0]), (21, "ooo......."));
    assert_eq!(bots.ranking().await.unwrap().bots[0].mean.mean.to_string(), "89.25");
    let room = rooms.view(Some(&hal), "aec9eeb78578".parse().unwrap()).await.unwrap();
    assert!(room.admits_bots && room.you.unwrap().standing.name == "Hal [bot]");
    let game = Game { id: "6c179db20883".parse().unwrap(), players: vec![hal] };
    assert!(server.act(&game, 0, "e4").await.unwrap().players.iter().all(|seat| seat.is_bot));
    assert_eq!(server.count("SELECT 1 FROM bot_games").await, 2);

    let banned = accounts.identify("RMwdRYGN1DEm52xFnPZ3pMsMyZTfmS_C7V062kNQOzA").await;
    assert_eq!(named(banned).err(), Some("banned"));
    let renamed = server.caller("BTaQe1fD6y0uwAJEKzUfl-5jmR_-1s5AnQLG8REcnC8").await.player;
    let (offer, _) = server.offer_of(renamed, json!({"game": "chess", "name": "Cy"})).await;
    assert_eq!(server.view(&offer, 0).await.players[0].name.as_deref(), Some("Pupil 7"));
    assert_eq!(moderation.players(Some("captain"), 9).await.unwrap().total, 1);
    assert_eq!(moderation.reports().await.unwrap()[0].name, "Robby [bot]");
    assert_eq!(moderation.name_rules().await.unwrap().len(), 2);
    assert_eq!(club.info().await.unwrap().name.as_deref(), Some("Hill School"));
    club.admit(Some("MQ3VP-5XVGB")).await.unwrap();
}

#[tokio::test]
async fn a_ban_from_before_guests_could_be_banned_still_holds() {
    let ban = concat!(
        include_str!("../fixtures/v6.sql"),
        "UPDATE accounts SET is_banned = 1 WHERE name_key = 'cy';"
    );
    let server = open(ban).await;
    assert_eq!(named(server.node.accounts.sign_in(None, login("Cy")).await).err(), Some("banned"));
    server.node.accounts.sign_in(None, login("Zoë")).await.unwrap();
}
