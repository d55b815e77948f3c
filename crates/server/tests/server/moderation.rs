//! The operator's commands about players, names and games, beside a server that runs.

use serde_json::{Value, json};
use server::Scope;
use tempfile::TempDir;

use crate::{
    admin::{command, login, rated_game},
    program::{Program, eventually, hear},
    support::{PASSWORD, TestServer},
};

pub struct Operator {
    pub server: Program,
    pub folder: TempDir,
}

impl Operator {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { server: Program::start(folder.path(), ""), folder }
    }

    pub fn run(&self, arguments: &[&str]) -> String {
        command(self.folder.path(), arguments).unwrap()
    }

    pub fn complaint(&self, arguments: &[&str]) -> String {
        command(self.folder.path(), arguments).unwrap_err()
    }

    /// The id on the one line of a list that has this text.
    fn id_in(&self, list: &str, text: &str) -> String {
        let listed = self.run(&[list]);
        let lines: Vec<_> = listed.lines().filter(|line| line.contains(text)).collect();
        assert_eq!(lines.len(), 1, "{listed}");
        lines[0].split(' ').next().unwrap().into()
    }

    /// A game of chess in which the second gives this name, and the first has moved.
    fn game(&self, [host, guest]: [&str; 2], name: &str) -> String {
        let invitation = self.server.post("/games", host, &json!({"game": "chess"}));
        let game = format!("/games/{}", invitation["id"].as_str().unwrap());
        self.server.post(
            &format!("{game}/join"),
            guest,
            &json!({"invite": invitation["invite"], "name": name}),
        );
        self.server.act(&game, host, 0, "e4");
        game
    }

    /// A knockout that each of these has joined under a name. The first is its host.
    fn room(&self, players: &[(&str, &str)]) -> String {
        let invitation = self.server.post("/rooms", players[0].0, &json!({"format": "knockout"}));
        let room = format!("/rooms/{}", invitation["id"].as_str().unwrap());
        for (token, name) in players {
            self.server.post(
                &format!("{room}/join"),
                token,
                &json!({"invite": invitation["invite"], "name": name}),
            );
        }
        room
    }

    fn get(&self, path: &str, token: &str) -> Value {
        self.server.call(path, token, "").1
    }
}

#[test]
fn players_are_listed_and_found_by_any_name_however_it_is_typed() {
    let operator = Operator::new();
    assert_eq!(operator.run(&["players"]), "There are no such players.\n");
    let Operator { server, .. } = &operator;
    let ([ada, _], guest) = (rated_game(server, ["Ada", "Émile"]), server.guest_named(""));
    server.bot("Hal");
    operator.game([&ada, &guest], "Жора");
    let rows = |arguments: &[&str]| {
        let listed = operator.run(arguments);
        let cells = |line: &str| {
            let cells: Vec<_> = line.split_whitespace().collect();
            [&cells[1..2], &cells[4..]].concat().join(" ")
        };
        let mut rows: Vec<_> =
            listed.lines().filter(|line| line.starts_with('@')).map(cells).collect();
        rows.sort();
        rows
    };
    operator.run(&["ban", "emile"]);
    let all =
        ["account 1 yes Émile", "account 2 - Ada", "bot 0 - Hal", "guest 1 - Guest, last as Жора"];
    assert_eq!(rows(&["players"]), all);
    assert_eq!(
        (rows(&["players", "жор"]), rows(&["players", "EMI"])),
        (vec![all[3].into()], vec![all[0].into()])
    );
    assert_eq!(rows(&["players", "Hal [bot]"]), [all[2]]);
    assert!(operator.run(&["players", "--limit", "1"]).contains("These are 1 of 4."));
}

#[test]
fn a_reported_guest_is_renamed_everywhere_and_cannot_type_the_name_again() {
    let operator = Operator::new();
    let Operator { server, .. } = &operator;
    let [ada, bo, rude] = ["Ada", "Bo", ""].map(|name| server.guest_named(name));
    let (game, room) = (
        operator.game([&ada, &rude], "Ada smells"),
        operator.room(&[(&ada, "Ada"), (&bo, "Bo"), (&rude, "Ada smells")]),
    );
    server.act(&game, &rude, 0, "e5");
    server.act(&game, &rude, 1, "resign");
    let in_room = |name| json!({"room": {"id": room[7..], "name": name}});
    for (token, report) in [
        (&ada, json!({"opponent": {"game": game[7..]}})),
        (&ada, in_room("ada SMELLS")),
        (&bo, in_room("Ada smells")),
    ] {
        server.post("/reports", token, &report);
    }
    assert_eq!(server.refusal("/reports", &server.guest(), &in_room("Bo")), "room not_joined");
    assert_eq!(server.refusal("/reports", &bo, &in_room("Bo")), "challenge oneself");
    server.post("/reports", &rude, &in_room("Bo"));
    let listed = operator.run(&["reports"]);
    let counts: Vec<_> = listed
        .lines()
        .filter(|line| line.starts_with('@'))
        .map(|line| line.split_whitespace().nth(2).unwrap())
        .collect();
    assert_eq!(counts, ["2", "1"], "{listed}");

    operator.run(&["rename", &operator.id_in("reports", "Ada smells"), "Pupil 7"]);
    operator.run(&["reports", "--dismiss", "Bo"]);
    assert!(
        operator
            .complaint(&["reports", "--dismiss", "Bo"])
            .contains("nobody has reported the guest Bo")
    );
    assert_eq!(operator.run(&["reports"]), "No name has been reported.\n");
    let elsewhere = server.guest_named("");
    server.post(
        "/account/transfer/take",
        &elsewhere,
        &server.post("/account/transfer", &rude, &json!({})),
    );
    let again = operator.game([&bo, &elsewhere], "Ada smells");
    for seen in [&game, &again, &room, "/people"].map(|path| operator.get(path, &ada).to_string()) {
        assert!(seen.contains("Pupil 7") && !seen.contains("smells"), "{seen}");
    }
}

