//! `wardroom chess`, run as people and chess programs run it.

mod game;
#[path = "../battleship/support.rs"]
#[expect(dead_code, reason = "each game's tests use a part of it")]
mod support;
mod tools;
mod uci;
