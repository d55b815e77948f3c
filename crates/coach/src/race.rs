//! The chance of winning: a battle is a race between two hunts.

use battleship::{Briefing, Cell, Firing, Span};

use crate::{float, survey::Survey};

/// The turns that a good hunter still needs, from what one side knows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    mean: f64,
    variance: f64,
}

impl Outlook {
    /// The outlook of the side with this briefing.
    pub fn of(briefing: &Briefing) -> Self {
        let survey = Survey::new(briefing.chart());
        let quarries = quarries(&survey);
        let unfound: f64 = quarries.iter().map(|it| it.unfound).sum();
        let wounded = float(quarries.len()) - unfound;
        let tonnage: usize = survey.chart.afloat().map(|it| usize::from(it.length())).sum();
        let cells = float(tonnage.saturating_sub(survey.hits().count()));
        let (search, spread) = sweep(&survey, quarries);
        // Fitted to Hard's hunts. The misses around a wounded ship about pay for the search they save.
        let misses = search - 0.95 * unfound + 0.3 * wounded;
        let variance = 0.8 * spread + 0.45 * unfound + wounded;
        let (turns, pace) = match briefing.chart().rules().firing() {
            Firing::Streak => (misses + 1.0, 1.0),
            _ => (misses + cells, float(briefing.shots().max(1))),
        };
        Self { mean: turns / pace, variance: variance / (pace * pace) }
    }

    /// The chance that this side, which is to move, finishes before its rival.
    pub fn chance_against(self, rival: Self) -> f64 {
        let lead = (rival.mean - self.mean + 0.5) / (self.variance + rival.variance + 0.01).sqrt();
        // The logistic curve that is nearest to the normal one.
        1.0 / (1.0 + (-1.7 * lead).exp())
    }
}

/// A ship afloat, as the object of a search.
struct Quarry {
    /// The chance that none of the hits is on it.
    unfound: f64,
    /// Where it may then be.
    berths: Vec<Span>,
    /// How many of those there were before the search.
    room: f64,
}

fn quarries(survey: &Survey) -> Vec<Quarry> {
    let is_first = |&hit: &Cell| !survey.neighbours(hit).any(|it| it < hit && survey.is_hit(it));
    let wounded = float(survey.hits().filter(is_first).count());
    let mut ships = Vec::new();
    for ship in survey.chart.afloat() {
        let own = survey.berths.iter().filter(|(own, _)| *own == ship).map(|&(_, span)| span);
        let (berths, on_hits): (Vec<_>, Vec<_>) = own.partition(|&it| survey.hits_under(it) == 0);
        let room = float(berths.len());
        // A berth is far likelier for each hit that it explains.
        let fit = on_hits.iter().map(|&it| 30_f64.powf(float(survey.hits_under(it)))).sum::<f64>();
        ships.push((fit / (room + 0.1), Quarry { unfound: 0.0, berths, room }));
    }
    let total = ships.iter().map(|(suspicion, _)| suspicion).sum::<f64>().max(f64::MIN_POSITIVE);
    let finish = |(suspicion, quarry): (f64, Quarry)| {
        let unfound = (1.0 - wounded * suspicion / total).max(0.0).min(quarry.room);
        Quarry { unfound, ..quarry }
    };
    ships.into_iter().map(finish).collect()
}

/// The mean and variance of the shots that it takes to find every ship, always firing at the cell that
/// the most berths cross.
fn sweep(survey: &Survey, mut quarries: Vec<Quarry>) -> (f64, f64) {
    let (mut shots, mut mean, mut square) = (0.0, 0.0, 0.0);
    loop {
        let hiding = |it: &Quarry| it.unfound * float(it.berths.len()) / it.room.max(1.0);
        let goes_on = 1.0 - quarries.iter().map(|it| 1.0 - hiding(it)).product::<f64>();
        let mut crossings = [[0.0; 12]; 12];
        let place = |cell: Cell| (usize::from(cell.row()), usize::from(cell.column()));
        for quarry in &quarries {
            for (row, column) in quarry.berths.iter().flat_map(|it| it.cells()).map(place) {
                crossings[row][column] += quarry.unfound;
            }
        }
        let worth = |&cell: &Cell| -> f64 { crossings[place(cell).0][place(cell).1] };
        let best = survey.chart.rules().size().cells().max_by(|a, b| worth(a).total_cmp(&worth(b)));
        let Some(cell) = best.filter(|cell| worth(cell) > 0.0) else {
            return (mean, square - mean * mean);
        };
        mean += goes_on;
        square += (2.0 * shots + 1.0) * goes_on;
        shots += 1.0;
        for quarry in &mut quarries {
            quarry.berths.retain(|span| span.segment(cell).is_none());
        }
    }
}
