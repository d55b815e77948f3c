use matches::Name;
use protocol::{
    ApiError,
    rooms::{Format, RoomSettings, RoomStatus, RoomTerms},
};
use rooms::Newcomer;

use crate::support::{CODE, HOST, Table};

fn join_bot(table: &mut Table, player: &str) -> Result<(), ApiError> {
    let bot = Newcomer { player, name: &Name::clipped(player), is_bot: true };
    table.room.join(bot, CODE, table.now, &mut table.rng)
}

fn set(table: &mut Table, settings: RoomSettings) {
    table.room.set(HOST, settings, table.now, &mut table.rng).unwrap();
}

fn contest(terms: RoomTerms, people: usize, bots: usize) -> Table {
    let mut table = Table::new(terms, people, 1);
    set(&mut table, RoomSettings { admits_bots: Some(true), ..RoomSettings::default() });
    (0..bots).for_each(|number| join_bot(&mut table, &format!("B{number}")).unwrap());
    table
}

#[test]
fn a_bot_keeps_its_name_and_its_place_whatever_the_host_switches_later() {
    let mut table = contest(RoomTerms::new(Format::Arena), 1, 1);
    let settings = RoomSettings {
        admits_bots: Some(false),
        generates_names: Some(true),
        ..RoomSettings::default()
    };
    set(&mut table, settings);
    assert_eq!(join_bot(&mut table, "B0"), Ok(()));
    assert_eq!(join_bot(&mut table, "B1").unwrap_err().code(), "bot");
    assert_eq!(table.standing("B0").name, "B0");
    assert_ne!(table.standing("P0").name, "P0");
}

#[test]
fn an_arena_of_bots_ends_once_each_has_had_a_hundred_games() {
    let mut table = contest(RoomTerms { minutes: 180, ..RoomTerms::new(Format::Arena) }, 0, 3);
    table.start();
    while table.room.status() == RoomStatus::Playing {
        table.wait(4000);
        while let Some(game) = table.games.first() {
            let winner = game.seats.iter().flatten().next().unwrap().player.clone();
            table.win(&winner, 50);
        }
    }
    assert_eq!(["B0", "B1", "B2"].map(|bot| table.standing(bot).results.len()), [100; 3]);
    assert!(table.now < 30 * 60_000);
}

#[test]
fn a_bot_that_is_out_of_a_knockout_plays_no_more() {
    let mut table = contest(RoomTerms::new(Format::Knockout), 0, 4);
    table.start();
    table.wait(4000);
    for [winner, loser] in table.pairs() {
        table.win(&winner, 50);
        table.room.set_ready(&loser, true).unwrap();
    }
    table.wait(20_000);
    assert_eq!(table.games.len(), 1);
}
