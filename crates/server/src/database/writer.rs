//! The one writer. Waiting for the disk costs far more than a write does, so all the writes that
//! arrive during one wait share the next.

use sqlx::{AnyConnection, AnyPool};
use tokio::sync::{mpsc, oneshot};

use crate::Error;

const LARGEST_GROUP: usize = 256;

enum Value {
    Text(String),
    Number(Option<i64>),
}

/// SQL, and the values for its `$1`, `$2`…
pub struct Statement(&'static str, Vec<Value>);

impl Statement {
    pub const fn new(sql: &'static str) -> Self {
        Self(sql, Vec::new())
    }

    pub fn text(mut self, text: impl Into<String>) -> Self {
        self.1.push(Value::Text(text.into()));
        self
    }

    pub fn number(mut self, number: impl Into<Option<u64>>) -> Self {
        self.1.push(Value::Number(number.into().map(u64::cast_signed)));
        self
    }

    /// Tells whether it changed any row.
    async fn run(self, connection: &mut AnyConnection) -> sqlx::Result<bool> {
        let query = self.1.into_iter().fold(sqlx::query(self.0), |query, value| match value {
            Value::Text(text) => query.bind(text),
            Value::Number(number) => query.bind(number),
        });
        Ok(query.execute(connection).await?.rows_affected() > 0)
    }
}

type Job = (Vec<Statement>, oneshot::Sender<Result<bool, Error>>);

pub struct Writer(mpsc::Sender<Job>);

impl Writer {
    /// `begin` is the statement that opens a transaction.
    pub fn start(pool: AnyPool, begin: &'static str) -> Self {
        let (jobs, mut queue) = mpsc::channel::<Job>(4 * LARGEST_GROUP);
        tokio::spawn(async move {
            let mut group = Vec::new();
            while queue.recv_many(&mut group, LARGEST_GROUP).await > 0 {
                let (work, replies): (Vec<_>, Vec<_>) = group.drain(..).unzip();
                let done = write(&pool, begin, work).await.map_err(Error::storage);
                for (place, reply) in replies.into_iter().enumerate() {
                    _ = reply.send(done.as_ref().map(|done| done[place]).map_err(Error::clone));
                }
            }
        });
        Self(jobs)
    }

    /// Returns once these are on disk. If the first changes no row the rest are skipped, and it
    /// returns false.
    pub async fn commit(&self, statements: Vec<Statement>) -> Result<bool, Error> {
        let (reply, answer) = oneshot::channel();
        self.0.send((statements, reply)).await.map_err(Error::storage)?;
        answer.await.map_err(Error::storage)?
    }
}

async fn write(
    pool: &AnyPool,
    begin: &'static str,
    jobs: Vec<Vec<Statement>>,
) -> sqlx::Result<Vec<bool>> {
    let mut connection = pool.acquire().await?;
    let written = write_on(&mut connection, begin, jobs).await;
    // Closing the connection rolls back whatever is left of the transaction.
    if written.is_err() {
        connection.close_on_drop();
    }
    written
}

async fn write_on(
    connection: &mut AnyConnection,
    begin: &'static str,
    jobs: Vec<Vec<Statement>>,
) -> sqlx::Result<Vec<bool>> {
    sqlx::query(begin).execute(&mut *connection).await?;
    let mut done = Vec::new();
    for job in jobs {
        let (mut statements, mut applies) = (job.into_iter(), false);
        if let Some(first) = statements.next() {
            applies = first.run(connection).await?;
        }
        for statement in statements.filter(|_| applies) {
            statement.run(connection).await?;
        }
        done.push(applies);
    }
    sqlx::query("COMMIT").execute(connection).await?;
    Ok(done)
}
