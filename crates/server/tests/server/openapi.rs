//! What the server sends is what its description says.

use coach::Day;
use serde_json::{Value, json};
use server::{SyncedTime, TimeSource};
use tempfile::TempDir;

use crate::{dailies::battle, program::Program, socket::Tab, support::ROWS};

fn assert_described(description: &Value, name: &str, value: &Value) {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:api", description.clone()).unwrap();
    let schema =
        compiler.compile(&format!("urn:api#/components/schemas/{name}"), &mut schemas).unwrap();
    schemas.validate(value, schema).unwrap_or_else(|error| panic!("{error:#} in {value}"));
}

#[test]
fn each_message_and_each_games_state_fits_its_schema() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let (_, description) = server.call("/openapi.json", "", "");
    let fleets = [(0, 0, ROWS), (1, 0, ROWS), (0, 1, "A1"), (1, 1, "resign")];
    let others = |first| [(0, 0, first), (1, 0, "say hello"), (1, 1, "resign"), (1, 2, "rematch")];
    for (kind, state, actions) in [
        ("battleship", "BattleshipState", fleets),
        ("chess", "ChessState", others("e4")),
        ("words", "WordsState", others("pass")),
    ] {
        let (game, tokens) =
            server.game(&json!({"game": kind, "clock": {"minutes": 5}}).to_string());
        let mut tab = Tab::open(&server, Some(&tokens[0]));
        for (seat, nth, action) in actions {
            let view = tab.next("game");
            assert_described(&description, "ServerMessage", &view);
            assert_described(&description, state, &view["state"]);
            let named =
                description["components"]["schemas"][state]["properties"].as_object().unwrap();
            assert!(named.keys().eq(view["state"].as_object().unwrap().keys()), "{view}");
            assert_eq!(server.act(&game, &tokens[seat], nth, action).0, 200);
        }
        assert_described(&description, "ServerMessage", &tab.next("game"));
    }

    for format in ["all_hands", "knockout"] {
        let (terms, tokens) = (json!({"format": format}), [server.guest(), server.guest()]);
        assert_described(&description, "RoomTerms", &terms);
        let (_, room) = server.call("/rooms", &tokens[0], &terms.to_string());
        let (_, found) =
            server.call(&format!("/invites/{}", room["invite"].as_str().unwrap()), "", "");
        assert_eq!((&found["id"], &found["is_room"]), (&room["id"], &json!(true)));
        let post = |action: &str, token, body: &Value| {
            let (status, view) = server.call(
                &format!("/rooms/{}/{action}", room["id"].as_str().unwrap()),
                token,
                &body.to_string(),
            );
            assert_eq!(status, 200, "{view}");
            assert_described(&description, "RoomView", &view);
        };
        for token in &tokens {
            post("join", token, &found);
        }
        post("start", &tokens[0], &json!({}));
        let mut tab = Tab::open(&server, Some(&tokens[1]));
        tab.send(&json!({"type": "room", "id": room["id"]}));
        let view = tab.until("room", |view| view["round"].is_object() || view["game"].is_string());
        assert_described(&description, "ServerMessage", &view);
        if format == "all_hands" {
            assert_eq!(view["round"], json!({"number": 1, "miss": [], "hit": [], "sunk": []}));
            post("picks", &tokens[0], &json!({"round": 1, "cell": "b7"}));
        }
        post("end", &tokens[0], &json!({}));
    }

    let (game, [ada, _]) = server.chess();
    let mut tab = Tab::open(&server, Some(&ada));
    assert_described(&description, "Greeting", &json!({"token": ada, "background": true}));
    assert_described(&description, "ServerMessage", &tab.next("synced"));
    for (message, answer) in [
        (json!({"type": "lobby", "subscribe": true}), "lobby"),
        (json!({"type": "queue", "game": "chess"}), "queue"),
        (json!({"type": "watch", "id": game[7..]}), "game"),
        (json!({"type": "action", "id": game[7..], "nth": 0, "action": "e5"}), "error"),
        (json!({"type": "action", "id": game[7..], "nth": 7, "action": "e4"}), "error"),
    ] {
        assert_described(&description, "ClientMessage", &message);
        tab.send(&message);
        assert_described(&description, "ServerMessage", &tab.next(answer));
    }
}

#[test]
fn an_open_game_a_challenge_a_trial_a_daily_and_a_transfer_fit_their_schemas() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let (_, description) = server.call("/openapi.json", "", "");
    let call = |path: &str, token: &str, body: Value, schema| {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        let (status, answer) = server.call(path, token, &body);
        assert_eq!(status, 200, "{path}: {answer}");
        assert_described(&description, schema, &answer);
        answer
    };
    let (ada, guest) = (server.account("Ada"), server.guest());
    call("/games", &ada, json!({"game": "battleship", "open": true}), "Invitation");
    let id = call("/lobby", "", Value::Null, "Lobby")["open"][0]["id"].take();
    let game = format!("/games/{}", id.as_str().unwrap());
    let view = call(&format!("{game}/join"), &guest, json!({}), "GameView");
    assert_eq!((&view["origin"], &view["status"]), (&json!("open"), &json!("playing")));

    let challenge = json!({"opponent": {"game": id}, "terms": {"game": "chess"}});
    assert_described(&description, "Challenge", &challenge);
    call("/challenges", &guest, challenge, "GameView");
    assert_eq!(call("/lobby/waiting", &ada, Value::Null, "Waiting")["is_challenged"], true);
    call("/blocks", &guest, json!({"opponent": {"account": "Ada"}, "is_blocked": true}), "Done");
    assert_eq!(call("/people", &guest, Value::Null, "PeopleList")["blocked"][0]["name"], "Ada");
    assert_eq!(call("/people/Ada", "", Value::Null, "Person")["is_blocked"], false);

    let (bot, report) = (server.bot("Hal"), json!({"opponent": {"account": "Ada"}}));
    assert_described(&description, "Report", &report);
    call("/reports", &guest, report, "Done");
    call("/trials", &bot, json!({}), "Trial");
    call("/trials/shots", &bot, json!({"number": 1, "cell": "b7"}), "Trial");
    call("/bots", "", Value::Null, "BotRanking");
    call("/players/Hal", "", Value::Null, "Profile");
    call("/club", "", Value::Null, "ClubInfo");

    let today = Day::in_utc(SyncedTime::default().now()).unwrap();
    assert_eq!(call("/daily", &guest, json!(battle(today, 3)), "Comparison")["score"], 20);
    let code = call("/account/transfer", &guest, json!({}), "TransferCode");
    call("/account/transfer/take", &server.guest(), code, "Done");
    assert_eq!(server.call("/people", &guest, "").0, 401);
}
