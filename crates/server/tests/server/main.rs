//! The services with a real database and a clock that the test moves, and the real program over HTTP.
//! The database is SQLite, or a new one in the PostgreSQL that `WARDROOM_TEST_POSTGRES` names.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod accounts;
mod admin;
mod automatic_backups;
mod backups;
mod bots;
mod challenges;
mod club;
mod cluster;
mod dailies;
mod deadlines;
mod faults;
mod formats;
mod games;
mod http;
#[cfg(target_os = "linux")]
mod https;
mod lobby;
mod moderation;
mod names;
mod news;
mod nodes;
mod openapi;
mod outages;
mod people;
mod presence;
mod program;
mod push;
mod queue;
mod ratings;
mod rooms;
mod school;
mod secrets;
mod simulation;
mod socket;
mod sql;
mod support;
mod transfers;
