//! The name that a player has in one game or room.

use matches::Name;
use protocol::{ApiError, NameError};

use crate::{Database, Error, Player, accounts::names::NameFilter};

/// Who is to read a name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Those whom the player has invited. Only what the operator blocks is refused.
    Friends,
    /// A whole room, on the wall.
    Room,
}

/// The name that was typed, if the player may have it, or else their usual one.
pub async fn choose(
    database: &Database,
    player: &Player,
    typed: Option<Name>,
    audience: Audience,
) -> Result<Name, Error> {
    if !player.takes_nicknames() {
        return Ok(player.shown_name());
    }
    let name = typed.unwrap_or_else(|| player.name.clone());
    let filter = NameFilter::new(&database.name_rules().await?);
    let is_refused = match audience {
        Audience::Friends => filter.blocks(name.as_str()),
        Audience::Room => filter.refuses(name.as_str()),
    };
    if is_refused {
        return Err(ApiError::BadName(NameError::Offensive).into());
    }
    if name != player.name && !name.is_blank() {
        let (id, name) = (player.id.clone(), name.clone());
        database.write(move |tx| async move { tx.set_nickname(&id, &name).await }).await?;
    }
    Ok(name)
}
