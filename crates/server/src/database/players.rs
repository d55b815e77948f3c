//! Guests and accounts.

use matches::Name;
use records::Timestamp;
use sqlx::FromRow;

use super::{Reader, Transaction, sql::sql};
use crate::{
    Error, Player,
    accounts::names::{self, PublicName},
    player::PlayerId,
};

/// The setting that says which version of Unicode the names' keys were made by.
const NAME_KEYS: &str = "name keys";
/// Begins the key of an account whose name has become another's under new rules. It is no letter.
const EXACTLY: &str = "=";

pub struct Account {
    pub player: Player,
    pub secrets: Secrets,
    pub is_banned: bool,
}

/// The hashes of what opens an account.
#[derive(Clone, PartialEq, Eq, FromRow)]
pub struct Secrets {
    pub password_hash: String,
    pub recovery_hash: String,
}

#[derive(FromRow)]
pub(super) struct PlayerRow {
    #[sqlx(try_from = "String")]
    id: PlayerId,
    name: String,
    accounts: i64,
}

impl From<PlayerRow> for Player {
    fn from(PlayerRow { id, name, accounts }: PlayerRow) -> Self {
        Self { id, name: Name::clipped(&name), has_account: accounts > 0 }
    }
}

impl Reader {
    pub(crate) async fn player(&self, id: &PlayerId) -> Result<Option<Player>, Error> {
        let select =
            "SELECT id, name, (SELECT COUNT(*) FROM accounts WHERE player = id) AS accounts
                      FROM players WHERE id = $1";
        Ok(self.row::<PlayerRow>(sql!(select, id)).await?.map(Player::from))
    }

    /// The account with this name, however it was typed.
    pub(crate) async fn account(&self, name: &str) -> Result<Option<Account>, Error> {
        #[derive(FromRow)]
        struct AccountRow {
            #[sqlx(flatten)]
            player: PlayerRow,
            #[sqlx(flatten)]
            secrets: Secrets,
            is_banned: i64,
        }
        let select = "SELECT id, name, CAST(1 AS BIGINT) AS accounts, password_hash, recovery_hash, is_banned
                      FROM accounts JOIN players ON id = player WHERE name_key IN ($1, $2)
                      ORDER BY name_key = $2 DESC LIMIT 1";
        let exact = [EXACTLY, Name::clipped(name.trim()).as_str()].concat();
        let account = |AccountRow { player, secrets, is_banned }| Account {
            player: player.into(),
            secrets,
            is_banned: is_banned != 0,
        };
        Ok(self.row(sql!(select, names::key(name), exact)).await?.map(account))
    }

    /// Whether anyone else has a name that this could pass for.
    pub(crate) async fn is_taken(
        &self,
        name: &PublicName,
        taker: &PlayerId,
    ) -> Result<bool, Error> {
        let alike = "SELECT COUNT(*) FROM accounts WHERE (name_key = $1 OR name_shape = $2) AND player <> $3";
        Ok(self.number::<u32>(sql!(alike, name.key(), name.shape(), taker)).await? > 0)
    }

    pub(crate) async fn created(&self, player: &PlayerId) -> Result<Timestamp, Error> {
        self.number(sql!("SELECT created FROM players WHERE id = $1", player)).await
    }
}

impl Transaction {
    pub(crate) async fn add_player(&self, player: &Player, now: Timestamp) -> Result<(), Error> {
        let add =
            "INSERT INTO players (id, name, created) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.run(sql!(add, &player.id, player.name.as_str(), now)).await.map(drop)
    }

    pub(crate) async fn add_account(
        &self,
        player: &PlayerId,
        name: &PublicName,
        Secrets { password_hash, recovery_hash }: &Secrets,
    ) -> Result<(), Error> {
        let add = "INSERT INTO accounts (player, name_key, name_shape, password_hash, recovery_hash, is_banned)
                   VALUES ($1, $2, $3, $4, $5, 0)";
        self.run(sql!(add, player, name.key(), name.shape(), password_hash, recovery_hash)).await?;
        self.rename(player, name).await
    }