#[test]
fn one_player_reports_only_so_many_names_in_a_day() {
    let operator = Operator::new();
    let Operator { server, .. } = &operator;
    let players: Vec<_> = (0..22).map(|number| (server.guest(), format!("P{number}"))).collect();
    let room =
        operator.room(&players.iter().map(|(token, name)| (&**token, &**name)).collect::<Vec<_>>());
    let report = |name| {
        server.refusal("/reports", &players[0].0, &json!({"room": {"id": room[7..], "name": name}}))
    };
    assert!(players[1..21].iter().all(|(_, name)| report(name).is_empty()));
    assert_eq!([report(&players[21].1), report(&players[1].1)], ["too_many_reports", ""]);
    assert!(!operator.run(&["reports"]).contains("P21"));
}

#[test]
fn a_banned_guest_is_shut_out_at_once_and_has_their_games_back_when_it_is_lifted() {
    let operator = Operator::new();
    let Operator { server, .. } = &operator;
    let [ada, rude, twin] = ["Ada", "Sam", "sam"].map(|name| server.guest_named(name));
    let game = operator.game([&ada, &rude], "Sam");
    server.post("/games", &rude, &json!({"game": "chess", "open": true}));
    let room = operator.room(&[(&ada, "Ada"), (&rude, "Sam")]);
    let code = server.post("/account/transfer", &rude, &json!({}));
    let mut socket = server.socket(&rude);
    hear(&mut socket);

    let (complaint, id) = (operator.complaint(&["ban", "SAM"]), operator.id_in("players", "Sam"));
    assert!(complaint.contains("2 players go by") && complaint.contains(&id), "{complaint}");
    assert!(operator.complaint(&["ban", "@nobody"]).contains("No account or guest is called"));
    for _ in 0..2 {
        assert!(operator.run(&["ban", &id]).contains("the guest Sam"));
    }
    while hear(&mut socket) != Value::Null {}
    assert_eq!(hear(&mut server.socket(&rude))["error"], "banned");
    assert_eq!(server.act(&game, &rude, 0, "e5").1["error"], "banned");
    assert_eq!(
        server.refusal("/account", &rude, &json!({"name": "Sam", "password": PASSWORD})),
        "banned"
    );
    assert_eq!(server.refusal("/account/transfer/take", &twin, &code), "transfer unknown");
    assert_eq!(operator.get("/lobby", "")["open"], json!([]));
    assert!(!operator.get(&room, "").to_string().contains("Sam"));
    operator.run(&["unban", &id]);
    assert_eq!(server.act(&game, &rude, 0, "e5").0, 200);
}

#[test]
fn a_new_recovery_code_replaces_the_last_and_changes_nothing_until_it_is_used() {
    let operator = Operator::new();
    let Operator { server, .. } = &operator;
    let account = server.call("/account", "", &login("Ada", PASSWORD)).1;
    server.guest_named("Bo");
    assert!(operator.complaint(&["reset-password", "Bo"]).contains("has no password"));
    assert!(operator.complaint(&["reset-password", "Cy"]).contains("No account"));
    operator.game([&server.guest(), account["token"].as_str().unwrap()], "Sam");
    assert!(
        operator
            .complaint(&["reset-password", "Sam"])
            .contains("the account Ada last played under")
    );
    let printed = operator.run(&["reset-password", "ada"]);
    assert_eq!(operator.get("/account", account["token"].as_str().unwrap())["account"], "Ada");
    let recover = |code: &str| {
        let recovery =
            json!({"name": "Ada", "recovery_code": code, "new_password": "nine green bottles"});
        server.refusal("/account/recover", "", &recovery)
    };
    assert_eq!(recover(account["recovery_code"].as_str().unwrap()), "wrong_code");
    assert_eq!(recover(printed.lines().nth(2).unwrap()), "");
}

