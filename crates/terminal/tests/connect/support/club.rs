//! A real server on loopback, which the command reaches through a [`Relay`].

use std::{
    cell::RefCell,
    fs,
    path::PathBuf,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use rustls::{ServerConfig, pki_types::PrivateKeyDer};
use serde_json::json;
use server::{Database, Location, Node, Policy, PushOptions, RngSource, TimeSource};
use tempfile::TempDir;
use tokio::{net::TcpListener, runtime::Runtime, sync::oneshot, task::JoinHandle};

use super::{Person, Run, relay::Relay, text};

pub const PASSWORD: &str = "eight bells at dawn";
/// So long that neither a busy machine nor a leap of the clock is taken for an outage.
const NODE_TIMEOUT: u64 = 1_000_000_000;
/// In UTC, so that no test sees the day change.
const NOON: u64 = 1_798_545_600_000;

pub struct Club {
    pub url: String,
    pub relay: Arc<Relay>,
    clock: Arc<Clock>,
    serving: RefCell<Option<Serving>>,
    ada: OnceLock<String>,
    runtime: Runtime,
    folder: TempDir,
}

struct Serving {
    node: Arc<Node>,
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
}

impl Club {
    pub fn open() -> Self {
        let runtime = Runtime::new().expect("there is a runtime");
        let relay = Arc::<Relay>::default();
        let address = runtime.block_on(Arc::clone(&relay).listen(None)).expect("there is a port");
        let club = Self {
            url: format!("http://{address}"),
            relay,
            clock: Arc::new(Clock { started: Instant::now(), origin: NOON.into() }),
            serving: RefCell::default(),
            ada: OnceLock::new(),
            runtime,
            // In memory if possible: a day's trials are thousands of commits.
            folder: TempDir::new_in("/dev/shm")
                .or_else(|_| TempDir::new())
                .expect("there is a folder"),
        };
        club.start().expect("the server starts");
        club
    }

    /// A guest.
    pub fn ada(&self) -> Person<'_> {
        let token = self.ada.get_or_init(|| {
            text(&self.with_token("").post("/players", &json!({"name": "Ada"}))["token"]).into()
        });
        self.with_token(token)
    }

    pub const fn with_token<'a>(&'a self, token: &'a str) -> Person<'a> {
        Person { club: self, token }
    }

    /// Makes a bot's account, and returns its token.
    pub fn bot(&self, name: &str) -> String {
        let login = json!({"name": name, "password": PASSWORD, "bot": true});
        text(&self.with_token("").post("/account", &login)["token"]).into()
    }

    /// Starts `wardroom GAME connect` for this server.
    pub fn connect(&self, game: &str, token: &str, arguments: &str) -> Run {
        Run::start(
            &format!("{game} connect {} {arguments}", self.url),
            &[("WARDROOM_TOKEN", token)],
        )
    }

    /// An HTTPS address of this server, and the file of the certificate that it shows.
    #[expect(deprecated, reason = "it takes `ring`, as the command does")]
    pub fn https(&self) -> Result<(String, PathBuf)> {
        let signed = rcgen::generate_simple_self_signed(["localhost".to_owned()])?;
        let key = PrivateKeyDer::Pkcs8(signed.signing_key.serialize_der().into());
        let chain = vec![signed.cert.der().clone()];
        let config = ServerConfig::builder().with_no_client_auth().with_single_cert(chain, key)?;
        let listening = Arc::clone(&self.relay).listen(Some(Arc::new(config).into()));
        let port = self.runtime.block_on(listening)?.port();
        Ok((format!("https://localhost:{port}"), self.write("root.pem", &signed.cert.pem())))
    }

    pub fn write(&self, name: &str, contents: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        fs::write(&path, contents).expect("the file is written");
        path
    }

    /// Closes it to all but members, and returns their code.
    pub fn make_members_only(&self) -> Result<String> {
        let serving = self.serving.borrow();
        let club = &serving.as_ref().context("the server is running")?.node.club;
        self.runtime.block_on(club.renew_code())?;
        self.runtime.block_on(club.code())?.context("there is a code")
    }

    pub fn skip(&self, time: Duration) {
        self.clock.origin.fetch_add(time.as_secs() * 1000, SeqCst);
    }

    pub fn restart(&self) -> Result<()> {
        self.stop()?;
        self.start()
    }

    pub fn back_up(&self) -> Result<()> {
        let copy = self.folder.path().join("backup.db");
        self.runtime.block_on(server::backup(&self.database()?, &copy)).map(drop)
    }

    pub fn restore(&self) -> Result<()> {
        self.stop()?;
        fs::remove_dir_all(self.folder.path().join("data"))?;
        let copy = self.folder.path().join("backup.db");
        self.runtime.block_on(server::restore(&copy, &self.database()?))?;
        self.start()
    }

    /// People reach the server directly.
    pub(super) fn api(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}/api/v1{path}", self.relay.server_port.load(SeqCst))
    }

    fn database(&self) -> Result<Location> {
        fs::create_dir_all(self.folder.path().join("data"))?;
        self.folder.path().join("data/club.db").display().to_string().parse()
    }

    fn start(&self) -> Result<()> {
        let serving = self.runtime.block_on(async {
            let database = Database::open(&self.database()?, NODE_TIMEOUT).await?;
            let (clock, push) = (Arc::clone(&self.clock), PushOptions::default());
            let node = Node::open(database, clock, RngSource::random(), push).await?;
            node.start().await?;
            let listener = TcpListener::bind("127.0.0.1:0").await?;
            self.relay.server_port.store(listener.local_addr()?.port(), SeqCst);
            let policy = Policy { has_limits: true, proxies: Vec::new() };
            let (stop, stopped) = oneshot::channel();
            let stopped = async { drop(stopped.await) };
            let task =
                tokio::spawn(server::serve(listener, Arc::clone(&node), None, policy, stopped));
            anyhow::Ok(Serving { node, stop, task })
        })?;
        self.serving.replace(Some(serving));
        Ok(())
    }

    fn stop(&self) -> Result<()> {
        let Serving { stop, task, .. } = self.serving.take().expect("the server is running");
        // Another test's server may be given the port.
        self.relay.server_port.store(0, SeqCst);
        drop(stop);
        Ok(self.runtime.block_on(task)?)
    }
}

struct Clock {
    started: Instant,
    origin: AtomicU64,
}

impl TimeSource for Clock {
    fn now(&self) -> u64 {
        self.origin.load(SeqCst) + u64::try_from(self.started.elapsed().as_millis()).unwrap_or(0)
    }
}
