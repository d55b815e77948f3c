//! Chess, through the crate's public interface.

mod computer;
mod fen;
mod games;
mod notation;
mod pgn;
mod properties;
mod support;
