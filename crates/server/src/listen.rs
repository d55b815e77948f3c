//! Taking connections, the chores that run beside them, and stopping.

use std::{sync::Arc, time::Duration};

use axum::{Router, extract::Request};
use hyper::{body::Incoming, server::conn::http1};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Notify,
    time::{MissedTickBehavior, interval, sleep, timeout},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower::ServiceExt;

use crate::{
    Hall, Policy, Site,
    api::{self, App, Limits, Peer},
};

/// For the head of a request. A connection that is idle for this long is closed too.
const PATIENCE: Duration = Duration::from_secs(20);
const LONGEST_FAREWELL: Duration = Duration::from_secs(5);
/// How long news waits when no bell rings for it.
const POLL: Duration = Duration::from_millis(250);

/// Serves until `stop`, and then answers the requests in hand and closes the database.
pub async fn serve(
    listener: TcpListener,
    hall: Arc<Hall>,
    site: Option<Site>,
    policy: Policy,
    stop: impl Future<Output = ()>,
) {
    let limits = Arc::new(Limits::new(policy));
    let app = App { hall, limits, stopping: CancellationToken::new(), tasks: TaskTracker::new() };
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
                    app.tasks.spawn(connection(stream, Peer(peer.ip()), router, stopping));
                }
                Err(cause) => {
                    tracing::warn!(%cause, "cannot take a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            }
        }
    };
    tokio::select! {
        () = stop => {}
        _ = async { tokio::join!(accept, chores(&app)) } => {}
    }
    tracing::info!("stopping");
    drop(listener);
    app.hall.prepare_to_stop();
    app.stopping.cancel();
    app.tasks.close();
    _ = timeout(LONGEST_FAREWELL, app.tasks.wait()).await;
    app.hall.close().await;
}

async fn connection(stream: TcpStream, peer: Peer, router: Router, stopping: CancellationToken) {
    // A view is small, and wanted at once.
    _ = stream.set_nodelay(true);
    let service = router.map_request(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(peer);
        request
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(32 * 1024);
    let serving = http
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(service))
        .with_upgrades();
    tokio::pin!(serving);
    if stopping.run_until_cancelled(&mut serving).await.is_none() {
        serving.as_mut().graceful_shutdown();
        _ = serving.await;
    }
}

/// A chore that fails has logged why, and is done the next time.
async fn chores(App { hall, limits, .. }: &App) {
    let bell = Notify::new();
    let hear = async {
        loop {
            _ = timeout(POLL, bell.notified()).await;
            _ = hall.catch_up().await;
        }
    };
    tokio::join!(
        hall.ring(&bell),
        hear,
        every(100, async || hall.tick().await),
        every(1000, async || drop(hall.beat().await)),
        every(250, async || drop(hall.call_deadlines().await)),
        every(30_000, async || {
            hall.forget_idle();
            limits.forget_idle();
        }),
        every(3_600_000, async || drop(hall.sweep_guests().await)),
    );
}

async fn every(millis: u64, chore: impl AsyncFn()) {
    let mut ticks = interval(Duration::from_millis(millis));
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    loop {
        ticks.tick().await;
        chore().await;
    }
}
