//! Offering a game to one person.

use matches::Seat;
use protocol::{Challenge, Opponent, Origin, Status};
use serde_json::json;
use server::{Player, Scope};

use crate::support::{DAY, Game, TestServer, drain, named, views};

#[tokio::test]
async fn a_challenge_reaches_another_node_and_is_no_game_until_it_is_accepted() {
    let server = TestServer::new().await;
    let (players, other) = (
        vec![server.guest("Rude words").await, server.account("Bo").await],
        server.other_node().await,
    );
    let tab = other.games.subscribe(players.last(), Scope::Background(None)).await.unwrap();
    drain(&tab);
    let game = Game {
        id: server.challenge(&players[0], "Bo").await.unwrap().id,
        players: players.clone(),
    };
    server.wait(0).await;
    let view = views(&tab).pop().unwrap();
    assert!(view.challenges_caller() && view.origin == Origin::Challenge && view.invite.is_none());
    assert_eq!(view.players[0].name.as_deref(), Some("Guest"));
    assert!(other.matchmaking.waiting(players.last()).await.unwrap().is_challenged);
    assert!(!other.matchmaking.waiting(players.first()).await.unwrap().is_challenged);

    assert_eq!(server.challenge(&players[0], "bo").await.unwrap().id, game.id, "twice is once");
    assert_eq!(server.join(&server.guest("Cy").await, game.id, "").await.err(), Some("bad_invite"));
    assert_eq!(server.join(&players[0], game.id, "").await.unwrap().status, Status::Waiting);
    server.act(&game, 0, "e4").await.unwrap();
    for (seat, action) in [(1, "e5"), (1, "draw"), (0, "say hello")] {
        assert_eq!(server.act(&game, seat, action).await.err(), Some("unavailable"), "{action}");
    }
    for _ in 0..2 {
        let view = server.join(&players[1], game.id, "").await.unwrap();
        assert_eq!((view.status, view.challenged), (Status::Playing, None));
    }
    assert!(server.play(&game, "e5; Nf3").await.is_joined);
    assert!(!other.matchmaking.waiting(players.last()).await.unwrap().is_challenged);
}

#[tokio::test]
async fn one_that_is_declined_or_left_unanswered_has_no_result_and_no_rematch() {
    let server = TestServer::new().await;
    let players = vec![server.account("Ada").await, server.account("Bo").await];
    let game = Game {
        id: server.challenge(&players[0], "Bo").await.unwrap().id,
        players: players.clone(),
    };
    assert_eq!(
        server.challenge(&players[1], "Ada").await.unwrap().id,
        game.id,
        "two that cross are one"
    );
    let view = server.act(&game, 1, "decline").await.unwrap();
    assert_eq!(
        (view.status, view.challenged, view.result),
        (Status::CalledOff, Some(Seat(1)), None)
    );
    assert_eq!(server.act(&game, 0, "rematch").await.err(), Some("unavailable"));
    assert_eq!(server.join(&players[1], game.id, "").await.err(), Some("called_off"));

    let ignored = Game { id: server.challenge(&players[0], "Bo").await.unwrap().id, players };
    server.wait(DAY).await;
    assert_eq!(server.view(&ignored, 0).await.status, Status::CalledOff);
    assert!(server.node.people.list(&ignored.players[0]).await.unwrap().people.is_empty());
}

#[tokio::test]
async fn friends_see_the_names_that_they_know_and_an_id_is_of_use_only_to_its_owner() {
    let server = TestServer::new().await;
    let [ada, bo, cy] =
        [server.guest("Ada").await, server.guest("Bo").await, server.account("Cy").await];
    server.beat_friend([&ada, &bo]).await;
    let known = server.node.people.list(&ada).await.unwrap().people.remove(0).opponent;
    let send = async |player, opponent: &Opponent, terms| {
        let challenge =
            Challenge { opponent: opponent.clone(), terms: serde_json::from_value(terms).unwrap() };
        named(server.node.people.challenge(player, challenge).await)
    };
    let view =
        send(&ada, &known, json!({"game": "chess", "seat": 1, "name": "Buy this"})).await.unwrap();
    assert_eq!(
        view.players.iter().map(|seat| seat.name.as_deref().unwrap()).collect::<Vec<_>>(),
        ["Bo", "Ada"]
    );
    let refusals = [
        send(&cy, &known, json!({"game": "chess"})).await,
        send(&cy, &Opponent::Game(view.id), json!({"game": "chess"})).await,
        send(&ada, &known, json!({"game": "words", "seats": 3})).await,
        server.challenge(&cy, "Cy").await,
        server.challenge(&cy, "Nobody").await,
    ];
    assert_eq!(
        refusals.map(Result::unwrap_err),
        ["player_unavailable", "no_seat", "challenge", "challenge", "no_such_player"]
    );
}

