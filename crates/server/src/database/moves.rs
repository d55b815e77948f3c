//! Writing many games' moves at once. Each changes only its own game's row.

use std::{collections::HashSet, sync::LazyLock};

use super::{
    GameUpdate, NodeEvent, Transaction,
    events::AND_NOTIFY,
    sql::{Batched, Statement},
};
use crate::Error;

/// A deadline that is too early is put back when it comes, which spares most moves the index.
fn update(from: &str, rows: &str) -> String {
    format!(
        "UPDATE games SET version = new.column2, record = new.column4, session = new.column5,
             deadline = CASE WHEN deadline < new.column3 THEN deadline ELSE new.column3 END
         FROM {from} (VALUES {rows}) AS new
         WHERE id = new.column1 AND version = new.column2 - 1 RETURNING id"
    )
}

static UPDATE: LazyLock<Batched> = LazyLock::new(|| Batched::new(5, 0, |rows| update("", rows)));

/// The whole transaction as one statement, so that the write lock is held for no round trip. Each part
/// reads from `lock` so as to wait for it, and PostgreSQL checks again any row that changed meanwhile.
static UPDATE_AND_COMMIT: LazyLock<Batched> = LazyLock::new(|| {
    Batched::new(5, 2, |rows| {
        format!(
            "WITH lock AS MATERIALIZED (SELECT pg_advisory_xact_lock(1805)),
             counter AS (UPDATE event_counter SET number = number + 1 FROM lock RETURNING number),
             event AS (INSERT INTO events SELECT number, $1, $2 FROM counter {AND_NOTIFY})
             {}",
            update("lock,", rows)
        )
    })
});

/// Commits, and tells of each update whether it was made from the newest version.
pub async fn save(
    tx: &Transaction,
    node: &str,
    updates: &[GameUpdate],
) -> Result<Vec<bool>, Error> {
    let current: Vec<_> =
        updates.iter().filter(|update| update.generation == tx.generation).collect();
    // It does no harm to hear of a change that was not made.
    let events = current.iter().map(|update| update.event());
    let saved: HashSet<_> = if tx.dialect.is_remote {
        let (statement, rows) = UPDATE_AND_COMMIT.fit(&current);
        let statement = statement.bind(node).bind(NodeEvent::to_json(&events.collect::<Vec<_>>()));
        tx.ids(rows.fold(statement, bind)).await?.into_iter().collect()
    } else {
        let (statement, rows) = UPDATE.fit(&current);
        events.for_each(|event| tx.publish(event));
        tx.begin().await?;
        let saved = tx.ids(rows.fold(statement, bind)).await?;
        tx.commit(node).await?;
        saved.into_iter().collect()
    };
    Ok(updates.iter().map(|update| saved.contains(&update.row.id)).collect())
}

fn bind(statement: Statement, update: Option<&&GameUpdate>) -> Statement {
    match update {
        Some(GameUpdate { row, deadline, .. }) => statement
            .bind(row.id)
            .bind(row.version)
            .bind(*deadline)
            .bind(&row.record)
            .bind(&row.session),
        None => statement.bind("").bind(0).bind(0).bind("").bind(""),
    }
}
