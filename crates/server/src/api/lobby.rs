//! The requests about queues, ratings and public games.

use axum::{Json, extract::State};
use protocol::{Done, GameKind, Leaders, Lobby, Profile, QueueAlert, QueueStatus, Seek, Waiting};

use super::{
    ApiResult, App, ErrorResponses,
    extract::{Admitted, Body, Contestant, Segment, Viewer},
};
use crate::Player;

/// How many others are waiting and playing, and the games that can be watched or joined.
#[utoipa::path(get, path = "/lobby", security((), ("token" = [])),
    responses((status = OK, description = "The lobby.", body = Lobby), ErrorResponses))]
pub async fn lobby(State(app): State<App>, Viewer(player): Viewer) -> ApiResult<Lobby> {
    app.node.matchmaking.lobby(player.as_ref()).await.map(Json)
}

/// Whether anyone is waiting for the caller. It is cheap enough to ask every few seconds.
#[utoipa::path(get, path = "/lobby/waiting", security((), ("token" = [])),
    responses((status = OK, description = "Who is.", body = Waiting), ErrorResponses))]
pub async fn waiting(State(app): State<App>, Viewer(player): Viewer) -> ApiResult<Waiting> {
    app.node.matchmaking.waiting(player.as_ref()).await.map(Json)
}

/// Has the caller told by push, at most once in six hours, when someone is alone in a queue.
#[utoipa::path(post, path = "/queue/alert", request_body = QueueAlert, security(("token" = [])),
    responses((status = OK, description = "It is so.", body = Done), ErrorResponses))]
pub async fn alert(
    State(app): State<App>,
    player: Player,
    Body(QueueAlert { game }): Body<QueueAlert>,
) -> ApiResult<Done> {
    app.node.matchmaking.set_alert(&player, game).await.map(|()| Json(Done {}))
}

/// Joins a queue, and leaves any other. A bot is refused.
#[utoipa::path(post, path = "/queue", request_body = Seek, security(("token" = [])),
    responses((status = OK, description = "The caller's place.", body = QueueStatus), ErrorResponses))]
pub async fn seek(
    State(app): State<App>,
    Contestant(player): Contestant,
    Body(seek): Body<Seek>,
) -> ApiResult<QueueStatus> {
    app.node.matchmaking.seek(&player, Some(seek)).await.map(Json)
}

/// Keeps the caller's place. One who has not asked for five seconds is neither counted nor paired.
#[utoipa::path(post, path = "/queue/stay", security(("token" = [])),
    responses((status = OK, description = "The caller's place.", body = QueueStatus), ErrorResponses))]
pub async fn stay(State(app): State<App>, player: Player) -> ApiResult<QueueStatus> {
    app.node.matchmaking.seek(&player, None).await.map(Json)
}

/// Leaves the queue. A pairing that came first stands.
#[utoipa::path(post, path = "/queue/leave", security(("token" = [])),
    responses((status = OK, description = "The caller's place.", body = QueueStatus), ErrorResponses))]
pub async fn leave(State(app): State<App>, player: Player) -> ApiResult<QueueStatus> {
    app.node.matchmaking.leave(&player).await.map(Json)
}

/// The best at a game.
#[utoipa::path(get, path = "/leaderboard/{game}", params(("game" = GameKind, Path)),
    responses((status = OK, description = "The table.", body = Leaders), ErrorResponses))]
pub async fn leaders(
    State(app): State<App>,
    _: Admitted,
    Segment(game): Segment<GameKind>,
) -> ApiResult<Leaders> {
    app.node.accounts.leaders(game).await.map(Json)
}

/// An account's ratings, and its last public games.
#[utoipa::path(get, path = "/players/{name}", params(("name" = String, Path)),
    responses((status = OK, description = "Its page.", body = Profile), ErrorResponses))]
pub async fn profile(
    State(app): State<App>,
    _: Admitted,
    Segment(name): Segment<String>,
) -> ApiResult<Profile> {
    app.node.accounts.profile(&name).await.map(Json)
}
