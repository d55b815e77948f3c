//! What a game's events mean between its players.

use futures_util::{FutureExt, future::BoxFuture};
use protocol::{ApiError, LastGame, Origin, Score};
use records::Timestamp;

use super::People;
use crate::{
    Error,
    database::{Contact, Transaction},
    online_game::{GameEvent, OnlineGame},
};

/// Keeps the score between each two players, and keeps a blocked player from reaching whoever blocked them.
pub fn on_game_event<'a>(
    tx: &'a Transaction,
    game: &'a mut OnlineGame,
    event: &'a GameEvent,
    _: Timestamp,
) -> BoxFuture<'a, Result<(), Error>> {
    let consume = async move {
        match event {
            GameEvent::Ended => count_result(tx, game).await,
            GameEvent::Started if game.origin() == Origin::Challenge => {
                tx.delete_challenge(game.id).await
            }
            GameEvent::Approached(player) => {
                let blocks = tx.blocks(player).await?;
                if game.players().any(|(_, other)| blocks.contains(other)) {
                    return Err(ApiError::PlayerUnavailable.into());
                }
                Ok(())
            }
            GameEvent::Started
            | GameEvent::Abandoned(_)
            | GameEvent::Notice(..)
            | GameEvent::RematchAgreed(_) => Ok(()),
        }
    };
    consume.boxed()
}

/// Among three or four, two who both lose have played each other, and their score stays as it was.
async fn count_result(tx: &Transaction, game: &OnlineGame) -> Result<(), Error> {
    let (Some(result), Some(date)) = (game.result(), game.seating().ended) else { return Ok(()) };
    let last = Some(LastGame { game: game.kind(), date });
    let players: Vec<_> = game.players().collect();
    for &(seat, player) in &players {
        for &(other, rival) in players.iter().filter(|(other, _)| *other != seat) {
            let [wins, losses, draws] =
                [Some(seat), Some(other), None].map(|winner| (result.winner == winner).into());
            let contact = Contact::new(player, rival, game.name(other).as_str());
            tx.add_contact(&Contact { score: Score { wins, losses, draws }, last, ..contact })
                .await?;
        }
    }
    Ok(())
}

impl People {
    /// Counts a few of the games that ended before the database had contacts. Tells whether there were any.
    pub async fn count_earlier_games(&self) -> Result<bool, Error> {
        let ids = self.database.uncounted_games().await?;
        if ids.is_empty() {
            return Ok(false);
        }
        let games = self.games.read_many(&ids).await?;
        let count = move |tx: Transaction| async move {
            for id in ids {
                if tx.mark_counted(id).await?
                    && let Some(game) = games.iter().find(|game| game.id == id)
                {
                    count_result(&tx, game).await?;
                }
            }
            Ok(true)
        };
        self.database.write(count).await
    }
}
