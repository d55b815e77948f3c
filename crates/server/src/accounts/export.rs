//! All that is kept of a player, as one JSON object. It is made a few games at a time, as it is sent.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};
use protocol::{
    GameKind, GameView, Person, RatingHistory,
    rooms::{Own, RoomId},
};
use records::{GameId, Timestamp};
use rooms::Detail;
use serde::Serialize;
use utoipa::ToSchema;

use super::Accounts;
use crate::{
    Error, Games, Player,
    database::{DailyResult, Subscriber},
    people,
    player::PlayerId,
};

const GAMES_PER_CHUNK: usize = 16;

/// All that the server keeps of a player, but for hashes.
#[derive(Serialize, ToSchema)]
pub struct AccountExport {
    name: String,
    /// The last name that they gave for one game or room.
    nickname: Option<String>,
    /// In milliseconds since 1970.
    created: u64,
    careers: Vec<RatingHistory>,
    /// When they lately abandoned a stranger.
    #[schema(value_type = Vec<u64>)]
    desertions: Vec<Timestamp>,
    /// Their own part in each room that is still kept.
    rooms: Vec<RoomExport>,
    /// Everyone whom they have played or blocked.
    people: Vec<Person>,
    /// The daily games that they have sent in the last week.
    dailies: Vec<DailyResult>,
    push_subscriptions: Vec<PushExport>,
    /// The game at which they have asked to be told of a seeker.
    queue_alert: Option<GameKind>,
    /// The names that they have reported, until the operator acts.
    reported_names: Vec<String>,
    /// A bot's shots in each of its last trials.
    trials: Vec<u16>,
    /// The view of each game. One that cannot be read has only its `id`, and `"is_damaged": true`.
    games: Vec<GameView>,
}

#[derive(Serialize, ToSchema)]
struct RoomExport {
    #[schema(value_type = String)]
    id: RoomId,
    is_host: bool,
    you: Option<Own>,
}

#[derive(Serialize, ToSchema)]
struct PushExport {
    endpoint: String,
    language: String,
}

impl Accounts {
    /// The pieces of an [`AccountExport`]. After a failure it is not closed, so it cannot pass for whole.
    pub(crate) async fn export(
        &self,
        player: Player,
    ) -> Result<impl Stream<Item = Result<String, Error>> + use<>, Error> {
        const CLOSING: &str = "]}";
        let mut rooms = Vec::new();
        for id in self.database.rooms_of(&player.id).await? {
            let view = self
                .database
                .room(id)
                .await?
                .room
                .views(0, None, 0)
                .of(Some(player.id.as_str()), Detail::Brief);
            rooms.push(RoomExport { id, is_host: view.is_host, you: view.you });
        }
        let contacts = self.database.all_contacts(&player.id).await?;
        let subscribers = self.database.subscribers(&player.id).await?;
        let subscription =
            |Subscriber { endpoint, language, .. }| PushExport { endpoint, language };
        let export = AccountExport {
            name: player.name.as_str().into(),
            nickname: self.database.nickname(&player.id).await?,
            created: self.database.created(&player.id).await?,
            careers: self.database.rating_histories(&player.id, u32::MAX).await?,
            desertions: self.database.abandonments(&player.id, 0).await?,
            rooms,
            people: contacts.into_iter().map(|contact| people::person(contact, false)).collect(),
            dailies: self.database.daily_results(&player.id).await?,
            push_subscriptions: subscribers.into_iter().map(subscription).collect(),
            queue_alert: self.database.queue_alert(&player.id).await?,
            reported_names: self.database.reports_by(&player.id, 0).await?,
            trials: self.database.trials(&player.id).await?.results().to_vec(),
            games: Vec::new(),
        };
        let mut opening = serde_json::to_string(&export).map_err(Error::internal)?;
        opening.truncate(opening.len() - CLOSING.len());
        let (games, ids) = (Arc::clone(&self.games), self.database.all_games(&player.id).await?);
        let chunks =
            stream::iter(ids).chunks(GAMES_PER_CHUNK).enumerate().then(move |(place, ids)| {
                let (games, player) = (Arc::clone(&games), player.id.clone());
                let separator = if place == 0 { "" } else { "," };
                async move { Ok([separator, &views(&games, &player, &ids).await?].concat()) }
            });
        Ok(stream::iter([Ok(opening)]).chain(chunks).chain(stream::iter([Ok(CLOSING.into())])))
    }
}

/// With commas between them.
async fn views(games: &Games, player: &PlayerId, ids: &[GameId]) -> Result<String, Error> {
    let found = games.read_many(ids).await?;
    let view = |id: &GameId| match found.iter().find(|game| game.id == *id) {
        Some(game) => serde_json::to_string(&games.view_of(game, Some(player))),
        None => serde_json::to_string(&serde_json::json!({"id": id, "is_damaged": true})),
    };
    Ok(ids.iter().map(view).collect::<Result<Vec<_>, _>>().map_err(Error::internal)?.join(","))
}