#[test]
fn a_removed_game_leaves_every_list_and_its_room_goes_on() {
    let operator = Operator::new();
    let Operator { server, .. } = &operator;
    let [ada, bo] = rated_game(server, ["Ada", "Bo"]);
    let rated = operator.get("/players/Ada", "")["recent"][0]["id"].take();
    let link = format!("https://play.example.org/es/online#{}", rated.as_str().unwrap());
    operator.run(&["remove-game", &link]);
    assert_eq!(
        (
            operator.get("/players/Ada", "")["recent"].take(),
            operator.get("/account", &bo)["ended"].take()
        ),
        (json!([]), json!([]))
    );
    assert!(operator.complaint(&["remove-game", &link]).contains("no such game"));
    assert!(operator.complaint(&["remove-game", "Ada"]).contains("neither a game's id nor a link"));

    let room = operator.room(&[(&ada, "Ada"), (&bo, "Bo")]);
    server.post(&format!("{room}/start"), &ada, &json!({}));
    let game_after = |last: &str| {
        eventually(|| {
            operator.get(&room, &bo);
            operator.get(&room, &ada)["game"].as_str().filter(|&id| id != last).map(String::from)
        })
    };
    let first = game_after("");
    let mut socket = server.socket(&ada);
    assert_eq!(hear(&mut socket)["id"], first);
    operator.run(&["remove-game", &first]);
    while hear(&mut socket) != Value::Null {}
    assert_eq!(
        server.act(&format!("/games/{first}"), &ada, 0, "place random").1["error"],
        "no_such_game"
    );
    game_after(&first);
}

#[test]
fn the_operator_blocks_and_allows_names_for_accounts_guests_games_and_rooms() {
    let operator = Operator::new();
    let Operator { server, .. } = &operator;
    let guest = server.guest();
    let room = server.post("/rooms", &guest, &json!({"format": "arena"}));
    let join = format!("/rooms/{}/join", room["id"].as_str().unwrap());
    let refusals = |name: &str| {
        [
            server.refusal("/account", "", &json!({"name": name, "password": PASSWORD})),
            server.refusal(
                &join,
                &server.guest(),
                &json!({"invite": room["invite"], "name": name}),
            ),
            server.refusal("/players", "", &json!({"name": name})),
            server.refusal("/games", &guest, &json!({"game": "chess", "name": name})),
        ]
        .map(|refusal| refusal == "bad_name offensive")
    };
    assert_eq!(refusals("Kike"), [true, true, false, false]);
    operator.run(&["names", "allow", "Kike"]);
    let listed = operator.run(&["names", "block", "Mr Squeers", "gradgrind"]);
    assert_eq!(listed, "Blocked: gradgrind, mr squeers\nAllowed: kike\n");
    assert_eq!(
        [refusals("Kike"), refusals("MrSqueers2"), refusals("Old Gradgrind")],
        [[false; 4], [true; 4], [true; 4]]
    );
    assert!(operator.complaint(&["names", "block", "*"]).contains("has no letter"));
    assert!(
        operator
            .complaint(&["names", "remove", "gradgrind", "Bumble"])
            .contains("bumble is neither")
    );
    assert_eq!(operator.run(&["names"]), listed);
    operator.run(&["names", "remove", "GRADGRIND"]);
    assert_eq!(refusals("Old Gradgrind"), [false; 4]);
}

#[test]
fn health_tells_a_running_server_from_one_that_was_killed() {
    let Operator { server, folder } = Operator::new();
    let address = server.address.clone();
    let ask = |flags: &[&str]| command(folder.path(), &[&["health"], flags].concat());
    // On a machine that stalls, the server is for a moment truly not healthy.
    assert!(eventually(|| ask(&[]).ok()).contains("is running"));
    assert!(eventually(|| ask(&["--listen", &address]).ok()).contains("is ready"));
    server.kill();
    assert!(ask(&[]).unwrap_err().contains("no server is running"));
    // Its port could go to another test's server, so this is one that is taken and not listened at.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    assert!(
        ask(&["--listen", &closed.local_addr().unwrap().to_string()])
            .unwrap_err()
            .contains("no server answers")
    );
}

#[tokio::test]
async fn those_at_a_removed_game_are_told_though_a_request_finds_it_gone_first() {
    let server = TestServer::new().await;
    let game = server.game(json!({"game": "chess"})).await;
    let watcher = server.node.games.subscribe(None, Scope::One(game.id)).await.unwrap();
    watcher.next().await.unwrap();
    server.other_node().await.moderation.remove_game(&game.id.to_string()).await.unwrap();
    server.node.games.view(None, game.id).await.unwrap_err();
    assert_eq!(futures_util::FutureExt::now_or_never(watcher.next()), Some(None));
}
