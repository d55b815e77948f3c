//! What each player knows of the others whom they have played or blocked.

use std::collections::HashSet;

use protocol::{BOT_MARK, GameKind, LastGame, Score};
use records::{GameId, Timestamp};
use sqlx::FromRow;

use super::{
    Reader, Transaction,
    sql::{Parsed, Statement, sql},
};
use crate::{Error, player::PlayerId, secrets};

/// One player's record of a rival.
#[derive(Clone)]
pub struct Contact {
    pub player: PlayerId,
    pub rival: PlayerId,
    pub name: String,
    pub score: Score,
    pub last: Option<LastGame>,
    pub is_blocked: bool,
}

impl Contact {
    /// Of someone whom the player has neither played nor blocked.
    pub fn new(player: &PlayerId, rival: &PlayerId, name: &str) -> Self {
        let (player, rival, name) = (player.clone(), rival.clone(), name.into());
        Self { player, rival, name, score: Score::default(), last: None, is_blocked: false }
    }
}

/// A contact that is stored, with how its rival stands now.
pub struct Standing {
    /// Stands for the rival, to this player alone.
    pub id: String,
    pub contact: Contact,
    /// Whether the contact's name is that of the rival's account.
    pub is_account: bool,
    pub is_banned: bool,
}

#[derive(FromRow)]
struct ContactRow {
    #[sqlx(try_from = "String")]
    player: PlayerId,
    #[sqlx(try_from = "String")]
    rival: PlayerId,
    id: String,
    name: String,
    #[sqlx(try_from = "i64")]
    wins: u32,
    #[sqlx(try_from = "i64")]
    losses: u32,
    #[sqlx(try_from = "i64")]
    draws: u32,
    #[sqlx(try_from = "String")]
    kind: Parsed<GameKind>,
    #[sqlx(try_from = "i64")]
    played: Timestamp,
    is_blocked: i64,
    /// Null for a guest.
    account: Option<String>,
    is_banned: Option<i64>,
}

impl From<ContactRow> for Standing {
    fn from(row: ContactRow) -> Self {
        let ContactRow { player, rival, id, name, wins, losses, draws, kind, played, .. } = row;
        let (score, is_blocked) = (Score { wins, losses, draws }, row.is_blocked != 0);
        let last = (played > 0).then_some(LastGame { game: kind.0, date: played });
        Self {
            id,
            is_account: row.account.as_deref() == Some(name.trim_end_matches(BOT_MARK)),
            is_banned: row.is_banned == Some(1),
            contact: Contact { player, rival, name, score, last, is_blocked },
        }
    }
}

/// Selects the contacts that meet a condition.
macro_rules! contacts {
    ($condition:literal $(, $value:expr)*) => {
        sql!(concat!(
            "SELECT contacts.*, (SELECT is_banned FROM players WHERE players.id = rival) AS is_banned,
                 (SELECT players.name FROM players JOIN accounts ON accounts.player = players.id WHERE players.id = rival) AS account
             FROM contacts WHERE ",
            $condition
        ) $(, $value)*)
    };
}

impl Reader {
    async fn standings(&self, statement: Statement) -> Result<Vec<Standing>, Error> {
        Ok(self.rows::<ContactRow>(statement).await?.into_iter().map(Standing::from).collect())
    }

    /// Those whom a player has played and not blocked, the latest first.
    pub(crate) async fn recent_contacts(&self, player: &PlayerId) -> Result<Vec<Standing>, Error> {
        let recent = contacts!(
            "player = $1 AND played > 0 AND is_blocked = 0 ORDER BY played DESC LIMIT 30",
            player
        );
        self.standings(recent).await
    }

    pub(crate) async fn blocked_contacts(&self, player: &PlayerId) -> Result<Vec<Standing>, Error> {
        self.standings(contacts!("player = $1 AND is_blocked = 1", player)).await
    }

    pub(crate) async fn all_contacts(&self, player: &PlayerId) -> Result<Vec<Standing>, Error> {
        self.standings(contacts!("player = $1", player)).await
    }

    pub(crate) async fn contact(
        &self,
        player: &PlayerId,
        rival: &PlayerId,
    ) -> Result<Option<Standing>, Error> {
        Ok(self.standings(contacts!("player = $1 AND rival = $2", player, rival)).await?.pop())
    }

