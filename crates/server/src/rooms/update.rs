//! The one way in which a room changes. All that arrives for it during one commit shares the next, so
//! a whole room's picks cost a few writes of its row.

use std::{collections::HashMap, mem, sync::Arc};

use protocol::{
    ApiError,
    rooms::{RoomId, RoomView},
};
use rand::rngs::StdRng;
use rooms::{Context, Room, Time};
use tokio::sync::oneshot;

use super::Rooms;
use crate::{
    Error, Player,
    cluster::GameTime,
    database::{AT_ONCE, StoredRoom, Transaction},
    error::catch_panic,
    lock,
    online_game::{OnlineGame, POLL_INTERVAL},
};

/// One that is refused changes nothing.
type Edit = Box<dyn FnOnce(&mut Room, Time, &mut StdRng) -> Result<(), ApiError> + Send>;
type Reply = oneshot::Sender<Result<Arc<StoredRoom>, Error>>;

/// The edits that wait. A room is here for as long as a task is committing them.
pub type Pending = HashMap<RoomId, Vec<(Edit, Reply)>>;

struct Committed {
    room: StoredRoom,
    answers: Vec<Result<(), ApiError>>,
    games: Vec<OnlineGame>,
}

impl Rooms {
    /// Edits a room for a player, who is thereby there, and gives their view once that is on disk.
    pub(super) async fn act(
        self: &Arc<Self>,
        player: &Player,
        id: RoomId,
        edit: impl FnOnce(&mut Room, &str, Time, &mut StdRng) -> Result<(), ApiError> + Send + 'static,
    ) -> Result<RoomView, Error> {
        let (connections, actor) = (Arc::clone(&self.connections), player.id.clone());
        let edit = move |room: &mut Room, now, rng: &mut StdRng| {
            edit(room, actor.as_str(), now, rng).inspect(|()| connections.visit(&actor, id))
        };
        Ok(self.view_of(&*self.update(id, Box::new(edit)).await?, Some(player)))
    }

    /// Edits a room, and then has it do all that is due.
    pub(super) async fn update(
        self: &Arc<Self>,
        id: RoomId,
        edit: Edit,
    ) -> Result<Arc<StoredRoom>, Error> {
        let (reply, answer) = oneshot::channel();
        let start_task = || {
            tokio::spawn(Arc::clone(self).commit_pending(id));
            Vec::new()
        };
        lock(&self.pending).entry(id).or_insert_with(start_task).push((edit, reply));
        answer.await.map_err(Error::internal)?
    }

    async fn commit_pending(self: Arc<Self>, id: RoomId) {
        while let Some(batch) = self.take_pending(id) {
            let (edits, replies): (Vec<_>, Vec<_>) = batch.into_iter().unzip();
            let committed = catch_panic(self.commit(id, edits)).await;
            for (place, reply) in replies.into_iter().enumerate() {
                _ = reply.send(match &committed {
                    Ok((room, answers)) => {
                        answers[place].clone().map(|()| Arc::clone(room)).map_err(Error::from)
                    }
                    Err(error) => Err(error.clone()),
                });
            }
        }
    }

    fn take_pending(&self, id: RoomId) -> Option<Vec<(Edit, Reply)>> {
        let mut pending = lock(&self.pending);
        let batch = mem::take(pending.get_mut(&id)?);
        if batch.is_empty() {
            pending.remove(&id);
            return None;
        }
        Some(batch)
    }

    async fn commit(
        self: &Arc<Self>,
        id: RoomId,
        edits: Vec<Edit>,
    ) -> Result<(Arc<StoredRoom>, Vec<Result<(), ApiError>>), Error> {
        self.cluster.heartbeat_if_overdue().await?;
        let (rooms, generation) = (Arc::clone(self), self.database.generation());
        let write = move |tx: Transaction| async move { rooms.write(&tx, id, edits).await };
        let Committed { room, answers, games } = self.database.write(write).await?;
        let room = Arc::new(room);
        self.publish(Arc::clone(&room), generation);
        self.games.publish_new(games).await;
        Ok((room, answers))
    }

    async fn write(
        &self,
        tx: &Transaction,
        id: RoomId,
        edits: Vec<Edit>,
    ) -> Result<Committed, Error> {
        let (before, now) = (tx.room(id).await?, self.cluster.game_time());
        let (mut room, rng) =
            (before.room.clone(), &mut self.games.rng.for_change(id, before.version));
        let answers = edits.into_iter().map(|edit| edit(&mut room, now.0, rng)).collect();
        let is_here = |player: &str| {
            let left = self.connections.registry().away_since(&player.to_owned().into(), id);
            left.is_none_or(|left| now.since(left) <= POLL_INTERVAL)
        };
        let pairings = room.advance(&Context { now: now.0, is_here: &is_here }, rng);
        let mut games = Vec::new();
        for begun in self
            .games
            .with_context(|context| OnlineGame::for_room(&room, pairings, context, rng))?
        {
            games.append(&mut self.games.write(tx, begun).await?);
        }
        let newcomers: Vec<_> = room.joined_since(&before.room).collect();
        for player in newcomers {
            tx.add_room_player(id, player).await?;
        }
        let is_changed = room != before.room || before.deadline == AT_ONCE;
        let after = StoredRoom {
            deadline: deadline(&room, now),
            room,
            version: before.version + u32::from(is_changed),
        };
        if after.room.has_expired(now.0) {
            tx.delete_room(id).await?;
        } else if is_changed {
            tx.save_room(&after).await?;
        } else if after.deadline != before.deadline {
            tx.postpone_room(id, after.deadline).await?;
        }
        Ok(Committed { room: after, answers, games })
    }
}

pub fn deadline(room: &Room, now: GameTime) -> GameTime {
    GameTime(room.deadline(now.0))
}
