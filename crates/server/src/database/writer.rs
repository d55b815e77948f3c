//! A node's one writer. Waiting for the disk costs far more than a write does, so all that arrives
//! during one wait shares the next. Whatever fails by itself fails alone.

use std::{sync::Arc, time::Instant};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::sync::{Mutex, mpsc, oneshot};

use super::{
    GameUpdate, Transaction,
    connection::{Pool, PooledConnection},
    moves,
};
use crate::{Error, error::catch_panic, lock};

type Reply<T> = oneshot::Sender<Result<T, Error>>;
/// Answers a job, once it is known whether its group was committed.
type Answer = Box<dyn FnOnce(Result<(), Error>) + Send>;
/// Given a transaction, or why there is none. It gives any failure of its own, and its answer.
type Job = Box<
    dyn FnOnce(Result<Transaction, Error>) -> BoxFuture<'static, (Option<Error>, Answer)> + Send,
>;

enum Request {
    Move(GameUpdate, Reply<bool>),
    Job(Job),
}

pub struct Writer {
    requests: mpsc::UnboundedSender<Request>,
    pub pool: Pool,
    /// Set by an outage, and locked during each commit.
    has_failed: Arc<Mutex<bool>>,
}

impl Writer {
    pub fn start(pool: Pool, node: Arc<str>, max_group: usize) -> Self {
        let (requests, mut queue) = mpsc::unbounded_channel();
        let writer = Self { requests, pool: pool.clone(), has_failed: Arc::default() };
        let has_failed = Arc::clone(&writer.has_failed);
        tokio::spawn(async move {
            let mut requests = Vec::new();
            while queue.recv_many(&mut requests, max_group).await > 0 {
                let (mut has_failed, began) = (has_failed.lock().await, Instant::now());
                let mut group = Group { pool: &pool, node: &node, has_failed: &mut has_failed };
                group.commit(std::mem::take(&mut requests)).await;
                metrics::histogram!("wardroom_commit_seconds").record(began.elapsed());
            }
        });
        writer
    }

    /// Waits for the commit under way, and tells whether there has been an outage since it was last asked.
    pub async fn has_failed(&self) -> bool {
        std::mem::take(&mut *self.has_failed.lock().await)
    }

    pub async fn close(&self) {
        let _idle = self.has_failed.lock().await;
        self.pool.close().await;
    }

    /// Queues a job at once, and gives its answer when it is on disk. Jobs are run in order. One that
    /// refuses, fails or panics leaves nothing of what it wrote.
    pub fn write<T, F, J>(&self, job: J) -> impl Future<Output = Result<T, Error>> + use<T, F, J>
    where
        T: Send + 'static,
        F: Future<Output = Result<T, Error>> + Send + 'static,
        J: FnOnce(Transaction) -> F + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        let job = move |transaction: Result<Transaction, Error>| {
            let run = catch_panic(async move { job(transaction?).await }).map(|result| {
                let failure = result.as_ref().err().cloned();
                let answer =
                    move |committed: Result<(), Error>| _ = reply.send(committed.and(result));
                (failure, Box::new(answer) as Answer)
            });
            run.boxed()
        };
        _ = self.requests.send(Request::Job(Box::new(job)));
        answer.map(|answer| answer.map_err(Error::internal)?)
    }

    /// Writes a change that touches only its game's row. Tells whether it was made from the newest version.
    pub async fn save_move(&self, update: GameUpdate) -> Result<bool, Error> {
        let (reply, answer) = oneshot::channel();
        _ = self.requests.send(Request::Move(update, reply));
        answer.await.map_err(Error::internal)?
    }
}

/// All that is written after one wait.
struct Group<'a> {
    pool: &'a Pool,
    node: &'a str,
    has_failed: &'a mut bool,
}

