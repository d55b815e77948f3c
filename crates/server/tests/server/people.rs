//! The people whom one has played, and what is left of one who is deleted.

use protocol::{Block, GameKind, Opponent, Person, QueueStatus};
use serde_json::json;
use server::{Player, Scope};

use crate::{
    dailies::{battle, today},
    push::Pushing,
    support::{DAY, PASSWORD, TestServer, login},
};

/// Each person as `name wins-losses-draws`.
pub async fn scores(server: &TestServer, player: &Player) -> Vec<String> {
    let line = |Person { name, score, .. }: &Person| {
        format!("{name} {}-{}-{}", score.wins, score.losses, score.draws)
    };
    server.node.people.list(player).await.unwrap().people.iter().map(line).collect()
}

#[tokio::test]
async fn each_result_counts_once_for_both_and_a_cancelled_game_does_not() {
    let server = TestServer::new().await;
    let [ada, bo, cy] =
        [server.account("Ada").await, server.guest("Bo").await, server.guest("Cy").await];
    for pair in [[&ada, &bo], [&bo, &ada], [&ada, &bo]] {
        let game = server.beat_friend(pair).await;
        server.act(&game, 0, "say thanks").await.unwrap();
    }
    let drawn = server.game_between([&ada, &bo], json!({"game": "chess"})).await;
    server.play(&drawn, "e4; e5; draw").await;
    server.act(&drawn, 1, "draw").await.unwrap();
    server.play(&server.game_between([&bo, &cy], json!({"game": "chess"})).await, "call off").await;
    server.pass(1000);
    server.beat_at_chess([&cy, &ada]).await;

    assert_eq!(
        scores(&server, &ada).await,
        ["Guest 0-1-0", "Bo 2-1-1"],
        "a stranger's own name is not shown"
    );
    assert_eq!(scores(&server, &bo).await, ["Ada 1-2-1"]);
    let known = server.node.people.account(Some(&bo), "ada").await.unwrap();
    assert_eq!((known.score.losses, known.last.unwrap().game), (2, GameKind::Chess));
    server.node.moderation.rename("Ada", "Grace").await.unwrap();
    let listed = server.node.people.list(&bo).await.unwrap().people.remove(0);
    assert!(listed.name == "Grace" && listed.is_account);
    server.node.moderation.ban("Grace").await.unwrap();
    assert!(scores(&server, &bo).await.is_empty());
}

#[tokio::test]
async fn whoever_has_the_site_open_on_any_node_is_here_except_to_one_whom_they_have_blocked() {
    let server = TestServer::new().await;
    let [ada, bo, cy] =
        [server.account("Ada").await, server.account("Bo").await, server.account("Cy").await];
    for rival in [&bo, &cy] {
        server.pass(1000);
        server.beat_friend([&ada, rival]).await;
    }
    let other = server.other_node().await;
    let here = async || {
        server.wait(0).await;
        let people = server.node.people.list(&ada).await.unwrap().people;
        let on_page = server.node.people.account(Some(&ada), &people[0].name).await.unwrap();
        assert_eq!(on_page.is_here, people[0].is_here);
        people.into_iter().map(|person| (person.name, person.is_here)).next().unwrap()
    };
    let tab = other.games.subscribe(Some(&bo), Scope::Background(None)).await.unwrap();
    assert_eq!(here().await, ("Bo".into(), true));
    server.block(&bo, "Ada", true).await;
    assert_eq!(here().await, ("Cy".into(), false));
    server.block(&bo, "Ada", false).await;
    other.games.unsubscribe(tab).await;
    assert_eq!(here().await, ("Cy".into(), false));
}

