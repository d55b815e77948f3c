//! Ratings, and how they have moved.

use protocol::{Career, GameKind, Rated, Rating};
use skillratings::glicko2::Glicko2Rating;
use store::Timestamp;

use super::{
    Reader, Transaction,
    sql::{narrow, sql},
};
use crate::{
    Error,
    rating::{self, Strength},
};

impl Reader {
    pub(crate) async fn strength(&self, player: &str, game: GameKind) -> Result<Strength, Error> {
        let own = "SELECT rating, deviation, volatility, games, rated_at FROM ratings WHERE player = $1 AND kind = $2";
        let Some((rating, deviation, volatility, games, rated_at)) =
            self.row(sql!(own, player, game)).await?
        else {
            return Ok(Strength::default());
        };
        let glicko = Glicko2Rating { rating, deviation, volatility };
        Ok(Strength { glicko, games: narrow(games)?, rated_at: narrow(rated_at)? })
    }

    /// How many games between these two have counted since this time.
    pub(crate) async fn meetings(
        &self,
        [player, rival]: [&str; 2],
        game: GameKind,
        since: Timestamp,
    ) -> Result<u32, Error> {
        let count = "SELECT COUNT(*) FROM rating_steps WHERE player = $1 AND kind = $2 AND rival = $3 AND rated_at > $4";
        self.number(sql!(count, player, game, rival, since)).await
    }

    pub(crate) async fn leaders(&self, game: GameKind) -> Result<Vec<Rated>, Error> {
        let best = "SELECT name, rating, games FROM ratings JOIN accounts USING (player) JOIN players ON id = player
                    WHERE kind = $1 AND is_banned = 0 ORDER BY is_settled DESC, rating DESC LIMIT 100";
        let read = |(name, points, games)| {
            Ok(Rated {
                name,
                rating: Rating { points: rating::round(points), games: narrow(games)? },
            })
        };
        self.rows(sql!(best, game)).await?.into_iter().map(read).collect()
    }

    /// Each with its last so many steps.
    pub(crate) async fn careers(&self, player: &str, steps: u32) -> Result<Vec<Career>, Error> {
        let mut careers = Vec::new();
        for game in GameKind::ALL {
            let latest = "SELECT number, points FROM rating_steps WHERE player = $1 AND kind = $2
                          ORDER BY number DESC LIMIT $3";
            let steps: Vec<(i64, i64)> = self.rows(sql!(latest, player, game, steps)).await?;
            if let Some(&(games, points)) = steps.first() {
                let history =
                    steps.iter().rev().map(|step| narrow(step.1)).collect::<Result<_, _>>()?;
                careers.push(Career {
                    game,
                    rating: Rating { points: narrow(points)?, games: narrow(games)? },
                    history,
                });
            }
        }
        Ok(careers)
    }
}

impl Transaction {
    pub(crate) async fn step_rating(
        &self,
        [player, rival]: [&str; 2],
        game: GameKind,
        strength: Strength,
    ) -> Result<(), Error> {
        let Strength { glicko: Glicko2Rating { rating, deviation, volatility }, games, rated_at } =
            strength;
        let set = "INSERT INTO ratings (player, kind, rating, deviation, volatility, games, is_settled, rated_at)
                   VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (player, kind) DO UPDATE
                   SET rating = $3, deviation = $4, volatility = $5, games = $6, is_settled = $7, rated_at = $8";
        let shown = strength.rating();
        self.run(sql!(
            set,
            player,
            game,
            rating,
            deviation,
            volatility,
            games,
            !shown.is_provisional(),
            rated_at
        ))
        .await?;
        let step = "INSERT INTO rating_steps (player, kind, number, rival, rated_at, points) VALUES ($1, $2, $3, $4, $5, $6)";
        self.run(sql!(step, player, game, games, rival, rated_at, shown.points)).await.map(drop)
    }
}
