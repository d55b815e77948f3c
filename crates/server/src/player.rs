//! Who a request acts for.

use compact_str::CompactString;
use matches::Name;
use protocol::{ApiError, BOT_MARK, BotError};
use serde::{Deserialize, Serialize};

use crate::secrets;

/// Tells a guest or an account from all others. It is never shown to another player.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(CompactString);

impl PlayerId {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for PlayerId {
    fn from(id: String) -> Self {
        Self(id.into())
    }
}

/// What kind of player someone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// They are known only by a token.
    Guest {
        /// Whether the operator has renamed them.
        has_fixed_name: bool,
    },
    /// A person with a name and a password.
    Account,
    /// A program with a name and a password.
    Bot,
}

/// Someone whose token has been checked.
#[derive(Clone, Debug)]
pub struct Player {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    pub(crate) role: Role,
}

impl Player {
    pub(crate) fn new_guest(name: Name) -> Self {
        let role = Role::Guest { has_fixed_name: false };
        Self { id: secrets::random::<9>().into(), name, role }
    }

    pub(crate) const fn has_account(&self) -> bool {
        !matches!(self.role, Role::Guest { .. })
    }

    pub(crate) fn is_bot(&self) -> bool {
        self.role == Role::Bot
    }

    /// Their usual name, as others see it.
    pub(crate) fn shown_name(&self) -> Name {
        let mark = if self.is_bot() { BOT_MARK } else { "" };
        Name::clipped(&[self.name.as_str(), mark].concat())
    }

    /// Whether they may give a name of their own for one game or room.
    pub(crate) const fn takes_nicknames(&self) -> bool {
        matches!(self.role, Role::Account | Role::Guest { has_fixed_name: false })
    }

    pub(crate) fn expect_person(&self) -> Result<(), ApiError> {
        if self.is_bot() { Err(ApiError::Bot(BotError::NotForBots)) } else { Ok(()) }
    }

    pub(crate) fn expect_bot(&self) -> Result<(), ApiError> {
        if self.is_bot() { Ok(()) } else { Err(ApiError::Bot(BotError::NotABot)) }
    }
}