/// How many of so many challenges get through, when each is withdrawn at once.
async fn pester(server: &TestServer, player: &Player, account: &str, times: usize) -> usize {
    let mut sent = 0;
    for _ in 0..times {
        if let Ok(view) = server.challenge(player, account).await {
            server
                .act(&Game { id: view.id, players: vec![player.clone()] }, 0, "call off")
                .await
                .unwrap();
            sent += 1;
        }
    }
    sent
}

#[tokio::test]
async fn nobody_can_be_flooded_and_strangers_cannot_keep_friends_out() {
    let server = TestServer::new().await;
    let (ada, mut sent) = (server.account("Ada").await, Vec::new());
    for _ in 0..4 {
        sent.push(pester(&server, &server.guest("").await, "Ada", 5).await);
    }
    for _ in 0..5 {
        let friend = server.guest("Bo").await;
        server.beat_friend([&ada, &friend]).await;
        sent.push(pester(&server, &friend, "Ada", 5).await);
    }
    assert_eq!(sent, [3, 2, 0, 0, 3, 3, 3, 1, 0]);
    server.wait(DAY).await;
    assert_eq!(pester(&server, &server.guest("").await, "Ada", 1).await, 1);

    let (pest, mut total) = (server.guest("").await, 0);
    for name in ["Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"] {
        server.account(name).await;
        total += pester(&server, &pest, name, 3).await;
    }
    assert_eq!((total, server.challenge(&pest, "Ada").await.err()), (20, Some("challenge")));
}

#[tokio::test]
async fn a_challenge_that_is_accepted_counts_towards_no_limit() {
    let server = TestServer::new().await;
    let [ada, bo] = [server.account("Ada").await, server.account("Bo").await];
    for _ in 0..5 {
        let id = server.challenge(&ada, "Bo").await.unwrap().id;
        server.join(&bo, id, "").await.unwrap();
    }
    assert_eq!(server.node.games.open_games(&bo).await.unwrap().len(), 5);
}

#[tokio::test]
async fn a_sender_who_deletes_their_data_still_counts_towards_what_the_other_receives() {
    let server = TestServer::new().await;
    server.account("Ada").await;
    let mut sent = 0;
    for _ in 0..8 {
        let pest = server.guest("").await;
        sent += usize::from(server.challenge(&pest, "Ada").await.is_ok());
        server.node.accounts.delete(&pest, "").await.unwrap();
    }
    assert_eq!(sent, 5);
    assert_eq!(server.count("SELECT 1 FROM challenges WHERE player <> ''").await, 0);
}

#[tokio::test]
async fn it_does_not_show_the_account_of_one_who_played_under_another_name_or_none() {
    let server = TestServer::new().await;
    let sam = server.account("Sam").await;
    for (given, shown) in [("", "Guest 2"), ("Guest", "Guest 2"), ("Dad", "Dad")] {
        let ada = server.guest("Ada").await;
        let (game, _) = server.offer_of(sam.clone(), json!({"game": "chess", "name": given})).await;
        let code = server.view(&game, 0).await.invite.unwrap();
        server.join(&ada, game.id, &code).await.unwrap();
        let terms = serde_json::from_value(json!({"game": "chess"})).unwrap();
        let challenge = Challenge { opponent: Opponent::Game(game.id), terms };
        let view = server.node.people.challenge(&ada, challenge).await.unwrap();
        assert_eq!(view.players[1].name.as_deref(), Some(shown));
        assert!(!json!(view).to_string().contains("Sam"));
    }
}

#[tokio::test]
async fn one_on_other_terms_replaces_the_senders_own_unless_it_is_refused() {
    let server = TestServer::new().await;
    let [ada, bo] = [server.account("Ada").await, server.account("Bo").await];
    let send = async |player, account, days| {
        let terms = json!({"game": "chess", "clock": {"days": days}});
        let challenge = json!({"opponent": {"account": account}, "terms": terms});
        let sent = server.node.people.challenge(player, serde_json::from_value(challenge).unwrap());
        named(sent.await).map(|view| view.id)
    };
    let mut last = None;
    for days in 1..=3 {
        let id = send(&ada, "Bo", days).await.unwrap();
        assert_ne!(last.replace(id), Some(id));
    }
    assert_eq!(send(&ada, "Bo", 4).await, Err("player_unavailable"));
    assert_eq!(send(&bo, "Ada", 5).await.ok(), last);
    let open = server.node.games.open_games(&bo).await.unwrap();
    assert!(open.iter().map(|view| view.id).eq(last));
}
