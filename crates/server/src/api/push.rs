//! The requests about Web Push.

use axum::{Json, extract::State};
use protocol::{Done, PushEndpoint, PushKey, PushSubscription};

use super::{
    ApiResult, App, ErrorResponses,
    extract::{Body, Token},
};
use crate::Player;

/// The key that a browser subscribes with.
#[utoipa::path(get, path = "/push", responses((status = OK, description = "The key.", body = PushKey), ErrorResponses))]
pub async fn key(State(app): State<App>) -> Json<PushKey> {
    Json(app.node.push.key())
}

/// Has the caller's news pushed to a browser, until this token is signed out. Asking again sets its language.
#[utoipa::path(post, path = "/push/subscriptions", request_body = PushSubscription, security(("token" = [])),
    responses((status = OK, description = "It is subscribed.", body = Done), ErrorResponses))]
pub async fn subscribe(
    State(app): State<App>,
    player: Player,
    Token(token): Token,
    Body(subscription): Body<PushSubscription>,
) -> ApiResult<Done> {
    app.node.push.subscribe(&player, &token, subscription).await.map(|()| Json(Done {}))
}

/// Ends one of the caller's subscriptions.
#[utoipa::path(post, path = "/push/unsubscribe", request_body = PushEndpoint, security(("token" = [])),
    responses((status = OK, description = "It is not subscribed.", body = Done), ErrorResponses))]
pub async fn unsubscribe(
    State(app): State<App>,
    player: Player,
    Body(PushEndpoint { endpoint }): Body<PushEndpoint>,
) -> ApiResult<Done> {
    app.node.push.unsubscribe(&player, endpoint).await.map(|()| Json(Done {}))
}
