//! A database of each released version must open whole, for ever. The fixtures were written by the server.

use protocol::{GameKind, Recovery, Status};
use tempfile::TempDir;

use crate::support::{Club, DAY, Game, PASSWORD, ROWS, load_fixture, login, state, winner};

const TOKENS: [&str; 2] =
    ["QaeDNS2MkaOcpyOe82q7zZtuNGMZdnksyTxwf85m6yU", "8GUG4OADFlDLuKdorViawSa5w76T6AKYTipSvuSEOWw"];

/// Migrates a fixture, and moves it into the database under test.
async fn open(fixture: &'static str) -> Club {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("games.db");
    load_fixture(fixture, &path).await;
    Club::open(Some(&path), DAY).await
}

#[tokio::test]
async fn a_version_1_database_opens_whole_and_plays_on() {
    let club = open(include_str!("../fixtures/v1.sql")).await;
    let mut players = Vec::new();
    for token in TOKENS {
        players.push(club.hall.identify(token).await.unwrap());
    }
    let [battle, offer, chess, words] =
        ["fa7b5f458fe9", "d2c7d23dc6cb", "cddc0ef2aaed", "6969832f1ae5"]
            .map(|id| Game { id: id.parse().unwrap(), players: players.clone() });
    assert_eq!(club.hall.games(&players[0]).await.unwrap().len(), 3);

    let view = club.play(&battle, "A2").await;
    assert_eq!((view.nth, view.players[0].name.as_deref()), (3, Some("Zoë")));
    assert_eq!(state(&view)["battle"]["scores"][0]["hits"], 2);

    assert_eq!(club.hall.find_invitation("JTPD-CR2V").await.unwrap().id, offer.id);
    club.join(&players[1], offer.id, "JTPDCR2V").await.unwrap();
    let view = club.act(&offer, 1, ROWS).await.unwrap();
    assert!(view.status == Status::Playing && state(&view)["battle"].is_object());

    let view = club.act(&chess, 0, "rematch").await.unwrap();
    assert!(winner(&view) == Some(1) && view.rematch.is_some());
    assert_eq!(club.play(&words, "pass").await.moves, 2);
}

#[tokio::test]
async fn a_version_2_database_opens_whole_and_plays_on() {
    let club = open(include_str!("../fixtures/v2.sql")).await;
    let zoe = club.hall.identify("IgsXnX6dfH2KH9t7Hk1X8lSm_nGF0_2anSa0HQbLJpc").await.unwrap();
    club.hall.sign_in(None, login("zoe")).await.unwrap();
    let recovery = Recovery {
        name: "Bo".into(),
        recovery_code: "QP8G-TVB3-NCXS-8TJ9-BKJW".into(),
        new_password: PASSWORD.into(),
    };
    let bo = club.caller(&club.hall.recover(None, recovery).await.unwrap().token).await.player;

    let page = club.hall.profile("Zoë").await.unwrap();
    assert_eq!((&*page.careers[0].history, page.recent.len()), (&[1662][..], 1));
    assert_eq!(club.hall.leaders(GameKind::Chess).await.unwrap().players[1].rating.points, 1338);

    let battle = Game { id: club.hall.lobby().await.unwrap().live[0].id, players: vec![bo, zoe] };
    let view = club.act(&battle, 0, ROWS).await.unwrap();
    assert!(view.is_public && state(&view)["battle"].is_object());
}

#[tokio::test]
async fn a_version_3_database_opens_whole_and_plays_on() {
    let club = open(include_str!("../fixtures/v3.sql")).await;
    let mut players = Vec::new();
    for token in [
        "eFNjsvP6GLXQnBVtTPSqWWnduib0jBxp1UCsAFF3lCE",
        "sZ-3AEFu4jHJ1NXsadZobTjTOb1BuI9LAfIKZJ1VyQQ",
    ] {
        players.push(club.hall.identify(token).await.unwrap());
    }
    let [days, unseen] = ["e4304f8e05c7", "c73e6c7ffd0a"]
        .map(|id| Game { id: id.parse().unwrap(), players: players.clone() });
    // The server had run for 5,455 ms, and this turn began after 2,171.
    assert_eq!(club.view(&days, 0).await.deadline_in, Some(DAY - (5455 - 2171)));
    assert!(!club.view(&unseen, 1).await.is_joined);
    assert!(club.play(&unseen, "d4").await.is_joined);
    assert!(club.hall.sign_up(None, login("Cy")).await.unwrap().recovery_code.is_some());
}
