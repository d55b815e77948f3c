use std::{collections::BTreeSet, time::Duration};

use battleship::{Fleet, Game, Level, Outcome, Rules, Setup, Side};

use crate::support::{QUICK_LEVELS, ROWS, game, mirrored, rng, rules, trade};

/// Every cell that the level chooses for home, over many seeds.
fn choices(level: Level, game: &Game) -> BTreeSet<String> {
    let briefing = game.briefing(Side::Home);
    (0..1500)
        .map(|seed| level.aim(&briefing, &mut rng(seed))[0].target().unwrap().to_string())
        .collect()
}

fn after(hits: &str, change: impl FnOnce(&mut Setup)) -> Game {
    let mut game = game(change);
    trade(&mut game, hits, "J10 J9 J8 J7");
    game
}

fn cells(text: &str) -> BTreeSet<String> {
    text.split(' ').map(String::from).collect()
}

#[test]
fn the_recruit_ignores_its_hits() {
    assert_eq!(choices(Level::Recruit, &after("C2", |_| {})).len(), 99);
}

#[test]
fn easy_tries_around_its_hits() {
    assert_eq!(choices(Level::Easy, &after("C2 C3", |_| {})), cells("B2 B3 C1 C4 D2 D3"));
}

#[test]
fn medium_follows_the_line_and_then_returns_to_its_checkerboard() {
    assert_eq!(choices(Level::Medium, &after("C2 C3", |_| {})), cells("C1 C4"));
    assert_eq!(choices(Level::Medium, &after("B2", |_| {})).len(), 49);
}

#[test]
fn hard_opens_in_the_centre() {
    assert_eq!(choices(Level::Hard, &game(|_| {})), cells("E5 E6 F5 F6"));
}

#[test]
fn no_level_fires_where_the_rules_allow_no_ship() {
    let game = after("C2 C3", |setup| setup.apart = true);
    for &level in QUICK_LEVELS {
        assert!(choices(level, &game).is_disjoint(&cells("B1 B2 B3 B4 D1 D2 D3 D4")), "{level:?}");
    }
}

#[test]
fn named_hits_show_which_way_a_ship_runs() {
    let game = after("C2 C3", |setup| setup.named_hits = true);
    assert_eq!(choices(Level::Easy, &game), cells("C1 C4"));
}

#[test]
fn named_hits_tell_two_ships_from_one() {
    let aims = |named| {
        let mut game =
            mirrored(rules(|setup| setup.named_hits = named), "A1-A5 B1-B4 E1-E3 G1-G3 I1-I2");
        trade(&mut game, "A3 B3", "J10 J9");
        choices(Level::Hard, &game)
    };
    assert_eq!(aims(false), cells("C3"));
    // Wherever the Carrier lies along the top row, it covers A5.
    assert_eq!(aims(true), cells("A5"));
}

#[test]
fn the_handicap_strikes_easy_most_and_hard_least() {
    let briefing = after("C2", |setup| setup.handicap = true).briefing(Side::Home);
    let near = cells("B2 C1 C3 D2");
    let lapses = |level: Level| {
        let aim = |seed| level.aim(&briefing, &mut rng(seed))[0].target().unwrap().to_string();
        (0..1000).filter(|&seed| !near.contains(&aim(seed))).count()
    };
    let [easy, medium, hard] = [Level::Easy, Level::Medium, Level::Hard].map(lapses);
    assert!(easy > medium && medium > hard && hard > 50, "{easy} {medium} {hard}");
}

#[test]
fn aim_depends_on_the_chart_and_not_on_the_fleet() {
    let mut games =
        [ROWS, "A1-A5 J1-J4 E8-E10 G8-G10 C9-C10"].map(|fleet| mirrored(Rules::default(), fleet));
    for game in &mut games {
        trade(game, "A3 F5", "F5 F6");
    }
    assert_eq!(games[0].briefing(Side::Home), games[1].briefing(Side::Home));
}

#[test]
fn each_level_beats_the_one_below() {
    for pair in QUICK_LEVELS.windows(2) {
        let levels = [pair[0], pair[1]];
        let stronger_wins = |&seed: &u64| {
            let rng = &mut rng(seed);
            let fleets = Side::BOTH.map(|_| Fleet::shuffle(Rules::default(), rng).unwrap());
            let mut game = Game::new(fleets, Side::Home).unwrap();
            while let Some(side) = game.to_move() {
                game.fire(&levels[side].aim(&game.briefing(side), rng), Duration::ZERO).unwrap();
            }
            game.outcome() == Some(Outcome::Conquest(Side::Away))
        };
        assert!((0..200).filter(stronger_wins).count() > 120, "{}", levels[1].name());
    }
}
