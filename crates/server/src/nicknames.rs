//! The name that a player has in one game or room.

use matches::Name;
use protocol::{ApiError, BOT_MARK, NameError};

use crate::{
    Database, Error, Player,
    accounts::names::{NameFilter, key},
};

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
    check(database, &name, audience).await?;
    if name != player.name && !name.is_blank() {
        let (id, name) = (player.id.clone(), name.clone());
        database.write(move |tx| async move { tx.set_nickname(&id, &name).await }).await?;
    }
    Ok(name)
}

/// Refuses a person's name that offends, or that has anything like a bot's mark.
pub async fn check(database: &Database, name: &Name, audience: Audience) -> Result<(), Error> {
    let (name, filter) = (name.as_str(), NameFilter::new(&database.name_rules().await?));
    let error = match audience {
        _ if key(name).contains(&key(BOT_MARK)) => NameError::Reserved,
        Audience::Friends if filter.blocks(name) => NameError::Offensive,
        Audience::Room if filter.refuses(name) => NameError::Offensive,
        Audience::Friends | Audience::Room => return Ok(()),
    };
    Err(ApiError::BadName(error).into())
}
