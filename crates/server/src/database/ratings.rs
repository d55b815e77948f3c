//! Ratings, and how they have moved.

use protocol::{GameKind, Rated, Rating, RatingHistory};
use records::Timestamp;
use skillratings::glicko2::Glicko2Rating;
use sqlx::FromRow;

use super::{Reader, Transaction, sql::sql};
use crate::{Error, Strength, player::PlayerId};

#[derive(FromRow)]
struct RatingRow {
    rating: f64,
    deviation: f64,
    volatility: f64,
    #[sqlx(try_from = "i64")]
    games: u32,
    #[sqlx(try_from = "i64")]
    rated_at: Timestamp,
}

impl From<RatingRow> for Strength {
    fn from(RatingRow { rating, deviation, volatility, games, rated_at }: RatingRow) -> Self {
        Self { glicko: Glicko2Rating { rating, deviation, volatility }, games, rated_at }
    }
}

impl Reader {
    pub(crate) async fn strength(
        &self,
        player: &PlayerId,
        game: GameKind,
    ) -> Result<Strength, Error> {
        let own = sql!("SELECT * FROM ratings WHERE player = $1 AND kind = $2", player, game);
        Ok(self.row::<RatingRow>(own).await?.map(Strength::from).unwrap_or_default())
    }

    /// How many games between these two have counted since this time.
    pub(crate) async fn meetings(
        &self,
        [player, rival]: [&PlayerId; 2],
        game: GameKind,
        since: Timestamp,
    ) -> Result<u32, Error> {
        let count = "SELECT COUNT(*) FROM rating_steps WHERE player = $1 AND kind = $2 AND rival = $3 AND rated_at > $4";
        self.number(sql!(count, player, game, rival, since)).await
    }

    pub(crate) async fn leaders(&self, game: GameKind) -> Result<Vec<Rated>, Error> {
        #[derive(FromRow)]
        struct Leader {
            name: String,
            #[sqlx(flatten)]
            rating: RatingRow,
        }
        let best = "SELECT name, ratings.* FROM ratings JOIN accounts USING (player) JOIN players ON id = player
                    WHERE kind = $1 AND is_banned = 0 ORDER BY is_settled DESC, rating DESC LIMIT 100";
        let rated =
            |Leader { name, rating }| Rated { name, rating: Strength::from(rating).rating() };
        Ok(self.rows(sql!(best, game)).await?.into_iter().map(rated).collect())
    }

    /// Each with its last so many steps.
    pub(crate) async fn rating_histories(
        &self,
        player: &PlayerId,
        steps: u32,
    ) -> Result<Vec<RatingHistory>, Error> {
        #[derive(FromRow)]
        struct Step {
            #[sqlx(try_from = "i64")]
            number: u32,
            #[sqlx(try_from = "i64")]
            points: i32,
        }
        let mut histories = Vec::new();
        for game in GameKind::ALL {
            let latest = "SELECT number, points FROM rating_steps WHERE player = $1 AND kind = $2
                          ORDER BY number DESC LIMIT $3";
            let steps: Vec<Step> = self.rows(sql!(latest, player, game, steps)).await?;
            histories.extend(steps.first().map(|last| RatingHistory {
                game,
                rating: Rating { points: last.points, games: last.number },
                history: steps.iter().rev().map(|step| step.points).collect(),
            }));
        }
        Ok(histories)
    }
}

impl Transaction {
    pub(crate) async fn save_rating(
        &self,
        [player, rival]: [&PlayerId; 2],
        game: GameKind,
        strength: Strength,
    ) -> Result<(), Error> {
        let Strength { glicko: Glicko2Rating { rating, deviation, volatility }, games, rated_at } =
            strength;
        let set = "INSERT INTO ratings (player, kind, rating, deviation, volatility, games, is_settled, rated_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player, kind) DO UPDATE
                   SET rating = $3, deviation = $4, volatility = $5, games = $6, is_settled = $7, rated_at = $8";
        let (points, is_settled) = (strength.rating().points, !strength.rating().is_provisional());
        self.run(sql!(
            set, player, game, rating, deviation, volatility, games, is_settled, rated_at
        ))
        .await?;
        let step = "INSERT INTO rating_steps (player, kind, number, rival, rated_at, points) VALUES ($1, $2, $3, $4, $5, $6)";
        self.run(sql!(step, player, game, games, rival, rated_at, points)).await.map(drop)
    }
}
