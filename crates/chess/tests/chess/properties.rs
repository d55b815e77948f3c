use chess::{Game, Move, Position, Square, pgn};
use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use crate::support::{BUSY, START, position};

fn games() -> impl Strategy<Value = Game> {
    (prop_oneof![Just(START), Just(BUSY)], vec(any::<Index>(), 0..150)).prop_map(
        |(fen, choices)| {
            let mut game = Game::new(position(fen));
            for choice in choices {
                if game.outcome().is_none() {
                    game.play(*choice.get(&game.position().legal_moves())).expect("it is legal");
                }
            }
            game
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(1805),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_is_written_reads_back_the_same(game in games()) {
        let now = game.position();
        prop_assert_eq!(&now.to_string().parse::<Position>()?, now);
        for mv in now.legal_moves() {
            prop_assert_eq!(now.read_move(&now.san(mv))?, mv);
            prop_assert_eq!(now.read_move(&mv.to_string())?, mv);
        }
        let text = pgn::Record { tags: Vec::new(), game: game.clone() }.to_string();
        prop_assert!(text.lines().all(|line| line.len() < 80));
        prop_assert_eq!(&pgn::read(text.as_bytes())?[0].game, &game);
    }

    #[test]
    fn exactly_the_legal_moves_can_be_played(game in games()) {
        let (now, legal) = (game.position(), game.position().legal_moves());
        let squares = || (0..64).filter_map(|index| Square::new(index % 8, index / 8));
        for from in squares().filter(|&from| now.piece_at(from).is_some()) {
            for mv in squares().map(|to| Move { from, to, promotion: None }) {
                prop_assert_eq!(Game::replay(now.clone(), &[mv]).is_ok(), legal.contains(&mv));
            }
        }
    }

    #[test]
    fn no_text_causes_a_panic(words in vec("[a-h1-8KNBbO0xé♘=+.(){}\\[\\]\"$*/ -]{0,6}", 0..40)) {
        for text in words.iter().chain([&words.concat()]) {
            let _ = (position(BUSY).read_move(text), text.parse::<Position>(), pgn::read(text.as_bytes()));
        }
    }
}
