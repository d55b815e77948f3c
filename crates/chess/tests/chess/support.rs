use chess::{Game, Position};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
/// The well-known "Kiwipete", which has nearly every kind of move close at hand.
pub const BUSY: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

#[track_caller]
pub fn position(fen: &str) -> Position {
    fen.parse().expect("the FEN is valid")
}

#[track_caller]
pub fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::new(position(fen));
    for text in moves.split_whitespace() {
        game.play(game.position().read_move(text).expect(text)).expect(text);
    }
    game
}
