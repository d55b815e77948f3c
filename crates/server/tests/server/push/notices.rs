//! Who is told what, and when.

use protocol::GameKind;
use serde_json::json;
use server::Scope;

use super::Pushing;
use crate::support::{DAY, Game, HOUR, MINUTE, ROWS};

#[tokio::test]
async fn a_game_of_days_tells_of_each_turn_a_near_deadline_the_result_and_a_rematch() {
    let server = Pushing::new().await;
    let game = server.game_of_days().await;
    server.play(&game, "e4").await;
    assert_eq!(server.told().await, ["Bo: Chess with Ada: It is your move."]);
    server.play(&game, "say hello; e5").await;
    assert_eq!(server.told().await, ["Ada: Chess with Bo: It is your move."]);

    server.wait(3 * DAY - 18 * HOUR - MINUTE).await;
    server.assert_quiet().await;
    server.wait(MINUTE).await;
    assert_eq!(
        server.told().await,
        ["Ada: Chess with Bo: You have less than 18 hours left to move."]
    );
    server.wait(17 * HOUR).await;
    server.assert_quiet().await;
    server.play(&game, "Nf3").await;
    server.wait(3 * DAY - HOUR).await;
    assert_eq!(
        server.told().await,
        ["Bo: Chess with Ada: You have less than 18 hours left to move."]
    );
    server.wait(HOUR).await;
    assert_eq!(
        server.told().await,
        ["Ada: Chess with Bo: You won.", "Bo: Chess with Ada: You lost."]
    );

    server.act(&game, 1, "rematch").await.unwrap();
    assert_eq!(server.told().await, ["Ada: Chess with Bo: Would you like a rematch?"]);
    for action in ["no rematch", "rematch"] {
        server.act(&game, 1, action).await.unwrap();
    }
    server.assert_quiet().await;
    server.act(&game, 0, "rematch").await.unwrap();
    assert_eq!(server.told().await, ["Bo: Chess with Ada: The game has begun. It is your move."]);
}

#[tokio::test]
async fn a_live_game_tells_only_of_its_start_and_its_end_and_a_streak_is_one_turn() {
    let server = Pushing::new().await;
    let pair = [&server.subscriber("Ada").await, &server.subscriber("Bo").await];
    let live = server.game_between(pair, json!({"game": "chess", "seat": 1})).await;
    assert_eq!(server.told().await, ["Ada: Chess with Bo: The game has begun."]);
    for (player, action) in [(1, "e4"), (0, "e5")] {
        server.act(&live, player, action).await.unwrap();
        server.assert_quiet().await;
    }
    server.act(&live, 1, "resign").await.unwrap();
    assert_eq!(server.told().await, ["Ada: Chess with Bo: You won."]);

    let rules = json!({"rows": 10, "columns": 10, "fleet": [5, 4, 3, 3, 2], "firing": "streak"});
    let battle = server
        .game_between(pair, json!({"game": "battleship", "rules": rules, "clock": {"days": 1}}))
        .await;
    server.play(&battle, ROWS).await;
    assert_eq!(server.told().await, ["Ada: Battleship with Bo: The game has begun."]);
    server.play(&battle, ROWS).await;
    assert_eq!(server.told().await, ["Ada: Battleship with Bo: It is your move."]);
    server.play(&battle, "A1; A2").await;
    server.assert_quiet().await;
    server.play(&battle, "B1").await;
    assert_eq!(server.told().await, ["Bo: Battleship with Ada: It is your move."]);
}

#[tokio::test]
async fn a_challenge_and_its_answer_are_told_and_one_that_is_withdrawn_is_not() {
    let server = Pushing::new().await;
    let players = vec![server.subscriber("Ada").await, server.subscriber("Bo").await];
    let challenge = async || Game {
        id: server.challenge(&players[0], "Bo").await.unwrap().id,
        players: players.clone(),
    };
    let game = challenge().await;
    assert_eq!(server.told().await, ["Bo: Chess with Ada: You are challenged to a game."]);
    server.act(&game, 1, "decline").await.unwrap();
    assert_eq!(server.told().await, ["Ada: Chess with Bo: Your challenge was declined."]);

    server.act(&challenge().await, 0, "call off").await.unwrap();
    server.assert_quiet().await;
    server.join(&players[1], challenge().await.id, "").await.unwrap();
    assert_eq!(server.told().await, ["Ada: Chess with Bo: The game has begun. It is your move."]);
}

