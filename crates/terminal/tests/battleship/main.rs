//! The `wardroom` command, run as people and scripts run it.

mod arena;
mod bot;
mod command_line;
mod game;
mod odds;
#[cfg(unix)]
mod outside_bots;
mod puzzle;
mod support;