    pub(crate) async fn contact_by_id(
        &self,
        player: &PlayerId,
        id: &str,
    ) -> Result<Option<Standing>, Error> {
        Ok(self.standings(contacts!("player = $1 AND id = $2", player, id)).await?.pop())
    }

    /// Those whom a player has blocked, or is blocked by.
    pub(crate) async fn blocks(&self, player: &PlayerId) -> Result<HashSet<PlayerId>, Error> {
        let either = "SELECT rival FROM contacts WHERE player = $1 AND is_blocked = 1
                      UNION SELECT player FROM contacts WHERE rival = $1 AND is_blocked = 1";
        Ok(self.texts(sql!(either, player)).await?.into_iter().collect())
    }

    /// Some of the games that ended before there were contacts, and have yet to be counted.
    pub(crate) async fn uncounted_games(&self) -> Result<Vec<GameId>, Error> {
        self.ids(sql!("SELECT game FROM uncounted_games LIMIT 32")).await
    }
}

impl Transaction {
    /// Adds this to what is stored, if these are two players who both exist. The later game gives the name.
    pub(crate) async fn add_contact(&self, contact: &Contact) -> Result<(), Error> {
        let add = "INSERT INTO contacts SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10
            WHERE (SELECT COUNT(*) FROM players WHERE id IN ($1, $2)) = 2
            ON CONFLICT (player, rival) DO UPDATE SET
                wins = contacts.wins + $5, losses = contacts.losses + $6, draws = contacts.draws + $7,
                name = CASE WHEN $9 < contacts.played THEN contacts.name ELSE $4 END,
                kind = CASE WHEN $9 < contacts.played THEN contacts.kind ELSE $8 END,
                played = CASE WHEN $9 < contacts.played THEN contacts.played ELSE $9 END,
                is_blocked = CASE WHEN $10 = 1 THEN 1 ELSE contacts.is_blocked END";
        let Contact { player, rival, name, score, last, is_blocked } = contact;
        let LastGame { game, date } =
            last.unwrap_or(LastGame { game: GameKind::default(), date: 0 });
        let (Score { wins, losses, draws }, id) = (*score, secrets::random::<9>());
        self.run(sql!(add, player, rival, id, name, wins, losses, draws, game, date, *is_blocked))
            .await
            .map(drop)
    }

    /// Gives a player a new name, to those who know them by one that `is_replaced`.
    pub(crate) async fn rename_contact(
        &self,
        rival: &PlayerId,
        name: &str,
        is_replaced: impl Fn(&str) -> bool,
    ) -> Result<(), Error> {
        let known: Vec<String> =
            self.texts(sql!("SELECT DISTINCT name FROM contacts WHERE rival = $1", rival)).await?;
        for old in known.into_iter().filter(|old| is_replaced(old)) {
            let rename = "UPDATE contacts SET name = $3 WHERE rival = $1 AND name = $2";
            self.run(sql!(rename, rival, old, name)).await?;
        }
        Ok(())
    }

    pub(crate) async fn unblock(&self, player: &PlayerId, rival: &PlayerId) -> Result<(), Error> {
        let unblock = "UPDATE contacts SET is_blocked = 0 WHERE player = $1 AND rival = $2";
        self.run(sql!(unblock, player, rival)).await.map(drop)
    }

    /// Tells whether no other node has counted it first.
    pub(crate) async fn mark_counted(&self, game: GameId) -> Result<bool, Error> {
        self.run(sql!("DELETE FROM uncounted_games WHERE game = $1", game)).await
    }

    /// Adds a guest's contacts to another player's, and others' contacts with the guest to those with that player.
    pub(super) async fn transfer_contacts(
        &self,
        from: &PlayerId,
        to: &PlayerId,
    ) -> Result<(), Error> {
        let renamed = |id: PlayerId| if id == *from { to.clone() } else { id };
        for Standing { contact, .. } in
            self.standings(contacts!("player = $1 OR rival = $1", from)).await?
        {
            let (player, rival) = (renamed(contact.player), renamed(contact.rival));
            self.add_contact(&Contact { player, rival, ..contact }).await?;
        }
        Ok(())
    }
}
