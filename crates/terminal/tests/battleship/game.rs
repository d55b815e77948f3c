use battleship::{Preset, Rules};

use crate::support::{assert_in_order, feed};

const BEGINNER: &str = "--seed 1 battleship --preset skirmish --level recruit";

/// Every cell in turn, each followed by an Enter for the pause.
fn sweep(rules: Rules) -> String {
    rules.size().cells().map(|cell| cell.to_string() + "\n\n").collect()
}

/// The computer's ships, from the last board of enemy waters, once the game is over.
fn enemy_cells(transcript: &str) -> Vec<String> {
    let start = transcript.rfind("Enemy waters");
    let rows = transcript[start.expect("a board is drawn")..].lines().skip(2).take(4);
    let cells = rows.zip('A'..).flat_map(|(row, letter)| {
        let marks = row.split_whitespace().skip(1).zip(1..=4);
        marks.filter(|(mark, _)| "HS".contains(mark)).map(move |(_, at)| format!("{letter}{at}"))
    });
    cells.collect()
}

#[test]
fn the_menu_explains_refuses_and_quits() {
    assert_in_order(
        &feed("battleship", "I\nswim\ninstructions\nq\np\n").output(),
        &[
            "Welcome",
            "Classic (10×10; ships 5, 4, 3, 3 and 2) against Medium.",
            "How to play",
            "Type p to play",
            "How to play",
            "(q)uit? q\nFair winds!\n",
        ],
    );
}

#[test]
fn a_refused_placement_names_the_rule_and_asks_for_that_ship_again() {
    let input = "play\nundo\nA4 A5\nA1 B2\nA1 A3\nport\nD1 D2\nundo\na2-a1\nA1,C1\nB3 D3\nC4,C2\n";
    assert_in_order(
        &feed(&format!("{BEGINNER} --apart"), input).output(),
        &[
            "Your ships are 2 and 3 cells long.",
            "A1 at the top left and D4 at the bottom right",
            "No ship is laid yet.",
            "off the board.\nEnds of your Destroyer (2 cells)",
            "diagonal",
            "Wrong length: the Destroyer is 2 long, not 3.",
            "A cell is a row letter and a column number",
            "The Cruiser would overlap the Destroyer.\nEnds of your Cruiser (3 cells)",
            "The Cruiser would touch the Destroyer",
            "  A  S  S  .  .    Cruiser    3  C2-C4\n  B  .  .  .  .    Destroyer  2  A1-A2",
            "Fire at:",
        ],
    );
}

#[test]
fn random_lays_the_rest_of_a_fleet_if_there_is_room() {
    let input = "p\nB2\nD4\nrandom\nu\nB4\nrandom\n";
    assert_in_order(
        &feed(&format!("{BEGINNER} --apart --fleet 4,1,1"), input).output(),
        &["found no room", "Battleship  4  D1-D4", "1  B2", "1  B4", "Fire at:"],
    );
}

#[test]
fn random_lays_the_rest_of_a_crowded_fleet() {
    let game = feed("--seed 1 battleship --preset german", "p\nB2 B3\nE5 F5\nrandom\n").output();
    assert_in_order(&game, &["German (10×10", "2  B2-B3", "2  E5-F5", "Fire at:"]);
}

#[test]
fn a_turn_refuses_reports_redraws_and_waits() {
    assert_in_order(
        &feed(BEGINNER, "p\nrandom\nE1\nthere\nhint\na1\n\n1a\nquit\n").output(),
        &[
            "Enemy waters",
            "E1 is off the board.",
            "A cell is a row letter and a column number",
            "Best shot: B2",
            "You fire at A1: a hit!",
            "Enemy waters\n     1  2  3  4 \n  A  H  .  .  .",
            "Press Enter",
            "The computer fires at",
            "Your fleet",
            "Enemy waters",
            "A1 has already been fired at.",
            "Fair winds!",
        ],
    );
}

