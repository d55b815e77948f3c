//! Each contestant fires at the same fleets, so that luck cancels out of their difference.

use std::iter::once;

use anyhow::ensure;
use battleship::Fleet;
use serde::Serialize;

use super::{Arena, contestant::Contestant, entrant::Bench, target_fleet::TargetFleet};
use crate::arena::{Fixture, Summary, histogram, table};

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    #[serde(flatten)]
    finish: Finish<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Finish<'a> {
    Played { shots: Summary, difference: Option<Difference<'a>> },
    Forfeited { forfeit: String },
}

/// A contestant's shots less those of the first to finish, fleet by fleet.
#[derive(Serialize)]
struct Difference<'a> {
    from: &'a str,
    #[serde(flatten)]
    shots: Summary,
}

pub fn run(arena: &Arena, contestants: &[Contestant]) -> anyhow::Result<()> {
    let mut baseline: Option<(&str, Vec<i32>)> = None;
    let (mut standings, mut forfeits) = (Vec::new(), Vec::new());
    for contestant in contestants {
        let name = contestant.name.as_str();
        let results = arena.schedule(&[contestant]).play(name, || {
            let mut bench = Bench::new(arena, contestant);
            move |fixture| play(arena, &mut bench, fixture)
        });
        let finish = match results {
            Ok(shots) => {
                let difference = baseline.as_ref().and_then(|(from, theirs)| {
                    let gaps = shots.iter().zip(theirs).map(|(own, theirs)| own - theirs);
                    Some(Difference { from, shots: Summary::of(gaps)? })
                });
                let summary = Summary::of(shots.iter().copied()).expect("there was a game");
                baseline.get_or_insert((name, shots));
                Finish::Played { shots: summary, difference }
            }
            Err(forfeit) => {
                forfeits.push(forfeit.to_string());
                Finish::Forfeited { forfeit: forfeit.to_string() }
            }
        };
        standings.push(Standing { name, finish });
    }
    arena.publish(&standings, paragraphs)?;
    ensure!(forfeits.is_empty(), forfeits.join(" "));
    Ok(())
}

/// The shots taken to sink this game's fleet.
fn play(arena: &Arena, bench: &mut Bench, fixture: Fixture) -> anyhow::Result<i32> {
    let seed = arena.seed.branch(fixture.number);
    let mut target_fleet = TargetFleet::new(Fleet::shuffle(arena.rules, &mut seed.rng())?);
    let mut entrant = bench.begin(fixture, seed.branch(0))?;
    while !target_fleet.is_conquered() {
        entrant.fire(&mut target_fleet)?;
    }
    entrant.tell(&target_fleet.reveal())?;
    Ok(target_fleet.shots().into())
}

fn paragraphs(standings: &[Standing]) -> Vec<String> {
    let (mut rows, mut differences, mut histograms) = (Vec::new(), Vec::new(), Vec::new());
    for &Standing { name, ref finish } in standings {
        let Finish::Played { shots, difference } = finish else {
            rows.push(vec![name.into(), "forfeit".into()]);
            continue;
        };
        rows.push(once(name.into()).chain(shots.cells()).collect());
        histograms.push(histogram(&format!("{name}: games by shots taken"), shots));
        differences.extend(difference.as_ref().map(|Difference { from, shots }| {
            let (mean, margin) = (shots.mean, shots.margin(1.0));
            format!("Paired difference, {name} minus {from}: {mean:+.2}{margin} shots a game")
        }));
    }
    let headings: Vec<_> = once("Shots to sink a fleet").chain(Summary::COLUMNS).collect();
    let differences = (!differences.is_empty()).then(|| differences.join("\n"));
    // The figures come last, where a terminal leaves them in view.
    histograms.into_iter().chain([table(&headings, &rows)]).chain(differences).collect()
}
