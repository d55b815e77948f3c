//! The `wardroom-server` command.

mod admin;

use std::{
    net::{IpAddr, SocketAddr},
    path::PathBuf,
    process::ExitCode,
    sync::Arc,
};

use anyhow::Context;
use clap::{Parser, builder::FalseyValueParser};
use ipnet::IpNet;
use qrcodegen::{QrCode, QrCodeEcc};
use server::{Database, Location, Node, Policy, PushOptions, RngSource, Site, SyncedTime};
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::{Builder, Runtime},
};
use tracing::level_filters::LevelFilter;
use url::Url;

/// A move makes hundreds of small allocations, which cost the system's allocator a quarter of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A node sends a heartbeat each second.
const NODE_TIMEOUT_MILLIS: u64 = 3000;
/// A school's devices may all connect at once.
const CONNECTION_BACKLOG: u32 = 4096;

/// Serves Wardroom, and referees games between people in different places.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
#[expect(clippy::doc_markdown, reason = "these comments are the help text")]
struct Options {
    /// The address and port. 0.0.0.0:8080 lets other devices in
    #[arg(long, env = "WARDROOM_LISTEN", default_value = "127.0.0.1:8080")]
    listen: SocketAddr,
    /// The built site. Without one, only the API is served
    #[arg(long, env = "WARDROOM_SITE", default_value = "dist")]
    site: PathBuf,
    /// A SQLite file, which is created if need be, or postgres://… for several nodes
    #[arg(
        long,
        global = true,
        env = "WARDROOM_DATABASE",
        hide_env_values = true,
        default_value = "wardroom.db"
    )]
    database: String,
    /// The address that players use, such as https://play.example.org: for links, and as the contact for push
    #[arg(long, env = "WARDROOM_PUBLIC_URL", value_parser = web_address)]
    public_url: Option<Url>,
    /// The origins of push services to allow beside the browsers' own, with commas between
    #[arg(long, env = "WARDROOM_PUSH_ORIGIN", value_delimiter = ',', value_parser = web_address)]
    push_origin: Vec<Url>,
    /// The addresses or networks of proxies whose X-Forwarded-For is believed, with commas between
    #[arg(long, env = "WARDROOM_TRUSTED_PROXY", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Serve Prometheus metrics at /metrics on this address and port
    #[arg(long, env = "WARDROOM_METRICS")]
    metrics: Option<SocketAddr>,
    /// Lift the limits on each address, as for a benchmark
    #[arg(long, env = "WARDROOM_NO_RATE_LIMIT", value_parser = FalseyValueParser::new())]
    no_rate_limit: bool,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, env = "WARDROOM_LOG", default_value = "info")]
    log: LevelFilter,
    #[command(subcommand)]
    command: Option<admin::Command>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    // A database holds password hashes and hidden fleets.
    #[cfg(unix)]
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    tracing_subscriber::fmt().with_max_level(options.log).with_writer(std::io::stderr).init();
    runtime().map_err(Into::into).and_then(|runtime| runtime.block_on(run(options))).map_or_else(
        |error| {
            eprintln!("wardroom-server: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Unless told otherwise, it leaves one core to the database. Workers that must share theirs do less in all.
fn runtime() -> std::io::Result<Runtime> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut builder = Builder::new_multi_thread();
    if std::env::var_os("TOKIO_WORKER_THREADS").is_none() {
        builder.worker_threads(1.max(cores - 1));
    }
    builder.enable_all().build()
}

async fn run(options: Options) -> anyhow::Result<()> {
    let Options { listen, site, database, trusted_proxy, metrics, no_rate_limit, command, .. } =
        options;
    let database: Location = database.parse()?;
    let push = PushOptions { contact: options.public_url.clone(), origins: options.push_origin };
    // A limit on file size is then a failed write, and not the end of the process.
    #[cfg(unix)]
    drop(tokio::signal::unix::signal(rustix::process::Signal::XFSZ.as_raw().into())?);
    if let Some(command) = command {
        return command.run(&database).await;
    }
    let (stop, listener) = (stop_signal()?, bind(listen)?);
    if let Some(address) = metrics {
        let listener = bind(address)?;
        tracing::info!("metrics are at http://{}/metrics", listener.local_addr()?);
        server::serve_metrics(listener)?;
    }
    let node = open(Database::open(&database, NODE_TIMEOUT_MILLIS).await?, push).await?;
    let site = Site::read(&site, options.public_url.as_ref())
        .inspect_err(|cause| tracing::warn!(%cause, "there is no site in {}, so only the API is served", site.display()));
    allow_many_sockets();
    node.start().await?;
    print_address(listener.local_addr()?, site.as_ref().map_or("", Site::base))?;
    let policy = Policy { has_limits: !no_rate_limit, proxies: trusted_proxy };
    server::serve(listener, node, site.ok(), policy, stop).await;
    Ok(())
}

async fn open(database: Database, push: PushOptions) -> anyhow::Result<Arc<Node>> {
    Ok(Node::open(database, Arc::new(SyncedTime::default()), RngSource::random(), push).await?)
}

fn bind(address: SocketAddr) -> anyhow::Result<TcpListener> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(CONNECTION_BACKLOG)
    };
    listen().with_context(|| format!("cannot listen on {address}"))
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let one = text.parse::<IpAddr>().map(IpNet::from);
    one.or_else(|_| text.parse()).map_err(|_| "it must be like 10.0.0.5 or 10.0.0.0/24")
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let url = Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()));
    url.ok_or("it must be like https://play.example.org")
}

fn print_address(address: SocketAddr, base: &str) -> anyhow::Result<()> {
    if !address.ip().is_unspecified() {
        println!("Wardroom is at http://{address}{base}/");
        return Ok(());
    }
    let own = if_addrs::get_if_addrs()?
        .into_iter()
        .filter(|interface| interface.ip().is_ipv4() && !interface.is_link_local());
    let best = own
        .min_by_key(if_addrs::Interface::is_loopback)
        .map_or(address.ip(), |interface| interface.ip());
    let link = format!("http://{}{base}/", SocketAddr::new(best, address.port()));
    println!(
        "Wardroom is at {link}\nUse that address on this machine too, so that your invitations carry it.\n"
    );
    let code = QrCode::encode_text(&link, QrCodeEcc::Low)?;
    // Black on white whatever the terminal's colours, with two rows to a line.
    for y in (-2..code.size() + 2).step_by(2) {
        let block = |x| {
            [' ', '▄', '▀', '█']
                [2 * usize::from(code.get_module(x, y)) + usize::from(code.get_module(x, y + 1))]
        };
        println!("\x1b[30;107m{}\x1b[0m", (-2..code.size() + 2).map(block).collect::<String>());
    }
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}

/// Each socket is a file, and the usual allowance is 1,024.
fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
}