#[test]
fn perfect_shooting_wins_and_missing_first_loses() {
    let hard = "--seed 1 battleship --preset skirmish --level hard";
    let play = |shots: String| feed(hard, format!("p\nrandom\n{shots}")).output();
    let ships = enemy_cells(&play(sweep(Preset::Skirmish.rules())));
    assert_eq!(ships.len(), 5);

    let win = play(ships.join("\n\n") + "\np\n");
    for sinking in ["enemy Destroyer (2 cells) is sunk!", "enemy Cruiser (3 cells) is sunk!"] {
        assert_in_order(&win, &[sinking, "Congratulations", "in 5 shots. The battle took"]);
    }
    assert_in_order(&win, &["(p)lay again", "The computer has laid its fleet."]);

    let cells = Preset::Skirmish.rules().size().cells().map(|cell| cell.to_string());
    let water: Vec<_> = cells.filter(|cell| !ships.contains(cell)).collect();
    let loss = play([water, ships.clone()].concat().join("\n\n"));
    let shots = loss.matches("The computer fires").count();
    let tally = format!("sank your fleet in {shots} shots");
    assert_in_order(&loss, &["your Cruiser (3 cells) is sunk!", "revealed", "you lost", &tally]);
    assert_eq!(enemy_cells(&loss), ships);
}

#[test]
fn every_preset_plays_to_the_end() {
    for preset in Preset::ALL {
        let arguments = format!("--seed 2 battleship --preset {}", preset.name());
        let game = feed(&arguments, format!("p\nr\n{}", sweep(preset.rules()))).output();
        let sinkings = |owner| game.matches(&format!("a hit, and {owner} ")).count();
        assert_eq!(sinkings("your").max(sinkings("the enemy")), preset.rules().ships().count());
        assert_in_order(&game, &["The battle took"]);
    }
}

#[test]
fn in_the_russian_game_a_hit_earns_another_shot() {
    let input = format!("i\np\nA1\nB2\nC1-C1\nrandom\n{}", sweep(Preset::Russian.rules()));
    let game = feed("--seed 2 battleship --preset russian", input).output();
    assert_in_order(
        &game,
        &["A hit earns another", "Cutter (1 cell)", "would touch", "Fire again"],
    );
    assert_in_order(&game, &["~  ~", "is clear water"]);
    let is_shot = |line: &&str| line.starts_with("You fire") || line.contains("computer fires");
    let shots: Vec<_> = game.lines().filter(is_shot).collect();
    for (shot, next) in shots.iter().zip(&shots[1..]) {
        let is_same_side = shot.starts_with("You") == next.starts_with("You");
        assert_eq!(is_same_side, shot.contains("a hit"), "{shot} {next}");
    }
}

#[test]
fn a_seed_gives_one_game_however_it_is_typed() {
    let outcome = |input: &str| -> String {
        let game = feed("--seed 3 battleship --size 5x5 --fleet 3,2 --samples 50", input).output();
        assert_in_order(&game, &["against Admiral"]);
        game.lines().filter(|line| line.contains(": a ")).collect()
    };
    let plain = outcome("p\nrandom\nA1\n\nB2\n\nC3\n\n");
    assert_eq!(plain.matches("fire").count(), 6);
    assert_eq!(outcome("\u{feff}PLAY\r\nRandom\r\n A 1 \r\n\r\nhint\r\n2b\r\nc3\r\n\r\n"), plain);
}

#[test]
fn the_input_may_end_at_any_question() {
    let lines = ["p\n", "A1 A2\n", "B1 B3\n", "A1\n", "\n"];
    for typed in 0..=lines.len() {
        assert!(feed(BEGINNER, lines[..typed].concat()).output().ends_with(" \nFair winds!\n"));
    }
}

#[test]
fn three_shots_are_typed_on_one_line_until_the_game_is_over() {
    let cells: Vec<_> = Preset::Skirmish.rules().size().cells().map(String::from).collect();
    let turns: String = cells.chunks(3).map(|turn| turn.join(" ") + "\n\n").collect();
    let input = format!("i\nplay\nrandom\nA1\nA1 A1 A2\nhint\n{turns}");
    assert_in_order(
        &feed(&format!("{BEGINNER} --firing three"), &input).output(),
        &[
            "A turn is three cells",
            "Fire at 3 cells: A1\nThis turn takes 3 shots.",
            "A1 has already been fired at.",
            "should hit the most.",
            "You fire at A1",
            "You fire at A3",
            "The computer fires",
            "The computer fires",
            "The computer fires",
            "You fire at A4",
            "The battle took",
        ],
    );
}
