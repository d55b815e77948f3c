//! Who a request acts for.

use compact_str::CompactString;
use matches::Name;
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

/// Someone whose token has been checked.
#[derive(Clone, Debug)]
pub struct Player {
    pub(crate) id: PlayerId,
    pub(crate) name: Name,
    pub(crate) has_account: bool,
}

impl Player {
    pub(crate) fn new_guest(name: Name) -> Self {
        Self { id: secrets::random::<9>().into(), name, has_account: false }
    }
}
