//! Answering a bot from the server's chart, which may know more than the bot does.
//!
//! The protocol cannot tell a restarted bot of its earlier shots. So it plays from the beginning,
//! and a shot at a known cell is answered without costing a turn. It hears just what it would in a
//! new game against the same fleet.

use anyhow::Result;
use battleship::{Cell, Chart, Mark, Rules};

use crate::battleship::{protocol::Effect, shot_log::ShotLog};

/// The shots that one process has fired.
pub struct OwnShots {
    log: ShotLog,
    unanswered: Option<Cell>,
}

impl OwnShots {
    pub fn new(rules: Rules) -> Self {
        Self { log: ShotLog::new(rules), unanswered: None }
    }

    /// Takes the bot's next shot. The error says what it did.
    pub fn fire(&mut self, target: Cell) -> Result<()> {
        self.log.check(target)?;
        self.unanswered = Some(target);
        Ok(())
    }

    pub const fn unanswered(&self) -> Option<Cell> {
        self.unanswered
    }

    /// What to tell the bot of its unanswered shot, if the server's chart shows that cell.
    pub fn answer(&mut self, known: &Chart) -> Result<Option<Effect>> {
        let Some(target) = self.unanswered.take_if(|&mut cell| known.mark(cell) != Mark::Unknown)
        else {
            return Ok(None);
        };
        let effect = match (known.sunk().ship_at(target), known.mark(target)) {
            (Some((_, wreck)), _) => self.log.effect_on(wreck, target),
            (None, Mark::Hit(_)) => Effect::Hit,
            (None, _) => Effect::Miss,
        };
        self.log.add(target, effect)?;
        Ok(Some(effect))
    }
}

#[cfg(test)]
mod tests {
    use battleship::{Fleet, Hunt, Preset};
    use rand::{RngExt, seq::SliceRandom};

    use super::*;
    use crate::{battleship::arena::TargetFleet, seed::Seed};

    /// The arena's referee knows the fleet, and so says what each process ought to hear.
    #[test]
    fn however_often_it_restarts_a_bot_hears_what_it_would_in_a_new_game() -> Result<()> {
        for (seed, preset) in (0..400).zip(Preset::ALL.iter().cycle()) {
            let (rules, rng) = (preset.rules(), &mut Seed::new(seed).rng());
            let fleet = Fleet::shuffle(rules, rng)?;
            let mut server = Hunt::new(fleet);
            while !server.is_over() {
                let (mut shots, mut referee) = (OwnShots::new(rules), TargetFleet::new(fleet));
                let mut targets: Vec<_> = rules.size().cells().collect();
                targets.shuffle(rng);
                targets.truncate(rng.random_range(1..=targets.len()));
                for target in targets {
                    shots.fire(target)?;
                    let mut heard = shots.answer(server.chart())?;
                    if let Some(fresh) = shots.unanswered() {
                        // The server would refuse a cell that it knows.
                        server.fire(fresh)?;
                        heard = shots.answer(server.chart())?;
                    }
                    assert_eq!(heard, Some(referee.strike(target)?), "seed {seed}, {target}");
                    assert!(shots.fire(target).is_err(), "seed {seed}: {target} twice");
                    if server.is_over() {
                        break;
                    }
                }
            }
        }
        Ok(())
    }
}
