//! The HTTP API, under [`ROOT`].

mod accounts;
mod extract;
mod games;
mod health;
mod limits;
mod lobby;
mod socket;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Request, State},
    http::{HeaderName, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use protocol::{Problem, ROOT, TOKEN_HEADER};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower_http::cors::{Any, CorsLayer};
use utoipa::IntoResponses;
use utoipa::openapi::{
    Info, Server,
    security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{Error, Hall};
pub use extract::{Address, Peer};
pub use limits::{Limits, Policy};

/// The most bytes in a request's body, or in a message on a socket.
const LARGEST_MESSAGE: usize = 4096;

type Answer<T> = Result<Json<T>, Error>;

#[derive(IntoResponses)]
#[expect(dead_code, reason = "it only describes the API")]
enum Refusals {
    /// The request is refused, and nothing has changed.
    #[response(status = "4XX")]
    Refused(#[to_schema] Problem),
    /// The database has failed. It is safe to ask again.
    #[response(status = 503)]
    Failed(#[to_schema] Problem),
}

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
        .routes(routes!(health::health))
        .routes(routes!(health::ready))
        .routes(routes!(accounts::register))
        .routes(routes!(accounts::identity, accounts::sign_up))
        .routes(routes!(accounts::sign_in))
        .routes(routes!(accounts::recover))
        .routes(routes!(accounts::change_password))
        .routes(routes!(accounts::sign_out))
        .routes(routes!(accounts::data))
        .routes(routes!(accounts::delete))
        .routes(routes!(games::create, games::games))
        .routes(routes!(games::find_invitation))
        .routes(routes!(games::view))
        .routes(routes!(games::join))
        .routes(routes!(games::act))
        .routes(routes!(lobby::lobby))
        .routes(routes!(lobby::seek))
        .routes(routes!(lobby::stay))
        .routes(routes!(lobby::leave))
        .routes(routes!(lobby::leaders))
        .routes(routes!(lobby::profile))
        .routes(routes!(socket::events))
        .split_for_parts();
    description.info = Info::new("Wardroom", &protocol::VERSION.to_string());
    description.servers = Some(vec![Server::new(ROOT)]);
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", bearer);

    // No cookie is used, so a page on any origin can do only what its own token allows.
    let cors = CorsLayer::new().allow_origin(Any).allow_methods(Any).allow_headers([
        header::AUTHORIZATION,
        header::CONTENT_TYPE,
        HeaderName::from_static(TOKEN_HEADER),
    ]);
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
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    app.limits.requests.check(&address)?;
    let headers = request.headers();
    let has_proxy_password =
        headers.contains_key(TOKEN_HEADER) && headers.contains_key(header::AUTHORIZATION);
    let mut response = if request.method().is_safe() {
        next.run(request).await
    } else {
        let hung_up = CancellationToken::new();
        request.extensions_mut().insert(hung_up.clone());
        let _guard = hung_up.drop_guard();
        // On a task of its own, so that a change is carried through though its caller hangs up.
        app.tasks.spawn(next.run(request)).await.map_err(Error::storage)?
    };
    if has_proxy_password && response.status() == StatusCode::UNAUTHORIZED {
        // A browser would forget the proxy's password, and ask for it again.
        *response.status_mut() = StatusCode::FORBIDDEN;
    }
    metrics::counter!("wardroom_requests_total", "status" => response.status().as_str().to_owned())
        .increment(1);
    Ok(([(header::CACHE_CONTROL, "no-store")], response).into_response())
}
