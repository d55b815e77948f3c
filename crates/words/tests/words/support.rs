use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;
use words::{Board, Dictionary, Game, Level, Mode};

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1805), failure_persistence: None, ..Config::default() }
}

/// The board after these plays, which are separated by commas.
pub fn board(plays: &str) -> Board {
    let mut board = Board::default();
    for play in plays.split_terminator(',') {
        board.place(&board.fit(&play.parse().unwrap()).unwrap());
    }
    board
}

/// A game in which these racks were dealt.
pub fn dealt(mode: Mode, racks: &[&str]) -> Game {
    let players: Vec<_> = racks.iter().map(|rack| ("Ada", rack)).collect();
    serde_json::from_value(json!({ "mode": mode, "players": players, "turns": [] })).unwrap()
}

/// A game among these levels, up to the point where `is_enough`, or to its end.
pub fn play(mode: Mode, levels: &[Level], seed: u64, is_enough: impl Fn(&Game) -> bool) -> Game {
    let (dictionary, mut rng) = (Dictionary::wordnik(), rng(seed));
    let mut game = Game::new(mode, levels.iter().map(|level| level.name()), &mut rng).unwrap();
    while game.ending().is_none() && !is_enough(&game) {
        let action = levels[game.to_move()].choose(&game.view(), dictionary, &mut rng);
        game.play(&action, dictionary, &mut rng).unwrap();
    }
    game
}
