//! All that differs between SQLite and PostgreSQL.

use super::sql::Batched;

pub struct Dialect {
    /// For each connection. An acknowledged move must outlast a power cut.
    pub settings: &'static str,
    /// Followed by milliseconds. It takes the write lock from a node that has frozen.
    pub lock_timeout: Option<&'static str>,
    /// Opens a transaction that is the only one to write.
    pub begin: &'static str,
    /// Opens a transaction that reads everything as of one moment.
    pub snapshot: &'static str,
    /// Gives the name of each table.
    pub tables: &'static str,
    /// Gives the date, in milliseconds.
    pub date: &'static str,
    /// Removes what has been deleted from the journal too, unless a long read holds that.
    pub scrub: Option<&'static str>,
    /// Has it count what a restore has put in, if it plans its queries by that.
    pub analyse: Option<&'static str>,
    /// Whether it is a server, which is worth few round trips, and whose connections can fall silent.
    pub is_remote: bool,
    /// The most writes that share a commit.
    pub max_group: usize,
    /// What the code of an error says of the next statement.
    pub severity: fn(&str) -> Severity,
}

pub enum Severity {
    /// Nothing.
    Statement,
    /// It is likely to fail too.
    Exhausted,
    /// It needs another connection.
    Disconnected,
}

pub const SQLITE: Dialect = Dialect {
    // Without `fullfsync`, macOS leaves a write in the drive's cache.
    settings: "PRAGMA busy_timeout = 20000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
               PRAGMA fullfsync = ON; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 4000000",
    lock_timeout: None,
    begin: "BEGIN IMMEDIATE",
    snapshot: "BEGIN",
    tables: "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
    date: "SELECT CAST(unixepoch('subsec') * 1000 AS BIGINT)",
    scrub: Some(
        "PRAGMA busy_timeout = 1000; PRAGMA wal_checkpoint(TRUNCATE); PRAGMA busy_timeout = 20000",
    ),
    analyse: None,
    is_remote: false,
    max_group: Batched::MAX_ROWS,
    severity: |code| match code.parse().map(|extended: u32| extended & 0xff) {
        // Busy, locked, out of memory, read-only, a failed read or write, full, or not to be opened.
        Ok(5..=8 | 10 | 13 | 14) => Severity::Exhausted,
        _ => Severity::Statement,
    },
};

pub const POSTGRES: Dialect = Dialect {
    // At a stricter level, a writer would not see what was committed while it waited for the lock.
    // A table that was empty when it was analysed, as the outbox mostly is, would be scanned whole once it
    // has filled. Where there is no index, the cost that is put on a scan would set off the JIT compiler.
    settings: "SET synchronous_commit = on; SET default_transaction_isolation = 'read committed';
               SET enable_seqscan = off; SET jit = off",
    lock_timeout: Some("SET idle_in_transaction_session_timeout ="),
    begin: "BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(1805)",
    snapshot: "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
    tables: "SELECT CAST(tablename AS TEXT) FROM pg_tables WHERE schemaname = current_schema()",
    date: "SELECT CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)",
    scrub: None,
    analyse: Some("ANALYZE"),
    is_remote: true,
    // So many moves fit in a notification, and the other nodes work on one group while the next is on its way.
    max_group: 48,
    severity: |code| match code.as_bytes() {
        // A broken connection, a server that is stopping, a session that it has ended, or a standby.
        [b'0', b'8', ..] | [b'5', b'7', b'P', ..] | b"25P03" | b"25006" => Severity::Disconnected,
        // No disk or memory, or a failed read or write.
        [b'5', b'3' | b'8', ..] => Severity::Exhausted,
        _ => Severity::Statement,
    },
};
