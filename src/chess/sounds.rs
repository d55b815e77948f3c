use logbook::chess::Table;

use crate::browser::Cue;

/// What is heard of a change: a move, what it did, the end.
pub(super) fn cues(before: &Table, after: &Table) -> Vec<Cue> {
    let (was, is) = (before.game.position(), after.game.position());
    let has_moved = after.game.moves().len() > before.game.moves().len();
    let knock =
        if is.material(is.turn()) < was.material(is.turn()) { Cue::Capture } else { Cue::Knock };
    let computer = after.players.computer().map(|(_, side)| side);
    let last = match after.game.outcome().map(chess::Outcome::winner) {
        Some(Some(winner)) if Some(winner) == computer => Some(Cue::Defeat),
        Some(Some(_)) => Some(Cue::Victory),
        Some(None) => Some(Cue::Check),
        None => is.checked_king().filter(|_| has_moved).map(|_| Cue::Check),
    };
    has_moved.then_some(knock).into_iter().chain(last).collect()
}
