//! The HTTP API, under [`ROOT`].

mod extract;
mod limits;
mod routes;
mod socket;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use protocol::ROOT;
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower_http::cors::{Any, CorsLayer};
use utoipa::openapi::{
    Info, Server,
    security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{Error, Hall};
pub use extract::Address;
pub use limits::Limits;

/// The most bytes in a request's body, or in a message on a socket.
const LARGEST_MESSAGE: usize = 4096;

/// What every request may use.
#[derive(Clone)]
pub struct App {
    pub hall: Arc<Hall>,
    pub limits: Arc<Limits>,
    /// Cancelled when the server is to stop.
    pub stopping: CancellationToken,
    /// Whatever must end before it does.
    pub tasks: TaskTracker,
}

pub fn router(app: App) -> Router {
    let (api, mut description) = OpenApiRouter::new()
        .routes(routes!(routes::health))
        .routes(routes!(routes::register))
        .routes(routes!(routes::create, routes::games))
        .routes(routes!(routes::find_invitation))
        .routes(routes!(routes::view))
        .routes(routes!(routes::join))
        .routes(routes!(routes::act))
        .routes(routes!(socket::events))
        .split_for_parts();
    description.info = Info::new("Wardroom", &protocol::VERSION.to_string());
    description.servers = Some(vec![Server::new(ROOT)]);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);

    // No cookie is used, so a page on any origin can do only what its own token allows.
    let cors = CorsLayer::new()
        .allow_origin(Any)
        .allow_methods(Any)
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE]);
    let api = api
        .route("/openapi.json", get(async move || Json(description)))
        .fallback(async || {
            Error::new(StatusCode::NOT_FOUND, "no_such_route", "The API has no such route.")
        })
        .method_not_allowed_fallback(async || {
            Error::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "wrong_method",
                "This route does not take that method.",
            )
        })
        .layer(DefaultBodyLimit::max(LARGEST_MESSAGE))
        .layer(middleware::from_fn_with_state(app.clone(), admit))
        .layer(cors);
    Router::new().nest(ROOT, api.with_state(app))
}

async fn admit(
    State(app): State<App>,
    address: Address,
    request: Request,
    next: Next,
) -> Result<Response, Error> {
    app.limits.requests.check(address)?;
    Ok(([(header::CACHE_CONTROL, "no-store")], next.run(request).await).into_response())
}
