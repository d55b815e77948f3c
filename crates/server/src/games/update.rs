//! The one way in which a game changes.

use std::sync::Arc;

use futures_util::future::try_join_all;
use protocol::ApiError;
use records::GameId;

use super::{
    Games,
    cache::{CachedGame, Locked, Read, unless_damaged},
};
use crate::{
    Error,
    database::{GameUpdate, Generation, NodeEvent, Transaction},
    online_game::{Context, GameEvent, OnlineGame, Transition},
    player::PlayerId,
};

/// A game as it stands after an update.
pub struct Updated {
    pub game: Arc<OnlineGame>,
    /// Whether the update changed it, and so has been published.
    pub is_changed: bool,
}

impl Games {
    /// Changes a game, once any deadline that has passed has had its effect. Its caller must see it
    /// through, or a write would be parted from its news.
    pub(super) async fn update(
        self: &Arc<Self>,
        id: GameId,
        change: impl Fn(&OnlineGame, &Context) -> Result<Option<Transition>, Error>,
    ) -> Result<Updated, Error> {
        let (arrived, mut read, mut is_time_confirmed) = (self.cluster.now(), Read::Cached, false);
        loop {
            self.cluster.heartbeat_if_overdue().await?;
            let (mut locked, game) = self.load(id, read).await?;
            let (attempt, is_expiry) =
                self.with_context_at(arrived, |context| match game.expire(context) {
                    Some(expiry) => (Ok(Some(expiry)), true),
                    None => (change(&game, context), false),
                });
            let is_by_time = game.status().is_open()
                && match &attempt {
                    Ok(Some(transition)) => is_expiry || transition.game.has_timed_out(),
                    Ok(None) => false,
                    // The mover's clock has run out, though it is not yet called.
                    Err(error) => matches!(error, Error::Refused(ApiError::GameOver)),
                };
            match attempt {
                // A fault must come to light before anyone is charged for it.
                _ if is_by_time && !is_time_confirmed => {
                    drop(locked);
                    self.cluster.wait_for_every_node(arrived).await?;
                    is_time_confirmed = true;
                }
                Ok(Some(transition)) => {
                    if let Some(game) =
                        self.commit(&mut locked, transition).await?.filter(|_| !is_expiry)
                    {
                        return Ok(Updated { game, is_changed: true });
                    }
                }
                // Only the newest version can show that there is nothing to do.
                unchanged if read == Read::Fresh => {
                    return unchanged.map(|_| Updated { game, is_changed: false });
                }
                _ => {}
            }
            read = Read::Fresh;
        }
    }

    /// [Edits](Self::edit) each of a player's games.
    pub(crate) async fn edit_all(
        self: &Arc<Self>,
        player: &PlayerId,
        edit: impl Fn(&OnlineGame, &Context) -> Option<Transition>,
    ) -> Result<(), Error> {
        self.edit(&self.database.all_games(player).await?, edit).await
    }

    /// Edits each of these games until `edit` gives nothing more. It calls no deadline, so a command
    /// can do it without being a node.
    pub(crate) async fn edit(
        self: &Arc<Self>,
        ids: &[GameId],
        edit: impl Fn(&OnlineGame, &Context) -> Option<Transition>,
    ) -> Result<(), Error> {
        let edit_one = async |id| {
            while let Some((mut locked, game)) = unless_damaged(self.load(id, Read::Fresh).await)?
                && let Some(transition) = self.with_context(|context| edit(&game, context))
            {
                self.commit(&mut locked, transition).await?;
            }
            Ok::<_, Error>(())
        };
        for batch in ids.chunks(32) {
            try_join_all(batch.iter().copied().map(&edit_one)).await?;
        }
        Ok(())
    }

    /// Deletes a game, even a damaged one. One under way is first called off, so that its room goes on.
    pub(crate) async fn remove(self: &Arc<Self>, id: GameId) -> Result<(), Error> {
        let games = Arc::clone(self);
        let remove = move |tx: Transaction| async move {
            let read = async {
                OnlineGame::from_row(&tx.game(id, None).await?.ok_or(ApiError::NoSuchGame)?)
            };
            let game = unless_damaged(read.await)?;
            if let Some(ended) = games.with_context(|context| game.as_ref()?.end_with_room(context))
            {
                games.write(&tx, ended).await?;
            }
            let players = game.map(|game| game.seating().players).unwrap_or_default();
            tx.publish(NodeEvent::Changed(id, players));
            tx.delete_game(id).await
        };
        self.database.write(remove).await
    }

    /// Stores the next version of a locked game and tells everyone, unless another writer came first.
    async fn commit(
        self: &Arc<Self>,
        locked: &mut Locked,
        transition: Transition,
    ) -> Result<Option<Arc<OnlineGame>>, Error> {
        let CachedGame { game: before, generation } =
            locked.as_ref().ok_or(ApiError::NoSuchGame)?;
        let (id, version, generation) = (before.id, before.version, *generation);
        let mut written =
            if transition.events.is_empty() && transition.game.seating() == before.seating() {
                let is_saved =
                    self.database.save_move(self.to_update(&transition.game, generation)).await?;
                Vec::from_iter(is_saved.then_some(transition.game))
            } else {
                let games = Arc::clone(self);
                let write = move |tx: Transaction| async move {
                    let is_current = tx.is_current(id, version, generation).await?;
                    if is_current { games.write(&tx, transition).await } else { Ok(Vec::new()) }
                };
                self.database.write(write).await?
            };
        let Some(game) = written.pop().map(Arc::new) else { return Ok(None) };
        tracing::debug!(game = %id, version = game.version, status = ?game.status(), "changed");
        if before.status().is_open() && !game.status().is_open() {
            metrics::counter!("wardroom_games_ended_total").increment(1);
        }
        **locked = Some(CachedGame { game: Arc::clone(&game), generation });
        self.publish(&game);
        self.publish_new(written).await;
        Ok(Some(game))
    }

    /// Has a transition's events consumed, and writes it. Gives the games that were written, with its own last.
    pub(crate) async fn write(
        &self,
        tx: &Transaction,
        Transition { mut game, events }: Transition,
    ) -> Result<Vec<OnlineGame>, Error> {
        let mut written = Vec::new();
        for event in events {
            for handler in self.handlers {
                handler(tx, &mut game, &event, self.cluster.now()).await?;
            }
            if let GameEvent::RematchAgreed(rematch) = event {
                written.append(&mut Box::pin(self.write(tx, *rematch)).await?);
            }
        }
        tx.save_game(self.to_update(&game, tx.generation), &game.seating()).await?;
        written.push(game);
        Ok(written)
    }

    /// Tells of games that have just been committed, unless a later version has been read meanwhile.
    pub(crate) async fn publish_new(&self, games: Vec<OnlineGame>) {
        for game in games {
            let (mut locked, generation) = (self.lock(game.id).await, self.database.generation());
            self.publish(&locked.get_or_insert(CachedGame { game: game.into(), generation }).game);
        }
    }

    fn to_update(&self, game: &OnlineGame, generation: Generation) -> GameUpdate {
        GameUpdate {
            row: game.to_row(),
            deadline: self.with_context(|context| game.next_call(context)),
            players: game.players().map(|(_, player)| player.clone()).collect(),
            generation,
        }
    }
}
