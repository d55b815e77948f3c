use battleship::{Game, Mark, Outcome, Report, Side};

/// What was remarkable about a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    /// The winner's last ship was burning, and one more hit would have sunk it.
    OneShot,
    /// The winner once had this many ships fewer afloat: two or more.
    Comeback(u8),
    /// The winner struck no water.
    NoMiss,
    /// The loser fired, and never hit.
    NoScratch,
    /// The winner had one ship left, of three or more.
    LastShip,
    /// Each of the winner's two or more ships is afloat.
    NoLoss,
}

impl Highlight {
    /// The most remarkable thing about a battle that was fought to its end, if there is any.
    pub fn of(game: &Game) -> Option<Self> {
        let Outcome::Conquest(winner) = game.outcome()? else { return None };
        let (fleet, damage) = (game.fleet(winner), game.chart(winner.other()));
        let (ships, afloat) = (fleet.ships().count(), damage.afloat().collect::<Vec<_>>());
        let cells = fleet.ships().flat_map(|(_, span)| span.cells());
        let sound_cells = cells.filter(|&cell| damage.mark(cell) == Mark::Unknown).count();
        let own_turns = game.turns().iter().filter(|turn| turn.side == winner);
        let (deficit, theirs) = (worst_deficit(game, winner), game.score(winner.other()));
        let candidates = [
            (deficit >= 3, Self::Comeback(deficit)),
            (sound_cells == 1 && afloat.iter().all(|ship| ship.length() > 1), Self::OneShot),
            (deficit == 2, Self::Comeback(deficit)),
            (
                own_turns.flat_map(|turn| &turn.reports).all(|report| report.1 != Report::Miss),
                Self::NoMiss,
            ),
            (theirs.hits == 0 && theirs.shots > 0, Self::NoScratch),
            (afloat.len() == 1 && ships >= 3, Self::LastShip),
            (afloat.len() == ships && ships >= 2, Self::NoLoss),
        ];
        candidates.into_iter().find_map(|(is_true, highlight)| is_true.then_some(highlight))
    }
}

/// The most ships by which a side trailed at the end of any turn.
fn worst_deficit(game: &Game, side: Side) -> u8 {
    let (mut sunk, mut worst) = ([0_u8; 2], 0);
    for turn in game.turns() {
        for (_, report) in &turn.reports {
            sunk[turn.side] += u8::from(matches!(report, Report::Sunk(..)));
        }
        worst = worst.max(sunk[side.other()].saturating_sub(sunk[side]));
    }
    worst
}
