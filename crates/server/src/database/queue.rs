//! Those who await an opponent or news of one, and those who have lately abandoned one.

use protocol::{GameKind, QueueRules};
use records::Timestamp;
use sqlx::FromRow;

use super::{
    Reader, Transaction,
    sql::{Json, Parsed, Statement, sql},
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
    #[sqlx(try_from = "String")]
    rules: Json<Vec<QueueRules>>,
}

impl From<SeekerRow> for Seeker {
    fn from(SeekerRow { player, kind, points, since, seen, rules }: SeekerRow) -> Self {
        Self { player, game: kind.0, rules: rules.0, points, since, seen }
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

    /// How many are in the listed games of each kind that has any.
    pub(crate) async fn count_playing(&self) -> Result<Vec<(GameKind, u32)>, Error> {
        #[derive(FromRow)]
        struct Count {
            #[sqlx(try_from = "String")]
            kind: Parsed<GameKind>,
            #[sqlx(try_from = "i64")]
            players: u32,
        }
        // Without the order, SQLite reads every public seat that there has ever been.
        let playing = "SELECT (SELECT kind FROM games WHERE id = game) AS kind, 2 * COUNT(*) AS players FROM
                       (SELECT DISTINCT game FROM seats WHERE ended IS NULL AND is_public = 1 ORDER BY game) AS live
                       GROUP BY 1 ORDER BY 1";
        // A game whose kind is damaged is not counted.
        let rows = self.raw_rows(sql!(playing)).await?;
        let counts = rows.iter().filter_map(|row| Count::from_row(row).ok());
        Ok(counts.map(|Count { kind, players }| (kind.0, players)).collect())
    }

    /// The kind of the listed game that a player is in.
    pub(crate) async fn playing(&self, player: &PlayerId) -> Result<Option<GameKind>, Error> {
        let own = "SELECT (SELECT kind FROM games WHERE id = game) FROM seats
                   WHERE player = $1 AND ended IS NULL AND origin = 'queue'";
        self.game_kind(sql!(own, player)).await
    }

    /// The game at which a player has asked to be told of a seeker.
    pub(crate) async fn queue_alert(&self, player: &PlayerId) -> Result<Option<GameKind>, Error> {
        self.game_kind(sql!("SELECT kind FROM queue_alerts WHERE player = $1", player)).await
    }

    async fn game_kind(&self, statement: Statement) -> Result<Option<GameKind>, Error> {
        Ok(self.texts::<String>(statement).await?.pop().and_then(|kind| kind.parse().ok()))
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
        let Seeker { player, game, rules, points, since, seen } = seeker;
        let save = "INSERT INTO seekers (player, kind, points, since, seen, rules) VALUES ($1, $2, $3, $4, $5, $6)
                    ON CONFLICT (player) DO UPDATE SET kind = $2, points = $3, since = $4, seen = $5, rules = $6";
        self.run(sql!(save, player, *game, *points, *since, *seen, Json(rules))).await.map(drop)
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

    /// It remembers when they were last told, so that to stop and ask again brings no more.
    pub(crate) async fn set_queue_alert(
        &self,
        player: &PlayerId,
        game: Option<GameKind>,
    ) -> Result<(), Error> {
        let set = "INSERT INTO queue_alerts VALUES ($1, $2, 0) ON CONFLICT (player) DO UPDATE SET kind = $2";
        self.run(sql!(set, player, game.map_or("", GameKind::key))).await.map(drop)
    }

    /// Those who are to be told of a seeker. Whoever has waited longest since before `told_before` comes first.
    pub(crate) async fn players_to_alert(
        &self,
        Seeker { player, game, .. }: &Seeker,
        told_before: Timestamp,
        limit: u32,
    ) -> Result<Vec<PlayerId>, Error> {
        let due = "SELECT player FROM queue_alerts AS alert WHERE kind = $2 AND told <= $3 AND player <> $1
                AND EXISTS (SELECT 1 FROM push_subscriptions WHERE player = alert.player)
                AND NOT EXISTS (SELECT 1 FROM contacts WHERE player = $1 AND rival = alert.player AND is_blocked = 1)
                AND NOT EXISTS (SELECT 1 FROM contacts WHERE player = alert.player AND rival = $1 AND is_blocked = 1)
            ORDER BY told LIMIT $4";
        self.texts(sql!(due, player, *game, told_before, limit)).await
    }

    pub(crate) async fn mark_alerted(
        &self,
        player: &PlayerId,
        now: Timestamp,
    ) -> Result<(), Error> {
        self.run(sql!("UPDATE queue_alerts SET told = $2 WHERE player = $1", player, now))
            .await
            .map(drop)
    }

    /// Gives another player a guest's place in a queue, their alert, and the games that they abandoned.
    pub(super) async fn transfer_queue_records(
        &self,
        from: &PlayerId,
        to: &PlayerId,
    ) -> Result<(), Error> {
        let place = "UPDATE seekers SET player = $2 WHERE player = $1
                     AND NOT EXISTS (SELECT 1 FROM seekers WHERE player = $2)";
        self.run(sql!(place, from, to)).await?;
        let alert = "UPDATE queue_alerts SET player = $2 WHERE player = $1
                     AND NOT EXISTS (SELECT 1 FROM queue_alerts WHERE player = $2)";
        self.run(sql!(alert, from, to)).await?;
        self.run(sql!("UPDATE desertions SET player = $2 WHERE player = $1", from, to))
            .await
            .map(drop)
    }

    pub(crate) async fn delete_queue_records(&self, before: Timestamp) -> Result<(), Error> {
        self.run(sql!("DELETE FROM seekers WHERE seen < $1", before)).await?;
        self.run(sql!("DELETE FROM desertions WHERE deserted < $1", before)).await.map(drop)
    }
}
