//! What the operator reads of players, and the names that they have reported.

use records::Timestamp;
use sqlx::FromRow;

use super::{
    Reader, Transaction,
    players::{PlayerRow, player_columns},
    sql::sql,
};
use crate::{
    Error,
    moderation::{PlayerRecord, ReportedName},
    player::PlayerId,
};

/// The names that a player is known by.
#[derive(FromRow)]
pub struct Names {
    #[sqlx(try_from = "String")]
    pub id: PlayerId,
    pub name: String,
    pub nickname: String,
    accounts: i64,
}

impl Names {
    pub const fn is_guest(&self) -> bool {
        self.accounts == 0
    }
}

impl Reader {
    pub(crate) async fn count_players(&self) -> Result<u64, Error> {
        self.number(sql!("SELECT COUNT(*) FROM players")).await
    }

    /// The names of so many players, the newest first.
    pub(crate) async fn player_names(&self, count: u32) -> Result<Vec<Names>, Error> {
        let newest = "SELECT id, name, nickname, (SELECT COUNT(*) FROM accounts WHERE player = id) AS accounts
                      FROM players ORDER BY created DESC, id LIMIT $1";
        self.rows(sql!(newest, count)).await
    }

    pub(crate) async fn player_record(&self, id: &PlayerId) -> Result<Option<PlayerRecord>, Error> {
        #[derive(FromRow)]
        struct Row {
            #[sqlx(flatten)]
            player: PlayerRow,
            nickname: String,
            #[sqlx(try_from = "i64")]
            created: Timestamp,
            #[sqlx(try_from = "i64")]
            seen: Timestamp,
            #[sqlx(try_from = "i64")]
            games: u32,
        }
        let select = concat!(
            "SELECT ",
            player_columns!(),
            ", nickname, created, (SELECT COUNT(*) FROM seats WHERE seats.player = id) AS games,
                 (SELECT COALESCE(MAX(used), 0) FROM tokens WHERE tokens.player = id) AS seen
             FROM players WHERE id = $1"
        );
        let record = |Row { player, nickname, created, seen, games }| PlayerRecord {
            is_banned: player.is_banned(),
            player: player.into(),
            nickname: Some(nickname).filter(|name| !name.is_empty()),
            created,
            seen: Some(seen).filter(|&seen| seen > 0),
            games,
        };
        Ok(self.row(sql!(select, id)).await?.map(record))
    }

    /// Each name that has been reported, those with the most reports first.
    pub(crate) async fn reported_names(&self) -> Result<Vec<ReportedName>, Error> {
        #[derive(FromRow)]
        struct Row {
            #[sqlx(flatten)]
            player: PlayerRow,
            reported_name: String,
            #[sqlx(try_from = "i64")]
            count: u32,
            #[sqlx(try_from = "i64")]
            latest: Timestamp,
        }
        let select = concat!(
            "SELECT reported_name, count, latest, ",
            player_columns!(),
            " FROM (SELECT player, name AS reported_name, COUNT(*) AS count, MAX(reported) AS latest
                    FROM reports GROUP BY player, name) AS tally
              JOIN players ON players.id = tally.player ORDER BY count DESC, latest DESC"
        );
        let reported = |Row { player, reported_name: name, count, latest }| ReportedName {
            player: player.into(),
            name,
            count,
            latest,
        };
        Ok(self.rows(sql!(select)).await?.into_iter().map(reported).collect())
    }

    /// The names for which a player has been reported.
    pub(crate) async fn reports_of(&self, player: &PlayerId) -> Result<Vec<String>, Error> {
        self.texts(sql!("SELECT DISTINCT name FROM reports WHERE player = $1", player)).await
    }

    /// The names that a player has reported since this time.
    pub(crate) async fn reports_by(
        &self,
        reporter: &PlayerId,
        since: Timestamp,
    ) -> Result<Vec<String>, Error> {
        let select = "SELECT name FROM reports WHERE reporter = $1 AND reported > $2";
        self.texts(sql!(select, reporter, since)).await
    }
}

impl Transaction {
    /// Tells whether it is new.
    pub(crate) async fn add_report(
        &self,
        [reporter, player]: [&PlayerId; 2],
        name: &str,
        now: Timestamp,
    ) -> Result<bool, Error> {
        let add = "INSERT INTO reports VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        self.run(sql!(add, reporter, player, name, now)).await
    }

    /// Tells whether there were any.
    pub(crate) async fn delete_reports(&self, player: &PlayerId) -> Result<bool, Error> {
        self.run(sql!("DELETE FROM reports WHERE player = $1", player)).await
    }

    /// Copies the reports by a guest and of them, so that moving to another browser escapes none.
    pub(super) async fn transfer_reports(
        &self,
        from: &PlayerId,
        to: &PlayerId,
    ) -> Result<(), Error> {
        for copy in [
            "INSERT INTO reports SELECT $2, player, name, reported FROM reports WHERE reporter = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO reports SELECT reporter, $2, name, reported FROM reports WHERE player = $1 ON CONFLICT DO NOTHING",
        ] {
            self.run(sql!(copy, from, to)).await?;
        }
        Ok(())
    }
}
