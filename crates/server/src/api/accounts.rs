//! The requests about who the caller is, and where.

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
    http::header,
    response::IntoResponse,
};
use futures_util::TryStreamExt;
use protocol::{
    ClubInfo, Confirmation, Credentials, Done, Identity, Login, NewPlayer, PasswordChange,
    Recovery, SignedIn, TransferCode,
};
use serde::Deserialize;

use super::{
    Address, ApiResult, App, ErrorResponses,
    error::malformed,
    extract::{Body, Contestant, Requester, Token},
};
use crate::{Caller, Error, Player, accounts::AccountExport};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    #[serde(default)]
    skip: u32,
}

/// The club's name and contact line, and whether it is members-only.
#[utoipa::path(get, path = "/club", responses((status = OK, description = "The club.", body = ClubInfo), ErrorResponses))]
pub async fn club(State(app): State<App>) -> ApiResult<ClubInfo> {
    app.node.club.info().await.map(Json)
}

/// Becomes a guest.
#[utoipa::path(post, path = "/players", request_body = NewPlayer,
    responses((status = OK, description = "The guest.", body = Credentials), ErrorResponses))]
pub async fn register(
    State(app): State<App>,
    address: Address,
    Body(new): Body<NewPlayer>,
) -> ApiResult<Credentials> {
    app.limits.guests.check(&address)?;
    app.node.club.admit(new.club_code.as_deref()).await?;
    app.node.accounts.register(new.name).await.map(Json)
}

/// Who the caller is.
#[utoipa::path(get, path = "/account", security(("token" = [])),
    params(("skip" = Option<u32>, Query, description = "How many of the latest results to leave out.")),
    responses((status = OK, description = "Their account, and their results.", body = Identity), ErrorResponses))]
pub async fn identity(
    State(app): State<App>,
    Contestant(player): Contestant,
    page: Result<Query<Page>, QueryRejection>,
) -> ApiResult<Identity> {
    let Query(Page { skip }) = page.map_err(malformed)?;
    app.node.accounts.identity(&player, skip).await.map(Json)
}

/// Makes an account. A guest keeps their games, under a new token.
#[utoipa::path(post, path = "/account", request_body = Login, security((), ("token" = [])),
    responses((status = OK, description = "The sign-in.", body = SignedIn), ErrorResponses))]
pub async fn sign_up(
    State(app): State<App>,
    requester: Requester,
    caller: Option<Caller>,
    Body(login): Body<Login>,
) -> ApiResult<SignedIn> {
    app.limits.guests.check(&requester.address)?;
    // A member makes an account of themselves. Any other is one more player.
    if caller.is_none() || login.bot {
        app.node.club.admit(login.club_code.as_deref()).await?;
    }
    let _permit = app.limits.slow_guesses(&login.name, requester).await?;
    app.node.accounts.sign_up(caller, login).await.map(Json)
}

/// Signs in. A guest's games pass to the account.
#[utoipa::path(post, path = "/account/sign-in", request_body = Login, security((), ("token" = [])),
    responses((status = OK, description = "The sign-in.", body = SignedIn), ErrorResponses))]
pub async fn sign_in(
    State(app): State<App>,
    requester: Requester,
    caller: Option<Caller>,
    Body(login): Body<Login>,
) -> ApiResult<SignedIn> {
    let _permit = app.limits.slow_guesses(&login.name, requester).await?;
    app.node.accounts.sign_in(caller, login).await.map(Json)
}

/// Signs in by the recovery code, with a new password. Every other sign-in ends.
#[utoipa::path(post, path = "/account/recover", request_body = Recovery, security((), ("token" = [])),
    responses((status = OK, description = "The sign-in.", body = SignedIn), ErrorResponses))]
pub async fn recover(
    State(app): State<App>,
    requester: Requester,
    caller: Option<Caller>,
    Body(recovery): Body<Recovery>,
) -> ApiResult<SignedIn> {
    let _permit = app.limits.slow_guesses(&recovery.name, requester).await?;
    app.node.accounts.recover(caller, recovery).await.map(Json)
}

/// Changes the password and the recovery code. Every other sign-in ends.
#[utoipa::path(post, path = "/account/password", request_body = PasswordChange, security(("token" = [])),
    responses((status = OK, description = "This sign-in.", body = SignedIn), ErrorResponses))]
pub async fn change_password(
    State(app): State<App>,
    requester: Requester,
    caller: Caller,
    Body(change): Body<PasswordChange>,
) -> ApiResult<SignedIn> {
    let _permit = app.limits.slow_guesses(caller.player.name.as_str(), requester).await?;
    app.node.accounts.change_password(caller, change).await.map(Json)
}

/// Ends this sign-in.
#[utoipa::path(post, path = "/account/sign-out", security(("token" = [])),
    responses((status = OK, description = "The token is void.", body = Done), ErrorResponses))]
pub async fn sign_out(State(app): State<App>, Token(token): Token) -> ApiResult<Done> {
    app.node.accounts.sign_out(&token).await.map(|()| Json(Done {}))
}

/// All that the server keeps of the caller.
#[utoipa::path(get, path = "/account/data", security(("token" = [])),
    responses((status = OK, description = "Their data.", body = AccountExport), ErrorResponses))]
pub async fn data(
    State(app): State<App>,
    address: Address,
    player: Player,
) -> Result<impl IntoResponse, Error> {
    app.limits.downloads.check(&address)?;
    let pieces = app.node.accounts.export(player).await?.inspect_err(Error::log);
    Ok(([(header::CONTENT_TYPE, "application/json")], axum::body::Body::from_stream(pieces)))
}

/// Resigns the caller's games, takes their name from every game, and forgets them.
#[utoipa::path(post, path = "/account/delete", request_body = Confirmation, security(("token" = [])),
    responses((status = OK, description = "They are gone.", body = Done), ErrorResponses))]
pub async fn delete(
    State(app): State<App>,
    requester: Requester,
    player: Player,
    Body(confirmation): Body<Confirmation>,
) -> ApiResult<Done> {
    // A guest's name is not theirs alone.
    let guessed = if player.has_account() { player.name.as_str() } else { player.id.as_str() };
    let _permit = app.limits.slow_guesses(guessed, requester).await?;
    app.node.accounts.delete(&player, &confirmation.password).await.map(|()| Json(Done {}))
}

/// Makes a code that moves a guest's games to whoever presents it. It replaces any earlier one.
#[utoipa::path(post, path = "/account/transfer", security(("token" = [])),
    responses((status = OK, description = "The code.", body = TransferCode), ErrorResponses))]
pub async fn offer_transfer(State(app): State<App>, guest: Player) -> ApiResult<TransferCode> {
    app.node.accounts.offer_transfer(&guest).await.map(Json)
}

/// Gives the caller all that the code's guest has, and deletes that guest. Asking again changes nothing.
#[utoipa::path(post, path = "/account/transfer/take", request_body = TransferCode, security(("token" = [])),
    responses((status = OK, description = "The games are the caller's.", body = Done), ErrorResponses))]
pub async fn take_transfer(
    State(app): State<App>,
    address: Address,
    player: Player,
    Body(TransferCode { code }): Body<TransferCode>,
) -> ApiResult<Done> {
    app.limits.codes.check(&address)?;
    app.node.accounts.take_transfer(&player, &code).await.map(|()| Json(Done {}))
}
