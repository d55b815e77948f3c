//! `connect` and `wardroom bot`, run as a bot's author runs them, against a real server.
//!
//! Bots share the command's standard error, and a run waits for that to close. So any test here
//! would fail if it left a process behind.

#![cfg(unix)]

mod accounts;
mod chess;
mod faults;
mod invitations;
mod lobby;
mod manual;
mod network;
mod rooms;
mod support;
mod trials;
