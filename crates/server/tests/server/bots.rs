//! A bot's account, its token, its place in the lobby, its trials and the cap on its games.

use battleship::{Cell, Preset};
use protocol::{GameKind, Status, Trial, TrialShot, rooms::RoomSettings};
use serde_json::{Value, json};
use server::{Player, Scope};
use tempfile::TempDir;

use crate::{
    program::{Program, hear},
    rooms::class::Class,
    socket::Tab,
    support::{DAY, Game, PASSWORD, TestServer, named},
};

fn start() -> (Program, TempDir) {
    let folder = TempDir::new().unwrap();
    (Program::start(folder.path(), ""), folder)
}

#[test]
fn a_bots_token_can_only_play_whatever_routes_there_are() {
    const PLAYING: &str = "/account/sign-out /challenges /games /games/{id}/actions /games/{id}/join /queue \
        /rooms/{id}/join /rooms/{id}/picks /rooms/{id}/ready /trials /trials/shots";
    let (server, _folder) = start();
    let description = server.call("/openapi.json", "", "").1;
    let (mut allowed, mut bots) = (Vec::new(), 0..);
    for (path, methods) in description["paths"].as_object().unwrap() {
        // Signing out ends a token, so each route has its own.
        if methods.get("post").is_some_and(|post| post.get("security").is_some()) {
            let token = server.bot(&format!("Bot {}", bots.next().unwrap()));
            if server.refusal(&path.replace("{id}", "0123456789ab"), &token, &json!({}))
                != "bot play_only"
            {
                allowed.push(path.as_str());
            }
        }
    }
    assert_eq!(allowed.join(" "), PLAYING);
    let token = server.bot("Hal");
    for path in ["/account/data", "/people"] {
        assert_eq!(server.call(path, &token, "").1["detail"], "play_only", "{path}");
    }
    assert_eq!(server.call("/account", &token, "").1["is_bot"], true);
}

#[test]
fn a_new_token_revokes_the_last_and_only_the_password_manages_the_account() {
    let (server, _folder) = start();
    let (first, login) =
        (server.bot("Hal"), |bot| json!({"name": "hal [bot]", "password": PASSWORD, "bot": bot}));
    let mut socket = server.socket(&first);
    socket.send("ping".into()).unwrap();
    assert_eq!(hear(&mut socket), "pong");
    let [owner, second] =
        [false, true].map(|bot| server.post("/account/sign-in", "", &login(bot))["token"].take());
    assert_eq!(hear(&mut socket), Value::Null);
    let status = |token: &str| server.call("/games", token, "").0;
    assert_eq!(
        [&first, owner.as_str().unwrap(), second.as_str().unwrap()].map(status),
        [401, 200, 200]
    );

    let guest = server.guest();
    assert_eq!(server.refusal("/account/sign-in", &guest, &login(false)), "bot guest_sign_in");
    server.post("/account", &guest, &json!({"name": "Robby", "password": PASSWORD, "bot": true}));
    assert_eq!(server.call("/account", &guest, "").1["account"], Value::Null);
    server.account("Ada");
    let ada = json!({"name": "Ada", "password": PASSWORD, "bot": true});
    assert_eq!(server.refusal("/account/sign-in", "", &ada), "bot not_a_bot");
    let long = json!({"name": "Nineteen letters in", "password": PASSWORD, "bot": true});
    assert_eq!(server.call("/account", "", &long.to_string()).1["detail"]["length"]["max"], 18);

    server.post("/account/delete", owner.as_str().unwrap(), &json!({"password": PASSWORD}));
    assert_eq!(status(second.as_str().unwrap()), 401);
}

