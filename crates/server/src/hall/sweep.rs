//! What happens with nobody asking.

use std::sync::Arc;

use protocol::Status;
use store::GameId;
use tokio::task::JoinSet;

use super::Hall;
use crate::{
    Error, lock,
    pairing::GRUDGE,
    time::{DAY, MINUTE},
};

impl Hall {
    /// Ends each game whose deadline has passed, and deletes those that were called off a day ago.
    pub async fn call_deadlines(self: &Arc<Self>) -> Result<(), Error> {
        let mut calls = JoinSet::new();
        self.beat_if_overdue().await?;
        for id in self.database.due_games(self.game_time()).await? {
            let hall = self.clone();
            calls.spawn(async move { hall.call_deadline(id).await });
        }
        calls.join_all().await.into_iter().collect()
    }

    /// Frees the memory of games that are not in use.
    pub fn forget_idle(&self) {
        self.forget_rooms_before(self.now().saturating_sub(2 * MINUTE));
        lock(&self.presence).forget_departed(self.game_time());
    }

    /// Deletes the guests who are a month old and have no game, idle tokens, and what the queues no longer need.
    pub async fn sweep_guests(&self) -> Result<(), Error> {
        let now = self.now();
        self.database
            .write(move |tx| async move {
                tx.sweep_guests(now.saturating_sub(30 * DAY)).await?;
                tx.sweep_tokens(now).await?;
                tx.sweep_queue(now.saturating_sub(GRUDGE)).await
            })
            .await
    }

    async fn call_deadline(self: &Arc<Self>, id: GameId) -> Result<(), Error> {
        let (table, _) = self.change(id, |_, _| Ok(None)).await?;
        match self.at_present(|moment| table.deadline(moment)) {
            Some(deadline)
                if table.status() == Status::CalledOff && deadline <= self.game_time() =>
            {
                self.database.write(move |tx| async move { tx.delete_game(id).await }).await?;
                lock(&self.rooms).remove(&id);
                Ok(())
            }
            // A move, or a fault of the service, has put it back.
            later => {
                self.database
                    .write(move |tx| async move { tx.postpone(id, table.version, later).await })
                    .await
            }
        }
    }
}
