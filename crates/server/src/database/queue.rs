//! Those who await an opponent, and those who have lately abandoned one.

use protocol::GameKind;
use records::Timestamp;
use sqlx::FromRow;

use super::{
    Reader, Transaction,
    sql::{Parsed, sql},
};
use crate::{Error, matchmaking::Seeker, player::PlayerId};

#[derive(FromRow)]
struct SeekerRow {
    #[sqlx(try_from = "String")]
    player: PlayerId,
    #[sqlx(try_from = "String")]
    kind: Parsed<GameKind>,
    #[sqlx(try_from = "i64")]
    points: i32,
    #[sqlx(try_from = "i64")]
    since: Timestamp,
    #[sqlx(try_from = "i64")]
    seen: Timestamp,
}

impl From<SeekerRow> for Seeker {
    fn from(SeekerRow { player, kind, points, since, seen }: SeekerRow) -> Self {
        Self { player, game: kind.0, points, since, seen }
    }
}

impl Reader {
    pub(crate) async fn seeker(&self, player: &PlayerId) -> Result<Option<Seeker>, Error> {
        let own = sql!("SELECT * FROM seekers WHERE player = $1", player);
        Ok(self.row::<SeekerRow>(own).await?.map(Seeker::from))
    }

    /// Those in any queue who have been heard from since this time.
    pub(crate) async fn seekers(&self, since: Timestamp) -> Result<Vec<Seeker>, Error> {
        let rows = self.rows::<SeekerRow>(sql!("SELECT * FROM seekers WHERE seen >= $1", since));
        Ok(rows.await?.into_iter().map(Seeker::from).collect())
    }

    /// How many are in the listed games of this kind.
    pub(crate) async fn count_playing(&self, game: GameKind) -> Result<u32, Error> {
        // Without the order, SQLite reads every public seat that there has ever been.
        let playing = "SELECT 2 * COUNT(*) FROM
                       (SELECT DISTINCT game FROM seats WHERE ended IS NULL AND is_public = 1 ORDER BY game) AS live
                       WHERE (SELECT kind FROM games WHERE id = game) = $1";
        self.number(sql!(playing, game)).await
    }

    /// When a player abandoned each game since this time.
    pub(crate) async fn abandonments(
        &self,
        player: &PlayerId,
        since: Timestamp,
    ) -> Result<Vec<Timestamp>, Error> {
        let own = "SELECT deserted FROM desertions WHERE player = $1 AND deserted > $2";
        self.numbers(sql!(own, player, since)).await
    }
}

impl Transaction {
    pub(crate) async fn save_seeker(&self, seeker: &Seeker) -> Result<(), Error> {
        let Seeker { player, game, points, since, seen } = seeker;
        let save = "INSERT INTO seekers (player, kind, points, since, seen) VALUES ($1, $2, $3, $4, $5)
                    ON CONFLICT (player) DO UPDATE SET kind = $2, points = $3, since = $4, seen = $5";
        self.run(sql!(save, player, *game, *points, *since, *seen)).await.map(drop)
    }

    pub(crate) async fn leave_queue(&self, player: &PlayerId) -> Result<(), Error> {
        self.run(sql!("DELETE FROM seekers WHERE player = $1", player)).await.map(drop)
    }

    pub(crate) async fn add_abandonment(
        &self,
        player: &PlayerId,
        now: Timestamp,
    ) -> Result<(), Error> {
        self.run(sql!("INSERT INTO desertions (player, deserted) VALUES ($1, $2)", player, now))
            .await
            .map(drop)
    }

    /// Gives an account a guest's place in a queue, and the games that the guest abandoned.
    pub(crate) async fn transfer_queue_records(
        &self,
        from: &PlayerId,
        to: &PlayerId,
    ) -> Result<(), Error> {
        let place = "UPDATE seekers SET player = $2 WHERE player = $1
                     AND NOT EXISTS (SELECT 1 FROM seekers WHERE player = $2)";
        self.run(sql!(place, from, to)).await?;
        self.run(sql!("UPDATE desertions SET player = $2 WHERE player = $1", from, to))
            .await
            .map(drop)
    }

    pub(crate) async fn delete_queue_records(&self, before: Timestamp) -> Result<(), Error> {
        self.run(sql!("DELETE FROM seekers WHERE seen < $1", before)).await?;
        self.run(sql!("DELETE FROM desertions WHERE deserted < $1", before)).await.map(drop)
    }
}
