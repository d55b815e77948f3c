//! What the operator says of their server, and what players tell the operator.

use serde::{Deserialize, Serialize};

use crate::{Opponent, rooms::RoomId};

/// A server, as its operator describes it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct ClubInfo {
    /// Such as `Hill School Games Club`.
    pub name: Option<String>,
    /// How to reach the operator.
    pub contact: Option<String>,
    /// Whether a new player needs the club's code, and a visitor sees nothing.
    pub is_members_only: bool,
}

/// Tells the operator of a name that offends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
pub enum Report {
    /// The name by which the caller knows this player.
    Opponent(Opponent),
    /// A name in one of the caller's rooms.
    Room {
        /// The room.
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        id: RoomId,
        /// As it is in the standings.
        name: String,
    },
}
