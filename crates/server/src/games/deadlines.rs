//! What happens to games with nobody asking.

use std::sync::Arc;

use protocol::Status;
use records::GameId;
use tokio::task::JoinSet;

use super::{Games, cache::unless_damaged};
use crate::{
    Error,
    error::catch_panic,
    lock,
    online_game::{Context, OnlineGame},
    thinking::think,
    time::MINUTE,
};

impl Games {
    /// Ends each game whose deadline has passed, or warns that it is near. Also makes the computer's moves,
    /// and deletes the games that were called off a day ago.
    pub async fn call_deadlines(self: &Arc<Self>) -> Result<(), Error> {
        let mut calls = JoinSet::new();
        self.cluster.heartbeat_if_overdue().await?;
        for id in self.database.due_games(self.cluster.game_time()).await? {
            let games = Arc::clone(self);
            calls.spawn(async move {
                unless_damaged(catch_panic(games.call_deadline(id)).await).map(drop)
            });
        }
        calls.join_all().await.into_iter().collect()
    }

    /// Frees the memory of games that are not in use, and of players who left long ago.
    pub fn evict_idle(&self) {
        self.evict_unused_since(self.cluster.now().saturating_sub(2 * MINUTE));
        self.connections.registry().forget_departed(self.cluster.game_time());
    }

    async fn call_deadline(self: &Arc<Self>, id: GameId) -> Result<(), Error> {
        let mut game = self.update(id, |game, context| Ok(game.remind(context))).await?.game;
        if let Some(task) = self.with_context(|context| game.computer_task(context)) {
            let (version, action) = (game.version, think(task).await?);
            let play = |game: &OnlineGame, context: &Context| {
                // Another node may have played it meanwhile.
                Ok(if game.version == version {
                    game.play_computer(action.as_deref(), context)?
                } else {
                    None
                })
            };
            game = self.update(id, play).await?.game;
        }
        match self.with_context(|context| game.next_call(context)) {
            Some(deadline)
                if game.status() == Status::CalledOff && deadline <= self.cluster.game_time() =>
            {
                self.database.write(move |tx| async move { tx.delete_game(id).await }).await?;
                lock(&self.cache).remove(&id);
                Ok(())
            }
            // A move, or a fault of the service, has put it back.
            later => {
                self.database
                    .write(move |tx| async move { tx.postpone(id, game.version, later).await })
                    .await
            }
        }
    }
}
