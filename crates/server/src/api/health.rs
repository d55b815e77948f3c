//! The requests that a monitor or a load balancer makes.

use axum::{Json, extract::State, http::StatusCode};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Answer, App, Refusals};
use crate::Error;

#[derive(Serialize, ToSchema)]
pub struct Health {
    /// The version of the protocol.
    protocol: u32,
}

/// Whether the server is up.
#[utoipa::path(get, path = "/health", responses((status = OK, description = "It is.", body = Health), Refusals))]
pub async fn health() -> Json<Health> {
    Json(Health { protocol: protocol::VERSION })
}

/// Whether it has written to its database in the last three seconds.
#[utoipa::path(get, path = "/ready", responses((status = OK, description = "It has.", body = Health), Refusals))]
pub async fn ready(State(app): State<App>) -> Answer<Health> {
    if !app.hall.is_ready() {
        return Err(Error::new(
            StatusCode::SERVICE_UNAVAILABLE,
            "not_ready",
            "The database cannot be written to.",
        ));
    }
    Ok(health().await)
}
