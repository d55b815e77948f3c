//! Whether the server works, for a monitor that can only run a command.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, ensure};
use axum::body::Body;
use hyper_util::{client::legacy::Client, rt::TokioExecutor};
use server::{Database, Location};

use crate::{NODE_TIMEOUT_MILLIS, options::Options};

const TIMEOUT: Duration = Duration::from_secs(10);

pub async fn check(database: &Location, options: &Options) -> anyhow::Result<String> {
    let check = async {
        match options.listen.filter(|_| options.domain.is_none()) {
            Some(address) => ask_node(address).await,
            None => ask_database(database).await,
        }
    };
    tokio::time::timeout(TIMEOUT, check)
        .await
        .with_context(|| format!("no answer came in {TIMEOUT:?}"))?
}

async fn ask_node(address: SocketAddr) -> anyhow::Result<String> {
    let client = Client::builder(TokioExecutor::new()).build_http::<Body>();
    let answer = client.get(format!("http://{address}{}/ready", protocol::ROOT).parse()?).await;
    let status = answer.with_context(|| format!("no server answers at {address}"))?.status();
    ensure!(status.is_success(), "the server at {address} is not ready: it answers {status}");
    Ok(format!("The server at {address} is ready."))
}

async fn ask_database(database: &Location) -> anyhow::Result<String> {
    let nodes =
        Database::open_existing(database, NODE_TIMEOUT_MILLIS).await?.count_live_nodes().await?;
    ensure!(nodes > 0, "no server is running on {database}");
    Ok(match nodes {
        1 => format!("A server is running on {database}, and can write to it."),
        _ => format!("{nodes} nodes are running on {database}, and can write to it."),
    })
}
