//! A connection to a server's database from outside, as its operator might make.

use std::{path::Path, sync::mpsc, thread};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::support::database;

/// It has a thread of its own, so that a test can use it with or without a runtime.
pub struct Sql {
    is_postgres: bool,
    statements: mpsc::Sender<String>,
    answers: mpsc::Receiver<sqlx::Result<u64>>,
}

impl Sql {
    /// To the database that goes with a folder.
    pub fn of(folder: &Path) -> Self {
        let location = database(folder);
        Self::connect(&if location.contains("://") {
            location
        } else {
            format!("sqlite://{location}")
        })
    }

    pub fn connect(url: &str) -> Self {
        let ((statements, asked), (answer, answers)) = (mpsc::channel::<String>(), mpsc::channel());
        let (is_postgres, url) = (url.starts_with("postgres"), url.to_owned());
        thread::spawn(move || {
            sqlx::any::install_default_drivers();
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            let mut connection = runtime.block_on(AnyConnection::connect(&url)).unwrap();
            if !is_postgres {
                runtime
                    .block_on(sqlx::raw_sql("PRAGMA busy_timeout = 60000").execute(&mut connection))
                    .unwrap();
            }
            for sql in asked {
                let done =
                    runtime.block_on(sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut connection));
                _ = answer.send(done.map(|done| done.rows_affected()));
            }
        });
        Self { is_postgres, statements, answers }
    }

    /// Tells how many rows it gave or changed.
    pub fn try_run(&self, sql: &str) -> sqlx::Result<u64> {
        self.statements.send(sql.into()).unwrap();
        self.answers.recv().unwrap()
    }

    pub fn run(&self, sql: &str) -> u64 {
        self.try_run(sql).unwrap()
    }

    /// How many rows a query gives. SQLite tells that only of a statement that writes.
    pub fn count(&self, query: &str) -> u64 {
        self.run("CREATE TEMPORARY TABLE IF NOT EXISTS counted (one BIGINT)");
        self.run(&format!("INSERT INTO counted SELECT 1 FROM ({query}) AS given"))
    }

    /// Runs whichever is in this database's dialect.
    pub fn run_either(&self, sqlite: &str, postgres: &str) {
        self.run(if self.is_postgres { postgres } else { sqlite });
    }
}
