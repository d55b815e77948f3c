//! `wardroom chess connect`.

use serde_json::json;

use crate::support::{Club, WARDROOM};

/// An engine that logs what it hears, and runs this script for `go`. It answers `stop` with `e7e5`.
fn engine(go: &str) -> String {
    let script = format!(
        "while read -r line; do echo \"heard $line\" >&2; case $line in uci) echo id name Fake; echo uciok;; \
        isready) echo readyok;; go*) {go};; stop) echo bestmove e7e5;; esac; done"
    );
    format!("-- sh -c '{script}'")
}

#[test]
fn an_engine_plays_a_level_to_the_end() {
    let club = Club::open();
    let mut level = club.connect("chess", &club.bot("Rookie"), "--level recruit");
    level.wait_for("is in the lobby");
    let engine = format!("--move-time 0.01 --option Level=Captain -- '{WARDROOM}' chess uci");
    let output = club
        .connect("chess", &club.bot("Skipper"), &format!("--challenge Rookie {engine}"))
        .succeeds();
    assert!(["won.\n", "lost.\n", "drawn.\n"].iter().any(|end| output.ends_with(end)), "{output}");
    level.interrupt();
}

#[test]
fn an_engine_declines_a_draw_and_mates_from_a_set_position_on_a_clock() {
    let club = Club::open();
    let (fen, clock) = ("r3k3/8/8/8/8/8/5PPP/6K1 w - - 0 1", json!({"minutes": 5, "increment": 2}));
    let (game, link) =
        club.ada().invite(&json!({"game": "chess", "seat": 0, "fen": fen, "clock": clock}));
    let run = club.connect(
        "chess",
        &club.bot("Skipper"),
        &format!("--join {link} -- '{WARDROOM}' chess uci"),
    );
    game.play("draw");
    game.wait_until(|view| view["declined"]["offer"] == "draw");
    game.play("Kh1");
    assert_eq!(game.end()["state"]["moves"], "g1h1 a8a1");
    assert!(run.succeeds().ends_with("against Ada: won.\n"));
}

#[test]
fn an_engine_is_told_its_options_and_the_clocks_and_to_stop_at_the_timeout() {
    let club = Club::open();
    let clock = json!({"minutes": 5, "increment": 2});
    let (game, link) = club.ada().invite(&json!({"game": "chess", "seat": 0, "clock": clock}));
    let options = format!("--join {link} --timeout 2 --option 'Skill Level=5'");
    let run = club.connect(
        "chess",
        &club.bot("Skipper"),
        &format!("{options} {}", engine("echo info depth 1")),
    );
    game.play("e4; resign");
    assert_eq!(game.end()["state"]["moves"], "e2e4 e7e5");
    let heard = crate::invitations::heard(&run.succeeds());
    let opening = "uci,setoption name Skill Level value 5,ucinewgame,isready,position startpos moves e2e4,go wtime ";
    assert!(
        heard.starts_with(opening) && heard.ends_with(" winc 2000 binc 2000,stop,quit"),
        "{heard}"
    );
}

#[test]
fn an_engine_that_misbehaves_resigns() {
    let club = Club::open();
    let token = club.bot("Skipper");
    for (arguments, fault) in [
        (engine("echo bestmove e2e5"), "\"go movetime 1000\", and moved illegally, with \"e2e5\""),
        (engine("exit 3"), "\"go movetime 1000\", and crashed or quit without answering"),
        ("--timeout 0.2 -- yes".into(), "\"uci\", and stalled"),
    ] {
        let (game, link) = club.ada().invite(&json!({"game": "chess", "seat": 1}));
        club.connect("chess", &token, &format!("--join {link} {arguments}"))
            .fails_with(&format!("the bot was asked {fault}"));
        assert_ne!(game.view()["status"], "playing");
    }
}
