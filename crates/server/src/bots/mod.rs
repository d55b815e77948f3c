//! Programs that play from their authors' machines: their trials, their ranks and the cap on their games.

mod trials;

use std::sync::Arc;

use futures_util::{FutureExt, future::BoxFuture};
use protocol::{ApiError, BotError, BotRanking, MAX_BOT_GAMES, Trial, TrialShot};
use records::Timestamp;

use crate::{
    Cluster, Database, Error, Games, Player,
    database::{Reader, Transaction},
    online_game::{GameEvent, OnlineGame},
    time::DAY,
};
pub(crate) use trials::Trials;

/// The time in which games between bots are counted.
pub(crate) const CAP_WINDOW: u64 = DAY;

/// Deals each bot its trials, and ranks the bots by them.
pub struct Bots {
    pub(crate) database: Arc<Database>,
    pub(crate) cluster: Arc<Cluster>,
    pub(crate) games: Arc<Games>,
}

impl Bots {
    /// The best at Battleship.
    pub async fn ranking(&self) -> Result<BotRanking, Error> {
        Ok(BotRanking { bots: self.database.bot_ranking().await? })
    }

    /// A bot's unfinished trial, or else its next.
    pub async fn begin_trial(&self, bot: &Player) -> Result<Trial, Error> {
        let (now, mut rng) = (self.cluster.now(), self.games.rng.for_new_game());
        self.update(bot, move |trials| trials.begin(now, &mut rng)).await
    }

    /// Fires in a bot's latest trial.
    pub async fn fire(&self, bot: &Player, shot: TrialShot) -> Result<Trial, Error> {
        self.update(bot, move |trials| trials.fire(shot)).await
    }

    async fn update(
        &self,
        bot: &Player,
        change: impl FnOnce(&mut Trials) -> Result<Trial, ApiError> + Send + 'static,
    ) -> Result<Trial, Error> {
        bot.expect_bot()?;
        let id = bot.id.clone();
        let update = move |tx: Transaction| async move {
            let mut trials = tx.trials(&id).await?;
            let trial = change(&mut trials)?;
            tx.save_trials(&id, &trials).await?;
            if let Some(mean) = trial.mean.filter(|_| trial.is_over) {
                tx.save_rank(&id, mean).await?;
            }
            Ok(trial)
        };
        self.database.write(update).await
    }
}

/// Counts each game between bots, and refuses one over the cap.
pub fn on_game_event<'a>(
    tx: &'a Transaction,
    game: &'a mut OnlineGame,
    event: &'a GameEvent,
    now: Timestamp,
) -> BoxFuture<'a, Result<(), Error>> {
    let consume = async move {
        if matches!(event, GameEvent::Started) && is_capped(game) {
            check_cap(tx, game, now).await?;
            for bot in game.seating().players {
                tx.add_bot_game(&bot, now).await?;
            }
        }
        Ok(())
    };
    consume.boxed()
}

/// Refuses a game between bots of which one has had its share.
pub(crate) async fn check_cap(
    reader: &Reader,
    game: &OnlineGame,
    now: Timestamp,
) -> Result<(), Error> {
    for bot in game.seating().players.iter().filter(|_| is_capped(game)) {
        if reader.bot_games(bot, now.saturating_sub(CAP_WINDOW)).await? >= MAX_BOT_GAMES {
            return Err(ApiError::Bot(BotError::TooManyGames { max: MAX_BOT_GAMES }).into());
        }
    }
    Ok(())
}

/// A room has a cap of its own, so that a morning's practice cannot keep a bot out of a contest.
fn is_capped(game: &OnlineGame) -> bool {
    game.is_between_bots() && game.room().is_none()
}
