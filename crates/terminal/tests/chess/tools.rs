use crate::support::{feed, run};

#[test]
fn perft_prints_the_count() {
    assert_eq!(run("chess perft 3").output(), "8902\n");
    assert_eq!(run("chess perft 2 --fen '4k3/8/8/8/8/8/8/4K2R w K -'").output(), "66\n");
    run("chess perft 1 --fen 8/8/8/8/8/8/8/K7")
        .assert_fails_with("Black must have exactly one king");
}

#[test]
fn pgn_prints_each_final_position() {
    let expected = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1\n\
                    rnbqkb1r/pppppppp/5n2/8/8/5N2/PPPPPPPP/RNBQKB1R w KQkq - 2 2\n";
    assert_eq!(feed("chess pgn -", "1. e4 1-0\n\n1. Nf3 Nf6 *").output(), expected);
    let mixed = feed("chess pgn -", "1. e4 * 1. e5 * 1. Nf3 Nf6");
    mixed.assert_fails_with("Game 2, move 1. e5: No pawn");
    assert_eq!(mixed.stdout, expected);
    run("chess pgn missing.pgn").assert_fails_with("missing.pgn");
}