#[tokio::test]
async fn nothing_goes_to_one_who_is_looking_at_the_game_on_any_node_unless_their_tab_is_hidden() {
    let server = Pushing::new().await;
    let (game, other) = (server.game_of_days().await, server.other_node().await);
    let mut tab =
        other.games.subscribe(game.players.last(), Scope::Background(Some(game.id))).await.unwrap();
    let told_after = async |moves| {
        server.wait(0).await;
        server.play(&game, moves).await;
        server.told().await
    };
    assert_eq!(told_after("e4").await, [""; 0]);
    other.games.set_hidden(&mut tab, true).unwrap();
    assert_eq!(told_after("e5; Nf3").await, ["Bo: Chess with Ada: It is your move."]);
    assert!(server.view(&game, 0).await.players[1].is_here, "a hidden tab is still at the game");
    other.games.set_hidden(&mut tab, false).unwrap();
    assert_eq!(told_after("Nc6; Bb5").await, [""; 0]);
    other.games.watch(&mut tab, None).await.unwrap();
    assert_eq!(told_after("a6; Ba4").await, ["Bo: Chess with Ada: It is your move."]);
}

#[tokio::test]
async fn a_reminder_waits_until_the_game_is_no_longer_on_a_screen() {
    let server = Pushing::new().await;
    let game = server.game_of_days().await;
    let games = &server.node.games;
    let tab =
        games.subscribe(game.players.first(), Scope::Background(Some(game.id))).await.unwrap();
    server.wait(3 * DAY - 18 * HOUR).await;
    server.assert_quiet().await;
    games.unsubscribe(tab).await;
    server.wait(HOUR).await;
    assert_eq!(
        server.told().await,
        ["Ada: Chess with Bo: You have less than 18 hours left to move."]
    );
}

#[tokio::test]
async fn each_browser_is_told_in_its_own_language_and_names_stay_text() {
    let server = Pushing::new().await;
    let (_, token) = server.guest_with_token("Ada").await;
    for (browser, language) in [("a", "de-AT"), ("b", "tlh"), ("c", "ru")] {
        server.subscribe(&token, browser, language).await;
    }
    let ada = server.subscribe(&token, "c", "ZH").await;
    let terms = json!({"game": "chess", "clock": {"days": 3}});
    server.game_between([&ada, &server.guest("{ $x } \"<b>").await], terms).await;
    server.node.push.deliver(&server.service.origin).await.unwrap();
    let messages: Vec<_> = server.service.take().into_iter().map(|push| push.message).collect();
    assert_eq!(
        messages.iter().map(|message| &message["lang"]).collect::<Vec<_>>(),
        ["de", "en", "zh"]
    );
    assert_eq!(messages[0]["title"], "Schach mit { $x } \"<b>");
    assert!(
        messages[0]["body"] != messages[1]["body"]
            && !messages[2]["body"].as_str().unwrap().is_ascii()
    );
}

#[tokio::test]
async fn one_who_asks_is_told_of_a_seeker_at_most_four_times_a_day() {
    let server = Pushing::new().await;
    let (ada, bo, matchmaking) =
        (server.subscriber("Ada").await, server.subscriber("Bo").await, &server.node.matchmaking);
    let told_of = async |seeker, game: GameKind| {
        matchmaking.seek(seeker, Some(game.into())).await.unwrap();
        let told = server.told().await;
        matchmaking.leave(seeker).await.unwrap();
        told
    };
    matchmaking.set_alert(&ada, Some(GameKind::Battleship)).await.unwrap();
    assert_eq!(matchmaking.lobby(Some(&ada)).await.unwrap().alert, Some(GameKind::Battleship));
    assert!(
        told_of(&ada, GameKind::Battleship).await.is_empty()
            && told_of(&bo, GameKind::Chess).await.is_empty()
    );
    server.block(&ada, "Bo", true).await;
    assert!(told_of(&bo, GameKind::Battleship).await.is_empty());
    server.block(&ada, "Bo", false).await;

    let mut told = Vec::new();
    for _ in 0..24 {
        for alert in [None, Some(GameKind::Battleship)] {
            matchmaking.set_alert(&ada, alert).await.unwrap();
        }
        told.extend(told_of(&bo, GameKind::Battleship).await);
        server.wait(HOUR).await;
    }
    assert_eq!(told, ["Ada: Battleship: Someone is looking for an opponent right now."; 4]);

    matchmaking.seek(&bo, Some(GameKind::Battleship.into())).await.unwrap();
    matchmaking.leave(&bo).await.unwrap();
    server.assert_quiet().await;
    assert_eq!(told_of(&bo, GameKind::Battleship).await.len(), 1, "that used nothing up");
    server.wait(DAY).await;
    matchmaking.set_alert(&ada, None).await.unwrap();
    assert!(told_of(&bo, GameKind::Battleship).await.is_empty());
}
