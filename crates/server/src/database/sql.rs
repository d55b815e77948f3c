//! Running a statement, in the dialect that SQLite and PostgreSQL share.

use std::{
    ops::Deref,
    sync::{Arc, Mutex},
};

use sqlx::{
    Any, Arguments, Encode, FromRow, Type,
    any::{AnyArguments, AnyRow},
    pool::PoolConnection,
};
use store::GameId;

use super::{
    News,
    pool::{Pool, QUERY_TIMEOUT, timeout},
};
use crate::{Error, game_time::GameTime, lock};

/// `sql!("… $1 … $2", first, second)`
macro_rules! sql {
    ($text:expr $(, $value:expr)* $(,)?) => {
        $crate::database::sql::Statement::new($text)$(.bind($value))*
    };
}
pub(super) use sql;

pub struct Statement(&'static str, AnyArguments);

impl Statement {
    pub fn new(text: &'static str) -> Self {
        Self(text, AnyArguments::default())
    }

    pub fn bind(mut self, value: impl Value) -> Self {
        self.1.add(value.stored()).expect("text and numbers can always be bound");
        self
    }
}

/// What a column can hold.
pub trait Value {
    fn stored(self) -> impl Encode<'static, Any> + Type<Any>;
}

macro_rules! values {
    ($($kind:ty => $stored:expr,)*) => {$(
        impl Value for $kind {
            fn stored(self) -> impl Encode<'static, Any> + Type<Any> {
                $stored(self)
            }
        }
    )*};
}

values! {
    &str => String::from,
    &String => String::from,
    String => String::from,
    GameId => String::from,
    protocol::GameKind => protocol::GameKind::key,
    bool => i64::from,
    i32 => i64::from,
    u32 => i64::from,
    u64 => u64::cast_signed,
    Option<u64> => |number: Option<u64>| number.map(u64::cast_signed),
    GameTime => |time: GameTime| time.0.cast_signed(),
    Option<GameTime> => |time: Option<GameTime>| time.map(|time| time.0.cast_signed()),
    f64 => f64::from,
}

pub type SharedConnection = Arc<tokio::sync::Mutex<PoolConnection<Any>>>;

/// Reads what has been committed, or from inside a transaction.
#[derive(Clone)]
pub enum Reader {
    Pool(Pool),
    Transaction(SharedConnection),
}

impl Reader {
    pub(super) async fn rows<T>(&self, Statement(text, values): Statement) -> Result<Vec<T>, Error>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        let query = sqlx::query_as_with(text, values);
        let rows = match self {
            Self::Pool(pool) => {
                let (_turn, mut connection) = pool.acquire().await?;
                timeout(QUERY_TIMEOUT, query.fetch_all(&mut *connection)).await?
            }
            Self::Transaction(connection) => query.fetch_all(&mut **connection.lock().await).await,
        };
        rows.map_err(Error::storage)
    }

    pub(super) async fn row<T>(&self, statement: Statement) -> Result<Option<T>, Error>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        Ok(self.rows(statement).await?.pop())
    }

    /// For a statement that gives one number, or none to mean zero.
    pub(super) async fn number<N: TryFrom<i64>>(&self, statement: Statement) -> Result<N, Error> {
        narrow(self.row::<(Option<i64>,)>(statement).await?.and_then(|row| row.0).unwrap_or(0))
    }

    pub(super) async fn ids(&self, statement: Statement) -> Result<Vec<GameId>, Error> {
        let rows: Vec<(String,)> = self.rows(statement).await?;
        rows.iter().map(|(id,)| id.parse().map_err(Error::storage)).collect()
    }
}

pub fn narrow<N: TryFrom<i64>>(number: i64) -> Result<N, Error> {
    number.try_into().map_err(|_| Error::storage("a number is out of range"))
}

/// The right to write. Nobody else has it meanwhile, on any node, so what it reads stays true.
#[derive(Clone)]
pub struct Transaction {
    connection: SharedConnection,
    reader: Reader,
    news: Arc<Mutex<Vec<News>>>,
}

impl Transaction {
    pub(super) fn new(connection: SharedConnection) -> Self {
        Self { reader: Reader::Transaction(connection.clone()), connection, news: Arc::default() }
    }

    /// Tells whether it changed any row.
    pub(super) async fn run(&self, Statement(text, values): Statement) -> Result<bool, Error> {
        let connection = &mut **self.connection.lock().await;
        let done = sqlx::query_with(text, values).execute(connection).await;
        Ok(done.map_err(Error::storage)?.rows_affected() > 0)
    }

    /// The other nodes hear of this if, and only if, it is committed.
    pub fn tell(&self, news: News) {
        lock(&self.news).push(news);
    }

    pub(super) fn take_news(&self) -> Vec<News> {
        std::mem::take(&mut lock(&self.news))
    }
}

impl Deref for Transaction {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}
