//! The requests that a monitor or a load balancer makes.

use axum::{Json, extract::State};
use protocol::ApiError;
use serde::Serialize;
use utoipa::ToSchema;

use super::{ApiResult, App, ErrorResponses};

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// The version of the protocol.
    protocol: u32,
}

/// Whether the server is up.
#[utoipa::path(get, path = "/health", responses((status = OK, description = "It is.", body = Health), ErrorResponses))]
pub async fn health() -> Json<Health> {
    Json(Health { protocol: protocol::VERSION })
}

/// Whether it has both written to its database and read from it in the last three seconds.
#[utoipa::path(get, path = "/ready", responses((status = OK, description = "It has.", body = Health), ErrorResponses))]
pub async fn ready(State(app): State<App>) -> ApiResult<Health> {
    if !app.node.is_ready() {
        return Err(ApiError::NotReady.into());
    }
    Ok(health().await)
}
