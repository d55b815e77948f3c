//! How a battle ended, in words.

use battleship::{Outcome, Side};
use matches::battleship::Highlight;
use store::battleship::Replay;

use crate::{
    play::Called,
    ui::text::{self, count},
};

/// A finished battle, and who is reading about it.
pub struct BattleResult<'a> {
    pub replay: &'a Replay,
    /// The reader's side, if they played it from a device of their own.
    pub you: Option<Side>,
}

impl BattleResult<'_> {
    /// What to call a side.
    pub fn name(&self, side: Side) -> String {
        let (players, seat) = (&self.replay.players, side.into());
        if self.you == Some(side) {
            "You".into()
        } else if players.you() == Some(seat) && players.given_name(seat).is_blank() {
            // Whoever sent the link gave no name.
            "The player".into()
        } else {
            players.called(seat)
        }
    }

    /// `Victory in 43 shots`, `Ada wins on time`.
    pub fn title(&self) -> String {
        let game = &self.replay.game;
        let Some(winner) = game.outcome().and_then(Outcome::winner) else { return "A draw".into() };
        let is_lost = self.you == Some(winner.other());
        let how = match game.outcome() {
            Some(Outcome::Time(_)) if self.replay.was_left => {
                return format!("{} left the game", self.name(winner.other()));
            }
            Some(Outcome::Time(_)) => " on time".into(),
            Some(Outcome::Resignation(_)) if is_lost => return "You resigned".into(),
            Some(Outcome::Resignation(_)) => " by resignation".into(),
            _ if is_lost => String::new(),
            Some(Outcome::Conquest(_) | Outcome::Draw) | None => {
                format!(" in {}", count(game.score(winner).shots, "shot"))
            }
        };
        match self.you {
            Some(_) if is_lost => format!("Defeat{how}"),
            Some(_) => format!("Victory{how}"),
            None => format!("{} wins{how}", self.name(winner)),
        }
    }

    /// What was remarkable, as a headline and a sentence.
    pub fn story(&self) -> Option<[String; 2]> {
        const NUMBERS: [&str; 8] =
            ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let (game, highlight) = (&self.replay.game, Highlight::of(&self.replay.game)?);
        let side = game.outcome()?.winner()?;
        let (winner, is_lost) = (self.name(side), self.you == Some(side.other()));
        let whose = if self.you == Some(side) { "your".into() } else { format!("{winner}’s") };
        let close = format!("One more hit would have sunk {whose} last ship.");
        let (headline, sentence) = match highlight {
            Highlight::OneShot => {
                (if is_lost { "Lost by one shot" } else { "Won by one shot" }.into(), close)
            }
            Highlight::LastShip if is_lost => {
                ("Lost by one ship".into(), format!("Only {whose} last ship was left."))
            }
            Highlight::Comeback(ships) => {
                let ships = NUMBERS.get(usize::from(ships) - 2)?;
                let headline = if is_lost {
                    format!("You were {ships} ships ahead")
                } else {
                    format!("Won from {ships} ships behind")
                };
                (headline, String::new())
            }
            // The rest would only rub it in.
            _ if is_lost => return None,
            Highlight::NoMiss => ("Every shot hit".into(), String::new()),
            Highlight::NoScratch => ("Won without being hit".into(), String::new()),
            Highlight::LastShip => ("Won with the last ship".into(), String::new()),
            Highlight::NoLoss => ("Won without losing a ship".into(), String::new()),
        };
        Some([headline, sentence])
    }

    /// Who won, against whom and in how long.
    pub fn account(&self) -> String {
        let Replay { game, time, hinted, .. } = self.replay;
        let side = game.outcome().and_then(Outcome::winner).unwrap_or_default();
        let (time, shots) = (text::duration(*time), count(game.score(side).shots, "shot"));
        let [who, loser] = [side, side.other()].map(|side| self.name(side));
        let hits = [side, side.other()].map(|side| game.score(side).hits);
        let account = match game.outcome() {
            Some(Outcome::Conquest(_)) if self.you == Some(side.other()) => {
                format!("{who} won in {shots} and {time}")
            }
            Some(Outcome::Conquest(_)) => format!("{who} won in {time} against {loser}"),
            Some(Outcome::Draw) => {
                format!("{} each, after {shots} and {time}", count(hits[0], "hit"))
            }
            Some(Outcome::Resignation(_) | Outcome::Time(_)) | None => format!(
                "{who} won after {shots} and {time}, with {} to {}",
                count(hits[0], "hit"),
                hits[1]
            ),
        };
        account + if *hinted { " · with hints, so not ranked" } else { "" }
    }
}
