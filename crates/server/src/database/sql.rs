//! Running a statement, in the dialect that SQLite and PostgreSQL share.

use std::{
    ops::Deref,
    sync::{Arc, Mutex},
};

use coach::Day;
use protocol::{DailyKind, GameKind, Origin};
use records::GameId;
use sqlx::{
    Any, Arguments, Encode, FromRow, Type,
    any::{AnyArguments, AnyRow},
    query::Query,
};

use super::{
    Generation, NodeEvent,
    connection::{Pool, PooledConnection},
    dialect::Dialect,
};
use crate::{Error, cluster::GameTime, lock, player::PlayerId};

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

    pub fn into_query(self) -> Query<'static, Any, AnyArguments> {
        sqlx::query_with(self.0, self.1)
    }
}

/// A statement about a list of rows. It has a text for each power of two, so that few are prepared.
pub struct Batched(Vec<String>);

impl Batched {
    pub const MAX_ROWS: usize = 256;

    /// `text` is given a list such as `($1,$2),($3,$4)`, with so many columns, after so many other values.
    pub fn new(columns: usize, skip: usize, text: impl Fn(&str) -> String) -> Self {
        let row = |row: usize| {
            let places = (1..=columns).map(|column| format!("${}", skip + row * columns + column));
            format!("({})", places.collect::<Vec<_>>().join(","))
        };
        let list = |power| (0..1_usize << power).map(row).collect::<Vec<_>>().join(",");
        Self((0..=Self::MAX_ROWS.ilog2()).map(|power| text(&list(power))).collect())
    }

    /// The shortest statement with room for these rows, and the rows padded to fill it.
    pub fn fit<'a, T>(
        &'static self,
        rows: &'a [T],
    ) -> (Statement, impl Iterator<Item = Option<&'a T>>) {
        let size = rows.len().next_power_of_two();
        (Statement::new(&self.0[size.ilog2() as usize]), (0..size).map(|place| rows.get(place)))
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
    &PlayerId => |id: &PlayerId| id.as_str().to_owned(),
    GameKind => |kind: GameKind| kind.key().to_owned(),
    Origin => |origin| <&str>::from(origin).to_owned(),
    Day => String::from,
    DailyKind => |kind| <&str>::from(kind).to_owned(),
    bool => i64::from,
    u16 => i64::from,
    i32 => i64::from,
    u32 => i64::from,
    u64 => u64::cast_signed,
    Option<u64> => |number: Option<u64>| number.map(u64::cast_signed),
    GameTime => |time: GameTime| time.0.cast_signed(),
    Option<GameTime> => |time: Option<GameTime>| time.map(|time| time.0.cast_signed()),
    f64 => f64::from,
}

/// Reads a column into a field, as `#[sqlx(try_from = "String")]`.
pub struct Parsed<T>(pub T);

impl<T: std::str::FromStr> TryFrom<String> for Parsed<T> {
    type Error = T::Err;

    fn try_from(text: String) -> Result<Self, T::Err> {
        text.parse().map(Self)
    }
}

/// The same, for a column of JSON.
pub struct Json<T>(pub T);

impl<T: serde::de::DeserializeOwned> TryFrom<String> for Json<T> {
    type Error = serde_json::Error;

    fn try_from(text: String) -> serde_json::Result<Self> {
        serde_json::from_str(&text).map(Self)
    }
}

impl<T: serde::Serialize> Value for Json<T> {
    fn stored(self) -> impl Encode<'static, Any> + Type<Any> {
        serde_json::to_string(&self.0).expect("a column has only text for keys")
    }
}

pub type SharedConnection = Arc<tokio::sync::Mutex<PooledConnection>>;

/// Reads what has been committed, or from inside a transaction.
#[derive(Clone)]
pub enum Reader {
    Pool(Pool),
    Transaction(SharedConnection),
}

impl Reader {
    pub(super) async fn raw_rows(&self, statement: Statement) -> Result<Vec<AnyRow>, Error> {
        match self {
            Self::Pool(pool) => pool.get().await?.fetch(statement).await,
            Self::Transaction(connection) => connection.lock().await.fetch(statement).await,
        }
    }

    pub(super) async fn rows<T: for<'r> FromRow<'r, AnyRow>>(
        &self,
        statement: Statement,
    ) -> Result<Vec<T>, Error> {
        let rows = self.raw_rows(statement).await?;
        rows.iter().map(|row| T::from_row(row).map_err(Error::internal)).collect()
    }

    pub(super) async fn row<T: for<'r> FromRow<'r, AnyRow>>(
        &self,
        statement: Statement,
    ) -> Result<Option<T>, Error> {
        Ok(self.rows(statement).await?.pop())
    }

    /// For a statement that gives one column of numbers. A null is zero.
    pub(super) async fn numbers<N: TryFrom<i64>>(
        &self,
        statement: Statement,
    ) -> Result<Vec<N>, Error> {
        let narrow = |(number,): (Option<i64>,)| {
            number.unwrap_or(0).try_into().map_err(|_| Error::internal("a number is out of range"))
        };
        self.rows(statement).await?.into_iter().map(narrow).collect()
    }

    /// For a statement that gives one number, or none to mean zero.
    pub(super) async fn number<N: TryFrom<i64> + Default>(
        &self,
        statement: Statement,
    ) -> Result<N, Error> {
        Ok(self.numbers(statement).await?.pop().unwrap_or_default())
    }

    pub(super) async fn ids(&self, statement: Statement) -> Result<Vec<GameId>, Error> {
        let rows: Vec<(String,)> = self.rows(statement).await?;
        rows.iter().map(|(id,)| id.parse().map_err(Error::internal)).collect()
    }

    /// For a statement that gives one column of text.
    pub(super) async fn texts<T: From<String>>(
        &self,
        statement: Statement,
    ) -> Result<Vec<T>, Error> {
        Ok(self.rows(statement).await?.into_iter().map(|(text,): (String,)| text.into()).collect())
    }
}

/// The right to write. Nobody else has it meanwhile, on any node, so what it reads stays true.
#[derive(Clone)]
pub struct Transaction {
    pub(super) connection: SharedConnection,
    pub(super) dialect: &'static Dialect,
    pub generation: Generation,
    pub(super) events: Arc<Mutex<Vec<NodeEvent>>>,
    reader: Reader,
}

impl Transaction {
    pub(super) fn new(connection: PooledConnection) -> Self {
        let (dialect, generation) = (connection.dialect(), connection.generation());
        let connection = SharedConnection::new(connection.into());
        let reader = Reader::Transaction(Arc::clone(&connection));
        Self { connection, dialect, generation, events: Arc::default(), reader }
    }

    /// Tells whether it changed any row.
    pub(super) async fn run(&self, statement: Statement) -> Result<bool, Error> {
        self.connection.lock().await.execute(statement).await
    }

    /// Runs each of these statements about one player.
    pub(super) async fn run_for(
        &self,
        player: &PlayerId,
        statements: &[&'static str],
    ) -> Result<(), Error> {
        for statement in statements {
            self.run(sql!(statement, player)).await?;
        }
        Ok(())
    }

    pub(super) async fn script(&self, script: &'static str) -> Result<(), Error> {
        self.connection.lock().await.script(script).await
    }

    /// The other nodes hear of this if, and only if, it is committed.
    pub fn publish(&self, event: NodeEvent) {
        lock(&self.events).push(event);
    }
}

impl Deref for Transaction {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}
