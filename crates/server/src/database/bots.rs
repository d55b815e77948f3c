//! Bots' trials, their ranks, and their games against each other.

use std::sync::LazyLock;

use protocol::{BOT_MARK, MeanShots, RankedBot};
use records::Timestamp;
use sqlx::FromRow;

use super::{
    Reader, Transaction,
    sql::{Batched, Json, sql},
};
use crate::{Error, bots::Trials, player::PlayerId};

/// A bot, and how it has done if it has a rank.
pub struct Bot {
    pub id: PlayerId,
    /// With the mark.
    pub name: String,
    pub mean: Option<MeanShots>,
}

#[derive(FromRow)]
struct BotRow {
    #[sqlx(try_from = "String")]
    id: PlayerId,
    name: String,
    mean: Option<f64>,
    error: Option<f64>,
    trials: Option<i64>,
}

impl From<BotRow> for Bot {
    fn from(BotRow { id, name, mean, error, trials }: BotRow) -> Self {
        let rank =
            || Some(MeanShots { mean: mean?, error: error?, trials: trials?.try_into().ok()? });
        Self { id, name: name + BOT_MARK, mean: rank() }
    }
}

impl Reader {
    /// Those of these players who are bots, in any order.
    pub(crate) async fn bots(&self, ids: &[PlayerId]) -> Result<Vec<Bot>, Error> {
        static SELECT: LazyLock<Batched> = LazyLock::new(|| {
            Batched::new(1, 0, |ids| {
                format!(
                    "SELECT id, name, mean, error, trials FROM players LEFT JOIN bot_ranks ON player = id
                     WHERE id IN ({ids}) AND is_bot = 1"
                )
            })
        });
        let mut bots = Vec::new();
        for batch in ids.chunks(Batched::MAX_ROWS) {
            let (select, padded) = SELECT.fit(batch);
            let select = padded.fold(select, |select, id| select.bind(id.unwrap_or(&batch[0])));
            bots.extend(self.rows::<BotRow>(select).await?.into_iter().map(Bot::from));
        }
        Ok(bots)
    }

    pub(crate) async fn mean_shots(&self, bot: &PlayerId) -> Result<Option<MeanShots>, Error> {
        Ok(self.bots(std::slice::from_ref(bot)).await?.pop().and_then(|bot| bot.mean))
    }

    pub(crate) async fn bot_ranking(&self) -> Result<Vec<RankedBot>, Error> {
        let best = "SELECT id, name, mean, error, trials FROM bot_ranks JOIN players ON id = player
                    WHERE is_banned = 0 ORDER BY mean LIMIT 100";
        let bots = self.rows::<BotRow>(sql!(best)).await?.into_iter().map(Bot::from);
        Ok(bots.filter_map(|bot| Some(RankedBot { name: bot.name, mean: bot.mean? })).collect())
    }

    pub(crate) async fn trials(&self, bot: &PlayerId) -> Result<Trials, Error> {
        #[derive(FromRow)]
        struct Row {
            #[sqlx(try_from = "String")]
            state: Json<Trials>,
        }
        let row = self.row::<Row>(sql!("SELECT state FROM trials WHERE player = $1", bot)).await?;
        Ok(row.map(|row| row.state.0).unwrap_or_default())
    }

    /// How many games a bot has begun against others since this time.
    pub(crate) async fn bot_games(&self, bot: &PlayerId, since: Timestamp) -> Result<u32, Error> {
        let count = "SELECT COUNT(*) FROM bot_games WHERE player = $1 AND started > $2";
        self.number(sql!(count, bot, since)).await
    }
}

impl Transaction {
    pub(crate) async fn save_trials(&self, bot: &PlayerId, trials: &Trials) -> Result<(), Error> {
        let save =
            "INSERT INTO trials VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET state = $2";
        self.run(sql!(save, bot, Json(trials))).await.map(drop)
    }

    pub(crate) async fn save_rank(&self, bot: &PlayerId, rank: MeanShots) -> Result<(), Error> {
        let save = "INSERT INTO bot_ranks VALUES ($1, $2, $3, $4)
                    ON CONFLICT (player) DO UPDATE SET mean = $2, error = $3, trials = $4";
        self.run(sql!(save, bot, rank.mean, rank.error, rank.trials)).await.map(drop)
    }

    pub(crate) async fn add_bot_game(&self, bot: &PlayerId, now: Timestamp) -> Result<(), Error> {
        self.run(sql!("INSERT INTO bot_games VALUES ($1, $2)", bot, now)).await.map(drop)
    }

    pub(crate) async fn delete_old_bot_games(&self, before: Timestamp) -> Result<(), Error> {
        self.run(sql!("DELETE FROM bot_games WHERE started < $1", before)).await.map(drop)
    }
}
