//! Each game's characters, and what in it is worth a reaction.

mod battleship;
mod table;
