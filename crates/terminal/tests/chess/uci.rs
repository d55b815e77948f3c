use std::io::{BufRead, BufReader, Write};

use crate::support::{assert_in_order, feed, start};

const MATE_IN_ONE: &str = "position fen 6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

#[test]
fn it_introduces_itself_and_skips_what_it_does_not_know() {
    let output =
        feed("chess uci", "uci\r\nsetoption name Hash value 1\n\njoho isready\nquit\n").output();
    assert_in_order(&output, &["id name Wardroom", "option name Level", "uciok\nreadyok\n"]);
}

#[test]
fn every_kind_of_limit_gets_an_answer() {
    for limit in ["depth 3", "nodes 5000", "mate 1", "movetime 0", "wtime -5 btime 100 winc 10"] {
        let output = feed("chess uci", format!("ucinewgame\n{MATE_IN_ONE}\ngo {limit}\n")).output();
        assert_in_order(&output, &["info depth 1 score mate 1", "pv a1a8", "bestmove a1a8\n"]);
    }
}

#[test]
fn moves_may_castle_and_go_on_past_a_draw() {
    let moves = format!("{}e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1", "g1f3 g8f6 f3g1 f6g8 ".repeat(3));
    let input =
        format!("setoption name Level value Cadet\nposition startpos moves {moves}\ngo depth 1\n");
    let output = feed("chess uci", input).output();
    assert!(output.starts_with("bestmove") && !output.contains("none"), "{output}");
}

#[test]
fn a_bad_or_finished_position_has_no_best_move() {
    for (position, remark) in [
        ("startpos moves e2e5", "info string e2e5: The pawn on e2 cannot reach e5.\n"),
        ("startpos moves f2f3 e7e5 g2g4 d8h4", ""),
    ] {
        let output = feed("chess uci", format!("position {position}\ngo depth 1\n")).output();
        assert_eq!(output, format!("{remark}bestmove (none)\n"));
    }
}

#[test]
fn an_infinite_search_answers_only_when_stopped() {
    let mut engine = start("chess uci");
    let mut input = engine.stdin.take().expect("input is piped");
    let mut lines = BufReader::new(engine.stdout.take().expect("output is piped")).lines();
    let mut next_answer =
        || lines.by_ref().map_while(Result::ok).find(|line| !line.starts_with("info"));
    for position in ["position startpos", MATE_IN_ONE] {
        writeln!(input, "{position}\ngo infinite\nisready").expect("it is listening");
        assert_eq!(next_answer().as_deref(), Some("readyok"));
        writeln!(input, "stop").expect("it is listening");
        assert!(next_answer().is_some_and(|line| line.starts_with("bestmove")));
    }
    writeln!(input, "position startpos\ngo\nquit").expect("it is listening");
    assert!(engine.wait().expect("it ends").success());
}

#[test]
fn a_search_keeps_to_searchmoves() {
    let output =
        feed("chess uci", format!("{MATE_IN_ONE}\ngo searchmoves e1e2 depth 3\n")).output();
    assert!(output.ends_with("bestmove e1e2\n"), "{output}");
}
