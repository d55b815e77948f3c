//! The messages on a socket. Each is a JSON object whose `type` says which it is.

use records::GameId;
use serde::{Deserialize, Serialize};

use crate::{
    GameKind, GameView, Lobby, Problem, QueueRules, QueueStatus,
    rooms::{RoomId, RoomView},
};

/// A client may send this at any time, and is answered with [`PONG`].
pub const PING: &str = "ping";
/// The answer to [`PING`].
pub const PONG: &str = "\"pong\"";

/// A client's first message. A token alone will also do.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(default)]
pub struct Greeting {
    /// With none, the socket only watches.
    pub token: Option<String>,
    /// The one game to hear of and be at, in place of all the caller's.
    #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
    pub watch: Option<GameId>,
    /// Whether to hear of all the caller's games and rematch requests, while being at none but the
    /// one that is watched.
    pub background: bool,
    /// The version of the protocol that the client speaks.
    pub protocol: Option<u32>,
}

/// What a client sends after its greeting.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum ClientMessage {
    /// Acts for the caller's seat. A message with no `type` is one of these.
    Action {
        /// The game.
        #[cfg_attr(feature = "schema", schema(value_type = String))]
        id: GameId,
        /// How many of the caller's actions were accepted in this game before it.
        nth: u32,
        /// Such as `B7`, `e4` or `resign`.
        action: String,
    },
    /// Watches a game in place of any other.
    Watch {
        /// The game, or none to stop watching.
        #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
        id: Option<GameId>,
    },
    /// Holds a place in a queue for as long as the socket answers, or leaves it.
    Queue {
        /// The game, or none to leave.
        game: Option<GameKind>,
        /// In Battleship, the rules that the caller accepts, the preferred first. With none, only Classic.
        #[serde(default)]
        rules: Vec<QueueRules>,
    },
    /// Says whether the player can see the page. Nothing is pushed of a game that they are looking at.
    Visibility {
        /// A new socket is taken to be in sight.
        is_hidden: bool,
    },
    /// Follows a room in place of any other. Its player is then there.
    Room {
        /// The room, or none to stop following.
        #[cfg_attr(feature = "schema", schema(value_type = Option<String>))]
        id: Option<RoomId>,
        /// Whether to get the whole view even as a player, as a projector needs.
        #[serde(default)]
        whole: bool,
    },
    /// Lists a bot in the lobby for as long as the socket lasts, or takes it off.
    Offer {
        /// The game at which it takes challenges, or none.
        game: Option<GameKind>,
    },
    /// Subscribes to the lobby, or unsubscribes.
    Lobby {
        /// Which of the two.
        subscribe: bool,
    },
}

/// What the server sends.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    /// A game, at first and whenever it changes.
    Game(Box<GameView>),
    /// Tells a `background` socket that it has now been sent each game once.
    Synced,
    /// The answer to `queue`, and again whenever that changes.
    Queue(QueueStatus),
    /// The answer to `lobby`, and again whenever its counts or its games change.
    Lobby(Lobby),
    /// The answer to `room`, and again as that changes.
    Room(Box<RoomView>),
    /// A refusal, or a failure.
    Error(Problem),
}

impl ServerMessage {
    /// Reads the tag and then the rest, since serde cannot hold a view's raw JSON while it looks for a tag.
    pub fn read(text: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum Type {
            Game,
            Synced,
            Queue,
            Lobby,
            Room,
            Error,
        }
        #[derive(Deserialize)]
        struct Tagged {
            r#type: Type,
        }
        Ok(match serde_json::from_str::<Tagged>(text)?.r#type {
            Type::Game => Self::Game(serde_json::from_str(text)?),
            Type::Synced => Self::Synced,
            Type::Queue => Self::Queue(serde_json::from_str(text)?),
            Type::Lobby => Self::Lobby(serde_json::from_str(text)?),
            Type::Room => Self::Room(serde_json::from_str(text)?),
            Type::Error => Self::Error(serde_json::from_str(text)?),
        })
    }
}
