//! Taking connections, and stopping.

use std::{error::Error, io, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    time::{sleep, timeout},
};
use tokio_io_timeout::TimeoutWriter;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower::ServiceExt;

use crate::{
    Node, Policy, Site,
    api::{self, App, Limits, Peer},
    background_tasks,
};

/// For the head of a request. A connection that is idle for this long is closed too.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
/// For a client to take anything more of what it is being sent.
const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
/// For the requests in hand, and then again for the database.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Serves until `stop`, and then answers the requests in hand and closes the database.
pub async fn serve(
    listener: TcpListener,
    node: Arc<Node>,
    site: Option<Site>,
    policy: Policy,
    stop: impl Future<Output = ()>,
) {
    let limits = Arc::new(Limits::new(policy));
    let app = App { node, limits, stopping: CancellationToken::new(), tasks: TaskTracker::new() };
    let api = api::router(app.clone());
    let router = match site {
        Some(site) => site.router(api),
        None => api,
    };
    let accept = async {
        loop {
            match listener.accept().await {
                Ok((stream, peer)) => {
                    let (router, stopping) = (router.clone(), app.stopping.clone());
                    app.tasks.spawn(serve_connection(stream, Peer(peer.ip()), router, stopping));
                }
                Err(cause) => {
                    tracing::warn!(%cause, "cannot take a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    // On a worker thread, where it wakes sockets and is woken by the database at the least cost.
    let background = tokio::spawn(background_tasks::run(app.clone()));
    tokio::select! {
        () = stop => {}
        () = accept => {}
    }
    tracing::info!("stopping");
    background.abort();
    drop(listener);
    app.node.prepare_to_stop();
    app.stopping.cancel();
    app.tasks.close();
    _ = timeout(SHUTDOWN_TIMEOUT, app.tasks.wait()).await;
    if timeout(SHUTDOWN_TIMEOUT, app.node.close()).await.is_err() {
        tracing::warn!(
            "the database does not answer, so this node stops without a word to the others"
        );
    }
}

async fn serve_connection(
    stream: TcpStream,
    peer: Peer,
    router: Router,
    stopping: CancellationToken,
) {
    // A view is small, and wanted at once.
    _ = stream.set_nodelay(true);
    let mut stream = TimeoutWriter::new(stream);
    stream.set_timeout(Some(WRITE_TIMEOUT));
    let service = router.map_request(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        request
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(32 * 1024);
    let serving =
        http.serve_connection(TokioIo::new(Box::pin(stream)), TowerToHyperService::new(service));
    let mut serving = pin!(serving.with_upgrades());
    match stopping.run_until_cancelled(&mut serving).await {
        None => {
            serving.as_mut().graceful_shutdown();
            _ = serving.await;
        }
        Some(Err(error)) if is_write_timeout(&error) => {
            tracing::info!("a request's client has stopped reading, and is dropped");
        }
        Some(_) => {}
    }
}

fn is_write_timeout(error: &hyper::Error) -> bool {
    let cause = error.source().and_then(|cause| cause.downcast_ref::<io::Error>());
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::TimedOut)
}
