//! The real program, started on the loopback address.

use std::{
    fs,
    io::{BufRead, BufReader},
    net::TcpStream,
    ops::Deref,
    path::Path,
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::WebSocket;
use ureq::http::{Request, Response};

use crate::{
    admin::login,
    support::{PASSWORD, database},
};

/// For what only a file can show.
pub const ON_A_FILE: &str = "export WARDROOM_DATABASE='my games.db'";

/// The same, for a test that reads all of the server's files.
pub const WITHOUT_BACKUPS: &str = "export WARDROOM_DATABASE='my games.db' WARDROOM_KEEP_BACKUPS=0";

/// A prelude by which no file may grow past so many blocks. A file of coverage would be cut short too.
pub fn small_disk(blocks: u32) -> String {
    format!("ulimit -f {blocks}; export LLVM_PROFILE_FILE=/dev/null")
}

/// Where a server answers.
pub struct Api {
    pub address: String,
    agent: ureq::Agent,
}

pub struct Program {
    child: Child,
    api: Api,
}

impl Deref for Program {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}

impl Api {
    pub fn at(address: String) -> Self {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        Self { address, agent: config.build().new_agent() }
    }

    pub fn fetch(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &str,
    ) -> Response<Vec<u8>> {
        let request =
            Request::builder().method(method).uri(format!("http://{}{path}", self.address));
        let request =
            headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = if body.is_empty() {
            self.agent.run(request.body(()).unwrap())
        } else {
            self.agent.run(request.body(body).unwrap())
        };
        response.unwrap().map(|mut body| body.read_to_vec().unwrap())
    }

    /// With a body it is a `POST`.
    pub fn call(&self, path: &str, token: &str, body: &str) -> (u16, Value) {
        let (method, bearer) =
            (if body.is_empty() { "GET" } else { "POST" }, format!("Bearer {token}"));
        let headers = [("authorization", &*bearer)];
        let response = self.fetch(
            method,
            &format!("/api/v1{path}"),
            &headers[..usize::from(!token.is_empty())],
            body,
        );
        (response.status().as_u16(), serde_json::from_slice(response.body()).unwrap_or_default())
    }

    /// The answer to a `POST` that must succeed.
    pub fn post(&self, path: &str, token: &str, body: &Value) -> Value {
        let (status, answer) = self.call(path, token, &body.to_string());
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    /// The name of the refusal of a `POST`, with that of any detail, or nothing.
    pub fn refusal(&self, path: &str, token: &str, body: &Value) -> String {
        let (_, answer) = self.call(path, token, &body.to_string());
        ["error", "detail"]
            .into_iter()
            .filter_map(|field| answer[field].as_str())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn guest(&self) -> String {
        self.guest_named("<b>Ada</b>")
    }

    pub fn guest_named(&self, name: &str) -> String {
        self.post("/players", "", &json!({"name": name}))["token"].as_str().unwrap().into()
    }

    /// A new bot's token, which can only play.
    pub fn bot(&self, name: &str) -> String {
        let login = json!({"name": name, "password": PASSWORD, "bot": true});
        self.post("/account", "", &login)["token"].as_str().unwrap().into()
    }

    pub fn account(&self, name: &str) -> String {
        self.call("/account", "", &login(name, PASSWORD)).1["token"].as_str().unwrap().into()
    }

    /// A game of chess: its path, and each seat's token.
    pub fn chess(&self) -> (String, [String; 2]) {
        self.game(r#"{"game": "chess"}"#)
    }

    pub fn game(&self, terms: &str) -> (String, [String; 2]) {
        let tokens = [self.guest(), self.guest()];
        let (_, invitation) = self.call("/games", &tokens[0], terms);
        let path = format!("/games/{}", invitation["id"].as_str().unwrap());
        self.call(&format!("{path}/join"), &tokens[1], &invitation.to_string());
        (path, tokens)
    }

    pub fn act(&self, game: &str, token: &str, nth: usize, action: &str) -> (u16, Value) {
        self.call(
            &format!("{game}/actions"),
            token,
            &json!({"nth": nth, "action": action}).to_string(),
        )
    }

    pub fn is_ready(&self) -> bool {
        self.call("/ready", "", "").0 == 200
    }

    pub fn socket(&self, greeting: &str) -> WebSocket<TcpStream> {
        self.try_socket(greeting).unwrap()
    }

    pub fn try_socket(&self, greeting: &str) -> Option<WebSocket<TcpStream>> {
        let url = format!("ws://{}/api/v1/events", self.address);
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_mins(1))).unwrap();
        let (mut socket, _) = tungstenite::client(url, stream).ok()?;
        socket.send(greeting.into()).ok().map(|()| socket)
    }
}

impl Program {
    /// `prelude` is run by the shell that then becomes the server. Its log goes to the file `log`.
    pub fn start(folder: &Path, prelude: &str) -> Self {
        Self::with_flags(folder, prelude, "--listen 127.0.0.1:0")
    }

    pub fn with_flags(folder: &Path, prelude: &str, flags: &str) -> Self {
        let script = format!("{prelude}\nexec \"$0\" {flags} --site site 2>>log");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_wardroom-server")]).current_dir(folder);
        command.env("WARDROOM_DATABASE", database(folder));
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.split_once("://").unwrap().1.split('/').next().unwrap().into();
        Self { child, api: Api::at(address) }
    }

    /// The most memory that it has had, in MiB.
    #[cfg(target_os = "linux")]
    pub fn peak_memory(&self) -> u64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.split_once("VmHWM:").unwrap().1;
        line.split_whitespace().next().unwrap().parse::<u64>().unwrap() / 1024
    }

    /// Tells whether the signal was sent.
    pub fn signal(&self, name: &str) -> bool {
        let script = format!("kill -{name} {}", self.child.id());
        Command::new("sh").args(["-c", &script]).status().is_ok_and(|status| status.success())
    }

    /// Asks it to stop, and tells whether it did so cleanly.
    pub fn stop(&mut self) -> bool {
        self.signal("TERM") && self.child.wait().is_ok_and(|status| status.success())
    }

    pub fn kill(mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            self.signal("CONT");
            self.stop();
        }
    }
}