#[tokio::test]
async fn a_block_stops_challenges_pairing_open_games_phrases_and_rematches_until_it_is_lifted() {
    let server = TestServer::new().await;
    let [ada, bo] = [server.account("Ada").await, server.account("Bo").await];
    let (played, (open, _)) = (
        server.beat_friend([&ada, &bo]).await,
        server.offer_of(ada.clone(), json!({"game": "chess", "open": true})).await,
    );
    let pending = server.challenge(&bo, "Ada").await.unwrap().id;
    let block = Block { opponent: Opponent::Game(pending), is_blocked: true };
    server.node.people.block(&ada, block).await.unwrap();

    assert!(
        server.node.games.open_games(&bo).await.unwrap().is_empty(),
        "the challenge is declined"
    );
    let (invited, code) = server.offer_of(ada.clone(), json!({"game": "chess"})).await;
    let refusals = [
        server.challenge(&bo, "Ada").await,
        server.join(&bo, invited.id, &code).await,
        server.join(&bo, open.id, "").await,
        server.act(&played, 1, "say hello").await,
        server.act(&played, 1, "rematch").await,
    ];
    assert_eq!(refusals.map(Result::err), [Some("player_unavailable"); 5]);
    let (matchmaking, chess) = (&server.node.matchmaking, || Some(GameKind::Chess.into()));
    matchmaking.seek(&ada, chess()).await.unwrap();
    assert!(matches!(
        matchmaking.seek(&bo, chess()).await,
        Ok(QueueStatus::Waiting { others: 0, .. })
    ));
    let lobby = matchmaking.lobby(Some(&bo)).await.unwrap();
    assert!(lobby.open.is_empty() && lobby.crowds[1].waiting == 0);
    assert!(matchmaking.waiting(Some(&bo)).await.unwrap().queues.is_empty());

    let mut known = server.node.people.list(&ada).await.unwrap();
    assert!(
        known.people.is_empty() && server.node.people.list(&bo).await.unwrap().blocked.is_empty()
    );
    server
        .node
        .people
        .block(&ada, Block { opponent: known.blocked.remove(0).opponent, is_blocked: false })
        .await
        .unwrap();
    assert_eq!(scores(&server, &ada).await, ["Bo 1-0-0"]);
    assert!(matches!(matchmaking.seek(&bo, None).await, Ok(QueueStatus::Paired { .. })));
}

#[tokio::test]
async fn a_guest_who_signs_in_adds_their_scores_to_the_accounts() {
    let server = TestServer::new().await;
    let (ada, bo, (guest, token)) = (
        server.account("Ada").await,
        server.guest("Bo").await,
        server.guest_with_token("Ada").await,
    );
    for pair in [[&ada, &bo], [&bo, &guest], [&guest, &ada]] {
        server.beat_friend(pair).await;
    }
    server.node.accounts.sign_in(Some(server.caller(&token).await), login("Ada")).await.unwrap();
    assert_eq!(
        [scores(&server, &ada).await, scores(&server, &bo).await],
        [["Bo 1-1-0"], ["Ada 1-1-0"]]
    );
}

const TABLES: [&str; 7] = [
    "contacts",
    "challenges",
    "transfers",
    "push_subscriptions",
    "push_outbox",
    "queue_alerts",
    "daily_results",
];

#[tokio::test]
async fn a_deleted_account_leaves_nothing_in_any_table() {
    let server = Pushing::new().await;
    let (ada, bo, (guest, _)) = (
        server.subscriber("Ada").await,
        server.account("Bo").await,
        server.guest_with_token("").await,
    );
    server.beat_friend([&ada, &bo]).await;
    server.challenge(&bo, "Ada").await.unwrap();
    server.node.matchmaking.set_alert(&ada, Some(GameKind::Chess)).await.unwrap();
    server.node.dailies.compare(&ada, battle(today(), 3)).await.unwrap();
    server.offer_of(ada.clone(), json!({"game": "chess", "open": true})).await;
    let code = server.node.accounts.offer_transfer(&guest).await.unwrap().code;
    server.node.accounts.take_transfer(&ada, &code).await.unwrap();
    for table in TABLES {
        assert_ne!(server.count(&format!("SELECT 1 FROM {table}")).await, 0, "{table}");
    }

    server.node.accounts.delete(&ada, PASSWORD).await.unwrap();
    for table in TABLES.into_iter().chain(["daily_counts WHERE players <> 0", "invites"]) {
        assert_eq!(server.count(&format!("SELECT 1 FROM {table}")).await, 0, "{table}");
    }
    assert!(server.node.games.open_games(&bo).await.unwrap().is_empty());
}

#[tokio::test]
async fn a_guest_is_kept_past_a_month_by_a_daily_result_or_a_subscription_and_then_leaves_nothing()
{
    let server = Pushing::new().await;
    let [(daily, first), (_, second)] =
        [server.guest_with_token("").await, server.guest_with_token("").await];
    let pushed = server.subscribe(&second, "phone", "en").await;
    server.account("Ada").await;
    server.block(&daily, "Ada", true).await;
    server.node.matchmaking.set_alert(&pushed, Some(GameKind::Chess)).await.unwrap();
    server.wait(31 * DAY).await;
    server.node.dailies.compare(&daily, battle("2027-01-29".parse().unwrap(), 0)).await.unwrap();
    server.node.delete_expired().await.unwrap();
    for token in [first, second] {
        server.node.accounts.identify(&token).await.unwrap();
    }
    server.wait(91 * DAY).await;
    server.node.delete_expired().await.unwrap();
    for table in TABLES.into_iter().chain(["daily_counts", "players WHERE name <> 'Ada'"]) {
        assert_eq!(server.count(&format!("SELECT 1 FROM {table}")).await, 0, "{table}");
    }
}
