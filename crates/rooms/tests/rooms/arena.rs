use protocol::rooms::{Activity, Format, RoomStatus};
use rooms::Outcome;

use crate::support::{HOST, Table};

fn opponent(table: &Table, player: &str) -> Option<String> {
    table.pairs().into_iter().find_map(|[one, other]| {
        if one == player { Some(other) } else { (other == player).then_some(one) }
    })
}

#[test]
fn the_computer_takes_the_odd_player_and_nobody_who_is_away_is_paired() {
    let mut table = Table::started(Format::Arena, 4);
    table.away.insert("P1".into());
    table.wait(5000);
    assert_eq!(
        ["P0", "P1", "P3"].map(|player| opponent(&table, player)),
        [Some("P2".into()), None, Some(String::new())]
    );
    assert_eq!(table.view(HOST).games[1].names.iter().flatten().collect::<Vec<_>>(), ["P3"]);
    table.away.clear();
    table.wait(5000);
    assert_eq!(opponent(&table, "P1"), Some(String::new()));
}

#[test]
fn a_new_opponent_is_preferred_and_the_last_is_better_than_waiting() {
    let mut table = Table::started(Format::Arena, 4);
    table.wait(3000);
    let first = table.pairs()[0].clone();
    table.win("P0", 40);
    table.wait(5000);
    assert_eq!(table.pairs()[1], [first[1].clone(), first[0].clone()], "and the other begins");
    table.win("P0", 40);
    table.win("P2", 40);
    table.wait(5000);
    assert_eq!(opponent(&table, "P0"), Some("P2".into()));

    // Here the nearest in the standings is the last opponent.
    let mut table = Table::started(Format::Arena, 4);
    table.wait(3000);
    for player in ["P0", "P2"] {
        table.end_game(player, |_| Outcome::Drawn);
    }
    table.wait(5000);
    assert_eq!(opponent(&table, "P0"), Some("P2".into()));
}

#[test]
fn a_tie_goes_to_fewer_shots_and_a_no_show_ranks_last() {
    let mut table = Table::started(Format::Arena, 8);
    table.wait(3000);
    table.win("P0", 50);
    table.win("P3", 41);
    table.miss("P4");
    table.end_game("P6", |_| Outcome::Drawn);
    let lines: Vec<_> = table
        .view(HOST)
        .standings
        .into_iter()
        .map(|line| format!("{} {} {}", line.rank, line.name, line.points))
        .collect();
    assert_eq!(
        lines,
        ["1 P3 2", "2 P0 2", "3 P5 2", "4 P6 1", "4 P7 1", "6 P1 0", "6 P2 0", "8 P4 0"]
    );
}

#[test]
fn one_who_lets_a_game_go_by_gets_no_more_until_they_ask_or_come_back() {
    let mut table = Table::started(Format::Arena, 4);
    table.wait(3000);
    table.miss("P0");
    table.away.insert("P2".into());
    table.miss("P2");
    table.wait(60_000);
    assert_eq!((table.view("P0").you.unwrap().activity, table.games.len()), (Activity::Missed, 1));
    table.away.clear();
    table.room.set_ready("P0", true).unwrap();
    table.wait(5000);
    assert_eq!(opponent(&table, "P0"), Some("P2".into()));
}

#[test]
fn a_game_that_has_begun_counts_after_the_time_is_up() {
    let mut table = Table::started(Format::Arena, 4);
    table.wait(21 * 60_000);
    table.win("P0", 40);
    table.wait(60_000);
    assert_eq!((table.view(HOST).status, table.games.len()), (RoomStatus::Playing, 1));
    table.win("P3", 30);
    let view = table.view(HOST);
    assert_eq!((view.status, &*view.standings[0].name), (RoomStatus::Over, "P3"));
}
