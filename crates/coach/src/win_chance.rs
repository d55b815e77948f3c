//! The chance of winning: which of two hunts will finish first.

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
        let targets = targets(&survey);
        let unfound: f64 = targets.iter().map(|target| target.unfound).sum();
        let wounded = float(targets.len()) - unfound;
        let ship_cells: usize = survey.chart.afloat().map(|ship| usize::from(ship.length())).sum();
        let cells = float(ship_cells.saturating_sub(survey.hits().count()));
        let (search, spread) = sweep(&survey, targets);
        // Fitted to Hard's hunts. The misses around a wounded ship about pay for the search they save.
        let misses = search - 0.95 * unfound + 0.3 * wounded;
        let variance = 0.8 * spread + 0.45 * unfound + wounded;
        let (turns, pace) = match briefing.chart().rules().firing() {
            Firing::Streak => (misses + 1.0, 1.0),
            Firing::Single | Firing::Salvo | Firing::Three => {
                (misses + cells, float(briefing.shots().max(1)))
            }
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
struct TargetShip {
    /// The chance that none of the hits is on it.
    unfound: f64,
    /// Where it may then be.
    berths: Vec<Span>,
    /// How many of those there were before the search.
    room: f64,
}

fn targets(survey: &Survey) -> Vec<TargetShip> {
    let is_first = |&hit: &Cell| {
        !survey.neighbours(hit).any(|neighbour| neighbour < hit && survey.is_hit(neighbour))
    };
    let wounded = float(survey.hits().filter(is_first).count());
    let mut ships = Vec::new();
    for ship in survey.chart.afloat() {
        let own = survey.berths.iter().filter(|(own, _)| *own == ship).map(|&(_, span)| span);
        let (berths, on_hits): (Vec<_>, Vec<_>) =
            own.partition(|&span| survey.hits_under(span) == 0);
        let room = float(berths.len());
        // A berth is far likelier for each hit that it explains.
        let fit =
            on_hits.iter().map(|&span| 30_f64.powf(float(survey.hits_under(span)))).sum::<f64>();
        ships.push((fit / (room + 0.1), TargetShip { unfound: 0.0, berths, room }));
    }
    let total = ships.iter().map(|(suspicion, _)| suspicion).sum::<f64>().max(f64::MIN_POSITIVE);
    let finish = |(suspicion, target): (f64, TargetShip)| {
        let unfound = (1.0 - wounded * suspicion / total).max(0.0).min(target.room);
        TargetShip { unfound, ..target }
    };
    ships.into_iter().map(finish).collect()
}

/// The mean and variance of the shots that it takes to find every ship, always firing at the cell that
/// the most berths cross.
fn sweep(survey: &Survey, mut targets: Vec<TargetShip>) -> (f64, f64) {
    let (mut shots, mut mean, mut square) = (0.0, 0.0, 0.0);
    loop {
        let hiding = |target: &TargetShip| {
            target.unfound * float(target.berths.len()) / target.room.max(1.0)
        };
        let goes_on = 1.0 - targets.iter().map(|target| 1.0 - hiding(target)).product::<f64>();
        let mut crossings = [[0.0; 12]; 12];
        let place = |cell: Cell| (usize::from(cell.row()), usize::from(cell.column()));
        for target in &targets {
            for (row, column) in target.berths.iter().flat_map(|span| span.cells()).map(place) {
                crossings[row][column] += target.unfound;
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
        for target in &mut targets {
            target.berths.retain(|span| span.segment(cell).is_none());
        }
    }
}
