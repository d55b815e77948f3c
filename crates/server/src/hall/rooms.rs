//! The cache of games, and the one way in which a game changes. A cached table may be out of date, so
//! only a write, which checks the version, ever rests on one.

use std::{collections::HashMap, sync::Arc};

use futures_util::future::try_join_all;
use matches::Refusal;
use store::{GameId, Timestamp};
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::Hall;
use crate::{
    Error,
    database::Row,
    lock,
    table::{Acted, Moment, Table},
};

/// A game's table, or none until it has been read. Its views are sent only by whoever holds it.
type Room = Arc<Mutex<Option<Arc<Table>>>>;
type Held = OwnedMutexGuard<Option<Arc<Table>>>;
/// With when each was last used.
pub type Rooms = HashMap<GameId, (Room, Timestamp)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Read {
    Cached,
    Fresh,
}

impl Hall {
    /// Changes a table, once any deadline that has passed has had its effect. Gives the table as it
    /// then stands, and whether `make` changed it.
    pub(super) async fn change(
        self: &Arc<Self>,
        id: GameId,
        make: impl Fn(&Table, &Moment) -> Result<Option<Acted>, Error> + Send + Sync + 'static,
    ) -> Result<(Arc<Table>, bool), Error> {
        let (hall, arrived) = (self.clone(), self.now());
        // On a task of its own, so that a client that hangs up cannot part a write from its news.
        let task = tokio::spawn(async move {
            let (mut read, mut is_sure) = (Read::Cached, false);
            loop {
                hall.beat_if_overdue().await?;
                let (mut held, table) = hall.enter(id, read).await?;
                let (attempt, is_expiry) =
                    hall.as_of(arrived, |moment| match table.expired(moment) {
                        Some(next) => (Ok(Some((next, None))), true),
                        None => (make(&table, moment), false),
                    });
                let is_final = read == Read::Fresh;
                let is_by_time = table.status().is_open()
                    && match &attempt {
                        Ok(Some((next, _))) => is_expiry || next.has_timed_out(),
                        Ok(None) => false,
                        // The mover's clock has run out, though it is not yet called.
                        Err(error) => *error == Refusal::Over.into(),
                    };
                match attempt {
                    // A fault must come to light before anyone is charged for it.
                    _ if is_by_time && !is_sure => {
                        drop(held);
                        hall.wait_for_every_node(arrived).await?;
                        is_sure = true;
                    }
                    Ok(Some(acted)) => match hall.store(&mut held, &table, acted).await {
                        Ok(Some(next)) if !is_expiry => return Ok((next, true)),
                        Err(error) if is_final || error.is_storage() => return Err(error),
                        _ => {}
                    },
                    unchanged if is_final => return unchanged.map(|_| (table, false)),
                    _ => {}
                }
                read = Read::Fresh;
            }
        });
        task.await.map_err(Error::storage)?
    }

    /// Edits each of a player's games until `edit` gives nothing more. It calls no deadline, so a
    /// command can do it without being a node.
    pub(super) async fn edit_games(
        self: &Arc<Self>,
        player: &str,
        edit: impl Fn(&Table, &Moment) -> Option<Table>,
    ) -> Result<(), Error> {
        let edit_one = async |id| loop {
            let (mut held, table) = self.enter(id, Read::Fresh).await?;
            let Some(next) = self.at_present(|moment| edit(&table, moment)) else {
                return Ok::<_, Error>(());
            };
            self.store(&mut held, &table, (next, None)).await?;
        };
        for batch in self.database.all_games(player).await?.chunks(32) {
            try_join_all(batch.iter().copied().map(&edit_one)).await?;
        }
        Ok(())
    }

    /// Waits for a game's room, and gives it with its table.
    pub(super) async fn enter(&self, id: GameId, read: Read) -> Result<(Held, Arc<Table>), Error> {
        let mut held = self.hold(id).await;
        if held.is_none() || read == Read::Fresh {
            match self.database.game(id, held.as_ref().map(|it| it.version)).await? {
                Some(row) => take_up(&mut held, &row)?,
                None => *held = None,
            }
        }
        let table = held.clone().ok_or_else(Error::no_game)?;
        Ok((held, table))
    }

    /// Reads these games again, and tells everyone here who hears of them.
    pub(super) async fn refresh(&self, ids: &[GameId]) -> Result<(), Error> {
        let tell = async |row: Row| {
            let mut held = self.hold(row.id).await;
            take_up(&mut held, &row)?;
            held.iter().for_each(|table| self.publish(table));
            Ok(())
        };
        try_join_all(self.database.games(ids).await?.into_iter().map(tell)).await.map(drop)
    }

    /// The games that anyone here may be hearing of.
    pub(super) fn heard_rooms(&self) -> Vec<GameId> {
        lock(&self.rooms)
            .iter()
            .filter(|(_, (room, _))| self.is_heard(room))
            .map(|(&id, _)| id)
            .collect()
    }

    pub(super) fn forget_rooms_before(&self, time: Timestamp) {
        lock(&self.rooms).retain(|_, (room, used)| {
            *used > time || Arc::strong_count(room) > 1 || self.is_heard(room)
        });
    }

    fn is_heard(&self, room: &Room) -> bool {
        let is_heard = |table: &Arc<Table>| {
            table.status().is_open()
                && lock(&self.presence).hears_of(table.id, &table.seating().players)
        };
        room.try_lock().map_or(true, |table| table.as_ref().is_some_and(is_heard))
    }

    async fn hold(&self, id: GameId) -> Held {
        let room = {
            let mut rooms = lock(&self.rooms);
            let (room, used) = rooms.entry(id).or_default();
            *used = self.now();
            room.clone()
        };
        room.lock_owned().await
    }

    /// Writes the next table and tells everyone, unless another writer came first.
    async fn store(
        self: &Arc<Self>,
        held: &mut Held,
        before: &Table,
        acted: Acted,
    ) -> Result<Option<Arc<Table>>, Error> {
        let Some((next, sequel)) = self.commit(before, acted).await? else { return Ok(None) };
        tracing::debug!(game = %next.id, version = next.version, status = ?next.status(), "changed");
        [&next].into_iter().chain(&sequel).for_each(|table| self.publish(table));
        Ok(Some(held.insert(next.into()).clone()))
    }
}

fn take_up(held: &mut Held, row: &Row) -> Result<(), Error> {
    if held.as_ref().is_none_or(|table| table.version < row.version) {
        **held = Some(Table::read(row)?.into());
    }
    Ok(())
}
