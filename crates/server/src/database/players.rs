//! Guests and accounts.

use matches::Name;
use store::Timestamp;

use super::{Reader, Transaction, sql::sql};
use crate::{Error, Player, names::PublicName};

pub struct Account {
    pub player: Player,
    pub keys: Keys,
    pub is_banned: bool,
}

/// The hashes of what opens an account.
#[derive(Clone, PartialEq, Eq)]
pub struct Keys {
    pub password: String,
    pub recovery: String,
}

impl Reader {
    pub(crate) async fn player(&self, id: &str) -> Result<Option<Player>, Error> {
        let player = "SELECT id, name, (SELECT COUNT(*) FROM accounts WHERE player = id) FROM players WHERE id = $1";
        Ok(self.row(sql!(player, id)).await?.map(read_player))
    }

    pub(crate) async fn account(&self, name_key: &str) -> Result<Option<Account>, Error> {
        let account = "SELECT id, name, password_hash, recovery_hash, is_banned
                       FROM accounts JOIN players ON id = player WHERE name_key = $1";
        let row: Option<(String, String, String, String, i64)> =
            self.row(sql!(account, name_key)).await?;
        Ok(row.map(|(id, name, password, recovery, is_banned)| Account {
            player: Player { id, name: Name::clipped(&name), has_account: true },
            keys: Keys { password, recovery },
            is_banned: is_banned != 0,
        }))
    }

    /// Whether anyone else has a name that this could pass for.
    pub(crate) async fn is_taken(&self, name: &PublicName, taker: &str) -> Result<bool, Error> {
        let alike = "SELECT COUNT(*) FROM accounts WHERE (name_key = $1 OR name_shape = $2) AND player <> $3";
        Ok(self.number::<u32>(sql!(alike, name.key(), name.shape(), taker)).await? > 0)
    }

    pub(crate) async fn created(&self, player: &str) -> Result<Timestamp, Error> {
        self.number(sql!("SELECT created FROM players WHERE id = $1", player)).await
    }
}

/// From its id, its name and how many accounts it has.
pub(super) fn read_player((id, name, accounts): (String, String, i64)) -> Player {
    Player { id, name: Name::clipped(&name), has_account: accounts > 0 }
}

impl Transaction {
    pub(crate) async fn add_player(&self, player: &Player, now: Timestamp) -> Result<(), Error> {
        let add =
            "INSERT INTO players (id, name, created) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.run(sql!(add, &player.id, player.name.as_str(), now)).await.map(drop)
    }

    pub(crate) async fn add_account(
        &self,
        player: &str,
        name: &PublicName,
        keys: &Keys,
    ) -> Result<(), Error> {
        let add = "INSERT INTO accounts (player, name_key, name_shape, password_hash, recovery_hash, is_banned)
                   VALUES ($1, $2, $3, $4, $5, 0)";
        self.run(sql!(add, player, name.key(), name.shape(), &keys.password, &keys.recovery))
            .await?;
        self.rename(player, name).await
    }

    pub(crate) async fn rename(&self, player: &str, name: &PublicName) -> Result<(), Error> {
        let rename = "UPDATE accounts SET name_key = $2, name_shape = $3 WHERE player = $1";
        self.run(sql!(rename, player, name.key(), name.shape())).await?;
        self.run(sql!("UPDATE players SET name = $2 WHERE id = $1", player, name.as_str()))
            .await
            .map(drop)
    }

    pub(crate) async fn set_keys(&self, player: &str, keys: &Keys) -> Result<(), Error> {
        let set = "UPDATE accounts SET password_hash = $2, recovery_hash = $3 WHERE player = $1";
        self.run(sql!(set, player, &keys.password, &keys.recovery)).await.map(drop)
    }

    pub(crate) async fn set_banned(&self, player: &str, is_banned: bool) -> Result<(), Error> {
        self.run(sql!("UPDATE accounts SET is_banned = $2 WHERE player = $1", player, is_banned))
            .await
            .map(drop)
    }

    pub(crate) async fn delete_player(&self, player: &str) -> Result<(), Error> {
        self.revoke_tokens(player).await?;
        for delete in [
            "DELETE FROM accounts WHERE player = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM rating_steps WHERE player = $1",
            "DELETE FROM desertions WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            self.run(sql!(delete, player)).await?;
        }
        Ok(())
    }

    /// Deletes the guests who came before this time, and have no seat.
    pub(crate) async fn sweep_guests(&self, before: Timestamp) -> Result<(), Error> {
        let guests = "DELETE FROM players WHERE created < $1
                      AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = id)
                      AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id)";
        if self.run(sql!(guests, before)).await? {
            self.run(sql!(
                "DELETE FROM tokens WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player)"
            ))
            .await?;
        }
        Ok(())
    }
}
