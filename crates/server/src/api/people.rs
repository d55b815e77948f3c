//! The requests about other people: the score with them, challenges, blocks, reports and the daily games.

use axum::{Json, extract::State};
use protocol::{
    Block, Challenge, Comparison, DailyEntry, Done, GameView, PeopleList, Person, Report,
};

use super::{
    Address, ApiResult, App, ErrorResponses,
    extract::{Body, Contestant, Segment, Viewer},
};
use crate::Player;

/// The people whom the caller has played or blocked.
#[utoipa::path(get, path = "/people", operation_id = "people", security(("token" = [])),
    responses((status = OK, description = "The two lists.", body = PeopleList), ErrorResponses))]
pub async fn list(State(app): State<App>, player: Player) -> ApiResult<PeopleList> {
    app.node.people.list(&player).await.map(Json)
}

/// Whether an account is here, and the caller's score against it.
#[utoipa::path(get, path = "/people/{name}", operation_id = "person", params(("name" = String, Path)), security((), ("token" = [])),
    responses((status = OK, description = "The account, as the caller knows it.", body = Person), ErrorResponses))]
pub async fn account(
    State(app): State<App>,
    Viewer(player): Viewer,
    Segment(name): Segment<String>,
) -> ApiResult<Person> {
    app.node.people.account(player.as_ref(), &name).await.map(Json)
}

/// Offers a game to one person. While a challenge between the two awaits its answer, it gives that one.
#[utoipa::path(post, path = "/challenges", request_body = Challenge, security(("token" = [])),
    responses((status = OK, description = "The view.", body = GameView), ErrorResponses))]
pub async fn challenge(
    State(app): State<App>,
    address: Address,
    Contestant(player): Contestant,
    Body(challenge): Body<Challenge>,
) -> ApiResult<GameView> {
    app.limits.games.check(&address)?;
    app.node.people.challenge(&player, challenge).await.map(Json)
}

/// Blocks a person, or lifts that.
#[utoipa::path(post, path = "/blocks", request_body = Block, security(("token" = [])),
    responses((status = OK, description = "It is so.", body = Done), ErrorResponses))]
pub async fn block(
    State(app): State<App>,
    player: Player,
    Body(block): Body<Block>,
) -> ApiResult<Done> {
    app.node.people.block(&player, block).await.map(|()| Json(Done {}))
}

/// Tells the operator of a name that offends. The same report again changes nothing.
#[utoipa::path(post, path = "/reports", request_body = Report, security(("token" = [])),
    responses((status = OK, description = "It is noted.", body = Done), ErrorResponses))]
pub async fn report(
    State(app): State<App>,
    player: Player,
    Body(report): Body<Report>,
) -> ApiResult<Done> {
    app.node.people.report(&player, report).await.map(|()| Json(Done {}))
}

/// Enters a daily game, unless the caller has entered that one, and compares it with everyone's.
#[utoipa::path(post, path = "/daily", request_body = DailyEntry, security(("token" = [])),
    responses((status = OK, description = "How it stands.", body = Comparison), ErrorResponses))]
pub async fn daily(
    State(app): State<App>,
    address: Address,
    player: Player,
    Body(entry): Body<DailyEntry>,
) -> ApiResult<Comparison> {
    app.limits.games.check(&address)?;
    app.node.dailies.compare(&player, entry).await.map(Json)
}
