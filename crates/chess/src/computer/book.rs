//! A few main lines, so that the stronger levels do not open every game alike.

use rand::{Rng, RngExt};

use crate::{Game, Move, Position};

const LINES: &[&str] = &[
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6",
    "e4 e5 Nf3 Nc6 Bb5 Nf6 d3 Bc5",
    "e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6",
    "e4 e5 Nf3 Nc6 Bc4 Nf6 d3 Be7",
    "e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6",
    "e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4",
    "e4 c5 Nf3 d6 d4 cxd4 Nxd4 Nf6",
    "e4 c5 Nf3 Nc6 Bb5 g6 O-O Bg7",
    "e4 c5 Nf3 e6 d4 cxd4 Nxd4 Nc6",
    "e4 c5 c3 Nf6 e5 Nd5 d4 cxd4",
    "e4 e6 d4 d5 Nc3 Nf6 e5 Nfd7",
    "e4 e6 d4 d5 e5 c5 c3 Nc6",
    "e4 c6 d4 d5 e5 Bf5 Nf3 e6",
    "e4 c6 d4 d5 Nc3 dxe4 Nxe4 Bf5",
    "d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7",
    "d4 d5 c4 c6 Nf3 Nf6 Nc3 e6",
    "d4 d5 c4 dxc4 Nf3 Nf6 e3 e6",
    "d4 d5 Bf4 Nf6 e3 c5 Nf3 Nc6",
    "d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O",
    "d4 Nf6 c4 e6 g3 d5 Bg2 Be7",
    "d4 Nf6 c4 g6 Nc3 Bg7 e4 d6",
    "d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5",
    "c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5",
    "c4 c5 Nf3 Nf6 Nc3 Nc6 g3 g6",
    "Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7",
    "Nf3 Nf6 c4 e6 Nc3 d5 d4 Be7",
];

/// The next move of a random line that the game has followed so far.
pub fn choose(game: &Game, rng: &mut impl Rng) -> Option<Move> {
    if game.positions()[0] != Position::default() {
        return None;
    }
    let replies = LINES.iter().filter_map(|line| continuation(line, game));
    replies.max_by_key(|_| rng.random::<u32>())
}

fn continuation(line: &str, game: &Game) -> Option<Move> {
    let mut moves =
        line.split(' ').zip(game.positions()).map(|(san, then)| then.read_move(san).ok());
    let is_followed = game.moves().iter().all(|&played| moves.next() == Some(Some(played)));
    moves.next().filter(|_| is_followed)?
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_can_be_followed_to_its_end() {
        for line in LINES {
            let mut game = Game::default();
            while let Some(mv) = continuation(line, &game) {
                game.play(mv).expect("the move is legal");
            }
            assert_eq!(game.moves().len(), 8, "{line}");
        }
    }
}
