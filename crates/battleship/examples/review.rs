//! Whether the review's measures are sound: luck should average zero, and accuracy rise by level.

mod common;

use battleship::{
    Appraisal, Computer, Fleet, Grade, Hunt, Level, Mark, Method, Odds, Rules, Summary,
};
use rand::Rng;

const GAMES: u32 = 400;

fn main() {
    println!(
        "Over {GAMES} uniform Classic fleets; the last two are percent of shots fired while searching"
    );
    println!("{:8} {:>14} {:>14} {:>14} {:>14}", "", "Accuracy", "Luck", "Under 0.7", "Below Good");
    for level in [Level::Recruit, Level::Easy, Level::Medium, Level::Hard] {
        let measures = common::estimates(GAMES, |rng| measure(level, rng));
        println!(
            "{:8}{}",
            level.name(),
            measures.map(|mean| format!(" {:>14}", mean.to_string())).concat()
        );
    }
}

fn measure(level: Level, rng: &mut impl Rng) -> [f64; 4] {
    let fleet = Fleet::shuffle(Rules::default(), rng).expect("Classic has room");
    let cells = Computer::new(level).hunt(&fleet, rng);
    let moves = Hunt::after(fleet, &cells).expect("the hunt was legal").moves();
    let (mut appraisals, mut searching) = (Vec::new(), Vec::new());
    for played in &moves {
        let chart = played.briefing.chart();
        let odds = Odds::of(chart, Method::Best, rng).expect("the true fleet fits");
        let appraisal = Appraisal::of(&played.shots, chart, &odds);
        if !chart.rules().size().cells().any(|cell| matches!(chart.mark(cell), Mark::Hit(_))) {
            searching.push(appraisal.clone());
        }
        appraisals.push(appraisal);
    }
    let percent = |test: fn(&Appraisal) -> bool| {
        100.0 * searching.iter().map(|one| f64::from(test(one))).sum::<f64>()
            / common::shots(&searching)
    };
    let Summary { accuracy, luck, .. } = Summary::of(&moves, &appraisals);
    [
        100.0 * accuracy.expect("every shot was aimed"),
        luck,
        percent(|one| one.ratio() < Some(0.7)),
        percent(|one| one.grade < Some(Grade::Good)),
    ]
}
