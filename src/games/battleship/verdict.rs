//! How a battle ended, in words.

use battleship::{Outcome, Side};
use store::battleship::Replay;

use crate::ui::text::{self, count};

/// A finished battle, and who is reading about it.
pub struct Verdict<'a> {
    pub replay: &'a Replay,
    /// Whether it is the reader's own game against the computer.
    pub is_yours: bool,
}

impl Verdict<'_> {
    /// What to call a side.
    pub fn name(&self, side: Side) -> String {
        match (side, self.replay.players.name(side.into())) {
            (Side::Home, _) if self.is_yours => "You".into(),
            // Whoever sent the link gave no name.
            (Side::Home, "You") => "The player".into(),
            (_, name) => name.into(),
        }
    }

    /// `Victory in 43 shots`, `Ada wins on time`.
    pub fn title(&self) -> String {
        let game = &self.replay.game;
        let Some(winner) = game.outcome().and_then(Outcome::winner) else { return "A draw".into() };
        let how = match game.outcome() {
            Some(Outcome::Time(_)) => " on time".into(),
            Some(Outcome::Resignation(_)) if self.is_yours => return "You resigned".into(),
            Some(Outcome::Resignation(_)) => " by resignation".into(),
            _ if self.is_yours && winner == Side::Away => String::new(),
            _ => format!(" in {}", count(game.score(winner).shots, "shot")),
        };
        match (self.is_yours, winner) {
            (true, Side::Home) => format!("Victory{how}"),
            (true, Side::Away) => format!("Defeat{how}"),
            (false, _) => format!("{} wins{how}", self.name(winner)),
        }
    }

    /// Who won, against whom and in how long.
    pub fn account(&self) -> String {
        let Replay { game, time, hinted, .. } = self.replay;
        let side = game.outcome().and_then(Outcome::winner).unwrap_or_default();
        let (time, shots) = (text::duration(*time), count(game.score(side).shots, "shot"));
        let [who, loser] = [side, side.other()].map(|side| self.name(side));
        let hits = [side, side.other()].map(|side| game.score(side).hits);
        let account = match game.outcome() {
            Some(Outcome::Conquest(_)) if self.is_yours && side == Side::Away => {
                format!("{who} won in {shots} and {time}")
            }
            Some(Outcome::Conquest(_)) => format!("{who} won in {time} against {loser}"),
            Some(Outcome::Draw) => {
                format!("{} each, after {shots} and {time}", count(hits[0], "hit"))
            }
            _ => format!(
                "{who} won after {shots} and {time}, with {} to {}",
                count(hits[0], "hit"),
                hits[1]
            ),
        };
        account + if *hinted { " · with hints, so not ranked" } else { "" }
    }
}
