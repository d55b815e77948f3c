//! The HTTP API, under [`ROOT`].

mod accounts;
mod bots;
mod error;
mod extract;
mod games;
mod health;
mod limits;
mod lobby;
mod people;
mod push;
mod rooms;
mod socket;

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, MatchedPath, Request, State},
    http::{HeaderName, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use futures_util::FutureExt;
use protocol::{ApiError, ClientMessage, Greeting, Problem, ROOT, TOKEN_HEADER};
use tokio_util::{sync::CancellationToken, task::TaskTracker};
use tower_http::{
    cors::{Any, CorsLayer},
    trace::TraceLayer,
};
use tracing::Instrument;
use utoipa::openapi::{
    Info, Server,
    security::{Http, HttpAuthScheme, SecurityScheme},
};
use utoipa::{IntoResponses, OpenApi};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{Error, Node, error::catch_panic};
pub use extract::{Address, Peer};
pub use limits::{Limits, Policy};

/// The most bytes in a request's body, or in a message on a socket.
const MAX_MESSAGE_BYTES: usize = 4096;

type ApiResult<T> = Result<Json<T>, Error>;

#[derive(IntoResponses)]
#[expect(dead_code, reason = "it only describes the API")]
enum ErrorResponses {
    /// The request is refused, and nothing has changed.
    #[response(status = "4XX")]
    Refused(#[to_schema] Problem),
    /// The database has failed. It is safe to ask again.
    #[response(status = 503)]
    Unavailable(#[to_schema] Problem),
    /// The server has failed, and asking again will not help.
    #[response(status = 500)]
    Internal(#[to_schema] Problem),
}

/// The schemas that no request or response has.
#[derive(OpenApi)]
#[openapi(components(schemas(Greeting, ClientMessage)))]
struct SocketSchemas;

/// What every request may use.
#[derive(Clone)]
pub struct App {
    pub node: Arc<Node>,
    pub limits: Arc<Limits>,
    /// Cancelled when the server is to stop.
    pub stopping: CancellationToken,
    /// Whatever must end before it does.
    pub tasks: TaskTracker,
}

pub fn router(app: App) -> Router {
    let (api, mut description) = OpenApiRouter::with_openapi(SocketSchemas::openapi())
        .routes(routes!(health::health))
        .routes(routes!(health::ready))
        .routes(routes!(accounts::club))
        .routes(routes!(accounts::register))
        .routes(routes!(accounts::identity, accounts::sign_up))
        .routes(routes!(accounts::sign_in))
        .routes(routes!(accounts::recover))
        .routes(routes!(accounts::change_password))
        .routes(routes!(accounts::sign_out))
        .routes(routes!(accounts::data))
        .routes(routes!(accounts::delete))
        .routes(routes!(accounts::offer_transfer))
        .routes(routes!(accounts::take_transfer))
        .routes(routes!(games::create, games::games))
        .routes(routes!(games::find_invitation))
        .routes(routes!(games::view))
        .routes(routes!(games::join))
        .routes(routes!(games::act))
        .routes(routes!(rooms::create))
        .routes(routes!(rooms::view))
        .routes(routes!(rooms::join))
        .routes(routes!(rooms::pick))
        .routes(routes!(rooms::ready))
        .routes(routes!(rooms::terms))
        .routes(routes!(rooms::settings))
        .routes(routes!(rooms::start))
        .routes(routes!(rooms::end))
        .routes(routes!(rooms::again))
        .routes(routes!(rooms::remove))
        .routes(routes!(lobby::lobby))
        .routes(routes!(lobby::waiting))
        .routes(routes!(lobby::seek))
        .routes(routes!(lobby::alert))
        .routes(routes!(lobby::stay))
        .routes(routes!(lobby::leave))
        .routes(routes!(lobby::leaders))
        .routes(routes!(lobby::profile))
        .routes(routes!(people::list))
        .routes(routes!(people::account))
        .routes(routes!(people::challenge))
        .routes(routes!(people::block))
        .routes(routes!(people::report))
        .routes(routes!(people::daily))
        .routes(routes!(bots::ranking))
        .routes(routes!(bots::begin_trial))
        .routes(routes!(bots::fire))
        .routes(routes!(push::key))
        .routes(routes!(push::subscribe))
        .routes(routes!(push::unsubscribe))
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
        .fallback(async || Error::from(ApiError::NoSuchRoute))
        .method_not_allowed_fallback(async || Error::from(ApiError::WrongMethod))
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard_request))
        .layer(cors)
        .layer(TraceLayer::new_for_http().make_span_with(request_span).on_failure(()));
    Router::new().nest(ROOT, api.with_state(app))
}

/// It has the route and not the path, which may hold a name or an invitation's code.
fn request_span(request: &Request) -> tracing::Span {
    let route = request.extensions().get().map(MatchedPath::as_str);
    tracing::info_span!("request", method = %request.method(), route)
}

/// Applies the limit on requests, and sees a change through.
async fn guard_request(
    State(app): State<App>,
    address: Address,
    mut request: Request,
    next: Next,
) -> Result<Response, Error> {
    app.limits.requests.check(&address)?;
    let headers = request.headers();
    let has_proxy_password =
        headers.contains_key(TOKEN_HEADER) && headers.contains_key(header::AUTHORIZATION);
    let (is_safe, hung_up) = (request.method().is_safe(), CancellationToken::new());
    request.extensions_mut().insert(hung_up.clone());
    let (_guard, respond) = (hung_up.drop_guard(), catch_panic(next.run(request).map(Ok)));
    let mut response = if is_safe {
        respond.await?
    } else {
        // On a task of its own, so that a change is carried through though its caller hangs up.
        app.tasks.spawn(respond.in_current_span()).await.map_err(Error::internal)??
    };
    if has_proxy_password && response.status() == StatusCode::UNAUTHORIZED {
        // A browser would forget the proxy's password, and ask for it again.
        *response.status_mut() = StatusCode::FORBIDDEN;
    }
    metrics::counter!("wardroom_requests_total", "status" => response.status().as_str().to_owned())
        .increment(1);
    Ok(([(header::CACHE_CONTROL, "no-store")], response).into_response())
}
