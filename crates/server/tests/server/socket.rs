//! One socket carries a tab's games, its queue and the lobby.

use std::net::TcpStream;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;

use crate::program::{Api, Program, eventually, hear};

pub struct Tab(WebSocket<TcpStream>);

impl Tab {
    pub fn open(server: &Api, token: Option<&str>) -> Self {
        Self(server.socket(&json!({"token": token, "background": true}).to_string()))
    }

    pub fn send(&mut self, message: &Value) {
        self.0.send(message.to_string().into()).unwrap();
    }

    /// The next message of this type.
    pub fn next(&mut self, kind: &str) -> Value {
        self.until(kind, |_| true)
    }

    pub fn until(&mut self, kind: &str, is_awaited: impl Fn(&Value) -> bool) -> Value {
        let mut messages =
            std::iter::repeat_with(|| hear(&mut self.0)).take_while(|message| !message.is_null());
        messages.find(|message| message["type"] == kind && is_awaited(message)).unwrap()
    }
}

#[test]
fn a_tab_hears_of_all_its_games_and_is_at_only_the_one_that_it_watches() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let (game, [ada, bo]) = server.chess();
    let mut tab = Tab::open(&server, Some(&bo));
    assert_eq!(
        [hear(&mut tab.0)["type"].take(), hear(&mut tab.0)["type"].take()],
        ["game", "synced"]
    );
    server.act(&game, &ada, 0, "e4");
    assert_eq!(tab.next("game")["players"][1]["is_here"], false);
    for id in [json!(game[7..]), Value::Null] {
        tab.send(&json!({"type": "watch", "id": id}));
        assert_eq!(tab.next("game")["players"][1]["is_here"], !id.is_null());
    }
    tab.send(&json!({"type": "watch", "id": "abc"}));
    let problem = tab.next("error");
    assert_eq!([&problem["error"], &problem["id"]], ["no_such_game", "000000000abc"]);
    tab.send(&json!({"type": "action", "id": game[7..], "nth": 0, "action": "e4"}));
    let refusal = tab.next("error");
    assert!(
        refusal["id"] == game[7..] && refusal["detail"]["chess_move"] != Value::Null,
        "{refusal}"
    );
    tab.send(&json!({"type": "watch", "game": "abc"}));
    assert!(tab.next("error")["message"].as_str().unwrap().contains("`game`"));
}

#[test]
fn a_socket_holds_a_place_for_as_long_as_it_is_open_and_hears_of_its_pairing_at_another_node() {
    let folder = TempDir::new().unwrap();
    let [first, second] = [(); 2].map(|()| Program::start(folder.path(), ""));
    let (ada, seek) = (first.guest(), json!({"type": "queue", "game": "chess"}));
    let mut lobby = Tab::open(&second, None);
    lobby.send(&json!({"type": "lobby", "subscribe": true}));
    let mut expect = |waiting, playing| {
        lobby.until("lobby", |lobby| {
            lobby["crowds"][1] == json!({"game": "chess", "waiting": waiting, "playing": playing})
        })
    };
    expect(0, 0);
    let mut tab = Tab::open(&first, Some(&ada));
    for (message, status, waiting) in [
        (&seek, "waiting", 1),
        (&json!({"type": "queue", "game": null}), "out", 0),
        (&seek, "waiting", 1),
    ] {
        tab.send(message);
        assert_eq!(tab.next("queue")["status"], status);
        expect(waiting, 0);
    }
    drop(tab);
    expect(0, 0);

    let mut tab = Tab::open(&first, Some(&ada));
    tab.send(&seek);
    // The answers to four pings keep it for longer than a request would.
    assert_eq!(
        std::iter::from_fn(|| tab.0.read().ok())
            .filter(tungstenite::Message::is_ping)
            .take(5)
            .count(),
        5
    );
    tab.0.flush().unwrap();
    let rival = second.guest();
    let paired =
        eventually(|| second.call("/queue", &rival, r#"{"game": "chess"}"#).1.get("id").cloned());
    assert_eq!(tab.until("queue", |queue| queue["status"] == "paired")["id"], paired);
    assert_eq!(expect(0, 2)["live"][0]["id"], paired);
}

#[test]
fn a_socket_with_no_token_cannot_queue() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let mut tab = Tab::open(&server, None);
    tab.send(&json!({"type": "queue", "game": "chess"}));
    assert_eq!(tab.next("error")["error"], "unknown_token");
}