pub fn log(folder: &Path) -> String {
    fs::read_to_string(folder.join("log")).unwrap()
}

/// Tries for a minute or more.
pub fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let try_then_wait =
        |_| attempt().or_else(|| (std::thread::sleep(Duration::from_millis(50)), None).1);
    (0..1200).find_map(try_then_wait).unwrap()
}

/// The next message that is text, or null once the socket has closed.
pub fn hear(socket: &mut WebSocket<TcpStream>) -> Value {
    let mut messages = std::iter::from_fn(|| socket.read().ok());
    messages
        .find(tungstenite::Message::is_text)
        .map_or(Value::Null, |message| serde_json::from_str(message.to_text().unwrap()).unwrap())
}

#[test]
fn a_move_that_was_acknowledged_survives_a_kill_and_no_token_is_written_down() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "export WARDROOM_LOG=trace WARDROOM_KEEP_BACKUPS=0");
    let (game, [ada, bo]) = server.chess();
    assert_eq!(hear(&mut server.socket(&bo))["seat"], 1);
    assert_eq!(server.act(&game, &ada, 0, "e4").0, 200);
    server.kill();
    for file in fs::read_dir(folder.path()).unwrap() {
        let text = String::from_utf8_lossy(&fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!(!text.contains(&ada) && !text.contains(&bo));
    }
    let (_, view) = Program::start(folder.path(), "").call(&game, &bo, "");
    assert_eq!((&view["state"]["moves"], &view["to_act"]), (&json!("e2e4"), &json!([1])));
}

#[test]
fn a_full_disk_refuses_the_move_and_harms_nothing() {
    let folder = TempDir::new().unwrap();
    let mut server = Program::start(folder.path(), &format!("{ON_A_FILE}; {}", small_disk(1000)));
    let (game, tokens) = server.chess();
    let act = |server: &Program, ply: usize| {
        let (file, step) = (char::from(b'a' + u8::try_from(ply / 2 % 8).unwrap()), ply / 16);
        let rank = if ply.is_multiple_of(2) { 3 + step } else { 6 - step };
        server.act(&game, &tokens[ply % 2], ply / 2, &format!("{file}{rank}"))
    };
    assert_eq!(act(&server, 0).0, 200);
    // A failed write can free some of the journal, so the disk is filled again before each move.
    let on_a_full_disk = |ply| {
        while server.call("/players", "", "{}").0 == 200 {}
        Some((ply, act(&server, ply))).filter(|(_, (status, _))| *status != 200)
    };
    let (refused, (status, problem)) = (1..32).find_map(on_a_full_disk).unwrap();
    assert_eq!((status, &problem["error"]), (503, &json!("not_saved")));
    assert_eq!(server.call(&game, "", "").1["moves"], refused);
    server.stop();
    assert_eq!(act(&Program::start(folder.path(), ON_A_FILE), refused).1["moves"], refused + 1);
}

#[test]
fn a_frozen_process_is_not_charged_to_the_clock() {
    let folder = TempDir::new().unwrap();
    let server = Program::start(folder.path(), "");
    let (game, [ada, bo]) = server.game(r#"{"game": "chess", "clock": {"minutes": 60}}"#);
    server.act(&game, &ada, 0, "e4");
    let begun = Instant::now();
    server.act(&game, &bo, 0, "e5");
    let frozen = Duration::from_millis(2300);
    assert!(server.signal("STOP"));
    std::thread::sleep(frozen);
    assert!(server.signal("CONT"));
    let left = server.act(&game, &ada, 1, "d4").1["clock"]["left"][0].as_u64().unwrap();
    // However slow the machine is, the turn was no longer than this, and the freeze was within it.
    assert!(Duration::from_millis(3_600_000 - left) + frozen <= begun.elapsed(), "{left}");
}

#[test]
fn it_closes_its_sockets_and_its_database_when_it_is_asked_to_stop() {
    let folder = TempDir::new().unwrap();
    let mut server = Program::start(folder.path(), ON_A_FILE);
    let mut socket = server.socket(&server.chess().1[0]);
    hear(&mut socket);
    assert!(server.stop());
    assert!(std::iter::from_fn(|| socket.read().ok()).any(|message| message.is_close()));
    assert!(!folder.path().join("my games.db-wal").exists());
}

#[test]
fn a_database_that_cannot_be_used_is_named() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("notes"), "These are not the games that you are looking for.")
        .unwrap();
    fs::write(folder.path().join("empty.db"), "").unwrap();
    for (database, cause) in [
        ("empty.db", "has no bytes"),
        ("notes", "cannot open notes"),
        ("absent/games.db", "cannot open absent"),
        ("mysql://localhost/x", "SQLite file, or postgres://"),
        ("postgres://ada:secret@localhost/club?host=/absent", "cannot open club"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wardroom-server"));
        let output = command
            .args(["--listen", "127.0.0.1:0", "--database", database])
            .current_dir(&folder)
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(
            !output.status.success() && said.contains(cause) && !said.contains("secret"),
            "{output:?}"
        );
    }
}
