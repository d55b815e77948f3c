//! The challenges that have not been accepted.

use records::{GameId, Timestamp};
use sqlx::FromRow;

use super::{Reader, Transaction, sql::sql};
use crate::{Error, player::PlayerId};

#[derive(FromRow)]
pub struct SentChallenge {
    #[sqlx(try_from = "String")]
    pub player: PlayerId,
    #[sqlx(try_from = "String")]
    pub rival: PlayerId,
    is_stranger: i64,
}

impl SentChallenge {
    pub fn new(player: &PlayerId, rival: &PlayerId, is_stranger: bool) -> Self {
        Self { player: player.clone(), rival: rival.clone(), is_stranger: is_stranger.into() }
    }

    /// Whether the two had never played.
    pub const fn is_stranger(&self) -> bool {
        self.is_stranger != 0
    }
}

impl Reader {
    /// Those from this player, and those to this rival, since this time.
    pub(crate) async fn challenges(
        &self,
        SentChallenge { player, rival, .. }: &SentChallenge,
        since: Timestamp,
    ) -> Result<Vec<SentChallenge>, Error> {
        let either = "SELECT * FROM challenges WHERE (player = $1 OR rival = $2) AND sent > $3";
        self.rows(sql!(either, player, rival, since)).await
    }

    /// Those that either of these has sent the other, and that await their answer.
    pub(crate) async fn pending_challenges(
        &self,
        [one, other]: [&PlayerId; 2],
    ) -> Result<Vec<GameId>, Error> {
        let pending = "SELECT game FROM challenges JOIN seats USING (game, player)
                       WHERE player IN ($1, $2) AND rival IN ($1, $2) AND ended IS NULL";
        self.ids(sql!(pending, one, other)).await
    }

    pub(crate) async fn is_challenged(&self, rival: &PlayerId) -> Result<bool, Error> {
        let pending = "SELECT game FROM challenges JOIN seats USING (game, player) WHERE rival = $1 AND ended IS NULL";
        Ok(!self.ids(sql!(pending, rival)).await?.is_empty())
    }
}

impl Transaction {
    pub(crate) async fn add_challenge(
        &self,
        game: GameId,
        challenge: &SentChallenge,
        now: Timestamp,
    ) -> Result<(), Error> {
        let (add, SentChallenge { player, rival, .. }) =
            ("INSERT INTO challenges VALUES ($1, $2, $3, $4, $5)", challenge);
        self.run(sql!(add, game, player, rival, challenge.is_stranger(), now)).await.map(drop)
    }

    pub(crate) async fn delete_challenge(&self, game: GameId) -> Result<(), Error> {
        self.run(sql!("DELETE FROM challenges WHERE game = $1", game)).await.map(drop)
    }

    /// Deletes those from before this time whose games are gone.
    pub(crate) async fn delete_old_challenges(&self, before: Timestamp) -> Result<(), Error> {
        let old = "DELETE FROM challenges WHERE sent < $1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = game)";
        self.run(sql!(old, before)).await.map(drop)
    }

    pub(super) async fn transfer_challenges(
        &self,
        from: &PlayerId,
        to: &PlayerId,
    ) -> Result<(), Error> {
        self.run(sql!("UPDATE challenges SET player = $2 WHERE player = $1", from, to)).await?;
        self.run(sql!("UPDATE challenges SET rival = $2 WHERE rival = $1", from, to))
            .await
            .map(drop)
    }
}
