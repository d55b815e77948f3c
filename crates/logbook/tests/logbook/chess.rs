use std::time::Duration;

use chess::{Color, Game, Level, Outcome, Position};
use logbook::{
    Kept, Name, Overtaken,
    chess::{Control, Players, Standings, Table},
};

use crate::support::{Browser, rng};

const FOOLS_MATE: &str = "f3 e5 g4 Qh4";
const SCHOLARS_MATE: &str = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7";

fn table(color: Color, moves: &str, seed: u64) -> Table {
    let players = Players::Solo { name: Name::clipped("Zoë"), color, level: Level::default() };
    let control = Some(Control { minutes: 3, increment: 2 });
    let mut table =
        Table::new(Game::new(Position::default()), players, control, seed, &mut rng(seed));
    play(&mut table, moves);
    table
}

fn play(table: &mut Table, moves: &str) {
    for text in moves.split_whitespace() {
        table.spend(Duration::from_secs(5));
        table.play(table.game.position().read_move(text).unwrap()).unwrap();
    }
}

#[test]
fn the_clocks_start_with_the_first_move_and_gain_their_increment() {
    let mut table = table(Color::White, "e4 e5 Nf3 Nc6", 1);
    assert_eq!(table.left.map(|left| left.as_secs()), [177, 174]);
    table.spend(Duration::from_secs(177));
    assert_eq!(table.game.outcome(), Some(Outcome::Time(Color::Black)));
}

#[test]
fn undo_goes_back_to_the_persons_turn() {
    for (color, moves, kept) in [
        (Color::White, "e4 e5 Nf3 Nc6", 2),
        (Color::White, "e4 e5 Nf3", 2),
        (Color::Black, "e4 e5 Nf3", 1),
        (Color::Black, "e4", 1),
    ] {
        let mut table = table(color, moves, 1);
        table.undo();
        assert_eq!((table.game.moves().len(), table.is_aided), (kept, moves != "e4"), "{moves}");
    }
}

#[test]
fn every_ending_is_read_back_and_a_false_one_is_refused() {
    let endings: [fn(&mut Table); 4] = [
        |_| {},
        |table| table.game.resign(Color::Black),
        |table| table.game.agree_draw(),
        |table| table.spend(Duration::MAX),
    ];
    for end in endings {
        let mut table = table(Color::White, "e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 bxa8=N Be7 Nf3 O-O", 1);
        end(&mut table);
        assert_eq!(Table::read(&table.write()), Ok(table));
    }
    let mate = table(Color::Black, FOOLS_MATE, 1).write();
    assert!(Table::read(&mate.replace(" d8h4", "")).is_err());
    assert!(Table::read(&mate.replace("g2g4", "g2g5")).is_err());
}

#[test]
fn a_tab_that_is_behind_takes_up_the_newer_game() {
    let (browser, mut here) = (Browser::new(), table(Color::White, "", 1));
    browser.tab().save(&mut here).unwrap();
    let mut there = here.clone();
    play(&mut there, "d4");
    browser.tab().save(&mut there).unwrap();
    play(&mut here, "e4");
    assert_eq!(browser.tab().save(&mut here), Err(Overtaken(Box::new(there))));
}

#[test]
fn only_unaided_games_are_ranked_and_an_export_carries_them_all() {
    let mut logbook = Browser::new().tab();
    let mut aided = table(Color::Black, FOOLS_MATE, 4);
    aided.is_aided = true;
    let mut imported = table(Color::Black, FOOLS_MATE, 5);
    imported.players =
        Players::Imported(vec![("White".into(), "?".into()), ("Black".into(), "Fool".into())]);
    assert_eq!(Color::BOTH.map(|side| imported.players.name(side).to_owned()), ["White", "Fool"]);
    for mut table in [
        table(Color::White, SCHOLARS_MATE, 1),
        table(Color::Black, FOOLS_MATE, 2),
        table(Color::White, FOOLS_MATE, 3),
        aided,
        imported,
    ] {
        logbook.save(&mut table).unwrap();
    }

    let mut elsewhere = Browser::new().tab();
    assert_eq!(elsewhere.import(logbook.export().as_bytes()).unwrap().added, 4);
    let standings = Standings::of(&elsewhere.chess_history(), Some(Level::default()));
    assert_eq!((standings.won, standings.drawn, standings.lost), (2, 0, 1));
    assert!(standings.ranking.iter().map(|entry| entry.moves).eq([2, 4]));
    logbook.clear_history();
    assert_eq!((logbook.chess_history().len(), logbook.open_games::<Table>().len()), (0, 1));
}
