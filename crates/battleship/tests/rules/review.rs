use battleship::{
    Appraisal, Cell, Chart, Computer, Firing, Fleet, Grade, Hunt, Level, Method, Odds, Preset,
    Shot, Side, Summary,
};
use proptest::prelude::*;

use crate::support::{bombs, cell, config, fire, game, position, rng, rules, span};

fn appraise(chart: &Chart, shots: &[Shot]) -> Appraisal {
    Appraisal::of(shots, chart, &Odds::of(chart, Method::Best, &mut rng(0)).unwrap())
}

/// Only the Destroyer is left, and it is hit in the corner: it lies across or down.
fn cornered() -> Chart {
    let mut chart = Chart::new(Preset::Skirmish.rules());
    chart.note_sunk(span("D2-D4")).unwrap();
    chart.note_hit(cell("A1")).unwrap();
    chart
}

fn summary(level: Level, seed: u64) -> Summary {
    let rng = &mut rng(seed);
    let fleet = Fleet::shuffle(Preset::Quick.rules(), rng).unwrap();
    let moves = Hunt::after(fleet, &Computer::new(level).hunt(&fleet, rng)).unwrap().moves();
    let appraisals: Vec<_> =
        moves.iter().map(|played| appraise(played.briefing.chart(), &played.shots)).collect();
    Summary::of(&moves, &appraisals)
}

#[test]
fn a_shot_is_graded_against_the_best_chance() {
    let right = appraise(&cornered(), &bombs("B1"));
    assert_eq!((right.ratio(), right.grade), (Some(1.0), Some(Grade::Best)));
    let wrong = appraise(&cornered(), &bombs("C3"));
    assert_eq!((wrong.ratio(), wrong.grade), (Some(0.0), Some(Grade::Blunder)));
    assert_eq!(wrong.best, bombs("A2"));
}

#[test]
fn the_same_ratio_is_marked_more_gently_while_searching() {
    // A lone Carrier on the top row, at first anywhere and then through a hit on A5.
    let mut chart =
        Chart::new(rules(|setup| (setup.rows, setup.columns, setup.fleet) = (4, 9, vec![5])));
    let grades = |chart: &Chart| {
        ["A1", "A2", "A3", "A4"].map(|at| appraise(chart, &bombs(at)).grade.unwrap())
    };
    // 1, 2, 3 and 4 berths, against 5: 0.6 is still good.
    assert_eq!(grades(&chart), [Grade::Blunder, Grade::Inaccuracy, Grade::Good, Grade::Good]);
    chart.note_hit(cell("A5")).unwrap();
    // The same, against 4.
    assert_eq!(grades(&chart), [Grade::Blunder, Grade::Inaccuracy, Grade::Good, Grade::Best]);
}

#[test]
fn a_salvo_or_a_blast_is_graded_by_the_hits_to_expect() {
    let ratio = |shots: &[Shot]| appraise(&cornered(), shots).ratio();
    assert_eq!(ratio(&bombs("A2 B1")), Some(1.0));
    assert_eq!(ratio(&bombs("A2 C3")), Some(0.5));
    assert_eq!(ratio(&[Shot::Missile(cell("B2"))]), Some(1.0));
    // A cell under both counts once.
    assert_eq!(ratio(&[Shot::Missile(cell("A3")), Shot::Bomb(cell("A2"))]), Some(0.5));
}

#[test]
fn a_blitz_counts_for_luck_and_not_for_accuracy() {
    let cells = Cell::parse_list("A1 A2 B2 C3 D4").unwrap().try_into().unwrap();
    let blitz = appraise(&cornered(), &[Shot::Blitz(cells)]);
    assert_eq!((blitz.grade, blitz.ratio()), (None, None));
    assert!((blitz.expected - 0.5).abs() < 1e-12);
}

#[test]
fn a_move_holds_only_what_was_known_before_it() {
    let mut game = game(|setup| setup.firing = Firing::Streak);
    let mut known = Vec::new();
    for cell in ["A1", "A2", "B1", "J9", "J10"] {
        known.push(game.briefing(game.to_move().unwrap()));
        fire(&mut game, cell).unwrap();
    }
    let moves = game.moves(Side::Home);
    assert!(moves.iter().map(|played| &played.briefing).eq([0, 1, 2, 4].map(|turn| &known[turn])));
    assert!(moves.iter().map(battleship::Move::hits).eq([1, 1, 0, 0]));
    assert_eq!(game.moves(Side::Away)[0].shots, bombs("J9"));
}

#[test]
fn luck_averages_zero_and_accuracy_rises_by_level() {
    let means = [Level::Recruit, Level::Easy, Level::Medium, Level::Hard].map(|level| {
        let games: Vec<_> = (0..100).map(|seed| summary(level, seed)).collect();
        let luck = games.iter().map(|game| game.luck).sum::<f64>() / 100.0;
        // Three standard errors.
        assert!(luck.abs() < 0.6, "{level:?} {luck}");
        games.iter().map(|game| game.accuracy.unwrap()).sum::<f64>()
    });
    assert!(means.is_sorted(), "{means:?}");
}

#[test]
fn par_repeats_and_ignores_the_house_rules_of_firing() {
    let fleet = |firing| {
        let rules = rules(|setup| {
            *setup = Preset::Quick.rules().into();
            (setup.firing, setup.handicap) = (firing, firing == Firing::Salvo);
        });
        Fleet::parse(rules, "A1-A4 C5-E5 G1-G2").unwrap()
    };
    let par = fleet(Firing::Single).par();
    assert!((9.0..40.0).contains(&par));
    assert_eq!(par.to_bits(), fleet(Firing::Salvo).par().to_bits());
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn nothing_beats_the_best_and_the_best_is_legal(seed: u64, picks: [prop::sample::Index; 3]) {
        let briefing = position(Preset::Quick.rules(), 15, seed);
        let chart = briefing.chart();
        let open: Vec<_> = chart.rules().size().cells().filter(|&cell| chart.check_target(cell).is_ok()).collect();
        let [one, two, three] = picks.map(|pick| *pick.get(&open));
        let appraisal = appraise(chart, &[Shot::Bomb(one), Shot::Nuke(two), Shot::Bomb(three)]);
        prop_assert!(appraisal.chance <= appraisal.best_chance + 1e-9);
        let targets: std::collections::HashSet<_> = appraisal.best.iter().filter_map(|shot| shot.target()).collect();
        prop_assert!(targets.len() == 3 && targets.iter().all(|target| open.contains(target)));
    }
}
