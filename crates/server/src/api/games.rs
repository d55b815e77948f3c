//! The requests about games.

use std::time::Duration;

use axum::{Json, extract::State};
use protocol::{Act, FoundInvitation, GameList, GameView, Invitation, Join, NewGame};

use super::{
    Address, ApiResult, App, ErrorResponses,
    extract::{Admitted, Body, Contestant, Game, Segment, Viewer},
};

/// Opens a game, and takes a seat in it.
#[utoipa::path(post, path = "/games", request_body = NewGame, security(("token" = [])),
    responses((status = OK, description = "Its invitation.", body = Invitation), ErrorResponses))]
pub async fn create(
    State(app): State<App>,
    address: Address,
    Contestant(host): Contestant,
    Body(terms): Body<NewGame>,
) -> ApiResult<Invitation> {
    app.limits.games.check(&address)?;
    app.node.games.create(&host, terms).await.map(Json)
}

/// The caller's games that have not ended.
#[utoipa::path(get, path = "/games", security(("token" = [])),
    responses((status = OK, description = "Their views.", body = GameList), ErrorResponses))]
pub async fn games(State(app): State<App>, Contestant(player): Contestant) -> ApiResult<GameList> {
    Ok(Json(GameList { games: app.node.games.open_games(&player).await? }))
}

/// Finds the game or the room that a code invites to.
#[utoipa::path(get, path = "/invites/{code}", params(("code" = String, Path)),
    responses((status = OK, description = "The invitation.", body = FoundInvitation), ErrorResponses))]
pub async fn find_invitation(
    State(app): State<App>,
    address: Address,
    _: Admitted,
    Segment(code): Segment<String>,
) -> ApiResult<FoundInvitation> {
    app.limits.codes.check(&address)?;
    Ok(Json(match app.node.rooms.find_invitation(&code).await? {
        Some(invitation) => FoundInvitation { invitation, is_room: true },
        None => FoundInvitation {
            invitation: app.node.games.find_invitation(&code).await?,
            is_room: false,
        },
    }))
}

/// A game, as the caller may see it. Without a seat, or without a token, that is as a spectator.
#[utoipa::path(get, path = "/games/{id}", params(("id" = String, Path)), security((), ("token" = [])),
    responses((status = OK, description = "The view.", body = GameView), ErrorResponses))]
pub async fn view(
    State(app): State<App>,
    Viewer(player): Viewer,
    Game(id): Game,
) -> ApiResult<GameView> {
    app.node.games.view(player.as_ref(), id).await.map(Json)
}

/// Takes a seat, or accepts a challenge. Asking again changes nothing.
#[utoipa::path(post, path = "/games/{id}/join", params(("id" = String, Path)), request_body = Join,
    security(("token" = [])), responses((status = OK, description = "The view.", body = GameView), ErrorResponses))]
pub async fn join(
    State(app): State<App>,
    address: Address,
    Contestant(player): Contestant,
    Game(id): Game,
    Body(join): Body<Join>,
) -> ApiResult<GameView> {
    app.limits.codes.check(&address)?;
    app.node.games.join(&player, id, join).await.map(Json)
}

/// Acts for the caller's seat. The answer comes once the action is on disk.
#[utoipa::path(post, path = "/games/{id}/actions", params(("id" = String, Path)), request_body = Act,
    security(("token" = [])), responses((status = OK, description = "The view.", body = GameView), ErrorResponses))]
pub async fn act(
    State(app): State<App>,
    Contestant(player): Contestant,
    Game(id): Game,
    Body(act): Body<Act>,
) -> ApiResult<GameView> {
    app.node.games.act(&player, id, act, Duration::ZERO).await.map(Json)
}
