//! Copying tables from one database to another, and checking the copy.

use anyhow::{Context, ensure};
use futures_util::{StreamExt, TryStreamExt};
use sha2::{Digest, Sha256};
use sqlx::{
    AnyConnection, Arguments, AssertSqlSafe, Connection, Row,
    any::{AnyArguments, AnyRow},
};

use super::schema::MIGRATIONS_TABLE;

/// Each table's name, and how many rows it has.
pub type Counts = Vec<(String, u64)>;

/// These mean nothing once the nodes have stopped. Versions 2 and 3 have `news` for `events`.
const TRANSIENT: [&str; 5] = ["nodes", "events", "event_counter", "seekers", "news"];
const BATCH_SIZE: usize = 200;

/// Two tables have the same checksum if they have the same rows, in whatever order.
#[derive(Default, PartialEq, Eq)]
struct Checksum {
    rows: u64,
    sum_of_hashes: u128,
}

#[derive(Debug)]
enum Cell {
    Integer(Option<i64>),
    Real(f64),
    Text(String),
}

/// Replaces what these tables hold, in one transaction. It reads each row back, and commits only if all agree.
pub async fn copy(
    mut tables: Vec<String>,
    from: &mut AnyConnection,
    to: &mut AnyConnection,
) -> anyhow::Result<Counts> {
    tables.retain(|table| table != MIGRATIONS_TABLE && !TRANSIENT.contains(&table.as_str()));
    tables.sort();
    let (mut to, mut counts) = (to.begin().await?, Vec::new());
    for table in tables {
        let rows = copy_table(&table, from, &mut to).await;
        counts.push((table.clone(), rows.with_context(|| format!("in the table {table}"))?));
    }
    to.commit().await?;
    Ok(counts)
}

async fn copy_table(
    table: &str,
    from: &mut AnyConnection,
    to: &mut AnyConnection,
) -> anyhow::Result<u64> {
    sqlx::query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut *to).await?;
    let (mut sent, mut batches) =
        (Checksum::default(), select(table).fetch(from).chunks(BATCH_SIZE));
    while let Some(batch) = batches.next().await {
        let rows = batch.into_iter().map(|row| sent.count(&row?)).collect::<Result<_, _>>()?;
        insert(table, rows, to).await?;
    }
    let (mut kept, mut rows) = (Checksum::default(), select(table).fetch(to));
    while let Some(row) = rows.try_next().await? {
        kept.count(&row)?;
    }
    ensure!(kept == sent, "the copy differs from the original");
    Ok(kept.rows)
}

impl Checksum {
    fn count(&mut self, row: &AnyRow) -> sqlx::Result<Vec<Cell>> {
        let cell = |place| {
            let integer = row.try_get(place).map(Cell::Integer);
            integer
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
                Cell::Integer(number) => values.add(number),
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
