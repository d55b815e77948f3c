//! Rooms, and who has a place in each.

use protocol::{ApiError, rooms::RoomId};
use rooms::Room;
use sqlx::FromRow;

use super::{NodeEvent, Reader, Transaction, sql::sql};
use crate::{Error, cluster::GameTime, player::PlayerId};

/// The deadline of a room that something outside it has changed. Whichever node calls it tells them all.
pub const AT_ONCE: GameTime = GameTime(0);

#[derive(Clone)]
pub struct StoredRoom {
    pub room: Room,
    pub version: u32,
    pub deadline: GameTime,
}

impl Reader {
    pub(crate) async fn room(&self, id: RoomId) -> Result<StoredRoom, Error> {
        #[derive(FromRow)]
        struct Row {
            #[sqlx(try_from = "i64")]
            version: u32,
            #[sqlx(try_from = "i64")]
            deadline: u64,
            state: String,
        }
        let row =
            self.row(sql!("SELECT version, deadline, state FROM rooms WHERE id = $1", id)).await?;
        let Row { version, deadline, state } = row.ok_or(ApiError::NoSuchRoom)?;
        let room = serde_json::from_str(&state).map_err(|cause| {
            Error::internal(format!("the row of room {id} is damaged: {cause}"))
        })?;
        Ok(StoredRoom { room, version, deadline: GameTime(deadline) })
    }

    pub(crate) async fn room_with_code(&self, code: &str) -> Result<Option<RoomId>, Error> {
        Ok(self.ids(sql!("SELECT id FROM rooms WHERE code = $1", code)).await?.pop())
    }

    pub(crate) async fn rooms_of(&self, player: &PlayerId) -> Result<Vec<RoomId>, Error> {
        self.ids(sql!("SELECT room FROM room_players WHERE player = $1 ORDER BY room", player))
            .await
    }

    pub(crate) async fn due_rooms(&self, time: GameTime) -> Result<Vec<RoomId>, Error> {
        self.ids(sql!(
            "SELECT id FROM rooms WHERE deadline <= $1 ORDER BY deadline LIMIT 500",
            time
        ))
        .await
    }

    pub(crate) async fn rooms_needing_odds(&self) -> Result<Vec<RoomId>, Error> {
        self.ids(sql!("SELECT id FROM rooms WHERE needs_odds = 1 ORDER BY deadline LIMIT 500"))
            .await
    }
}

impl Transaction {
    /// Writes a new room, or the next version of one that this transaction has read.
    pub(crate) async fn save_room(
        &self,
        StoredRoom { room, version, deadline }: &StoredRoom,
    ) -> Result<(), Error> {
        self.publish(NodeEvent::RoomChanged(room.id()));
        let write = if *version == 0 {
            "INSERT INTO rooms (id, code, version, deadline, needs_odds, state) VALUES ($1, $2, $3, $4, $5, $6)"
        } else {
            "UPDATE rooms SET version = $3, deadline = $4, needs_odds = $5, state = $6 WHERE id = $1 AND code = $2"
        };
        let (needs_odds, state) =
            (room.preparation().is_some(), serde_json::to_string(room).map_err(Error::internal)?);
        self.run(sql!(write, room.id(), room.code(), *version, *deadline, needs_odds, state))
            .await
            .map(drop)
    }

    pub(crate) async fn postpone_room(&self, id: RoomId, deadline: GameTime) -> Result<(), Error> {
        self.run(sql!("UPDATE rooms SET deadline = $2 WHERE id = $1", id, deadline)).await.map(drop)
    }

    /// Keeps a damaged room from being tried again before `retry`, and leaves its text to be repaired.
    pub(crate) async fn quarantine_room(&self, id: RoomId, retry: GameTime) -> Result<(), Error> {
        self.run(sql!("UPDATE rooms SET deadline = $2, needs_odds = 0 WHERE id = $1", id, retry))
            .await
            .map(drop)
    }

    pub(crate) async fn add_room_player(&self, id: RoomId, player: &str) -> Result<(), Error> {
        let add = "INSERT INTO room_players (player, room) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        self.run(sql!(add, player, id)).await.map(drop)
    }

    pub(crate) async fn delete_room(&self, id: RoomId) -> Result<(), Error> {
        self.run(sql!("DELETE FROM rooms WHERE id = $1", id)).await?;
        self.run(sql!("DELETE FROM room_players WHERE room = $1", id)).await.map(drop)
    }
}
