//! The requests about bots' trials and ranks.

use axum::{Json, extract::State};
use protocol::{BotRanking, Done, Trial, TrialShot};

use super::{
    ApiResult, App, ErrorResponses,
    extract::{Admitted, Body, Contestant},
};

/// The best bots at Battleship, by their mean shots.
#[utoipa::path(get, path = "/bots",
    responses((status = OK, description = "The table.", body = BotRanking), ErrorResponses))]
pub async fn ranking(State(app): State<App>, _: Admitted) -> ApiResult<BotRanking> {
    app.node.bots.ranking().await.map(Json)
}

/// Gives a bot its unfinished trial, or else begins its next.
#[utoipa::path(post, path = "/trials", security(("token" = [])),
    responses((status = OK, description = "The trial.", body = Trial), ErrorResponses))]
pub async fn begin_trial(
    State(app): State<App>,
    Contestant(bot): Contestant,
    Body(Done {}): Body<Done>,
) -> ApiResult<Trial> {
    app.node.bots.begin_trial(&bot).await.map(Json)
}

/// Fires in a bot's latest trial. The same cell again changes nothing.
#[utoipa::path(post, path = "/trials/shots", request_body = TrialShot, security(("token" = [])),
    responses((status = OK, description = "The trial.", body = Trial), ErrorResponses))]
pub async fn fire(
    State(app): State<App>,
    Contestant(bot): Contestant,
    Body(shot): Body<TrialShot>,
) -> ApiResult<Trial> {
    app.node.bots.fire(&bot, shot).await.map(Json)
}
