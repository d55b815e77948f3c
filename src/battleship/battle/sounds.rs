use battleship::{Game, Outcome, Report, Side};

use super::bridge::Rival;
use crate::browser::Cue;

/// What is heard of the game since it had this many turns: a shot, the worst that it did, the end.
pub(super) fn cues(game: &Game, turns_before: usize, rival: Rival) -> Vec<Cue> {
    let mut cues = Vec::new();
    if let Some(turn) = game.turns().get(turns_before) {
        let results = turn.reports.iter().map(|&(_, report)| cue(report));
        cues.extend([Cue::Shot, results.max().unwrap_or(Cue::Miss)]);
    }
    cues.extend(game.outcome().and_then(Outcome::winner).map(|winner| match (winner, rival) {
        (Side::Away, Rival::Computer(_)) => Cue::Defeat,
        _ => Cue::Victory,
    }));
    cues
}

pub const fn cue(report: Report) -> Cue {
    match report {
        Report::Miss => Cue::Miss,
        Report::Hit(_) => Cue::Hit,
        Report::Sunk(..) => Cue::Sinking,
    }
}
