//! Each request, and its description.

use std::time::Duration;

use axum::{
    Json,
    extract::{Path, State, rejection::PathRejection},
};
use protocol::{
    Act, Credentials, GameList, GameView, Invitation, Join, NewGame, NewPlayer, Problem,
};
use serde::Serialize;
use utoipa::{IntoResponses, ToSchema};

use super::{
    App,
    extract::{Address, Body, Game},
};
use crate::{Error, Player};

type Answer<T> = Result<Json<T>, Error>;

#[derive(IntoResponses)]
#[expect(dead_code, reason = "it only describes the API")]
pub enum Refusals {
    /// The request is refused, and nothing has changed.
    #[response(status = "4XX")]
    Refused(#[to_schema] Problem),
    /// The database has failed, and nothing has changed.
    #[response(status = 503)]
    Failed(#[to_schema] Problem),
}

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

/// Becomes a guest.
#[utoipa::path(post, path = "/players", request_body = NewPlayer,
    responses((status = OK, description = "The guest.", body = Credentials), Refusals))]
pub async fn register(
    State(app): State<App>,
    address: Address,
    Body(new): Body<NewPlayer>,
) -> Answer<Credentials> {
    app.limits.guests.check(address)?;
    app.hall.register(new.name).await.map(Json)
}

/// Opens a game, and takes a seat in it.
#[utoipa::path(post, path = "/games", request_body = NewGame, security(("token" = [])),
    responses((status = OK, description = "Its invitation.", body = Invitation), Refusals))]
pub async fn create(
    State(app): State<App>,
    address: Address,
    host: Player,
    Body(terms): Body<NewGame>,
) -> Answer<Invitation> {
    app.limits.games.check(address)?;
    app.hall.create(&host, terms).await.map(Json)
}

/// The caller's games that have not ended.
#[utoipa::path(get, path = "/games", security(("token" = [])),
    responses((status = OK, description = "Their views.", body = GameList), Refusals))]
pub async fn games(State(app): State<App>, player: Player) -> Answer<GameList> {
    Ok(Json(GameList { games: app.hall.games(&player).await? }))
}

/// Finds the game that a code invites to.
#[utoipa::path(get, path = "/invites/{code}", params(("code" = String, Path)),
    responses((status = OK, description = "The invitation.", body = Invitation), Refusals))]
pub async fn find_invitation(
    State(app): State<App>,
    address: Address,
    code: Result<Path<String>, PathRejection>,
) -> Answer<Invitation> {
    app.limits.codes.check(address)?;
    app.hall.find_invitation(&code.map_err(|cause| Error::bad_request(&cause))?).await.map(Json)
}

/// A game, as the caller may see it. Without a seat, or without a token, that is as a spectator.
#[utoipa::path(get, path = "/games/{id}", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = OK, description = "The view.", body = GameView), Refusals))]
pub async fn view(
    State(app): State<App>,
    player: Option<Player>,
    Game(id): Game,
) -> Answer<GameView> {
    app.hall.view(player.as_ref(), id).await.map(Json)
}

/// Takes a seat. Asking again changes nothing.
#[utoipa::path(post, path = "/games/{id}/join", params(("id" = String, Path)), request_body = Join,
    security(("token" = [])), responses((status = OK, description = "The view.", body = GameView), Refusals))]
pub async fn join(
    State(app): State<App>,
    address: Address,
    player: Player,
    Game(id): Game,
    Body(join): Body<Join>,
) -> Answer<GameView> {
    app.limits.codes.check(address)?;
    app.hall.join(&player, id, join).await.map(Json)
}

/// Acts for the caller's seat. The answer comes once the action is on disk.
#[utoipa::path(post, path = "/games/{id}/actions", params(("id" = String, Path)), request_body = Act,
    security(("token" = [])), responses((status = OK, description = "The view.", body = GameView), Refusals))]
pub async fn act(
    State(app): State<App>,
    player: Player,
    Game(id): Game,
    Body(act): Body<Act>,
) -> Answer<GameView> {
    app.hall.act(&player, id, act, Duration::ZERO).await.map(Json)
}
