//! Taking connections, and stopping.

use std::{error::Error, io, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpListener,
    time::{sleep, timeout},
};
use tokio_io_timeout::TimeoutWriter;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower::ServiceExt;
use url::Url;

use crate::{
    Https, Node, Policy, Site,
    api::{self, App, Limits, Peer},
    background_tasks, https,
};

/// For the head of a request. A connection that is idle for this long is closed too.
const HEADER_TIMEOUT: Duration = Duration::from_secs(20);
/// For a client to take anything more of what it is being sent.
const WRITE_TIMEOUT: Duration = Duration::from_secs(20);
/// For the requests in hand, and then again for the database.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(5);

/// Where a server takes its connections.
pub enum Listeners {
    /// Behind a proxy, or on a network of one's own.
    Plain(TcpListener),
    /// On the internet.
    Secure {
        /// For HTTPS.
        listener: TcpListener,
        /// Its domain and certificate.
        https: Arc<Https>,
        /// For plain HTTP, with the address that it is sent on to.
        redirect: Option<(TcpListener, Url)>,
    },
}

impl From<TcpListener> for Listeners {
    fn from(listener: TcpListener) -> Self {
        Self::Plain(listener)
    }
}

/// Serves until `stop`, and then answers the requests in hand and closes the database.
pub async fn serve(
    listeners: impl Into<Listeners>,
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
    let listeners = listeners.into();
    let accept = async {
        match listeners {
            Listeners::Plain(listener) => accept_all(&app, listener, None, router).await,
            Listeners::Secure { listener, https, redirect } => {
                let redirect = async {
                    if let Some((listener, address)) = redirect {
                        accept_all(&app, listener, None, https::redirect_to(&address)).await;
                    }
                };
                tokio::join!(
                    accept_all(&app, listener, Some(&https), https::with_strict_transport(router)),
                    https.keep_certified(Arc::clone(&app.node.database)),
                    redirect,
                );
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

async fn accept_all(app: &App, listener: TcpListener, https: Option<&Arc<Https>>, router: Router) {
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok((stream, peer)) => (stream, Peer(peer.ip())),
            Err(cause) => {
                tracing::warn!(%cause, "cannot take a connection");
                sleep(Duration::from_millis(100)).await;
                continue;
            }
        };
        // A view is small, and wanted at once.
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutWriter::new(stream);
        stream.set_timeout(Some(WRITE_TIMEOUT));
        let (stream, router, stopping) = (Box::pin(stream), router.clone(), app.stopping.clone());
        if let Some(https) = https.cloned() {
            app.tasks.spawn(async move {
                if let Some(Some(stream)) = stopping.run_until_cancelled(https.accept(stream)).await
                {
                    serve_connection(stream, peer, router, stopping).await;
                }
            });
        } else {
            app.tasks.spawn(serve_connection(stream, peer, router, stopping));
        }
    }
}

async fn serve_connection(
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
    peer: Peer,
    router: Router,
    stopping: CancellationToken,
) {
    let service = router.map_request(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        request
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(32 * 1024);
    let serving = http.serve_connection(TokioIo::new(stream), TowerToHyperService::new(service));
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
