use std::io::{BufRead, BufReader, Write};

use battleship::{Cell, Fleet, Level, Preset, Rules, Setup};

use crate::support::{Run, command, feed};

#[test]
fn every_level_sinks_a_fleet_one_answer_at_a_time() -> anyhow::Result<()> {
    let fleet = Fleet::parse(Preset::Skirmish.rules(), "B2-D2 A3-A4")?;
    for level in Level::ALL {
        let arguments = format!("--seed 1 battleship bot --level {}", level.name());
        let mut bot = command(&arguments).spawn()?;
        let mut input = bot.stdin.take().expect("input is piped");
        let mut answers = BufReader::new(bot.stdout.take().expect("output is piped")).lines();
        for _ in 0..3 {
            writeln!(input, "game 4x4 3,2")?;
            let mut shots: Vec<Cell> = Vec::new();
            while !fleet.ships().flat_map(|(_, span)| span.cells()).all(|at| shots.contains(&at)) {
                writeln!(input, "fire")?;
                let shot = answers.next().expect("it answers")?.parse()?;
                assert!(fleet.rules().size().contains(shot) && !shots.contains(&shot), "{shot}");
                shots.push(shot);
                match fleet.ship_at(shot) {
                    Some((_, span)) if span.cells().all(|at| shots.contains(&at)) => {
                        writeln!(input, "sunk {span}")?;
                    }
                    Some(_) => writeln!(input, "hit")?,
                    None => writeln!(input, "miss")?,
                }
            }
            writeln!(input, "incoming A1\nreveal {fleet}")?;
        }
        writeln!(input, "quit")?;
        Run::of(bot).output();
    }
    Ok(())
}

#[test]
fn it_places_in_the_referees_order_and_keeps_apart() -> anyhow::Result<()> {
    let mut setup = Setup::default();
    (setup.rows, setup.columns, setup.fleet, setup.apart) = (5, 8, vec![2, 4, 1, 3], true);
    let rules = Rules::try_from(setup)?;
    let input = "game 5x8 2,4,1,3 apart\nplace\n".repeat(20);
    let fleets = feed("--seed 1 battleship bot --level hard", input).output();
    assert_eq!(fleets.lines().filter(|line| Fleet::parse(rules, line).is_ok()).count(), 20);
    Ok(())
}

#[test]
fn it_ignores_what_it_does_not_know() {
    let answers = |input: &[u8]| feed("--seed 1 battleship bot --level hard", input).output();
    let plain = answers(b"game 7x7 4,3,2\nplace\nfire\nhit\nfire\nmiss\nfire\n");
    assert_eq!(plain.lines().count(), 4);
    let noisy = b"\xef\xbb\xbfGAME 7X7 4,3,2 salvo\r\nweather \xff\n\nplace now\nmiss\nfire 1\n\
        hit Cruiser\nincoming L12\nincoming\nfire\n miss \nfire\nreveal nothing\nquit now\nfire\n";
    assert_eq!(answers(noisy), plain);
}

#[test]
fn without_memory_it_learns_nothing() {
    let answers = |ending: &str| {
        let input = format!("game 5x5 3,2\nplace\nfire\nmiss\nfire\nmiss\n{ending}").repeat(6);
        feed("--seed 1 battleship bot --level admiral --no-memory", input).output()
    };
    assert_eq!(answers("incoming A1\nincoming A2\nreveal A1-A3 E4-E5\n"), answers(""));
}

#[test]
fn a_ship_is_sunk_only_where_it_was_shot() {
    let bot = |rest: &str| {
        feed("--seed 1 battleship bot --level easy", format!("game 4x4 1\nfire\n{rest}"))
    };
    let shot = bot("").output().trim().to_owned();
    let other = if shot == "A1" { "B2" } else { "A1" };
    bot(&format!("sunk {shot}-{shot}\nfire")).assert_fails_with("Every ship is already sunk.");
    bot(&format!("sunk {other}-{other}"))
        .assert_fails_with(&format!("The last shot, {shot}, is not on"));
}

#[test]
fn it_stops_at_a_line_that_it_cannot_follow() {
    for (input, cause) in [
        ("fire", "'fire': No game has begun"),
        ("place", "'place': No game has begun"),
        ("game 10x10", "a size and a fleet"),
        ("game 20x20 5", "4 to 12 rows"),
        ("game 4x4 5\nplace", "cannot fit"),
        ("game 4x4 2\nfire\nsunk", "names the ship"),
        ("game 4x4 2\nfire\nsunk A1-A3", "no ship of that length"),
    ] {
        feed("--seed 1 battleship bot --level easy", input).assert_fails_with(cause);
    }
}