#[test]
fn a_bot_is_marked_wherever_its_name_shows_and_meets_only_those_who_ask() {
    let (server, _folder) = start();
    let (hal, ada) = (server.bot("Hal"), server.account("Ada"));
    let open = server.post("/games", &ada, &json!({"game": "chess", "open": true}));
    let join_open = format!("/games/{}/join", open["id"].as_str().unwrap());
    for (path, body) in [
        ("/queue", json!({"game": "chess"})),
        ("/games", json!({"game": "chess", "open": true})),
        (&join_open, json!({})),
    ] {
        assert_eq!(server.refusal(path, &hal, &body), "bot not_for_bots", "{path}");
    }

    let challenge = json!({"opponent": {"account": "Ada"}, "terms": {"game": "chess"}});
    assert_eq!(server.refusal("/challenges", &hal, &challenge), "bot challenges_person");
    for (path, name) in
        [("/players", "Hal [bot]"), ("/games", "Hal [BОT]"), ("/games", "［bot］ Hal")]
    {
        let body = if path == "/games" {
            json!({"game": "chess", "name": name})
        } else {
            json!({"name": name})
        };
        assert_eq!(server.refusal(path, &ada, &body), "bad_name reserved", "{name}");
    }

    let invitation = server.post("/games", &ada, &json!({"game": "chess"}));
    let game = format!("/games/{}", invitation["id"].as_str().unwrap());
    server.post(
        &format!("{game}/join"),
        &hal,
        &json!({"invite": invitation["invite"], "name": "A person"}),
    );
    for (token, nth, action) in
        [(&ada, 0, "e4"), (&hal, 0, "e5"), (&hal, 1, "resign"), (&hal, 2, "rematch")]
    {
        assert_eq!(server.act(&game, token, nth, action).0, 200);
    }
    let over = server.act(&game, &ada, 1, "rematch").1;
    let next = server.call(&format!("/games/{}", over["rematch"].as_str().unwrap()), "", "").1;
    for seat in [&over["players"][1], &next["players"][0]] {
        assert_eq!(
            (&seat["name"], &seat["is_bot"], &seat["gain"]),
            (&json!("Hal [bot]"), &json!(true), &Value::Null)
        );
    }
    assert!(over["record"].to_string().contains("Hal [bot]"));
    let known = &server.call("/people", &ada, "").1["people"][0];
    assert_eq!((&known["name"], &known["is_account"]), (&json!("Hal [bot]"), &json!(true)));
    for path in ["/players/hal", "/players/Hal%20%5Bbot%5D%20", "/people/Hal"] {
        assert_eq!(server.call(path, "", "").1["name"], "Hal [bot]", "{path}");
    }
}

#[test]
fn a_connected_bot_is_in_the_lobby_and_takes_more_challenges_than_a_person_would() {
    let (server, _folder) = start();
    let (hal, visitor) = (server.bot("Hal"), server.guest());
    let (mut bot, mut lobby) = (Tab::open(&server, Some(&hal)), Tab::open(&server, Some(&visitor)));
    lobby.send(&json!({"type": "offer", "game": "chess"}));
    assert_eq!(lobby.next("error")["detail"], "not_a_bot");
    lobby.send(&json!({"type": "lobby", "subscribe": true}));
    bot.send(&json!({"type": "offer", "game": "chess"}));
    let listed = lobby.until("lobby", |lobby| lobby["bots"] != json!([]));
    assert_eq!(listed["bots"], json!([{"name": "Hal [bot]", "game": "chess", "mean": null}]));
    let challenge = json!({"opponent": {"account": "Hal [bot]"}, "terms": {"game": "chess"}});
    for _ in 0..20 {
        assert_eq!(
            server.post("/challenges", &server.guest(), &challenge)["players"][1]["name"],
            "Hal [bot]"
        );
    }
    let other_game = json!({"opponent": {"account": "Hal"}, "terms": {"game": "words"}});
    assert_eq!(server.refusal("/challenges", &visitor, &other_game), "player_unavailable");
    drop(bot);
    lobby.until("lobby", |lobby| lobby["bots"] == json!([]));
}

#[tokio::test]
async fn a_bot_at_another_node_is_listed_until_it_withdraws_or_is_blocked() {
    let server = TestServer::new().await;
    let (other, hal, ada) =
        (server.other_node().await, server.bot("Hal").await, server.guest("Ada").await);
    let mut subscription = other.games.subscribe(Some(&hal), Scope::Own).await.unwrap();
    let mut listed = async |game, viewer| {
        other.games.set_offer(&mut subscription, &hal, game).unwrap();
        server.wait(1000).await;
        server
            .node
            .matchmaking
            .lobby(viewer)
            .await
            .unwrap()
            .bots
            .iter()
            .map(|bot| bot.game)
            .collect::<Vec<_>>()
    };
    assert_eq!(listed(Some(GameKind::Chess), Some(&ada)).await, [GameKind::Chess]);
    assert_eq!(listed(None, None).await, []);
    server.block(&ada, "Hal", true).await;
    assert_eq!(listed(Some(GameKind::Battleship), Some(&ada)).await, []);
    assert_eq!(listed(Some(GameKind::Battleship), None).await, [GameKind::Battleship]);
}

