use std::{
    cell::{Cell, RefCell},
    collections::HashSet,
    time::Duration,
};

use chess::{Color, Computer, Game, Level, Limits, Outcome, Verdict};

use crate::support::{BUSY, START, game, rng};

fn nodes(most: u64) -> Limits<'static> {
    Limits::default().with_nodes(most)
}

fn choice(level: Level, game: &Game, limits: Limits, seed: u64) -> String {
    let mv = Computer::new(level).choose(game, limits, &mut rng(seed)).expect("there is a move");
    game.position().san(mv)
}

fn play_out(mut game: Game, levels: [Level; 2], seed: u64) -> Option<Outcome> {
    let (mut players, mut rng, limits) = (levels.map(Computer::new), rng(seed), nodes(20_000));
    while game.outcome().is_none() {
        let mv = players[game.position().turn()].choose(&game, limits, &mut rng)?;
        game.play(mv).expect("the move is legal");
    }
    game.outcome()
}

#[test]
fn the_recruit_takes_the_most_valuable_piece() {
    let game = game("4k3/8/2p1q3/8/3N4/1r6/8/6K1 w", "");
    assert!((0..8).all(|seed| choice(Level::Recruit, &game, nodes(1), seed) == "Nxe6"));
}

#[test]
fn every_other_level_beats_the_recruit() {
    for &level in &Level::ALL[1..] {
        // The lower ones may stumble into a stalemate.
        let outcomes =
            [1, 2, 3].map(|seed| play_out(Game::default(), [Level::Recruit, level], seed));
        let wins =
            outcomes.iter().filter(|&&outcome| outcome == Some(Outcome::Checkmate(Color::Black)));
        assert!(wins.count() >= 2, "{level:?}: {outcomes:?}");
        assert!(level.manner().ends_with('.'));
    }
}

#[test]
fn the_admiral_finds_the_only_good_move() {
    for (fen, moves, best) in [
        ("r3k3/8/8/3N4/8/8/4P3/4K3 w", "", "Nc7+"),
        ("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", "", "Qg8+"),
        ("8/2q1P1k1/8/8/8/8/4P3/4K3 w", "", "e8=N+"),
        ("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w", "", "Kb1"),
        // A queen down, it is glad to repeat the position.
        ("1n2k3/8/8/q7/8/8/8/6NK b", "Nc6 Nf3 Nb8 Ng1 Nc6 Nf3 Nb8", "Ng1"),
    ] {
        assert_eq!(choice(Level::Admiral, &game(fen, moves), nodes(150_000), 0), best, "{fen}");
    }
}

#[test]
fn a_lone_king_is_mated() {
    for fen in ["8/8/8/4k3/8/8/8/1Q2K3 w", "8/8/8/4k3/8/8/8/R3K3 w"] {
        for (&level, seed) in Level::ALL[1..].iter().zip(0..) {
            let outcome = play_out(game(fen, ""), [level, Level::Captain], seed);
            assert_eq!(outcome, Some(Outcome::Checkmate(Color::White)), "{level:?} in {fen}");
        }
    }
}

#[test]
fn a_mate_is_reported_with_its_line() {
    let (game, last) = (game("5r1k/6pp/7N/3Q4/8/8/8/6K1 w", ""), RefCell::new(None));
    let listener = |progress| *last.borrow_mut() = Some(progress);
    choice(Level::Admiral, &game, Limits::default().with_progress(&listener), 0);
    let progress = last.take().expect("a depth was completed");
    assert_eq!((progress.verdict, progress.line.len()), (Verdict::Mate(2), 3));
}

#[test]
fn every_limit_stops_the_search_with_a_move() {
    let looks = Cell::new(0);
    let elapsed = || Duration::from_millis(looks.replace(looks.get() + 1));
    for (limits, most_nodes) in [
        (nodes(0), 1),
        (nodes(5000), 5000),
        (Limits::default().with_depth(2), 5000),
        (Limits::default().with_stop(&|| true), 1024),
        (Limits::time(Duration::from_millis(3), &elapsed), 4096),
    ] {
        for level in [Level::Lieutenant, Level::Admiral] {
            let mut computer = Computer::new(level);
            let limits =
                if level == Level::Admiral { limits } else { limits.with_nodes(most_nodes) };
            assert!(computer.choose(&game(BUSY, ""), limits, &mut rng(0)).is_some());
            assert!((1..=most_nodes).contains(&computer.nodes()));
        }
    }
}

#[test]
fn there_is_no_move_after_mate() {
    let game = game(START, "f3 e5 g4 Qh4");
    for &level in Level::ALL {
        assert_eq!(Computer::new(level).choose(&game, Limits::default(), &mut rng(0)), None);
    }
}

#[test]
fn openings_vary() {
    let first_move = |seed| choice(Level::Captain, &Game::default(), nodes(1), seed);
    assert!((0..20).map(first_move).collect::<HashSet<_>>().len() >= 3);
}

#[test]
fn a_clock_is_never_run_down() {
    for increment in [0, 100, 30_000].map(Duration::from_millis) {
        let mut left = Duration::from_secs(1);
        for _ in 0..500 {
            left = left.saturating_sub(Computer::time_for_move(left, increment));
            assert!(left >= Duration::from_millis(300));
            left += increment;
        }
    }
}

#[test]
fn every_level_keeps_to_the_moves_that_it_is_given() {
    let game = game(START, "");
    let choices = ["a3", "h4"].map(|text| game.position().read_move(text).expect(text));
    for &level in Level::ALL {
        let limits = Limits::default().with_depth(4).among(&choices);
        let choice = Computer::new(level).choose(&game, limits, &mut rng(1));
        assert!(choice.is_some_and(|chosen| choices.contains(&chosen)), "{level:?}");
    }
}
