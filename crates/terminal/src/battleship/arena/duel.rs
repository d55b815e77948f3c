//! Two contestants lay their own fleets and fire at each other's.

use std::iter::once;

use battleship::{Firing, Side};
use serde::Serialize;

use super::{
    Arena,
    contestant::Contestant,
    entrant::{Bench, Forfeit},
    target_fleet::TargetFleet,
};
use crate::{
    arena::{Fixture, Summary, histogram, table},
    battleship::protocol::{Effect, News},
};

struct Victory {
    winner: Side,
    shots: u8,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    wins: usize,
    /// In the games that it won, if any.
    shots: Option<Summary>,
}

/// All that can be said of a duel that a forfeit cut short.
#[derive(Serialize)]
struct Walkover<'a> {
    name: &'a str,
    forfeit: Option<String>,
}

pub fn run(arena: &Arena, contestants: [&Contestant; 2]) -> anyhow::Result<()> {
    let names = contestants.map(|contestant| contestant.name.as_str());
    let results = arena.schedule(&contestants).play(&names.join(" v "), || {
        let mut benches = contestants.map(|contestant| Bench::new(arena, contestant));
        move |fixture| play(arena, &mut benches, fixture)
    });
    match results {
        Ok(victories) => {
            let standings = Side::BOTH.map(|side| {
                let won = victories.iter().filter(|victory| victory.winner == side);
                let shots = Summary::of(won.clone().map(|victory| victory.shots));
                Standing { name: names[side], wins: won.count(), shots }
            });
            arena.publish(&standings, |standings| paragraphs(standings, verdict(names, &victories)))
        }
        Err(forfeit) => {
            let standings = names.map(|name| Walkover {
                name,
                forfeit: (name == forfeit.name).then(|| forfeit.to_string()),
            });
            arena.publish(&standings, |standings| {
                let winners = standings.iter().filter(|standing| standing.forfeit.is_none());
                winners.map(|winner| format!("{} wins by forfeit.", winner.name)).collect()
            })?;
            Err(forfeit.into())
        }
    }
}

fn play(arena: &Arena, benches: &mut [Bench; 2], fixture: Fixture) -> Result<Victory, Forfeit> {
    let seed = arena.seed.branch(fixture.number);
    let [home, away] = benches;
    let mut entrants = [home.begin(fixture, seed.branch(0))?, away.begin(fixture, seed.branch(1))?];
    let mut fleets =
        [entrants[Side::Home].place()?, entrants[Side::Away].place()?].map(TargetFleet::new);
    let mut shooter = if fixture.number.is_multiple_of(2) { Side::Away } else { Side::Home };
    loop {
        let (target, effect) = entrants[shooter].fire(&mut fleets[shooter.other()])?;
        entrants[shooter.other()].tell(&News::Incoming(target))?;
        if fleets[shooter.other()].is_conquered() {
            break;
        }
        if effect == Effect::Miss || arena.rules.firing() != Firing::Streak {
            shooter = shooter.other();
        }
    }
    for side in Side::BOTH {
        entrants[side].tell(&fleets[side.other()].reveal())?;
    }
    Ok(Victory { winner: shooter, shots: fleets[shooter.other()].shots() })
}

/// The share of games that the leader won.
fn verdict(names: [&str; 2], victories: &[Victory]) -> Option<String> {
    let share = |side| Summary::of(victories.iter().map(|victory| victory.winner == side));
    let leader = if share(Side::Home)?.mean >= 0.5 { Side::Home } else { Side::Away };
    let share = share(leader)?;
    let (percent, margin) = (100.0 * share.mean, share.margin(100.0));
    Some(format!("{} wins {percent:.2}{margin} per cent of games.", names[leader]))
}

fn paragraphs(standings: &[Standing], verdict: Option<String>) -> Vec<String> {
    let histograms = standings.iter().filter_map(|Standing { name, shots, .. }| {
        Some(histogram(&format!("{name}: wins by shots taken"), shots.as_ref()?))
    });
    let row = |Standing { name, wins, shots }: &Standing| {
        let figures = shots.iter().flat_map(Summary::cells);
        [(*name).to_owned(), wins.to_string()].into_iter().chain(figures).collect()
    };
    let headings: Vec<_> = ["Shots to win", "Wins"].into_iter().chain(Summary::COLUMNS).collect();
    let rows: Vec<_> = standings.iter().map(row).collect();
    histograms.chain(once(table(&headings, &rows))).chain(verdict).collect()
}