impl Group<'_> {
    async fn commit(&mut self, requests: Vec<Request>) {
        let (mut updates, mut replies, mut jobs) = (Vec::new(), Vec::new(), Vec::new());
        for request in requests {
            match request {
                Request::Move(update, reply) => {
                    updates.push(update);
                    replies.push(reply);
                }
                Request::Job(job) => jobs.push(job),
            }
        }
        if !updates.is_empty() {
            self.commit_moves(&updates, replies).await;
        }
        if !jobs.is_empty() {
            self.commit_jobs(jobs).await;
        }
    }

    async fn commit_moves(&mut self, updates: &[GameUpdate], replies: Vec<Reply<bool>>) {
        let together = self.save_moves(updates).await;
        for (place, reply) in replies.into_iter().enumerate() {
            _ = reply.send(match &together {
                Ok(saved) => Ok(saved[place]),
                Err(error) if error.is_outage() || updates.len() == 1 => Err(error.clone()),
                Err(_) => self.save_moves(&updates[place..=place]).await.map(|saved| saved[0]),
            });
        }
    }

    async fn save_moves(&mut self, updates: &[GameUpdate]) -> Result<Vec<bool>, Error> {
        let save = async {
            let tx = Transaction::new(self.pool.get().await?);
            let saved = catch_panic(moves::save(&tx, self.node, updates)).await;
            saved.inspect_err(|_| tx.abort())
        };
        save.await.inspect_err(|error| *self.has_failed |= error.is_outage())
    }

    async fn commit_jobs(&mut self, jobs: Vec<Job>) {
        let (mut jobs, mut answers) = (jobs.into_iter(), Vec::new());
        let commit = async {
            let tx = Transaction::new(self.pool.get().await?);
            let committed = tx.run_all(self.node, &mut jobs, &mut answers).await;
            committed.inspect_err(|_| tx.abort())
        };
        let committed = commit.await;
        if let Err(error) = &committed {
            *self.has_failed |= error.is_outage();
            for job in jobs {
                answers.push(job(Err(error.clone())).await.1);
            }
        }
        for answer in answers {
            answer(committed.clone());
        }
    }
}

impl Transaction {
    pub(super) async fn begin(&self) -> Result<(), Error> {
        self.script(self.dialect.begin).await
    }

    /// Runs jobs and commits. Each that has run has its answer in `answers`, even if this fails.
    async fn run_all(
        &self,
        node: &str,
        jobs: &mut std::vec::IntoIter<Job>,
        answers: &mut Vec<Answer>,
    ) -> Result<(), Error> {
        self.begin().await?;
        for job in jobs {
            let events = lock(&self.events).len();
            let savepoint = self.script("SAVEPOINT job").await;
            let (failure, answer) = job(savepoint.clone().map(|()| self.clone())).await;
            answers.push(answer);
            savepoint?;
            match failure {
                None => {}
                Some(error) if error.is_outage() => return Err(error),
                Some(_) => {
                    lock(&self.events).truncate(events);
                    self.script("ROLLBACK TO job").await?;
                }
            }
        }
        self.commit(node).await
    }

    pub(super) async fn commit(&self, node: &str) -> Result<(), Error> {
        self.write_events(node).await?;
        self.script("COMMIT").await
    }

    /// Closing the connection rolls back whatever is left of the transaction.
    fn abort(self) {
        let connection = Arc::clone(&self.connection);
        drop(self);
        if let Some(connection) = Arc::into_inner(connection) {
            drop(PooledConnection::take(connection.into_inner()));
        }
    }
}

#[cfg(test)]
#[allow(clippy::unwrap_used, reason = "a failed step fails the test")]
mod tests {
    use matches::Name;
    use protocol::ApiError;

    use crate::{Database, Error, Location, Player, database::NodeEvent};

    #[tokio::test]
    async fn a_job_that_refuses_or_panics_after_it_has_written_leaves_nothing_and_fails_alone() {
        let folder = tempfile::TempDir::new().unwrap();
        let location = Location::File(folder.path().join("games.db"));
        let database = Database::open(&location, 3000).await.unwrap();
        let players = [(); 4].map(|()| Player::new_guest(Name::default()));
        let add = |place: usize, ending: fn() -> Result<(), Error>| {
            let player = players[place].clone();
            database.write(move |tx| async move {
                tx.add_player(&player, 0).await?;
                tx.publish(NodeEvent::SignedOut(player.id));
                ending()
            })
        };
        // All four are queued before the writer runs.
        let answers = tokio::join!(
            add(0, || Ok(())),
            add(1, || Err(ApiError::Banned.into())),
            add(2, || panic!("a bug")),
            add(3, || Ok(())),
        );
        assert!(answers.0.is_ok() && answers.3.is_ok());
        assert_eq!(answers.1.unwrap_err().report(), ApiError::Banned);
        assert_eq!(answers.2.unwrap_err().to_string(), "a task panicked: a bug");
        for (player, is_kept) in players.iter().zip([true, false, false, true]) {
            assert_eq!(database.player(&player.id).await.unwrap().is_some(), is_kept);
        }
        let reader = Database::open(&location, 3000).await.unwrap();
        assert_eq!(reader.commits_from(0).await.unwrap()[1].events.len(), 2);
        assert!(!database.has_failed().await, "so no clock is stopped");
        assert!(add(1, || Ok(())).await.is_ok());
    }
}
