//! The daily games that players have sent, and how many have each score.

use coach::Day;
use protocol::{PersonScore, ScoreCount};
use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;

use super::{Reader, Transaction, sql::sql};
use crate::{Error, dailies::Daily, player::PlayerId};

/// A player's score in one daily game.
#[derive(FromRow, Serialize, ToSchema)]
pub struct DailyResult {
    day: String,
    kind: String,
    score: i64,
}

impl Reader {
    pub(crate) async fn daily_score(
        &self,
        player: &PlayerId,
        Daily { day, kind }: Daily,
    ) -> Result<Option<u16>, Error> {
        let own = "SELECT score FROM daily_results WHERE player = $1 AND day = $2 AND kind = $3";
        Ok(self.numbers(sql!(own, player, day, kind)).await?.pop())
    }

    pub(crate) async fn daily_results(&self, player: &PlayerId) -> Result<Vec<DailyResult>, Error> {
        self.rows(sql!("SELECT * FROM daily_results WHERE player = $1 ORDER BY day", player)).await
    }

    /// The best first.
    pub(crate) async fn daily_counts(
        &self,
        Daily { day, kind }: Daily,
    ) -> Result<Vec<ScoreCount>, Error> {
        #[derive(FromRow)]
        struct Count {
            #[sqlx(try_from = "i64")]
            score: u16,
            #[sqlx(try_from = "i64")]
            players: u32,
        }
        let select = "SELECT * FROM daily_counts WHERE day = $1 AND kind = $2 AND players > 0 ORDER BY score";
        let rows = self.rows(sql!(select, day, kind)).await?;
        Ok(rows.into_iter().map(|Count { score, players }| ScoreCount { score, players }).collect())
    }

    /// The best ten among the last 200 people whom a player has played, but for any with a block between them.
    pub(crate) async fn daily_scores_of_contacts(
        &self,
        player: &PlayerId,
        Daily { day, kind }: Daily,
    ) -> Result<Vec<PersonScore>, Error> {
        #[derive(FromRow)]
        struct Line {
            name: String,
            #[sqlx(try_from = "i64")]
            score: u16,
        }
        let best = "SELECT name, score FROM
                (SELECT rival, name, played FROM contacts WHERE player = $1 AND played > 0 AND is_blocked = 0
                 ORDER BY played DESC LIMIT 200) AS known
            CROSS JOIN daily_results WHERE player = known.rival AND day = $2 AND kind = $3
                AND NOT EXISTS (SELECT 1 FROM contacts WHERE player = known.rival AND rival = $1 AND is_blocked = 1)
                AND NOT EXISTS (SELECT 1 FROM players WHERE players.id = known.rival AND is_banned = 1)
            ORDER BY score, played DESC LIMIT 10";
        let rows = self.rows(sql!(best, player, day, kind)).await?;
        Ok(rows.into_iter().map(|Line { name, score }| PersonScore { name, score }).collect())
    }
}

impl Transaction {
    /// Only a player's first score in each game is kept.
    pub(crate) async fn add_daily_result(
        &self,
        player: &PlayerId,
        Daily { day, kind }: Daily,
        score: u16,
    ) -> Result<(), Error> {
        let add = "INSERT INTO daily_results SELECT id, $2, $3, $4 FROM players WHERE id = $1 ON CONFLICT DO NOTHING";
        if self.run(sql!(add, player, day, kind, score)).await? {
            let count = "INSERT INTO daily_counts VALUES ($1, $2, $3, 1)
                         ON CONFLICT (day, kind, score) DO UPDATE SET players = daily_counts.players + 1";
            self.run(sql!(count, day, kind, score)).await?;
        }
        Ok(())
    }

    /// Gives another player a guest's results, in the games where they have none.
    pub(super) async fn transfer_daily_results(
        &self,
        from: &PlayerId,
        to: &PlayerId,
    ) -> Result<(), Error> {
        let transfer = "UPDATE daily_results SET player = $2 WHERE player = $1
                        AND (day, kind) NOT IN (SELECT day, kind FROM daily_results WHERE player = $2)";
        self.run(sql!(transfer, from, to)).await.map(drop)
    }

    pub(super) async fn delete_daily_results(&self, player: &PlayerId) -> Result<(), Error> {
        let deletions = [
            "UPDATE daily_counts SET players = players - 1
             WHERE (day, kind, score) IN (SELECT day, kind, score FROM daily_results WHERE player = $1)",
            "DELETE FROM daily_results WHERE player = $1",
        ];
        self.run_for(player, &deletions).await
    }

    /// Deletes some of the results from before this day, and tells whether there were any.
    pub(crate) async fn delete_old_dailies(&self, before: Day) -> Result<bool, Error> {
        self.run(sql!("DELETE FROM daily_counts WHERE day < $1", before)).await?;
        let some = "DELETE FROM daily_results WHERE (player, day, kind) IN
                    (SELECT player, day, kind FROM daily_results WHERE day < $1 LIMIT 200)";
        self.run(sql!(some, before)).await
    }
}
