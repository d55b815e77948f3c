//! The daily games, among everyone's.

use battleship::{Cell, Level};
use coach::{Day, Puzzle};
use protocol::{DailyEntry, DailyKind};

use crate::support::{HOUR, TestServer, named};

/// In UTC, at 04:15, when the test's clock begins.
pub fn today() -> Day {
    "2026-12-29".parse().unwrap()
}

/// So many misses, and then every ship's cells.
pub fn battle(day: Day, misses: usize) -> DailyEntry {
    let fleet = day.fleet();
    let (hits, water): (Vec<_>, Vec<_>) =
        fleet.rules().size().cells().partition(|&cell| fleet.ship_at(cell).is_some());
    DailyEntry {
        kind: DailyKind::Battle,
        day: day.to_string(),
        tries: vec![[&water[..misses], &hits].concat()],
    }
}

/// A try at today's puzzle that solves it, or that fires at the first open cell until it fails.
fn puzzle_try(solves: bool) -> Vec<Cell> {
    let mut puzzle = Puzzle::new(&today().puzzle().unwrap().clues()).unwrap();
    while puzzle.ending().is_none() {
        let chart = puzzle.chart();
        let open = chart.rules().size().cells().find(|&cell| chart.check_target(cell).is_ok());
        let cell = if solves { puzzle.solutions()[0] } else { open.unwrap() };
        puzzle.fire(cell).unwrap();
    }
    puzzle.reports().iter().map(|&(cell, _)| cell).collect()
}

#[tokio::test]
async fn a_few_players_are_compared_with_the_computers_and_ten_with_each_other() {
    let server = TestServer::new().await;
    let ([ada, bo, cy], other) = (
        [server.account("Ada").await, server.account("Bo").await, server.account("Cy").await],
        server.other_node().await,
    );
    let alone = server.node.dailies.compare(&ada, battle(today(), 27)).await.unwrap();
    assert_eq!((alone.score, alone.players, alone.better_than), (44, 1, None));
    assert!(
        alone.computers.iter().map(|computer| computer.level).eq(Level::ALL[..4].iter().copied())
    );
    assert!(
        (f64::from(alone.computers[3].score) - today().fleet().mean_shots(Level::Hard)).abs()
            <= 0.5
    );
    assert!(alone.computers[0].score > alone.computers[3].score);

    for (friend, misses) in [(&bo, 30), (&cy, 20)] {
        server.beat_friend([&ada, friend]).await;
        other.dailies.compare(friend, battle(today(), misses)).await.unwrap();
    }
    for (misses, players) in [27, 10, 40, 40, 41, 50, 83].into_iter().zip(4..) {
        let own =
            other.dailies.compare(&server.guest("").await, battle(today(), misses)).await.unwrap();
        assert_eq!((own.players, own.better_than.is_some()), (players, players == 10));
    }
    // Her second try changes nothing. Six of the other nine did worse, and one did as well.
    let among = server.node.dailies.compare(&ada, battle(today(), 0)).await.unwrap();
    assert_eq!((among.score, among.players, among.better_than), (44, 10, Some(66)));
    let counts = among.counts.iter().map(|count| (count.score, count.players));
    assert!(counts.eq([(27, 1), (37, 1), (44, 2), (47, 1), (57, 2), (58, 1), (67, 1), (100, 1)]));
    assert!(among.computers.is_empty());
    assert!(
        among
            .people
            .iter()
            .map(|person| (&*person.name, person.score))
            .eq([("Cy", 37), ("Bo", 47)])
    );
    server.block(&cy, "Ada", true).await;
    assert_eq!(
        server.node.dailies.compare(&ada, battle(today(), 0)).await.unwrap().people.len(),
        1
    );
}

#[tokio::test]
async fn only_a_whole_game_of_that_day_is_taken() {
    let server = TestServer::new().await;
    let (player, good) = (server.guest("").await, battle(today(), 5));
    let edits: [fn(&mut DailyEntry); 6] = [
        |entry| _ = entry.tries[0].pop(),
        |entry| entry.tries[0].insert(0, "L12".parse().unwrap()),
        |entry| entry.tries[0][1] = entry.tries[0][0],
        |entry| entry.tries[0].rotate_left(1),
        |entry| entry.tries.push(Vec::new()),
        |entry| entry.day = "2026-12-28".into(),
    ];
    for edit in edits {
        let mut entry = good.clone();
        edit(&mut entry);
        assert_eq!(named(server.node.dailies.compare(&player, entry).await).err(), Some("daily"));
    }
    let undated = DailyEntry { day: "today".into(), ..good };
    assert_eq!(
        named(server.node.dailies.compare(&player, undated).await).err(),
        Some("bad_request")
    );
    assert_eq!(server.count("SELECT 1 FROM daily_results").await, 0);
}

#[tokio::test]
async fn a_day_is_open_from_its_start_in_the_first_zone_until_the_next_has_ended_in_the_last() {
    let server = TestServer::new().await;
    let open_days = async || {
        let (player, mut open) = (server.guest("").await, Vec::new());
        for number in 26..=31 {
            let entry = battle(Day::new(2026, 12, number).unwrap(), 0);
            // A game that is not whole is refused for another reason, and enters nothing.
            let unfinished = DailyEntry { tries: Vec::new(), ..entry };
            let refusal = server.node.dailies.compare(&player, unfinished).await.unwrap_err();
            open.extend(refusal.to_string().contains("shots").then_some(number));
        }
        open
    };
    for expected in [&[27, 28, 29][..], &[27, 28, 29, 30], &[28, 29, 30]] {
        assert_eq!(open_days().await, expected);
        server.pass(6 * HOUR);
    }
}

#[tokio::test]
async fn a_puzzle_scores_the_try_that_solved_it() {
    let server = TestServer::new().await;
    let (solved, failed) = (puzzle_try(true), puzzle_try(false));
    for (tries, score) in [
        ("s", Some(1)),
        ("ffs", Some(3)),
        ("fff", Some(4)),
        ("", None),
        ("ff", None),
        ("ss", None),
        ("fffs", None),
    ] {
        let shots =
            tries.chars().map(|kind| if kind == 's' { solved.clone() } else { failed.clone() });
        let entry = DailyEntry {
            kind: DailyKind::Puzzle,
            day: today().to_string(),
            tries: shots.collect(),
        };
        let compared = server.node.dailies.compare(&server.guest("").await, entry).await.ok();
        assert_eq!(
            compared.as_ref().map(|own| (own.score, own.computers.len())),
            score.map(|score| (score, 4)),
            "{tries}"
        );
    }
}
