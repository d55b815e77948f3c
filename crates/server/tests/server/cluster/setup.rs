//! A cluster, and a game that is played on it as two pages would.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    path::PathBuf,
    process::{Child, Command},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;

use crate::program::{Api, Program, eventually, hear, log};

/// How soon after the service is back both players must have moved again.
const RESUME_TIMEOUT: Duration = Duration::from_secs(15);
/// The page gives up on a socket after about this much silence.
const SOCKET_TIMEOUT: Duration = Duration::from_secs(7);

pub fn run(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().trim().into()
}

pub struct Postgres {
    pub url: String,
    pub folder: TempDir,
}

impl Postgres {
    pub fn new() -> Self {
        let mut postgres = Self { url: String::new(), folder: TempDir::new().unwrap() };
        postgres.url = postgres.command("start");
        postgres
    }

    /// `start`, or `stop`, which is as abrupt as a crash.
    pub fn command(&self, verb: &str) -> String {
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../scripts/postgres");
        run(Command::new(script).arg(verb).arg(self.folder.path()))
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        self.command("stop");
    }
}

pub struct Cluster {
    pub front: Api,
    pub nodes: Vec<Program>,
    nginx: Child,
    home: PathBuf,
    pub postgres: Postgres,
}

impl Cluster {
    pub fn start() -> Self {
        Self::on(Postgres::new(), ["", ""])
    }

    /// Each node's shell runs its prelude first.
    pub fn on(postgres: Postgres, preludes: [&str; 2]) -> Self {
        let (path, url) = (postgres.folder.path(), &postgres.url);
        let home = path.join(format!("nodes{}", path.file_name().unwrap().display()));
        fs::create_dir(&home).unwrap();
        let settings = format!("export WARDROOM_DATABASE='{url}' WARDROOM_TRUSTED_PROXY=127.0.0.1");
        let nodes = Vec::from(
            preludes.map(|prelude| Program::start(&home, &format!("{settings}\n{prelude}"))),
        );
        let certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -keyout privkey.pem -out fullchain.pem";
        run(Command::new("openssl").args(certificate.split(' ')).current_dir(path));
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().to_string();
        let site = include_str!("../../../deploy/nginx.conf")
            .replace("127.0.0.1:8080", &nodes[0].address)
            .replace("127.0.0.1:8081", &nodes[1].address)
            .replace("443 ssl", &format!("{address}; listen unix:{}/tls ssl", path.display()))
            .replace("/etc/wardroom/", "");
        let spools = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path spool;"));
        // With Debian's settings, as the manual then changes them.
        let whole = format!(
            "daemon off; master_process off; pid pid;\nworker_processes auto;\nevents {{\nworker_connections 768;\n}} http {{ {} include site.conf; }}",
            spools.concat()
        );
        fs::write(path.join("site.conf"), site).unwrap();
        fs::write(path.join("nginx.conf"), whole).unwrap();
        let step = include_str!("../../../../../docs/hosting.md")
            .lines()
            .find(|line| line.contains("sed -i"));
        run(Command::new("sh")
            .args(["-c", &step.unwrap().replace("/etc/nginx/", "")])
            .current_dir(path));
        let nginx = Command::new("nginx")
            .args(["-e", "errors", "-c", "nginx.conf", "-p"])
            .arg(path)
            .spawn()
            .unwrap();
        let cluster = Self { front: Api::at(address), nodes, nginx, home, postgres };
        eventually(|| TcpStream::connect(&cluster.front.address).ok());
        cluster
    }

    /// Of both nodes.
    pub fn log(&self) -> String {
        log(&self.home)
    }

    pub fn wait_until_ready_is(&self, expected: bool) {
        for node in &self.nodes {
            eventually(|| (node.is_ready() == expected).then_some(()));
        }
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        _ = self.nginx.kill().and_then(|()| self.nginx.wait());
    }
}

/// A game of chess in which the pawns advance in turn, and each seat listens on a socket.
pub struct Match {
    front: Api,
    pub path: String,
    pub tokens: [String; 2],
    sockets: [WebSocket<TcpStream>; 2],
    pub plies: usize,
    pub reconnections: usize,
}

impl Match {
    /// Each seat begins at its own node, and connects again through nginx.
    pub fn begin(cluster: &Cluster) -> Self {
        let front = Api::at(cluster.front.address.clone());
        let (path, tokens) = front.game(r#"{"game": "chess", "clock": {"minutes": 60}}"#);
        let sockets = [0, 1].map(|seat| cluster.nodes[seat].socket(&tokens[seat]));
        let mut game = Self { front, path, tokens, sockets, plies: 0, reconnections: 0 };
        for seat in [0, 1] {
            game.hear(seat, |view| view["players"][1 - seat]["is_here"] == true);
        }
        game.play(4);
        game
    }

    /// Connects again if need be, as the page does.
    pub fn hear(&mut self, seat: usize, is_awaited: impl Fn(&Value) -> bool) -> Value {
        for _ in 0..200 {
            self.sockets[seat].get_ref().set_read_timeout(Some(SOCKET_TIMEOUT)).unwrap();
            match hear(&mut self.sockets[seat]) {
                Value::Null => {
                    self.sockets[seat] = eventually(|| self.front.try_socket(&self.tokens[seat]));
                    self.reconnections += 1;
                }
                view if is_awaited(&view) => return view,
                _ => {}
            }
        }
        panic!("it never came");
    }

    /// The next move, to this node.
    pub fn send_to(&self, node: &Api) -> u16 {
        let (file, seat) = (char::from(b"abcdefgh"[self.plies / 2 % 8]), self.plies % 2);
        let rank = [3 + self.plies / 16, 6 - self.plies / 16][seat];
        node.act(&self.path, &self.tokens[seat], self.plies / 2, &format!("{file}{rank}")).0
    }

    /// Each move is sent until it is acknowledged, then once more, and must reach the other seat.
    pub fn play(&mut self, count: usize) {
        for _ in 0..count {
            for _ in 0..2 {
                eventually(|| (self.send_to(&self.front) == 200).then_some(()));
            }
            self.plies += 1;
            let plies = self.plies;
            assert_eq!(
                self.hear(plies % 2, |view| view["moves"].as_u64() >= Some(plies as u64))["moves"],
                plies
            );
        }
    }

    /// Plays on, and checks that every move is there once. Gives the time that both clocks have used.
    pub fn resume(&mut self, fault: &str, back: Instant) -> Duration {
        self.play(2);
        println!("{fault}: both had moved again after {:.2?}", back.elapsed());
        assert!(back.elapsed() < RESUME_TIMEOUT);
        self.play(4);
        let view = eventually(|| {
            Some(self.front.call(&self.path, "", "")).filter(|answer| answer.0 == 200)
        })
        .1;
        let moves = view["state"]["moves"].as_str().unwrap().split(' ').count();
        assert_eq!((moves, &view["status"]), (self.plies, &json!("playing")));
        let left: u64 =
            [0, 1].map(|seat| view["clock"]["left"][seat].as_u64().unwrap()).iter().sum();
        Duration::from_millis(7_200_000 - left)
    }
}