#[tokio::test]
async fn games_between_bots_are_capped_for_a_day_and_those_with_people_are_not() {
    let server = TestServer::new().await;
    let (hal, robby, ada) =
        (server.bot("Hal").await, server.bot("Robby").await, server.guest("Ada").await);
    let chess = || json!({"game": "chess"});
    let mut last = None;
    for _ in 0..100 {
        let game = server.game_between([&hal, &robby], chess()).await;
        server.act(&game, 0, "resign").await.unwrap();
        last = Some(game);
    }
    let (last, newcomer) = (last.unwrap(), server.bot("Marvin").await);
    server.act(&last, 0, "rematch").await.unwrap();
    assert_eq!(server.act(&last, 1, "rematch").await.err(), Some("bot"));
    assert_eq!(server.challenge(&newcomer, "Hal").await.err(), Some("bot"));
    let (offer, code) = server.offer_of(newcomer, chess()).await;
    assert_eq!(server.join(&robby, offer.id, &code).await.err(), Some("bot"));
    server.game_between([&ada, &hal], chess()).await;
    server.pass(DAY);
    let id = server.challenge(&hal, "Robby").await.unwrap().id;
    assert_eq!(server.join(&robby, id, "").await.unwrap().status, Status::Playing);
}

#[tokio::test]
async fn a_room_admits_a_bot_only_if_its_host_says_so_and_its_games_keep_the_mark() {
    let server = TestServer::new().await;
    let mut class = Class::gather(&server, json!({"format": "knockout"}), 1).await;
    let hal = server.bot("Hal").await;
    assert_eq!(class.join(&server.node, &hal, None).await.err(), Some("bot"));
    let settings = RoomSettings {
        admits_bots: Some(true),
        generates_names: Some(true),
        ..RoomSettings::default()
    };
    assert_eq!(
        named(server.node.rooms.set(&class.players[0], class.id, settings).await).err(),
        Some("not_host")
    );
    server.node.rooms.set(&class.host, class.id, settings).await.unwrap();
    let view = class.join(&server.node, &hal, Some("A person")).await.unwrap();
    assert_eq!(view.you.unwrap().standing.name, "Hal [bot]");
    class.players.push(hal.clone());
    server.node.rooms.start(&class.host, class.id).await.unwrap();
    class.wait(&server, 4).await;
    let id = server.node.rooms.view(Some(&hal), class.id).await.unwrap().game.unwrap();
    let view = server.view(&Game { id, players: vec![hal] }, 0).await;
    let seat = &view.players[view.seat.unwrap()];
    assert_eq!((seat.name.as_deref(), seat.is_bot), (Some("Hal [bot]"), true));
}

/// Fires at each cell in turn, from the first that `order` gives.
async fn hunt(server: &TestServer, bot: &Player, order: &[Cell]) -> Trial {
    let number = server.node.bots.begin_trial(bot).await.unwrap().number;
    for &cell in order {
        let trial = server.node.bots.fire(bot, TrialShot { number, cell }).await.unwrap();
        if trial.is_over {
            return trial;
        }
    }
    panic!("the fleet is still afloat");
}

#[tokio::test]
async fn trials_rank_a_bot_by_its_mean_shots_and_none_can_be_dropped_or_counted_twice() {
    let mut server = TestServer::new().await;
    let (hal, ada) = (server.bot("Hal").await, server.account("Ada").await);
    assert_eq!(named(server.node.bots.begin_trial(&ada).await).err(), Some("bot"));
    let cells: Vec<_> = Preset::Classic.rules().size().cells().collect();
    let fire = async |server: &TestServer, number, cell| {
        named(server.node.bots.fire(&hal, TrialShot { number, cell }).await)
    };
    assert_eq!(fire(&server, 0, cells[0]).await.err(), Some("bot"));
    assert!(
        server
            .node
            .bots
            .begin_trial(&hal)
            .await
            .unwrap()
            .target
            .iter()
            .all(|row| row == "..........")
    );
    let first = fire(&server, 1, cells[0]).await.unwrap();
    assert_eq!(fire(&server, 1, "K11".parse().unwrap()).await.err(), Some("illegal"));
    server.restart_after(0).await;
    assert_eq!(server.node.bots.begin_trial(&hal).await.unwrap(), first);

    let mut shots = Vec::new();
    while shots.len() < 20 {
        assert_eq!(server.node.bots.ranking().await.unwrap().bots, []);
        let trial = hunt(&server, &hal, &cells).await;
        assert_eq!(
            fire(&server, trial.number, cells[usize::from(trial.shots) - 1]).await.unwrap(),
            trial
        );
        shots.push(f64::from(trial.shots));
    }
    let ranked = server.node.bots.ranking().await.unwrap().bots.remove(0);
    assert_eq!((&*ranked.name, ranked.mean.trials), ("Hal [bot]", 20));
    assert!(
        (ranked.mean.mean - shots.iter().sum::<f64>() / 20.0).abs() < 1e-9
            && ranked.mean.error > 0.0
    );
    assert_eq!(server.node.accounts.profile("Hal").await.unwrap().mean, Some(ranked.mean));
    assert_eq!(fire(&server, 1, cells[0]).await.err(), Some("bot"));
    server.node.moderation.ban("Hal").await.unwrap();
    assert_eq!(server.node.bots.ranking().await.unwrap().bots, []);
}
