//! Each game's screens. They draw a view and send actions; no rule lives here.

pub mod battleship;
pub mod chess;
pub mod words;
