//! How long All hands takes, and how well it tells skill: `scripts/bench all-hands`.
//!
//! A player counts the ways that each ship could lie on a cell, as a person might, and misjudges each
//! count by a random factor. Their skill is how small that factor is. Where ships lie apart, such a
//! count is a poor guide even with no error, so players who misjudge the true odds are tried too.

#![allow(clippy::unwrap_used, clippy::cast_precision_loss, reason = "a benchmark")]

use battleship::{Cell, Chart, Fleet, Hunt, Mark, Method, Odds, Preset, Rules};
use matches::Name;
use protocol::rooms::{Format, Pick, RoomStatus, RoomTerms};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use records::GameId;
use rooms::{Context, Detail, Room};

/// The spread of the logarithm of the best player's factor, and of the worst's.
const NOISE: [f64; 2] = [0.1, 1.0];
const EVENTS: usize = 200;

/// What each open cell is worth, before a player's error.
type Judge = fn(&Chart, &mut Rng) -> Vec<(Cell, f64)>;

fn main() {
    let rng =
        &mut Rng::seed_from_u64(std::env::args().nth(1).map_or(1805, |seed| seed.parse().unwrap()));
    let [best, worst] = NOISE.map(|noise| solo_shots(noise, rng));
    println!("Alone, the best player needs {best:.0} shots for Classic, and the worst {worst:.0}.");
    println!(
        "Rules    Judging  Players  Rounds: least, mean, most  In 12-20  Fleet sunk  Longest  Rank correlation"
    );
    let [by_counts, by_odds]: [(_, Judge); 2] =
        [("counts", |chart, _| counts(chart)), ("odds", odds)];
    for (preset, (judging, judge), sizes) in [
        (Preset::Classic, by_counts, &[2, 4, 16, 30, 300][..]),
        (Preset::Russian, by_counts, &[16]),
        (Preset::Russian, by_odds, &[16]),
        (Preset::German, by_counts, &[16]),
        (Preset::German, by_odds, &[16]),
    ] {
        for &players in sizes {
            let events: Vec<_> = (0..EVENTS.min(6000 / players))
                .map(|_| event(preset.rules(), players, judge, rng))
                .collect();
            let mean = |read: fn(&Event) -> f64| {
                events.iter().map(read).sum::<f64>() / events.len() as f64
            };
            let rounds = || events.iter().map(|event| event.rounds);
            let seconds = events.iter().map(|event| event.millis / 1000).max().unwrap();
            println!(
                "{:<8} {judging:<8} {players:>7}  {:>13} {:>5.1} {:>5}  {:>7.0}%  {:>9.0}%  {:>4}:{:02}  {:>16.2}",
                preset.name(),
                rounds().min().unwrap(),
                mean(|event| event.rounds.into()),
                rounds().max().unwrap(),
                100.0 * mean(|event| (12..=20).contains(&event.rounds).into()),
                100.0 * mean(|event| event.is_sunk.into()),
                seconds / 60,
                seconds % 60,
                mean(|event| event.correlation),
            );
        }
    }
}

struct Event {
    rounds: u8,
    /// With every round taking all of its time.
    millis: u64,
    is_sunk: bool,
    correlation: f64,
}

fn event(rules: Rules, players: usize, judge: Judge, rng: &mut Rng) -> Event {
    let terms = RoomTerms { rules: Some(rules), ..RoomTerms::new(Format::AllHands) };
    let mut room = Room::new(GameId::new(rng), String::new(), "host", terms, 0).unwrap();
    for player in 0..players {
        room.join(
            rooms::Newcomer { player: &player.to_string(), name: &Name::default(), is_bot: false },
            "",
            0,
            rng,
        )
        .unwrap();
    }
    room.start("host", 0, rng).unwrap();
    let mut now = 0;
    loop {
        let view = room.views(0, None, now).of(None, Detail::Whole);
        let hunt = view.hunt.unwrap();
        let chart = hunt.chart(rules.bare()).unwrap();
        if view.status == RoomStatus::Over {
            // Players are numbered from the best, so this is Spearman's.
            let squares = view
                .standings
                .iter()
                .enumerate()
                .map(|(place, line)| place.abs_diff(line.number).pow(2));
            let correlation =
                1.0 - 6.0 * squares.sum::<usize>() as f64 / (players.pow(3) - players) as f64;
            return Event {
                rounds: hunt.reveal.unwrap().number,
                millis: now,
                is_sunk: chart.afloat().count() == 0,
                correlation,
            };
        }
        if let Some(round) = view.round {
            let counts = judge(&chart, rng);
            for player in 0..players {
                let noise = NOISE[0] + (NOISE[1] - NOISE[0]) * player as f64 / (players - 1) as f64;
                room.pick(
                    &player.to_string(),
                    Pick { round: round.number, cell: choose(&counts, noise, rng) },
                )
                .unwrap();
            }
        }
        if let Some(preparation) = room.preparation() {
            room.supply(preparation.run(rng).unwrap());
        }
        now = room.deadline(now);
        room.advance(&Context { now, is_here: &|_| true }, rng);
    }
}

/// A way that passes through a hit counts for far more.
fn counts(chart: &Chart) -> Vec<(Cell, f64)> {
    let spans: Vec<_> = chart.afloat().flat_map(|ship| chart.room_for(ship)).collect();
    let weight = |span: &battleship::Span| {
        span.cells()
            .filter(|&cell| matches!(chart.mark(cell), Mark::Hit(_)))
            .fold(1.0, |weight, _| weight * 20.0)
    };
    let count = |cell| {
        (
            cell,
            spans.iter().filter(|span| span.segment(cell).is_some()).map(weight).sum::<f64>() + 0.5,
        )
    };
    chart
        .rules()
        .size()
        .cells()
        .filter(|&cell| chart.mark(cell) == Mark::Unknown)
        .map(count)
        .collect()
}

fn odds(chart: &Chart, rng: &mut Rng) -> Vec<(Cell, f64)> {
    let odds = Odds::of(chart, Method::Best, rng).unwrap();
    counts(chart).into_iter().map(|(cell, _)| (cell, odds.chance(cell) + 0.001)).collect()
}

fn choose(counts: &[(Cell, f64)], noise: f64, rng: &mut Rng) -> Cell {
    // Near enough to normal.
    let mut error = || (0..3).map(|_| rng.random_range(-1.0..1.0)).sum::<f64>();
    let judged = counts.iter().map(|&(cell, count)| (cell, count.ln() + noise * error()));
    judged.max_by(|one, other| one.1.total_cmp(&other.1)).unwrap().0
}

fn solo_shots(noise: f64, rng: &mut Rng) -> f64 {
    let mut shots = 0;
    for _ in 0..EVENTS {
        let mut hunt = Hunt::new(Fleet::shuffle(Rules::default(), rng).unwrap());
        while !hunt.is_over() {
            hunt.fire(choose(&counts(hunt.chart()), noise, rng)).unwrap();
            shots += 1;
        }
    }
    f64::from(shots) / EVENTS as f64
}
