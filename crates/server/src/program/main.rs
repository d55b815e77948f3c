//! The `wardroom-server` command.

mod address;
mod admin;
mod options;
mod serve;

use std::{process::ExitCode, sync::Arc};

use clap::Parser;
use server::{Database, Location, Node, PushOptions, RngSource, SyncedTime};
use tokio::runtime::{Builder, Runtime};
use tracing::level_filters::LevelFilter;

/// A move makes hundreds of small allocations, which cost the system's allocator a quarter of its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A node sends a heartbeat each second.
const NODE_TIMEOUT_MILLIS: u64 = 3000;

/// Serves Wardroom, and referees games between people in different places.
#[derive(Parser)]
#[command(version, max_term_width = 100)]
struct CommandLine {
    #[command(flatten)]
    options: options::Options,
    /// A SQLite file, which is created if need be, or postgres://… for several nodes
    #[arg(
        long,
        global = true,
        env = "WARDROOM_DATABASE",
        hide_env_values = true,
        default_value = "wardroom.db"
    )]
    database: String,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, env = "WARDROOM_LOG", default_value = "info")]
    log: LevelFilter,
    #[command(subcommand)]
    command: Option<admin::Command>,
}

fn main() -> ExitCode {
    let line = CommandLine::parse();
    // A database holds password hashes and hidden fleets.
    #[cfg(unix)]
    rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO);
    tracing_subscriber::fmt().with_max_level(line.log).with_writer(std::io::stderr).init();
    runtime().map_err(Into::into).and_then(|runtime| runtime.block_on(run(line))).map_or_else(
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

async fn run(CommandLine { options, database, command, .. }: CommandLine) -> anyhow::Result<()> {
    let database: Location = database.parse()?;
    // A limit on file size is then a failed write, and not the end of the process.
    #[cfg(unix)]
    drop(tokio::signal::unix::signal(rustix::process::Signal::XFSZ.as_raw().into())?);
    match command {
        Some(command) => command.run(&database, &options).await,
        None => serve::run(options, &database).await,
    }
}

async fn open(database: Database, push: PushOptions) -> anyhow::Result<Arc<Node>> {
    Ok(Node::open(database, Arc::new(SyncedTime::default()), RngSource::random(), push).await?)
}
