//! Keeping a name with a password.

use records::GameId;
use serde::{Deserialize, Serialize};

use crate::GameKind;

/// A name and its password.
#[derive(Clone, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Login {
    /// The account's name, in any case.
    pub name: String,
    /// From 8 to 200 characters. A new one must not be common, or like the name.
    pub password: String,
    /// Whether the account is a bot's, and the token is to be one that can only play. It replaces any such token.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub bot: bool,
    /// What a members-only club asks of a newcomer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub club_code: Option<String>,
}

/// Sets a password, in place of one that was forgotten.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Recovery {
    /// The account's name.
    pub name: String,
    /// Its latest recovery code, in either case, with or without dashes.
    pub recovery_code: String,
    /// The password from now on.
    pub new_password: String,
}

/// Sets a password, in place of one that is known.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct PasswordChange {
    /// The password until now.
    pub password: String,
    /// The password from now on.
    pub new_password: String,
}

/// Shows that the caller owns the account, and has not just found it open.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Confirmation {
    /// The account's password. A guest has none.
    #[serde(default)]
    pub password: String,
}

/// A sign-in.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct SignedIn {
    /// The account's name.
    pub name: String,
    /// The secret that acts for it. Any token that the request came with is void.
    pub token: String,
    /// If a password was set, the code that replaces any before. It is never shown again.
    pub recovery_code: Option<String>,
}

/// Moves a guest's games to whoever presents it first, within an hour.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct TransferCode {
    /// Such as `KTM4-RX7P-B2CD`. It is taken in either case, with or without its dashes.
    pub code: String,
}

/// The answer to a request that has nothing more to tell.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Done {}

/// Who the caller is.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct Identity {
    /// Their account's name, or none for a guest.
    pub account: Option<String>,
    /// Whether that account is a bot's.
    #[serde(default)]
    pub is_bot: bool,
    /// Up to 500 of their games that ended, the latest first.
    pub ended: Vec<EndedGame>,
}

impl Identity {
    /// The most results in one answer.
    pub const PAGE: u32 = 500;
}

/// Where to find a game that has ended.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
pub struct EndedGame {
    /// The game.
    #[cfg_attr(feature = "schema", schema(value_type = String))]
    pub id: GameId,
    /// Which game it is.
    pub game: GameKind,
    /// The version of its view, which grows if a player's name in it changes.
    pub version: u32,
}
