//! Those who await an opponent, and those who have lately abandoned one.

use protocol::{Crowd, GameKind};
use store::Timestamp;

use super::{
    Reader, Transaction,
    games::game_kind,
    sql::{narrow, sql},
};
use crate::{
    Error,
    pairing::{LEASE, Seeker},
};

impl Reader {
    pub(crate) async fn seeker(&self, player: &str) -> Result<Option<(GameKind, Seeker)>, Error> {
        let own = "SELECT kind, points, since FROM seekers WHERE player = $1";
        let Some((kind, points, since)) = self.row::<(String, _, _)>(sql!(own, player)).await?
        else {
            return Ok(None);
        };
        Ok(Some((game_kind(&kind)?, seeker((player.into(), points, since))?)))
    }

    /// Those in a queue who could be paired now.
    pub(crate) async fn seekers(
        &self,
        game: GameKind,
        now: Timestamp,
    ) -> Result<Vec<Seeker>, Error> {
        let all = "SELECT player, points, since FROM seekers WHERE kind = $1 AND seen >= $2 AND since <= $3";
        self.rows(sql!(all, game, now - LEASE, now)).await?.into_iter().map(seeker).collect()
    }

    pub(crate) async fn crowd(&self, game: GameKind, now: Timestamp) -> Result<Crowd, Error> {
        let waiting = self.seekers(game, now).await?.len();
        // Without the order, SQLite reads every public seat that there has ever been.
        let playing = "SELECT 2 * COUNT(*) FROM
                       (SELECT DISTINCT game FROM seats WHERE ended IS NULL AND is_public = 1 ORDER BY game) AS live
                       WHERE (SELECT kind FROM games WHERE id = game) = $1";
        Ok(Crowd {
            game,
            waiting: waiting.try_into().map_err(Error::storage)?,
            playing: self.number(sql!(playing, game)).await?,
        })
    }

    /// When a player abandoned each game since this time.
    pub(crate) async fn desertions(
        &self,
        player: &str,
        since: Timestamp,
    ) -> Result<Vec<Timestamp>, Error> {
        let own = "SELECT deserted FROM desertions WHERE player = $1 AND deserted > $2";
        self.rows(sql!(own, player, since)).await?.into_iter().map(|(time,)| narrow(time)).collect()
    }
}

fn seeker((player, points, since): (String, i64, i64)) -> Result<Seeker, Error> {
    Ok(Seeker { player, points: narrow(points)?, since: narrow(since)? })
}

impl Transaction {
    pub(crate) async fn keep_in_queue(
        &self,
        game: GameKind,
        seeker: &Seeker,
        now: Timestamp,
    ) -> Result<(), Error> {
        let keep = "INSERT INTO seekers (player, kind, points, since, seen) VALUES ($1, $2, $3, $4, $5)
                    ON CONFLICT (player) DO UPDATE SET kind = $2, points = $3, since = $4, seen = $5";
        self.run(sql!(keep, &seeker.player, game, seeker.points, seeker.since, now)).await.map(drop)
    }

    pub(crate) async fn leave_queue(&self, player: &str) -> Result<(), Error> {
        self.run(sql!("DELETE FROM seekers WHERE player = $1", player)).await.map(drop)
    }

    pub(crate) async fn note_desertion(&self, player: &str, now: Timestamp) -> Result<(), Error> {
        self.run(sql!("INSERT INTO desertions (player, deserted) VALUES ($1, $2)", player, now))
            .await
            .map(drop)
    }

    pub(crate) async fn pass_desertions(&self, from: &str, to: &str) -> Result<(), Error> {
        self.run(sql!("UPDATE desertions SET player = $2 WHERE player = $1", from, to))
            .await
            .map(drop)
    }

    pub(crate) async fn sweep_queue(&self, before: Timestamp) -> Result<(), Error> {
        self.run(sql!("DELETE FROM seekers WHERE seen < $1", before)).await?;
        self.run(sql!("DELETE FROM desertions WHERE deserted < $1", before)).await.map(drop)
    }
}
