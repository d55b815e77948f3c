//! The requests about rooms.

use axum::{Json, extract::State};
use protocol::{
    Done, Invitation,
    rooms::{JoinRoom, Pick, Readiness, Removal, RoomSettings, RoomTerms, RoomView},
};

use super::{
    Address, ApiResult, App, ErrorResponses,
    extract::{Body, Contestant, Room, Viewer},
};
use crate::Player;

/// Opens a room, with the caller as its host. They play only if they join it.
#[utoipa::path(post, path = "/rooms", operation_id = "room_create", request_body = RoomTerms, security(("token" = [])),
    responses((status = OK, description = "Its invitation.", body = Invitation), ErrorResponses))]
pub async fn create(
    State(app): State<App>,
    address: Address,
    host: Player,
    Body(terms): Body<RoomTerms>,
) -> ApiResult<Invitation> {
    app.limits.games.check(&address)?;
    app.node.rooms.create(&host, terms).await.map(Json)
}

/// A room, as the caller may see it. A player who asks is there for the next ten seconds.
#[utoipa::path(get, path = "/rooms/{id}", operation_id = "room_view", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn view(
    State(app): State<App>,
    Viewer(player): Viewer,
    Room(id): Room,
) -> ApiResult<RoomView> {
    app.node.rooms.view(player.as_ref(), id).await.map(Json)
}

/// Takes a place. Asking again changes nothing.
#[utoipa::path(post, path = "/rooms/{id}/join", operation_id = "room_join", params(("id" = String, Path)), request_body = JoinRoom,
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn join(
    State(app): State<App>,
    address: Address,
    Contestant(player): Contestant,
    Room(id): Room,
    Body(join): Body<JoinRoom>,
) -> ApiResult<RoomView> {
    app.limits.codes.check(&address)?;
    app.node.rooms.join(&player, id, join).await.map(Json)
}

/// Picks a cell in All hands. The answer comes once it is on disk.
#[utoipa::path(post, path = "/rooms/{id}/picks", operation_id = "room_pick", params(("id" = String, Path)), request_body = Pick,
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn pick(
    State(app): State<App>,
    Contestant(player): Contestant,
    Room(id): Room,
    Body(pick): Body<Pick>,
) -> ApiResult<RoomView> {
    app.node.rooms.pick(&player, id, pick).await.map(Json)
}

/// Takes a break from an arena or comes back, or plays others who are out of a knockout.
#[utoipa::path(post, path = "/rooms/{id}/ready", operation_id = "room_ready", params(("id" = String, Path)), request_body = Readiness,
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn ready(
    State(app): State<App>,
    Contestant(player): Contestant,
    Room(id): Room,
    Body(readiness): Body<Readiness>,
) -> ApiResult<RoomView> {
    app.node.rooms.set_ready(&player, id, readiness.is_ready).await.map(Json)
}

/// The host chooses what is played, before the start.
#[utoipa::path(post, path = "/rooms/{id}/terms", operation_id = "room_terms", params(("id" = String, Path)), request_body = RoomTerms,
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn terms(
    State(app): State<App>,
    address: Address,
    player: Player,
    Room(id): Room,
    Body(terms): Body<RoomTerms>,
) -> ApiResult<RoomView> {
    app.limits.games.check(&address)?;
    app.node.rooms.set_terms(&player, id, terms).await.map(Json)
}

/// The host locks the room, pauses it, admits bots, or has its names generated.
#[utoipa::path(post, path = "/rooms/{id}/settings", operation_id = "room_settings", params(("id" = String, Path)), request_body = RoomSettings,
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn settings(
    State(app): State<App>,
    player: Player,
    Room(id): Room,
    Body(settings): Body<RoomSettings>,
) -> ApiResult<RoomView> {
    app.node.rooms.set(&player, id, settings).await.map(Json)
}

/// The host starts it. Asking again changes nothing.
#[utoipa::path(post, path = "/rooms/{id}/start", operation_id = "room_start", params(("id" = String, Path)),
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn start(
    State(app): State<App>,
    player: Player,
    Room(id): Room,
    Body(Done {}): Body<Done>,
) -> ApiResult<RoomView> {
    app.node.rooms.start(&player, id).await.map(Json)
}

/// The host ends it now. Asking again changes nothing.
#[utoipa::path(post, path = "/rooms/{id}/end", operation_id = "room_end", params(("id" = String, Path)),
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn end(
    State(app): State<App>,
    player: Player,
    Room(id): Room,
    Body(Done {}): Body<Done>,
) -> ApiResult<RoomView> {
    app.node.rooms.end(&player, id).await.map(Json)
}

/// The host clears the results of a room that is over, which then waits to start again.
#[utoipa::path(post, path = "/rooms/{id}/again", operation_id = "room_again", params(("id" = String, Path)),
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn again(
    State(app): State<App>,
    player: Player,
    Room(id): Room,
    Body(Done {}): Body<Done>,
) -> ApiResult<RoomView> {
    app.node.rooms.reset(&player, id).await.map(Json)
}

/// The host removes a player, who cannot come back.
#[utoipa::path(post, path = "/rooms/{id}/remove", operation_id = "room_remove", params(("id" = String, Path)), request_body = Removal,
    security(("token" = [])), responses((status = OK, description = "The view.", body = RoomView), ErrorResponses))]
pub async fn remove(
    State(app): State<App>,
    player: Player,
    Room(id): Room,
    Body(removal): Body<Removal>,
) -> ApiResult<RoomView> {
    app.node.rooms.remove(&player, id, removal.name).await.map(Json)
}
