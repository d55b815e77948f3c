use matches::Name;
use protocol::{
    ApiError, GameKind, RoomError,
    rooms::{Format, RoomSettings, RoomStatus, RoomTerms},
};
use rooms::Detail;

use crate::support::{HOST, Table};

const DAY: u64 = 24 * 60 * 60 * 1000;

fn waiting(players: usize) -> Table {
    Table::new(RoomTerms::new(Format::Arena), players, 1)
}

fn set(table: &mut Table, settings: RoomSettings) {
    table.room.set(HOST, settings, table.now, &mut table.rng).unwrap();
    table.advance();
}

fn names(table: &Table) -> Vec<String> {
    table.view(HOST).standings.into_iter().map(|line| line.name).collect()
}

#[test]
fn every_player_has_a_name_of_their_own() {
    let (mut table, long) = (waiting(0), "abcdefghijklmnopqrstuvwx");
    for (player, name) in
        [" Ola ", "ola", "O la", "Computer", long, long, "🐱"].into_iter().enumerate()
    {
        table.join_as(&player.to_string(), name).unwrap();
    }
    table.join_as("0", "Another").unwrap();
    assert_eq!(
        names(&table),
        ["Ola", "ola 2", "O la 3", "Computer 2", long, "abcdefghijklmnopqrst 2", "🐱"]
    );
}

#[test]
fn a_name_is_never_blank_nor_the_look_alike_of_another() {
    let mut table = waiting(0);
    let wanted = ["Ola", "Ola\u{200b}", "\u{41e}la", "\u{3164}", "\u{2800} "];
    for (player, name) in wanted.into_iter().enumerate() {
        table.join_as(&player.to_string(), name).unwrap();
    }
    let given = names(&table);
    assert_eq!(given[..3], ["Ola", "Ola\u{200b} 2", "\u{41e}la 3"]);
    assert!(given[3..].iter().all(|star| star.is_ascii() && star.len() > 3), "{given:?}");
}

#[test]
fn generated_names_replace_those_given_and_never_run_out() {
    let mut table = waiting(100);
    set(&mut table, RoomSettings { generates_names: Some(true), ..RoomSettings::default() });
    let first = names(&table);
    set(&mut table, RoomSettings { generates_names: Some(true), ..RoomSettings::default() });
    (100..300).for_each(|number| table.join(&format!("P{number}")).unwrap());
    let mut all = names(&table);
    assert_eq!(all[..100], first);
    assert!(all.iter().all(|name| !name.as_bytes()[1].is_ascii_digit()));
    all.sort();
    all.dedup();
    assert_eq!(all.len(), 300);
}

#[test]
fn a_room_holds_from_2_to_300() {
    let mut table = waiting(1);
    assert_eq!(
        table.room.start(HOST, 0, &mut table.rng),
        Err(ApiError::Room(RoomError::TooFewPlayers { min: 2 }))
    );
    let mut table = waiting(300);
    assert_eq!(table.join("late"), Err(ApiError::RoomFull { max: 300 }));
    table.room.remove(HOST, "P7").unwrap();
    assert_eq!(table.join("late"), Ok(()));
}

#[test]
fn a_lock_keeps_out_only_newcomers_and_a_removal_is_for_good() {
    let mut table = waiting(3);
    table.room.remove(HOST, "p1").unwrap();
    assert_eq!(table.join("P1"), Err(ApiError::Room(RoomError::Removed)));
    let view = table.view("P1");
    assert!(view.is_removed && view.invite.is_none() && view.you.is_none());
    set(&mut table, RoomSettings { is_locked: Some(true), ..RoomSettings::default() });
    assert_eq!(table.join("P9"), Err(ApiError::Room(RoomError::Locked)));
    assert_eq!((table.join("P0"), table.join(HOST)), (Ok(()), Ok(())));
    assert_eq!(names(&table), ["P0", "P2", HOST]);
}

