//! The tokens that act for players. Only their hashes are stored.

use records::Timestamp;
use sqlx::FromRow;

use super::{
    NodeEvent, Reader, Transaction,
    players::{PlayerRow, player_columns},
    sql::sql,
};
use crate::{
    Error, Player,
    player::PlayerId,
    secrets,
    time::{DAY, HOUR},
};

/// A token that is not used for this long expires, unless it is a guest's only way into a game under way.
const IDLE_TIMEOUT: u64 = 90 * DAY;
/// For how long a sign-in whose answer was lost may be asked for again.
const RETRY_WINDOW: u64 = HOUR;

/// What a token may do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Full,
    /// A bot's, which lies on its author's machine.
    PlayOnly,
}

pub struct TokenHolder {
    pub player: Player,
    pub access: Access,
    pub is_banned: bool,
    /// Whether this use is worth [recording](Transaction::record_use).
    pub is_worth_recording: bool,
}

pub struct NewToken {
    pub(super) player: PlayerId,
    pub(super) hash: String,
    access: Access,
    issued: Timestamp,
}

impl NewToken {
    pub fn new(player: &PlayerId, token: &str, access: Access, issued: Timestamp) -> Self {
        Self { player: player.clone(), hash: secrets::hash(token), access, issued }
    }
}

impl Reader {
    pub(crate) async fn token_holder(
        &self,
        hash: &str,
        now: Timestamp,
    ) -> Result<Option<TokenHolder>, Error> {
        #[derive(FromRow)]
        struct Holder {
            #[sqlx(flatten)]
            player: PlayerRow,
            #[sqlx(try_from = "i64")]
            used: Timestamp,
            unconfirmed: i64,
            is_play_only: i64,
        }
        let select = concat!(
            "SELECT ",
            player_columns!(),
            ", used, is_play_only,
                 (SELECT COUNT(*) FROM unconfirmed_sign_ins WHERE token = hash) AS unconfirmed
             FROM tokens JOIN players ON id = tokens.player
             WHERE hash = $1 AND (used = 0 OR used + $2 >= $3 OR id IN (SELECT player FROM seats
                 WHERE player = id AND ended IS NULL EXCEPT SELECT player FROM accounts WHERE player = id))"
        );
        let read = |Holder { player, used, unconfirmed, is_play_only }| TokenHolder {
            is_banned: player.is_banned(),
            player: player.into(),
            access: if is_play_only == 0 { Access::Full } else { Access::PlayOnly },
            is_worth_recording: unconfirmed > 0 || used + DAY < now,
        };
        Ok(self.row(sql!(select, hash, IDLE_TIMEOUT, now)).await?.map(read))
    }

    /// The player whose unconfirmed sign-in took the place of this token.
    pub(crate) async fn replaced_by(
        &self,
        hash: &str,
        now: Timestamp,
    ) -> Result<Option<Player>, Error> {
        let select =
            "SELECT player FROM unconfirmed_sign_ins WHERE replaced = $1 AND issued + $2 >= $3";
        let Some((id,)) = self.row::<(String,)>(sql!(select, hash, RETRY_WINDOW, now)).await?
        else {
            return Ok(None);
        };
        self.player(&id.into()).await
    }

    /// Whether a player's recovery code went out with a token that nobody has used.
    pub(crate) async fn has_unconfirmed_code(
        &self,
        player: &PlayerId,
        now: Timestamp,
    ) -> Result<bool, Error> {
        let count = "SELECT COUNT(*) FROM unconfirmed_sign_ins
                     WHERE player = $1 AND has_recovery_code = 1 AND issued + $2 >= $3";
        Ok(self.number::<u32>(sql!(count, player, RETRY_WINDOW, now)).await? > 0)
    }
}

impl Transaction {
    /// A bot has one token that can only play, so a new one revokes any that has leaked.
    pub(crate) async fn add_token(&self, token: &NewToken) -> Result<(), Error> {
        let is_play_only = token.access == Access::PlayOnly;
        let earlier = "DELETE FROM tokens WHERE player = $1 AND is_play_only = 1";
        if is_play_only && self.run(sql!(earlier, &token.player)).await? {
            self.publish(NodeEvent::SignedOut(token.player.clone()));
        }
        let add = "INSERT INTO tokens (hash, player, used, is_play_only) VALUES ($1, $2, $3, $4)";
        self.run(sql!(add, &token.hash, &token.player, token.issued, is_play_only)).await.map(drop)
    }

    /// Adds a token in place of the one that its request came with, and remembers that until it is used.
    pub(crate) async fn sign_in(
        &self,
        token: &NewToken,
        replaced_hash: Option<&str>,
        has_recovery_code: bool,
    ) -> Result<(), Error> {
        if let Some(hash) = replaced_hash {
            self.revoke_token(&token.player, hash).await?;
        }
        self.add_token(token).await?;
        let note = "INSERT INTO unconfirmed_sign_ins VALUES ($1, $2, $3, $4, $5)";
        let replaced = replaced_hash.unwrap_or_default();
        self.run(sql!(note, &token.hash, &token.player, replaced, has_recovery_code, token.issued))
            .await
            .map(drop)
    }

    pub(crate) async fn record_use(&self, hash: &str, now: Timestamp) -> Result<(), Error> {
        self.run(sql!("UPDATE tokens SET used = $2 WHERE hash = $1", hash, now)).await?;
        self.run(sql!("DELETE FROM unconfirmed_sign_ins WHERE token = $1", hash)).await.map(drop)
    }

    /// A guest's code for moving their games ends too, since it would give them to whoever has it.
    pub(crate) async fn revoke_token(&self, player: &PlayerId, hash: &str) -> Result<(), Error> {
        self.delete_transfers(player).await?;
        self.publish(NodeEvent::SignedOut(player.clone()));
        self.end_push_subscriptions(player, Some(hash)).await?;
        self.run(sql!("DELETE FROM tokens WHERE hash = $1", hash)).await.map(drop)
    }

    pub(crate) async fn revoke_tokens(&self, player: &PlayerId) -> Result<(), Error> {
        self.publish(NodeEvent::SignedOut(player.clone()));
        self.leave_queue(player).await?;
        self.end_push_subscriptions(player, None).await?;
        self.run(sql!("DELETE FROM unconfirmed_sign_ins WHERE player = $1", player)).await?;
        self.run(sql!("DELETE FROM tokens WHERE player = $1", player)).await.map(drop)
    }

    pub(crate) async fn delete_idle_tokens(&self, now: Timestamp) -> Result<(), Error> {
        self.run(sql!("UPDATE tokens SET used = $1 WHERE used = 0", now)).await?;
        let idle = "DELETE FROM tokens WHERE used + $1 < $2 AND player NOT IN
                    (SELECT player FROM seats WHERE ended IS NULL EXCEPT SELECT player FROM accounts)";
        self.run(sql!(idle, IDLE_TIMEOUT, now)).await?;
        let old = "DELETE FROM unconfirmed_sign_ins WHERE issued + $1 < $2";
        self.run(sql!(old, RETRY_WINDOW, now)).await.map(drop)
    }
}
