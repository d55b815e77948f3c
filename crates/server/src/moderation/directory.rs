//! Finding players, and listing them.

use std::fmt;

use anyhow::{Context, bail};
use protocol::BOT_MARK;
use records::Timestamp;

use super::Moderation;
use crate::{Error, Player, accounts::names::plain, database::Names, player::Role};

/// Begins an id where a name could stand. No account's name has it.
const ID_PREFIX: char = '@';
/// So many players of one name are offered to choose from.
const MAX_CHOICES: usize = 10;

/// A player, as the operator sees them.
pub struct PlayerRecord {
    /// Who.
    pub player: Player,
    /// The last name that they gave for one game or room.
    pub nickname: Option<String>,
    /// When they first came.
    pub created: Timestamp,
    /// When they last did, to within a day. None if they are signed out.
    pub seen: Option<Timestamp>,
    /// How many of their games are kept.
    pub games: u32,
    /// Whether they are shut out.
    pub is_banned: bool,
}

/// Some players.
pub struct PlayerList {
    /// The newest first.
    pub players: Vec<PlayerRecord>,
    /// How many there would be with no limit.
    pub total: u64,
}

/// A name that players have reported.
pub struct ReportedName {
    /// Whose it is.
    pub player: Player,
    /// As they saw it.
    pub name: String,
    /// How many reported it.
    pub count: u32,
    /// When the last of them did.
    pub latest: Timestamp,
}

impl Player {
    /// What names them in a command, whatever they are called.
    pub fn reference(&self) -> String {
        format!("{ID_PREFIX}{}", self.id.as_str())
    }

    /// `guest`, `account` or `bot`.
    pub const fn kind(&self) -> &'static str {
        match self.role {
            Role::Guest { .. } => "guest",
            Role::Account => "account",
            Role::Bot => "bot",
        }
    }

    /// Their usual name, which a guest may have left blank.
    pub fn name(&self) -> &str {
        self.name.or(protocol::GUEST)
    }
}

/// As in `the guest Ada (@pM2xg7LqT0aB)`.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} {} ({})", self.kind(), self.name(), self.reference())
    }
}

impl Moderation {
    /// The newest players, or the newest of those with this text in a name.
    pub async fn players(&self, search: Option<&str>, limit: u32) -> Result<PlayerList, Error> {
        let (found, total) =
            if let Some(text) = search.map(|text| plain(&text.replace(BOT_MARK, ""))) {
                let found = self.search(|name| name.contains(&text)).await?;
                let total = found.len() as u64;
                (found, total)
            } else {
                (self.database.player_names(limit).await?, self.database.count_players().await?)
            };
        let mut players = Vec::new();
        for Names { id, .. } in found.iter().take(limit as usize) {
            players.extend(self.database.player_record(id).await?);
        }
        Ok(PlayerList { players, total })
    }

    /// The names that await the operator, those with the most reports first.
    pub async fn reports(&self) -> Result<Vec<ReportedName>, Error> {
        self.database.reported_names().await
    }

    /// The player with this id, or else the account with this name, or else the only guest who goes by it.
    pub(super) async fn find(&self, who: &str) -> anyhow::Result<Player> {
        let by_id = async |id: String| self.database.player(&id.into()).await;
        if let Some(id) = who.trim().strip_prefix(ID_PREFIX)
            && let Some(player) = by_id(id.into()).await?
        {
            return Ok(player);
        } else if let Some(account) = self.database.account(who).await? {
            return Ok(account.player);
        }
        let wanted = plain(who);
        let found = self.search(|name| !name.is_empty() && name == wanted).await?;
        let missing = || format!("No account or guest is called “{who}”. `players` lists them");
        match &found[..] {
            [] => bail!(missing()),
            // A nickname can be anything, and must not lead to the wrong account's password.
            [only] if !only.is_guest() => bail!(
                "No account or guest is called “{who}”, though the account {} last played under that name",
                only.name
            ),
            [only] => self.database.player(&only.id).await?.with_context(missing),
            many => {
                let id = |names: &Names| format!("{ID_PREFIX}{}", names.id.as_str());
                let ids: Vec<_> = many.iter().take(MAX_CHOICES).map(id).collect();
                bail!(
                    "{} players go by “{who}”, so give an id in its place. The newest are {}. `players` tells them apart",
                    many.len(),
                    ids.join(" ")
                )
            }
        }
    }

    /// The two databases fold case differently, and neither folds accents, so names are compared here.
    async fn search(&self, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Names>, Error> {
        let mut all = self.database.player_names(u32::MAX).await?;
        all.retain(|names| is_wanted(&plain(&names.name)) || is_wanted(&plain(&names.nickname)));
        Ok(all)
    }
}
