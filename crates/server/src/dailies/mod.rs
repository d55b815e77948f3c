//! The daily battle and puzzle, compared among those who send them.

mod task;

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use coach::Day;
use protocol::{
    ApiError, BadRequest, Comparison, ComputerScore, DailyEntry, DailyError, DailyKind,
};
use tokio::sync::OnceCell;

use crate::{
    Cluster, Database, Error, Player,
    database::Transaction,
    lock,
    thinking::think,
    time::{DAY, HOUR},
};
use task::Task;

/// With fewer, a percentage would say little.
const MIN_PLAYERS: u32 = 10;
/// A day begins so long before it does in UTC, in the first time zone.
const EARLIEST_ZONE: u64 = 14 * HOUR;
/// It ends so long after in the last, and a try that midnight interrupted may be finished on the next.
const LATEST_FINISH: u64 = 12 * HOUR + DAY;
const RETENTION: u64 = 7 * DAY;

/// One of one day's games.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Daily {
    pub day: Day,
    pub kind: DailyKind,
}

/// What is slow to work out for a game, and is worked out once.
#[derive(Default)]
struct Cached {
    task: OnceCell<Arc<Task>>,
    computers: OnceCell<Vec<ComputerScore>>,
}

/// Replays daily games, and keeps their scores for a week.
pub struct Dailies {
    database: Arc<Database>,
    cluster: Arc<Cluster>,
    cache: Mutex<HashMap<Daily, Arc<Cached>>>,
}

impl Dailies {
    pub(crate) fn new(database: Arc<Database>, cluster: Arc<Cluster>) -> Self {
        Self { database, cluster, cache: Mutex::default() }
    }

    /// Enters a player's game, unless they have entered one, and compares theirs with everyone's.
    pub async fn compare(&self, player: &Player, entry: DailyEntry) -> Result<Comparison, Error> {
        player.expect_person()?;
        let DailyEntry { kind, day, tries } = entry;
        let unreadable =
            |cause: &str| ApiError::BadRequest(BadRequest::Malformed { cause: cause.into() });
        let daily = Daily { day: day.parse().map_err(unreadable)?, kind };
        if self.database.daily_score(&player.id, daily).await?.is_none() {
            let now = self.cluster.now();
            let [first, last] = [now - LATEST_FINISH, now + EARLIEST_ZONE].map(Day::in_utc);
            if !(first..=last).contains(&Some(daily.day)) {
                return Err(ApiError::Daily(DailyError::Closed).into());
            }
            let (task, id) = (self.task(daily).await?, player.id.clone());
            let score = think(move || task.score(&tries)).await?;
            let score = score.ok_or(ApiError::Daily(DailyError::NotReplayable))?;
            let add =
                move |tx: Transaction| async move { tx.add_daily_result(&id, daily, score).await };
            self.database.write(add).await?;
        }
        self.comparison(player, daily).await
    }

    /// Deletes the results that are over a week old, a few at a time.
    pub(crate) async fn delete_expired(&self) -> Result<(), Error> {
        let Some(before) = Day::in_utc(self.cluster.now() - RETENTION) else { return Ok(()) };
        lock(&self.cache).retain(|daily, _| daily.day >= before);
        while self
            .database
            .write(move |tx| async move { tx.delete_old_dailies(before).await })
            .await?
        {}
        Ok(())
    }

    async fn comparison(&self, player: &Player, daily: Daily) -> Result<Comparison, Error> {
        let score =
            self.database.daily_score(&player.id, daily).await?.ok_or(ApiError::UnknownToken)?;
        let counts = self.database.daily_counts(daily).await?;
        let players: u32 = counts.iter().map(|count| count.players).sum();
        let worse: u32 =
            counts.iter().filter(|count| count.score > score).map(|count| count.players).sum();
        let (better_than, computers) = if players < MIN_PLAYERS {
            (None, self.computers(daily).await?)
        } else {
            ((100 * u64::from(worse) / u64::from(players - 1)).try_into().ok(), Vec::new())
        };
        let people = self.database.daily_scores_of_contacts(&player.id, daily).await?;
        Ok(Comparison { score, players, better_than, counts, people, computers })
    }

    fn cached(&self, daily: Daily) -> Arc<Cached> {
        Arc::clone(lock(&self.cache).entry(daily).or_default())
    }

    async fn task(&self, daily: Daily) -> Result<Arc<Task>, Error> {
        let make = async || {
            let task = think(move || Task::of(daily)).await?;
            Ok(Arc::new(task.ok_or(ApiError::Daily(DailyError::Closed))?))
        };
        self.cached(daily).task.get_or_try_init(make).await.cloned()
    }

    async fn computers(&self, daily: Daily) -> Result<Vec<ComputerScore>, Error> {
        let task = self.task(daily).await?;
        let play = || think(move || task.computer_scores());
        self.cached(daily).computers.get_or_try_init(play).await.cloned()
    }
}
