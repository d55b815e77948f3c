//! The store over a storage in memory, which can be shared between tabs, filled and damaged.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

mod archive;
mod chess;
mod daily;
mod formats;
mod games;
mod languages;
mod learning;
mod links;
mod mishaps;
mod online;
mod people;
mod puzzles;
mod standings;
mod support;
mod words;
