//! Guests and accounts.

use std::sync::LazyLock;

use matches::Name;
use protocol::BOT_MARK;
use records::Timestamp;
use sqlx::FromRow;

use super::{Reader, Transaction, sql::sql};
use crate::{
    Error, Player,
    accounts::names::{self, PublicName},
    player::{PlayerId, Role},
};

/// The setting that says which version of Unicode the names' keys were made by.
const NAME_KEYS: &str = "name keys";
/// Begins the key of an account whose name has become another's under new rules. It is no letter.
const EXACTLY: &str = "=";

/// The guests who have nothing here to come back to.
const IDLE_GUESTS: &str = "SELECT id FROM players
    WHERE NOT EXISTS (SELECT 1 FROM accounts WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM seats WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM room_players WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM daily_results WHERE player = players.id)
    AND NOT EXISTS (SELECT 1 FROM push_subscriptions WHERE player = players.id)";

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
    is_bot: i64,
    has_fixed_name: i64,
    is_banned: i64,
}

/// The columns of a [`PlayerRow`].
macro_rules! player_columns {
    () => {
        "players.id, players.name, is_bot, has_fixed_name, is_banned,
         (SELECT COUNT(*) FROM accounts WHERE accounts.player = players.id) AS accounts"
    };
}
pub(super) use player_columns;

impl PlayerRow {
    pub(super) const fn is_banned(&self) -> bool {
        self.is_banned != 0
    }
}

impl From<PlayerRow> for Player {
    fn from(row: PlayerRow) -> Self {
        let role = match (row.is_bot, row.accounts) {
            (0, 0) => Role::Guest { has_fixed_name: row.has_fixed_name != 0 },
            (0, _) => Role::Account,
            _ => Role::Bot,
        };
        Self { id: row.id, name: Name::clipped(&row.name), role }
    }
}

impl Reader {
    pub(crate) async fn player(&self, id: &PlayerId) -> Result<Option<Player>, Error> {
        let select = concat!("SELECT ", player_columns!(), " FROM players WHERE id = $1");
        Ok(self.row::<PlayerRow>(sql!(select, id)).await?.map(Player::from))
    }

