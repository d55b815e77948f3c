//! A node's one writer. Waiting for the disk costs far more than a write does, so all the jobs that
//! arrive during one wait share the next.

use std::{sync::Arc, time::Instant};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::sync::{Mutex, mpsc, oneshot};

use super::{
    Transaction,
    location::Dialect,
    pool::{Pool, QUERY_TIMEOUT, timeout},
    sql::SharedConnection,
};
use crate::Error;

const LARGEST_GROUP: usize = 256;

/// Gives a job its answer, once that is on disk.
type Reply = Box<dyn FnOnce() + Send>;
type Job = Box<dyn FnOnce(Transaction) -> BoxFuture<'static, Result<Reply, Error>> + Send>;

pub struct Writer {
    jobs: mpsc::UnboundedSender<Job>,
    pub pool: Pool,
    /// Set by a commit that fails, and locked during each.
    has_failed: Arc<Mutex<bool>>,
}

impl Writer {
    pub fn start(pool: Pool, dialect: &'static Dialect, node: String) -> Self {
        let (jobs, mut queue) = mpsc::unbounded_channel();
        let writer = Self { jobs, pool: pool.clone(), has_failed: Arc::default() };
        let has_failed = writer.has_failed.clone();
        tokio::spawn(async move {
            let mut group = Vec::new();
            while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
                let (mut has_failed, began) = (has_failed.lock().await, Instant::now());
                match commit(&pool, dialect, &node, std::mem::take(&mut group)).await {
                    Ok(replies) => replies.into_iter().for_each(|reply| reply()),
                    Err(_) => *has_failed = true,
                }
                metrics::histogram!("wardroom_commit_seconds").record(began.elapsed());
            }
        });
        writer
    }

    /// Waits for the commit under way, and tells whether any has failed since it was last asked.
    pub async fn settle(&self) -> bool {
        std::mem::take(&mut *self.has_failed.lock().await)
    }

    /// Queues a job at once, and gives its answer when it is on disk. A job that refuses must do so
    /// before it writes, since only a failure of the database is rolled back.
    pub fn write<T, F, J>(&self, job: J) -> impl Future<Output = Result<T, Error>> + use<T, F, J>
    where
        T: Send + 'static,
        F: Future<Output = Result<T, Error>> + Send + 'static,
        J: FnOnce(Transaction) -> F + Send + 'static,
    {
        let (reply, answer) = oneshot::channel();
        _ = self.jobs.send(Box::new(move |transaction| {
            let answered = job(transaction).map(|done| match done {
                Err(error) if error.is_storage() => Err(error),
                done => Ok(Box::new(move || _ = reply.send(done)) as Reply),
            });
            answered.boxed()
        }));
        answer.map(|answer| answer.unwrap_or_else(|_| Err(Error::not_saved())))
    }
}

async fn commit(
    pool: &Pool,
    dialect: &Dialect,
    node: &str,
    jobs: Vec<Job>,
) -> Result<Vec<Reply>, Error> {
    let (_turn, connection) = pool.acquire().await?;
    let connection = SharedConnection::new(connection.into());
    let say = async |sql: &'static str| {
        sqlx::raw_sql(sql).execute(&mut **connection.lock().await).await.map_err(Error::storage)
    };
    let work = async {
        let (transaction, mut replies) = (Transaction::new(connection.clone()), Vec::new());
        say(dialect.begin).await?;
        for job in jobs {
            replies.push(job(transaction.clone()).await?);
        }
        let has_news = transaction.post_news(node).await?;
        say(if has_news { dialect.commit_and_ring } else { "COMMIT" }).await?;
        Ok(replies)
    };
    let done = timeout(QUERY_TIMEOUT, work).await.flatten();
    // Closing the connection rolls back whatever is left of the transaction.
    if done.is_err() {
        connection.lock().await.close_on_drop();
    }
    done
}
