//! What happens to rooms with nobody asking. If two nodes do the same, the second changes nothing.

use std::sync::Arc;

use futures_util::future::join_all;
use protocol::rooms::RoomId;

use super::Rooms;
use crate::{Error, thinking::think, time::DAY};

impl Rooms {
    /// Closes and opens rounds, pairs those who are free, and deletes the rooms that have expired.
    pub async fn call_deadlines(self: &Arc<Self>) -> Result<(), Error> {
        self.cluster.heartbeat_if_overdue().await?;
        let call = async |id| {
            self.unless_damaged(id, self.update(id, Box::new(|_, _, _| Ok(()))).await.map(drop))
                .await
        };
        join_all(self.database.due_rooms(self.cluster.game_time()).await?.into_iter().map(call))
            .await
            .into_iter()
            .collect()
    }

    /// Works out the odds of each round that waits for them.
    pub async fn prepare_rounds(self: &Arc<Self>) -> Result<(), Error> {
        let prepare = async |id| self.unless_damaged(id, self.prepare_round(id).await).await;
        join_all(self.database.rooms_needing_odds().await?.into_iter().map(prepare))
            .await
            .into_iter()
            .collect()
    }

    async fn prepare_round(self: &Arc<Self>, id: RoomId) -> Result<(), Error> {
        let stored = self.database.room(id).await?;
        let Some(preparation) = stored.room.preparation() else { return Ok(()) };
        let mut rng = self.games.rng.for_new_game();
        // A fleet that fits may still fail to be laid once, and is tried again.
        let Ok(prepared) = think(move || preparation.run(&mut rng)).await? else { return Ok(()) };
        let supply = move |room: &mut rooms::Room, _, _: &mut _| {
            room.supply(prepared);
            Ok(())
        };
        self.update(id, Box::new(supply)).await.map(drop)
    }

    /// A room that fails by itself is logged, and left alone for a day.
    async fn unless_damaged(&self, id: RoomId, result: Result<(), Error>) -> Result<(), Error> {
        match result {
            Err(error @ Error::Internal(_)) => {
                error.log();
                let retry = self.cluster.game_time() + DAY;
                self.database
                    .write(move |tx| async move { tx.quarantine_room(id, retry).await })
                    .await
            }
            result => result,
        }
    }
}
