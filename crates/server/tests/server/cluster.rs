//! Two real nodes on a PostgreSQL of their own, behind nginx as `deploy/nginx.conf` has it.
//!
//! Each test prints how long play took to resume, which `scripts/bench nodes` shows.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command},
    thread::sleep,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;

use crate::{
    program::{Api, Program, hear},
    support::execute,
};

struct Cluster {
    front: Api,
    nodes: Vec<Program>,
    nginx: Child,
    url: String,
    folder: TempDir,
}

fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

fn postgres(verb: &str, folder: &Path) -> String {
    run(Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres"))
        .arg(verb)
        .arg(folder))
}

fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    (0..1200)
        .find_map(|_| attempt().or_else(|| (sleep(Duration::from_millis(50)), None).1))
        .unwrap()
}

impl Cluster {
    fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let (path, url) = (folder.path(), postgres("start", folder.path()));
        let prelude = format!("export WARDROOM_DATABASE='{url}' WARDROOM_TRUSTED_PROXY=127.0.0.1");
        let home = path.join(format!("nodes{}", path.file_name().unwrap().display()));
        fs::create_dir(&home).unwrap();
        let nodes = Vec::from([(); 2].map(|()| Program::start(&home, &prelude)));
        let certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem";
        run(Command::new("openssl").args(certificate.split(' ')).current_dir(path));
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let site = include_str!("../../deploy/nginx.conf")
            .replace("127.0.0.1:8080", &nodes[0].address)
            .replace("127.0.0.1:8081", &nodes[1].address)
            .replace("443 ssl", &format!("{address}; listen unix:{}/tls ssl", path.display()))
            .replace("/etc/wardroom/", "");
        let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|it| format!("{it}_temp_path spool;"));
        let whole = format!(
            "daemon off; master_process off; pid pid; events {{}} http {{ {} {site} }}",
            spools.concat()
        );
        fs::write(path.join("nginx.conf"), whole).unwrap();
        let nginx = Command::new("nginx")
            .args(["-e", "errors", "-c", "nginx.conf", "-p"])
            .arg(path)
            .spawn()
            .unwrap();
        let cluster = Self { front: Api::at(address), nodes, nginx, url, folder };
        eventually(|| TcpStream::connect(&cluster.front.address).ok());
        cluster
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        _ = self.nginx.kill().and_then(|()| self.nginx.wait());
        self.nodes.clear();
        postgres("stop", self.folder.path());
    }
}

/// A game of chess in which the pawns advance in turn, and each seat listens on a socket.
struct Match<'a> {
    front: &'a Api,
    path: String,
    tokens: [String; 2],
    sockets: [WebSocket<TcpStream>; 2],
    plies: usize,
    reconnections: usize,
}

impl<'a> Match<'a> {
    fn begin(front: &'a Api) -> Self {
        let (path, tokens) = front.game(r#"{"game": "chess", "clock": {"minutes": 60}}"#);
        // Nginx takes the nodes in turn.
        let sockets = tokens.each_ref().map(|token| front.socket(token));
        let mut game = Self { front, path, tokens, sockets, plies: 0, reconnections: 0 };
        for seat in [0, 1] {
            game.hear(seat, |view| view["players"][1 - seat]["is_here"] == true);
        }
        game.play(4);
        game
    }

    /// Connects again if need be, as the page does.
    fn hear(&mut self, seat: usize, is_it: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..200 {
            match hear(&mut self.sockets[seat]) {
                Value::Null => {
                    self.sockets[seat] = self.front.socket(&self.tokens[seat]);
                    self.reconnections += 1;
                }
                view if is_it(&view) => return view,
                _ => {}
            }
        }
        panic!("it never came");
    }

    fn send(&self) -> u16 {
        let (file, seat) = (char::from(b"abcdefgh"[self.plies / 2 % 8]), self.plies % 2);
        let rank = [3 + self.plies / 16, 6 - self.plies / 16][seat];
        self.front.act(&self.path, &self.tokens[seat], self.plies / 2, &format!("{file}{rank}")).0
    }

    /// Each move is sent until it is acknowledged, then once more, and must reach the other seat.
    fn play(&mut self, count: usize) {
        for _ in 0..count {
            for _ in 0..2 {
                eventually(|| (self.send() == 200).then_some(()));
            }
            self.plies += 1;
            let plies = self.plies;
            assert_eq!(
                self.hear(plies % 2, |view| view["moves"].as_u64() >= Some(plies as u64))["moves"],
                plies
            );
        }
    }

    /// Plays on, and checks that every move is there once.
    fn resume(&mut self, fault: &str) -> Value {
        let back = Instant::now();
        self.play(2);
        println!("{fault}: both had moved again after {:.2?}", back.elapsed());
        self.play(4);
        let view =
            eventually(|| Some(self.front.call(&self.path, "", "")).filter(|it| it.0 == 200)).1;
        let moves = view["state"]["moves"].as_str().unwrap().split(' ').count();
        assert_eq!((moves, &view["status"]), (self.plies, &json!("playing")));
        view
    }
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn play_goes_on_when_a_node_is_killed_during_a_move() {
    let mut cluster = Cluster::start();
    let (doomed, mut game) = (cluster.nodes.remove(0), Match::begin(&cluster.front));
    std::thread::scope(|scope| {
        scope.spawn(|| game.send());
        doomed.kill();
    });
    game.resume("A node killed");
    assert_eq!(game.reconnections, 1, "each seat was at its own node");
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn play_goes_on_when_the_database_crashes_and_its_absence_costs_no_time() {
    let cluster = Cluster::start();
    let begun = Instant::now();
    let mut game = Match::begin(&cluster.front);
    postgres("stop", cluster.folder.path());
    assert_eq!(game.send(), 503);
    for node in &cluster.nodes {
        eventually(|| (node.call("/ready", "", "").0 == 503).then_some(()));
        assert_eq!(node.call("/health", "", "").0, 200);
    }
    let outage = Duration::from_secs(5);
    sleep(outage);
    postgres("start", cluster.folder.path());
    let view = game.resume("The database crashed");
    let left: u64 = [0, 1].map(|seat| view["clock"]["left"][seat].as_u64().unwrap()).iter().sum();
    // However slow the machine is, the game was no longer than this, and the outage was within it.
    assert!(Duration::from_millis(7_200_000 - left) + outage <= begun.elapsed(), "{left}");
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn nginx_logs_no_address_or_code_while_the_nodes_are_down() {
    let mut cluster = Cluster::start();
    cluster.nodes.clear();
    assert_eq!(cluster.front.call("/invites/KTM4RX7P", "", "").0, 502);
    let log = fs::read_to_string(cluster.folder.path().join("errors")).unwrap();
    assert!(!log.contains("KTM4RX7P") && !log.contains("client"), "{log}");
}

#[test]
#[ignore = "needs PostgreSQL and nginx: scripts/test nodes"]
fn play_goes_on_while_the_listeners_are_cut() {
    let cluster = Cluster::start();
    let mut game = Match::begin(&cluster.front);
    let listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%'";
    eventually(|| {
        (execute(&cluster.url, &format!("SELECT 1 {listeners}")).unwrap() == 2).then_some(())
    });
    // They cannot come back, so only the polling is left.
    let cut = format!(
        "ALTER DATABASE postgres ALLOW_CONNECTIONS false; COMMIT; SELECT pg_terminate_backend(pid) {listeners}"
    );
    assert_eq!(execute(&format!("{}&dbname=template1", cluster.url), &cut).unwrap(), 2);
    game.resume("The listeners cut");
}
