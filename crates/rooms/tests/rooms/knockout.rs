use protocol::rooms::{Format, RoomStatus, Side};
use rooms::Outcome;

use crate::support::{HOST, Table, name};

fn begun(players: usize) -> Table {
    let mut table = Table::started(Format::Knockout, players);
    table.wait(3000);
    table
}

#[test]
fn byes_fill_the_first_round_and_no_other() {
    for players in 2..=40_usize {
        let bracket = begun(players).view(HOST).bracket;
        let byes = |round: usize| {
            bracket[round].iter().filter(|tie| tie.sides.contains(&Side::Nobody)).count()
        };
        assert_eq!(byes(0), players.next_power_of_two() - players);
        assert!(
            bracket[0].iter().all(|tie| tie.sides[0] != Side::Nobody)
                && (1..bracket.len()).all(|round| byes(round) == 0)
        );
    }
}

#[test]
fn a_draw_is_played_again_and_a_second_goes_to_whoever_moved_second() {
    let mut table = begun(2);
    let [first, second] = table.pairs()[0].clone();
    table.end_game("P0", |_| Outcome::Drawn);
    table.wait(3000);
    assert_eq!(table.pairs(), [[second, first.clone()]]);
    table.end_game("P0", |_| Outcome::Missed([false; 2]));
    table.wait(3000);
    table.end_game("P0", |_| Outcome::Drawn);
    let view = table.view(HOST);
    assert_eq!((view.status, &view.standings[0].name), (RoomStatus::Over, &first));
}

#[test]
fn two_no_shows_are_both_out_and_rank_below_one_who_played() {
    let mut table = begun(4);
    let [[winner, loser], [absent, _]] = [0, 1].map(|game| table.pairs()[game].clone());
    table.end_game(&absent, |_| Outcome::Missed([true; 2]));
    table.win(&winner, 30);
    assert_eq!(table.view(HOST).status, RoomStatus::Over);
    assert_eq!([winner, loser, absent].map(|player| table.standing(&player).rank), [1, 2, 3]);
}

#[test]
fn a_latecomer_takes_a_bye_while_there_is_one() {
    let mut table = begun(3);
    table.join("late").unwrap();
    table.join("later").unwrap();
    table.wait(3000);
    assert_eq!(table.games.len(), 2);
    assert_eq!(
        ["late", "later"].map(|player| table.view(player).you.unwrap().is_out),
        [false, true]
    );
}

#[test]
fn those_who_are_out_play_each_other_if_they_ask_and_for_nothing() {
    let mut table = begun(4);
    let [[first, out], [second, also_out]] = [0, 1].map(|game| table.pairs()[game].clone());
    table.win(&first, 30);
    table.win(&second, 30);
    table.wait(10_000);
    assert_eq!(table.games.len(), 1);
    for player in [&out, &also_out] {
        table.room.set_ready(player, true).unwrap();
    }
    table.advance();
    table.wait(5000);
    assert_eq!(table.view(&out).game, table.view(&also_out).game);
    let before = table.view(HOST).standings;
    table.win(&out, 17);
    assert_eq!(table.view(HOST).standings, before);
}

#[test]
fn a_removed_player_gives_a_walkover_and_their_name_goes() {
    let mut table = begun(4);
    let [[first, _], [second, _]] = [0, 1].map(|game| table.pairs()[game].clone());
    table.win(&first, 30);
    table.room.remove(HOST, &first).unwrap();
    table.win(&second, 30);
    let view = table.view(HOST);
    assert_eq!((view.status, &view.standings[0].name), (RoomStatus::Over, &second));
    assert!(!serde_json::to_string(&view).unwrap().contains(&format!("\"{first}\"")));
}

#[test]
fn a_deserted_knockout_pairs_nobody_and_ends_after_an_hour() {
    let mut table = begun(4);
    table.away.extend((0..4).map(name));
    table.wait(5000);
    assert!(table.room.excuses(Outcome::Missed([true; 2])));
    assert!(!table.room.excuses(Outcome::Missed([true, false])));
    for [player, _] in table.pairs() {
        table.end_game(&player, |_| Outcome::Missed([false; 2]));
    }
    table.wait(59 * 60_000);
    assert!(table.games.is_empty() && table.view(HOST).status == RoomStatus::Playing);
    table.wait(65_000);
    assert_eq!(table.view(HOST).status, RoomStatus::Over);
}
