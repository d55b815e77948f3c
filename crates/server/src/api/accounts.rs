//! The requests about who the caller is.

use axum::{
    Json,
    extract::{Query, State, rejection::QueryRejection},
};
use protocol::{
    Confirmation, Credentials, Done, Identity, Login, NewPlayer, PasswordChange, Recovery, SignedIn,
};

use serde::Deserialize;

use super::{
    Address, Answer, App, Refusals,
    extract::{Body, Sender, Token},
};
use crate::{Caller, Error, Player, hall::Dossier};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Page {
    #[serde(default)]
    skip: u32,
}

/// Becomes a guest.
#[utoipa::path(post, path = "/players", request_body = NewPlayer,
    responses((status = OK, description = "The guest.", body = Credentials), Refusals))]
pub async fn register(
    State(app): State<App>,
    address: Address,
    Body(new): Body<NewPlayer>,
) -> Answer<Credentials> {
    app.limits.guests.check(&address)?;
    app.hall.register(new.name).await.map(Json)
}

/// Who the caller is.
#[utoipa::path(get, path = "/account", security(("token" = [])),
    params(("skip" = Option<u32>, Query, description = "How many of the latest results to leave out.")),
    responses((status = OK, description = "Their account, and their results.", body = Identity), Refusals))]
pub async fn identity(
    State(app): State<App>,
    player: Player,
    page: Result<Query<Page>, QueryRejection>,
) -> Answer<Identity> {
    let Query(Page { skip }) = page.map_err(|cause| Error::bad_request(&cause))?;
    app.hall.identity(&player, skip).await.map(Json)
}

/// Makes an account. A guest keeps their games, under a new token.
#[utoipa::path(post, path = "/account", request_body = Login, security((), ("token" = [])),
    responses((status = OK, description = "The sign-in.", body = SignedIn), Refusals))]
pub async fn sign_up(
    State(app): State<App>,
    sender: Sender,
    caller: Option<Caller>,
    Body(login): Body<Login>,
) -> Answer<SignedIn> {
    app.limits.guests.check(&sender.address)?;
    let _turn = app.limits.slow_guesses(&login.name, sender).await?;
    app.hall.sign_up(caller, login).await.map(Json)
}

/// Signs in. A guest's games pass to the account.
#[utoipa::path(post, path = "/account/sign-in", request_body = Login, security((), ("token" = [])),
    responses((status = OK, description = "The sign-in.", body = SignedIn), Refusals))]
pub async fn sign_in(
    State(app): State<App>,
    sender: Sender,
    caller: Option<Caller>,
    Body(login): Body<Login>,
) -> Answer<SignedIn> {
    let _turn = app.limits.slow_guesses(&login.name, sender).await?;
    app.hall.sign_in(caller, login).await.map(Json)
}

/// Signs in by the recovery code, with a new password. Every other sign-in ends.
#[utoipa::path(post, path = "/account/recover", request_body = Recovery, security((), ("token" = [])),
    responses((status = OK, description = "The sign-in.", body = SignedIn), Refusals))]
pub async fn recover(
    State(app): State<App>,
    sender: Sender,
    caller: Option<Caller>,
    Body(recovery): Body<Recovery>,
) -> Answer<SignedIn> {
    let _turn = app.limits.slow_guesses(&recovery.name, sender).await?;
    app.hall.recover(caller, recovery).await.map(Json)
}

/// Changes the password and the recovery code. Every other sign-in ends.
#[utoipa::path(post, path = "/account/password", request_body = PasswordChange, security(("token" = [])),
    responses((status = OK, description = "This sign-in.", body = SignedIn), Refusals))]
pub async fn change_password(
    State(app): State<App>,
    sender: Sender,
    caller: Caller,
    Body(change): Body<PasswordChange>,
) -> Answer<SignedIn> {
    let _turn = app.limits.slow_guesses(caller.player.name.as_str(), sender).await?;
    app.hall.change_password(caller, change).await.map(Json)
}

/// Ends this sign-in.
#[utoipa::path(post, path = "/account/sign-out", security(("token" = [])),
    responses((status = OK, description = "The token is void.", body = Done), Refusals))]
pub async fn sign_out(State(app): State<App>, Token(token): Token) -> Answer<Done> {
    app.hall.sign_out(&token).await.map(|()| Json(Done {}))
}

/// All that the server keeps of the caller.
#[utoipa::path(get, path = "/account/data", security(("token" = [])),
    responses((status = OK, description = "Their data.", body = Dossier), Refusals))]
pub async fn data(State(app): State<App>, address: Address, player: Player) -> Answer<Dossier> {
    app.limits.downloads.check(&address)?;
    app.hall.dossier(&player).await.map(Json)
}

/// Resigns the caller's games, takes their name from every game, and forgets them.
#[utoipa::path(post, path = "/account/delete", request_body = Confirmation, security(("token" = [])),
    responses((status = OK, description = "They are gone.", body = Done), Refusals))]
pub async fn delete(
    State(app): State<App>,
    sender: Sender,
    player: Player,
    Body(confirmation): Body<Confirmation>,
) -> Answer<Done> {
    // A guest's name is not theirs alone.
    let guessed = if player.has_account { player.name.as_str() } else { &player.id };
    let _turn = app.limits.slow_guesses(guessed, sender).await?;
    app.hall.delete_player(&player, &confirmation.password).await.map(|()| Json(Done {}))
}