#[test]
fn only_the_host_runs_it_and_only_the_code_joins_it() {
    let Table { mut room, mut rng, .. } = waiting(2);
    let before = room.clone();
    for refusal in [
        room.start("P0", 0, &mut rng),
        room.end("P0", 0),
        room.reset("P0", 0),
        room.remove("P0", "P1"),
        room.set("P0", RoomSettings::default(), 0, &mut rng),
        room.set_terms("P0", RoomTerms::new(Format::Knockout)),
    ] {
        assert_eq!(refusal, Err(ApiError::NotHost));
    }
    assert_eq!(
        room.join(
            rooms::Newcomer { player: "P9", name: &Name::default(), is_bot: false },
            "BBBBBBBB",
            0,
            &mut rng
        )
        .unwrap_err()
        .code(),
        "bad_invite"
    );
    let chess = RoomTerms { game: GameKind::Chess, ..RoomTerms::new(Format::AllHands) };
    assert_eq!(room.set_terms(HOST, chess), Err(ApiError::Room(RoomError::NotBattleship)));
    assert_eq!(room, before);
    assert_eq!(room.views(0, None, 0).of(Some("P9"), Detail::Whole).invite, None);
}

#[test]
fn a_pause_stops_the_clock_and_the_pairing() {
    let mut table = Table::started(Format::Arena, 2);
    table.wait(1000);
    set(&mut table, RoomSettings { is_paused: Some(true), ..RoomSettings::default() });
    table.wait(DAY);
    assert_eq!((table.view(HOST).ends_in, table.games.len()), (Some(1_199_000), 0));
    set(&mut table, RoomSettings { is_paused: Some(false), ..RoomSettings::default() });
    table.wait(2000);
    assert_eq!((table.view(HOST).ends_in, table.games.len()), (Some(1_197_000), 1));
}

#[test]
fn the_same_people_play_again_from_nothing() {
    let mut table = Table::started(Format::Arena, 4);
    table.wait(3000);
    table.win("P0", 40);
    assert_eq!(table.room.reset(HOST, table.now), Err(ApiError::Room(RoomError::Started)));
    table.room.end(HOST, table.now).unwrap();
    table.win("P3", 30);
    assert_eq!((table.standing("P0").points, table.standing("P3").points), (2, 0));

    table.room.reset(HOST, table.now).unwrap();
    table.room.set_terms(HOST, RoomTerms::new(Format::Knockout)).unwrap();
    let view = table.view(HOST);
    assert_eq!((view.status, view.players), (RoomStatus::Waiting, 4));
    assert!(view.standings.iter().all(|line| line.points == 0 && line.results.is_empty()));
}

#[test]
fn any_room_that_is_left_alone_expires() {
    for format in [Format::AllHands, Format::Arena] {
        let mut table = Table::new(RoomTerms::new(format), 2, 1);
        table.away.extend(["P0".into(), "P1".into()]);
        assert!(!table.room.has_expired(7 * DAY - 1) && table.room.has_expired(7 * DAY));
        table.start();
        table.wait(7 * DAY);
        assert!(table.room.status() == RoomStatus::Over && !table.room.has_expired(table.now));
        table.wait(DAY);
        assert!(table.room.has_expired(table.now));
    }
}

#[test]
fn a_place_follows_a_sign_in_and_goes_with_a_deletion() {
    let mut table = waiting(2);
    table.room.replace_player("P0", Some("account"));
    table.room.replace_player(HOST, Some("teacher"));
    table.room.replace_player("P1", None);
    assert_eq!(
        (table.standing("account").name, names(&table)),
        ("P0".into(), vec!["P0".to_owned()])
    );
    assert!(table.view("teacher").is_host && !table.view(HOST).is_host);
    assert!(!serde_json::to_string(&table.room).unwrap().contains("P1"));
}

#[test]
fn results_are_a_table_with_a_line_for_each_player() {
    let mut table = Table::new(RoomTerms::new(Format::Arena), 1, 1);
    table.join_as("P1", "=2+2").unwrap();
    table.start();
    table.wait(3000);
    table.win("P1", 30);
    let csv = table.view(HOST).to_csv(["#", "N", "P", "W", "D", "L"], ';');
    assert_eq!(
        csv,
        "\u{feff}\"#\";\"N\";\"P\";\"W\";\"D\";\"L\"\r\n1;\"'=2+2\";2;1;0;0\r\n2;\"P0\";0;0;0;1\r\n"
    );
}
