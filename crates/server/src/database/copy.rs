//! Copying one database into another: a backup, a restore, or a move to PostgreSQL.

use anyhow::{Context, ensure};
use futures_util::{StreamExt, TryStreamExt};
use sha2::{Digest, Sha256};
use sqlx::{
    AnyConnection, Arguments, AssertSqlSafe, Row,
    any::{AnyArguments, AnyRow},
};

use super::Database;

/// All but `nodes`, `news` and `seekers`, which mean nothing once the nodes have stopped.
const TABLES: [&str; 9] = [
    "players",
    "tokens",
    "accounts",
    "games",
    "seats",
    "invites",
    "ratings",
    "rating_steps",
    "desertions",
];
const ROWS_AT_ONCE: usize = 200;

/// Two tables have the same tally if they have the same rows, in whatever order.
#[derive(Default, PartialEq, Eq)]
struct Tally {
    rows: u64,
    sum_of_hashes: u128,
}

#[derive(Debug)]
enum Cell {
    Whole(Option<i64>),
    Real(f64),
    Text(String),
}

impl Database {
    /// Copies everything, as of one moment, into a database that is empty. It reads each row back, and
    /// keeps the copy only if all agree. Gives the rows of each table.
    pub async fn copy_to(&self, target: &Self) -> anyhow::Result<Vec<(&'static str, u64)>> {
        let mut from = self.pool.begin_with(self.dialect.snapshot).await?;
        let (mut to, mut counts) = (target.pool.begin().await?, Vec::new());
        for table in TABLES {
            let first = AssertSqlSafe(format!("SELECT 1 FROM {table} LIMIT 1"));
            let is_empty = sqlx::query(first).fetch_optional(&mut *to).await?.is_none();
            ensure!(
                is_empty,
                "{} already has {table}, and a copy needs an empty database",
                target.location
            );
            let mut sent = Tally::default();
            let mut batches = select(table).fetch(&mut *from).chunks(ROWS_AT_ONCE);
            while let Some(batch) = batches.next().await {
                let rows =
                    batch.into_iter().map(|row| sent.count(&row?)).collect::<Result<_, _>>()?;
                insert(table, rows, &mut to)
                    .await
                    .with_context(|| format!("cannot copy {table}"))?;
            }
            let (mut kept, mut rows) = (Tally::default(), select(table).fetch(&mut *to));
            while let Some(row) = rows.try_next().await? {
                kept.count(&row)?;
            }
            ensure!(kept == sent, "the copy of {table} differs from the original");
            counts.push((table, kept.rows));
        }
        to.commit().await?;
        Ok(counts)
    }
}

impl Tally {
    fn count(&mut self, row: &AnyRow) -> sqlx::Result<Vec<Cell>> {
        let cell = |place| {
            let whole = row.try_get(place).map(Cell::Whole);
            whole
                .or_else(|_| row.try_get(place).map(Cell::Real))
                .or_else(|_| row.try_get(place).map(Cell::Text))
        };
        let cells = (0..row.len()).map(cell).collect::<Result<Vec<_>, _>>()?;
        let hash = Sha256::digest(format!("{cells:?}"));
        let hash = hash.iter().fold(0, |low, &byte| low << 8 | u128::from(byte));
        (self.rows, self.sum_of_hashes) = (self.rows + 1, self.sum_of_hashes.wrapping_add(hash));
        Ok(cells)
    }
}

fn select(table: &str) -> sqlx::query::Query<'static, sqlx::Any, AnyArguments> {
    sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")))
}

async fn insert(table: &str, rows: Vec<Vec<Cell>>, to: &mut AnyConnection) -> sqlx::Result<()> {
    let (mut values, mut tuples) = (AnyArguments::default(), Vec::new());
    for row in rows {
        let mut places = Vec::new();
        for cell in row {
            let added = match cell {
                Cell::Whole(number) => values.add(number),
                Cell::Real(number) => values.add(number),
                Cell::Text(text) => values.add(text),
            };
            added.map_err(sqlx::Error::Encode)?;
            places.push(format!("${}", values.len()));
        }
        tuples.push(format!("({})", places.join(",")));
    }
    let insert = AssertSqlSafe(format!("INSERT INTO {table} VALUES {}", tuples.join(",")));
    sqlx::query_with(insert, values).execute(to).await.map(drop)
}