    pub(crate) async fn rename(&self, player: &PlayerId, name: &PublicName) -> Result<(), Error> {
        self.set_name_keys(player, &name.key(), &name.shape()).await?;
        let rename = sql!("UPDATE players SET name = $2 WHERE id = $1", player, name.as_str());
        self.run(rename).await.map(drop)
    }

    async fn set_name_keys(&self, player: &PlayerId, key: &str, shape: &str) -> Result<(), Error> {
        let set = "UPDATE accounts SET name_key = $2, name_shape = $3 WHERE player = $1";
        self.run(sql!(set, player, key, shape)).await.map(drop)
    }

    /// Makes the names' keys again, if Unicode's tables have changed since they were made. Of two names
    /// that have become alike, the one whose keys have changed must from then on be typed exactly.
    pub(crate) async fn update_name_keys(&self) -> Result<(), Error> {
        #[derive(FromRow)]
        struct Named {
            #[sqlx(try_from = "String")]
            id: PlayerId,
            name: String,
            name_key: String,
            name_shape: String,
        }
        let note = "INSERT INTO settings VALUES ($1, $2)
                    ON CONFLICT (name) DO UPDATE SET value = $2 WHERE settings.value <> $2";
        if !self.run(sql!(note, NAME_KEYS, names::unicode_versions())).await? {
            return Ok(());
        }
        let all = "SELECT id, name, name_key, name_shape FROM accounts JOIN players ON id = player ORDER BY created";
        let mut changed = Vec::new();
        for Named { id, name, name_key, name_shape } in self.rows(sql!(all)).await? {
            let name = PublicName::stored(name);
            if (name.key(), name.shape()) != (name_key, name_shape) {
                let exact = [EXACTLY, name.as_str()].concat();
                self.set_name_keys(&id, &exact, &exact).await?;
                changed.push((id, name));
            }
        }
        for (id, name) in changed {
            if self.is_taken(&name, &id).await? {
                tracing::warn!(
                    name = name.as_str(),
                    "a name now looks like another, and must be typed exactly"
                );
            } else {
                self.set_name_keys(&id, &name.key(), &name.shape()).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn set_secrets(
        &self,
        player: &PlayerId,
        secrets: &Secrets,
    ) -> Result<(), Error> {
        let set = "UPDATE accounts SET password_hash = $2, recovery_hash = $3 WHERE player = $1";
        self.run(sql!(set, player, &secrets.password_hash, &secrets.recovery_hash)).await.map(drop)
    }

    pub(crate) async fn set_banned(&self, player: &PlayerId, is_banned: bool) -> Result<(), Error> {
        self.run(sql!("UPDATE accounts SET is_banned = $2 WHERE player = $1", player, is_banned))
            .await
            .map(drop)
    }

    pub(crate) async fn delete_player(&self, player: &PlayerId) -> Result<(), Error> {
        self.revoke_tokens(player).await?;
        for delete in [
            "DELETE FROM accounts WHERE player = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM rating_steps WHERE player = $1",
            "DELETE FROM desertions WHERE player = $1",
            "DELETE FROM room_players WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ] {
            self.run(sql!(delete, player)).await?;
        }
        Ok(())
    }

    /// Deletes the guests who came before this time, and have no seat and no room.
    pub(crate) async fn delete_idle_guests(&self, before: Timestamp) -> Result<(), Error> {
        let guests = "DELETE FROM players WHERE created < $1
                      AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = id)
                      AND NOT EXISTS (SELECT 1 FROM seats WHERE player = id)
                      AND NOT EXISTS (SELECT 1 FROM room_players WHERE player = id)";
        if self.run(sql!(guests, before)).await? {
            let tokens =
                "DELETE FROM tokens WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = player)";
            self.run(sql!(tokens)).await?;
        }
        Ok(())
    }
}
