//! What happens with nobody asking.

use std::sync::Arc;

use protocol::Status;
use store::GameId;
use tokio::task::JoinSet;

use super::{Hall, lock};
use crate::Error;

const MINUTE: u64 = 60_000;
const DAY: u64 = 24 * 60 * MINUTE;

impl Hall {
    /// Ends each game whose deadline has passed, and deletes those that were called off a day ago.
    pub async fn call_deadlines(self: &Arc<Self>) -> Result<(), Error> {
        let mut calls = JoinSet::new();
        for id in self.database.due_games(self.now()).await? {
            let hall = self.clone();
            calls.spawn(async move { hall.call_deadline(id).await });
        }
        calls.join_all().await.into_iter().collect()
    }

    /// Frees the memory of games that are not in use.
    pub fn forget_idle(&self) {
        let now = self.now();
        lock(&self.rooms)
            .retain(|_, (room, used)| Arc::strong_count(room) > 1 || now < *used + 2 * MINUTE);
        lock(&self.presence).forget_before(now.saturating_sub(10 * MINUTE));
    }

    /// Deletes the guests who are a month old and have no game.
    pub async fn sweep_guests(&self) -> Result<(), Error> {
        self.database.sweep_guests(self.now().saturating_sub(30 * DAY)).await
    }

    async fn call_deadline(self: &Arc<Self>, id: GameId) -> Result<(), Error> {
        let (table, _) = self.change(id, |_, _| Ok(None)).await?;
        match self.at_present(|moment| table.deadline(moment)) {
            Some(deadline) if table.status() == Status::CalledOff && deadline <= self.now() => {
                self.database.delete_game(id).await?;
                lock(&self.rooms).remove(&id);
                Ok(())
            }
            // A restart puts deadlines back.
            later => self.database.postpone(id, table.version, later).await,
        }
    }
}