    /// The account with this name, however it was typed, and with or without a bot's mark.
    pub(crate) async fn account(&self, name: &str) -> Result<Option<Account>, Error> {
        #[derive(FromRow)]
        struct AccountRow {
            #[sqlx(flatten)]
            player: PlayerRow,
            #[sqlx(flatten)]
            secrets: Secrets,
        }
        let select = concat!(
            "SELECT password_hash, recovery_hash, ",
            player_columns!(),
            " FROM accounts JOIN players ON id = player WHERE name_key IN ($1, $2)
              ORDER BY name_key = $2 DESC LIMIT 1"
        );
        let name = name.trim_end().trim_end_matches(BOT_MARK.trim_start());
        let exact = [EXACTLY, Name::clipped(name.trim()).as_str()].concat();
        let account = |AccountRow { player, secrets }| Account {
            is_banned: player.is_banned(),
            player: player.into(),
            secrets,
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

    /// Those who came before this time, and have no seat, room, daily result or push subscription.
    pub(crate) async fn idle_guests(&self, before: Timestamp) -> Result<Vec<PlayerId>, Error> {
        static SELECT: LazyLock<String> =
            LazyLock::new(|| format!("{IDLE_GUESTS} AND created < $1"));
        self.texts(sql!(&SELECT, before)).await
    }

    /// The last name that they gave for one game or room, or nothing.
    pub(crate) async fn nickname(&self, player: &PlayerId) -> Result<Option<String>, Error> {
        let select = "SELECT nickname FROM players WHERE id = $1 AND nickname <> ''";
        Ok(self.texts(sql!(select, player)).await?.pop())
    }

    pub(crate) async fn created(&self, player: &PlayerId) -> Result<Timestamp, Error> {
        self.number(sql!("SELECT created FROM players WHERE id = $1", player)).await
    }
}

impl Transaction {
    pub(crate) async fn add_player(&self, player: &Player, now: Timestamp) -> Result<(), Error> {
        let add = "INSERT INTO players (id, name, created, is_bot) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        self.run(sql!(add, &player.id, player.name.as_str(), now, player.is_bot())).await.map(drop)
    }

    pub(crate) async fn set_nickname(&self, player: &PlayerId, name: &Name) -> Result<(), Error> {
        let set = "UPDATE players SET nickname = $2 WHERE id = $1";
        self.run(sql!(set, player, name.as_str())).await.map(drop)
    }

    pub(crate) async fn add_account(
        &self,
        player: &PlayerId,
        name: &PublicName,
        Secrets { password_hash, recovery_hash }: &Secrets,
    ) -> Result<(), Error> {
        let add =
            "INSERT INTO accounts (player, name_key, name_shape, password_hash, recovery_hash)
                   VALUES ($1, $2, $3, $4, $5)";
        self.run(sql!(add, player, name.key(), name.shape(), password_hash, recovery_hash)).await?;
        self.set_name(player, name).await
    }

    /// A guest keeps this name from now on.
    pub(crate) async fn rename(&self, player: &PlayerId, name: &PublicName) -> Result<(), Error> {
        let fix = "UPDATE players SET has_fixed_name = 1, nickname = '' WHERE id = $1";
        self.run(sql!(fix, player)).await?;
        self.set_name_keys(player, &name.key(), &name.shape()).await?;
        self.set_name(player, name).await
    }

    async fn set_name(&self, player: &PlayerId, name: &PublicName) -> Result<(), Error> {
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
        if !self.set_setting(NAME_KEYS, Some(&names::unicode_versions())).await? {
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
        self.run(sql!("UPDATE players SET is_banned = $2 WHERE id = $1", player, is_banned))
            .await
            .map(drop)
    }

    /// Gives another player all that is kept of a guest, but for their seats, rooms and tokens.
    pub(crate) async fn merge_player(&self, from: &PlayerId, to: &PlayerId) -> Result<(), Error> {
        self.transfer_queue_records(from, to).await?;
        self.transfer_contacts(from, to).await?;
        self.transfer_challenges(from, to).await?;
        self.transfer_reports(from, to).await?;
        let keep_fixed_name =
            "UPDATE players SET has_fixed_name = 1, name = (SELECT name FROM players WHERE id = $1)
            WHERE id = $2 AND EXISTS (SELECT 1 FROM players WHERE id = $1 AND has_fixed_name = 1)
            AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = $2)";
        self.run(sql!(keep_fixed_name, from, to)).await?;
        self.transfer_daily_results(from, to).await
    }

    pub(crate) async fn delete_player(&self, player: &PlayerId) -> Result<(), Error> {
        self.revoke_tokens(player).await?;
        self.delete_daily_results(player).await?;
        let deletions = [
            "DELETE FROM accounts WHERE player = $1",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM rating_steps WHERE player = $1",
            "DELETE FROM desertions WHERE player = $1",
            "DELETE FROM queue_alerts WHERE player = $1",
            "DELETE FROM room_players WHERE player = $1",
            "DELETE FROM contacts WHERE player = $1 OR rival = $1",
            "DELETE FROM challenges WHERE rival = $1",
            // These still count towards what each rival receives, or a sender could start afresh without end.
            "UPDATE challenges SET player = '' WHERE player = $1",
            "DELETE FROM transfers WHERE player = $1 OR taker = $1",
            "DELETE FROM reports WHERE player = $1 OR reporter = $1",
            "DELETE FROM bot_games WHERE player = $1",
            "DELETE FROM trials WHERE player = $1",
            "DELETE FROM bot_ranks WHERE player = $1",
            "DELETE FROM players WHERE id = $1",
        ];
        self.run_for(player, &deletions).await
    }

    /// Deletes one of the [idle guests](Reader::idle_guests), if they still are.
    pub(crate) async fn delete_if_idle(&self, guest: &PlayerId) -> Result<(), Error> {
        static SELECT: LazyLock<String> = LazyLock::new(|| format!("{IDLE_GUESTS} AND id = $1"));
        if self.raw_rows(sql!(&SELECT, guest)).await?.is_empty() {
            return Ok(());
        }
        self.delete_player(guest).await
    }
}
