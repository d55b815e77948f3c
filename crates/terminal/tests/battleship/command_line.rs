use std::io;

use crate::support::{Run, assert_in_order, command, run};

#[test]
fn with_no_game_it_prints_help() {
    assert_in_order(&run("").output(), &["Usage: wardroom", "battleship", "--seed"]);
    assert_in_order(&run("battleship --help").output(), &["odds", "bot", "arena", "--level"]);
}

#[test]
fn the_seed_goes_anywhere_on_the_line() {
    let first = run("--seed 7 battleship odds --samples 50 --json").output();
    assert_eq!(run("battleship --seed 7 --samples 50 odds --json").output(), first);
    assert_eq!(run("battleship odds --samples 50 --json --seed 7").output(), first);
    assert_ne!(run("battleship odds --samples 50 --json --seed 8").output(), first);
}

#[test]
fn bad_input_is_one_line_that_names_the_cause() {
    for (arguments, cause) in [
        ("batleship", "a similar subcommand exists: 'battleship'"),
        ("battleship --level captain", "recruit, easy, medium, hard, admiral"),
        ("battleship --seed many", "invalid value 'many' for '--seed"),
        ("battleship --samples 0", "a whole number from 1"),
        ("battleship --size 4x4", "A ship 5 cells long cannot fit on a 4×4 board."),
        ("battleship --level hard bot", "options go after its name"),
        ("battleship odds --size 10", "rows by columns"),
        ("battleship odds --size 300x10", "4 to 12 rows"),
        ("battleship odds --fleet 5,x", "its ships' lengths"),
        ("battleship odds --fleet 7", "1 to 6 cells long, not 7"),
        ("battleship odds --miss K1", "K1 is off the board."),
        ("battleship odds --miss A1 --hit A1", "A1 cannot be both a miss and a hit."),
        ("battleship odds --sunk A1-B2", "diagonal"),
        ("battleship odds --sunk A1-A6", "no ship of that length"),
        ("battleship odds --hit A1 --miss A2,B1", "No fleet fits this chart."),
        ("battleship arena", "<CONTESTANT>"),
        ("battleship arena admirl", "not a level (recruit, easy, medium, hard or admiral)"),
        ("battleship arena hard --duel", "A duel takes two contestants, not 1."),
        ("battleship arena hard --games 0", "a whole number from 1"),
        ("battleship arena hard --timeout 0", "seconds above zero"),
    ] {
        let run = run(arguments);
        run.assert_fails_with(cause);
        assert_eq!(run.stdout, "", "{arguments}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() -> io::Result<()> {
    for arguments in ["", "battleship", "battleship odds", "battleship arena easy --games 1"] {
        let (reader, writer) = io::pipe()?;
        drop(reader);
        assert_eq!(Run::of(command(arguments).stdout(writer).spawn()?).output(), "");
    }
    Ok(())
}

#[test]
fn a_pipe_gets_colour_only_if_forced_and_never_under_no_color() -> io::Result<()> {
    for (variables, is_coloured) in
        [(&[][..], false), (&["CLICOLOR_FORCE"], true), (&["CLICOLOR_FORCE", "NO_COLOR"], false)]
    {
        let variables = variables.iter().map(|name| (name, "1"));
        let child = command("battleship odds --preset skirmish").envs(variables).spawn()?;
        assert_eq!(Run::of(child).output().contains('\x1b'), is_coloured);
    }
    Ok(())
}
