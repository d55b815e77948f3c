//! Each game's engine, fitted to [`Game`](crate::Game).

pub mod battleship;
pub mod chess;
pub mod words;
