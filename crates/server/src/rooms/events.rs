//! What changes a room from outside, in the transaction of its cause.

use futures_util::{FutureExt, future::BoxFuture};
use protocol::rooms::RoomId;
use records::Timestamp;
use rooms::Room;

use crate::{
    Error,
    database::{AT_ONCE, StoredRoom, Transaction},
    online_game::{GameEvent, OnlineGame},
    player::PlayerId,
};

/// Counts a game's result in its room.
pub fn on_game_event<'a>(
    tx: &'a Transaction,
    game: &'a mut OnlineGame,
    event: &'a GameEvent,
    _: Timestamp,
) -> BoxFuture<'a, Result<(), Error>> {
    let consume = async move {
        let (GameEvent::Ended, Some(id)) = (event, game.room()) else { return Ok(()) };
        let record = |room: &mut Room| {
            if room.excuses(game.room_outcome()) {
                game.excuse_no_shows();
            }
            room.record(game.id, game.room_outcome());
        };
        edit(tx, id, record).await
    };
    consume.boxed()
}

/// Gives a guest's places to their account. With none, takes the player out of every room.
pub async fn replace_player(
    tx: &Transaction,
    player: &PlayerId,
    account: Option<&PlayerId>,
) -> Result<(), Error> {
    for id in tx.rooms_of(player).await? {
        edit(tx, id, |room| room.replace_player(player.as_str(), account.map(PlayerId::as_str)))
            .await?;
        if let Some(account) = account {
            tx.add_room_player(id, account.as_str()).await?;
        }
    }
    Ok(())
}

/// Changes each room that a player hosts or has joined.
pub async fn edit_rooms_of(
    tx: &Transaction,
    player: &PlayerId,
    mut change: impl FnMut(&mut Room),
) -> Result<(), Error> {
    for id in tx.rooms_of(player).await? {
        edit(tx, id, &mut change).await?;
    }
    Ok(())
}

/// A room that is gone or damaged holds nothing else up.
async fn edit(tx: &Transaction, id: RoomId, change: impl FnOnce(&mut Room)) -> Result<(), Error> {
    match tx.room(id).await {
        Ok(StoredRoom { mut room, version, .. }) => {
            change(&mut room);
            tx.save_room(&StoredRoom { room, version: version + 1, deadline: AT_ONCE }).await
        }
        Err(error @ Error::Unavailable(_)) => Err(error),
        Err(error) => {
            error.log();
            Ok(())
        }
    }
}
