//! Whether the coach is right: it should find a bot's one bad habit, price it truly, and leave Hard alone.

#![allow(clippy::unwrap_used, reason = "a failed step fails the benchmark")]

#[path = "../tests/coach/bots.rs"]
mod bots;

use battleship::Method;
use bots::{HABITS, Trial};
use coach::{Habit, MAX_MOMENTS, float};

/// A hunt is cheap, and a review is not.
const HUNTS: u64 = 3000;
const REVIEWS: u64 = 400;
/// Nothing was tuned on these seeds.
const FIRST_SEED: u64 = 3_000_000;

fn main() {
    let shots = |habit, has_it| {
        let hunts = (0..HUNTS).map(|seed| Trial::new(habit, has_it, FIRST_SEED + seed).moves.len());
        float(hunts.clone().sum()) / float(hunts.size_hint().0)
    };
    let reviewed = |habit, has_it| -> Vec<_> {
        let trials = (0..REVIEWS).map(|seed| Trial::new(habit, has_it, FIRST_SEED + seed));
        trials.map(|trial| trial.review(habit, Method::Best)).collect()
    };
    let [unarmed, armed] = [Habit::Gap, Habit::KeptWeapon].map(|habit| shots(habit, false));
    let hard = reviewed(Habit::Gap, false);
    let accused = hard.iter().filter(|(moments, _)| !moments.is_empty()).count();
    println!("Hard is accused in {accused} of {} games", hard.len());
    println!("{:14} {:>6} {:>6} {:>7} {:>9}", "", "Shows", "Told", "Stated", "Measured");
    let row = |habit: Habit| {
        let games = reviewed(habit, true);
        let shown = || games.iter().filter(|(_, shows)| *shows).map(|(moments, _)| moments);
        let told =
            shown().filter(|all| all.iter().take(MAX_MOMENTS).any(|moment| moment.habit == habit));
        let stated = games.iter().flat_map(|(all, _)| all.iter().take(MAX_MOMENTS));
        let stated = stated.map(|moment| moment.cost).sum::<f64>() / float(games.len());
        let is_armed = matches!(habit, Habit::WastedWeapon | Habit::KeptWeapon);
        let measured = shots(habit, true) - if is_armed { armed } else { unarmed };
        let (name, games, told) = (format!("{habit:?}"), shown().count(), told.count());
        println!("{name:14} {games:6} {told:6} {stated:7.1} {measured:9.1}");
    };
    std::thread::scope(|scope| {
        for half in HABITS.chunks(HABITS.len() / 2) {
            scope.spawn(|| half.iter().copied().for_each(row));
        }
    });
}
