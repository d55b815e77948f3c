//! How a battle ended, in words.

use battleship::{Outcome, Side};
use matches::battleship::Highlight;
use store::battleship::Replay;

use crate::{
    play::Called,
    text::{self, Term},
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
            text::you().into()
        } else if players.you() == Some(seat) && players.given_name(seat).is_blank() {
            // Whoever sent the link gave no name.
            t!(battle_unnamed_player).into()
        } else {
            players.called(seat)
        }
    }

    /// `Victory in 43 shots`, `Ada wins on time`.
    pub fn title(&self) -> String {
        let game = &self.replay.game;
        let Some(winner) = game.outcome().and_then(Outcome::winner) else {
            return t!(battle_end_draw).into();
        };
        let (name, count) = (self.name(winner), game.score(winner).shots);
        match (game.outcome(), self.you.map(|you| you == winner)) {
            (Some(Outcome::Time(_)), _) if self.replay.was_left => {
                t!(battle_end_left, who = self.who(winner.other()))
            }
            (Some(Outcome::Time(_)), Some(true)) => t!(battle_end_victory_time).into(),
            (Some(Outcome::Time(_)), Some(false)) => t!(battle_end_defeat_time).into(),
            (Some(Outcome::Time(_)), None) => t!(battle_end_wins_time, name),
            (Some(Outcome::Resignation(_)), Some(true)) => {
                t!(battle_end_victory_resignation).into()
            }
            (Some(Outcome::Resignation(_)), Some(false)) => {
                t!(battle_end_defeat_resignation).into()
            }
            (Some(Outcome::Resignation(_)), None) => t!(battle_end_wins_resignation, name),
            (_, Some(true)) => t!(battle_end_victory, count),
            (_, Some(false)) => t!(battle_end_defeat).into(),
            (_, None) => t!(battle_end_wins, name, count),
        }
    }

    /// What was remarkable, as a headline and a sentence, which may be empty.
    pub fn story(&self) -> Option<[String; 2]> {
        let (game, highlight) = (&self.replay.game, Highlight::of(&self.replay.game)?);
        let winner = game.outcome()?.winner()?;
        let is_lost = self.you == Some(winner.other());
        let close = t!(battle_story_close, who = self.who(winner));
        let alone = |headline: &str| [headline.into(), String::new()];
        Some(match highlight {
            Highlight::OneShot if is_lost => [t!(battle_story_lost_by_shot).into(), close],
            Highlight::LastShip if is_lost => [
                t!(battle_story_lost_by_ship).into(),
                t!(battle_story_one_left, name = self.name(winner)),
            ],
            Highlight::Comeback(count) if is_lost => alone(&t!(battle_story_lead_lost, count)),
            // The rest would only rub it in.
            _ if is_lost => return None,
            Highlight::OneShot => [t!(battle_story_won_by_shot).into(), close],
            Highlight::Comeback(count) => alone(&t!(battle_story_comeback, count)),
            Highlight::NoMiss => alone(t!(battle_story_no_miss)),
            Highlight::NoScratch => alone(t!(battle_story_no_scratch)),
            Highlight::LastShip => alone(t!(battle_story_last_ship)),
            Highlight::NoLoss => alone(t!(battle_story_no_loss)),
        })
    }

    /// Who won, against whom and in how long.
    pub fn account(&self) -> String {
        let Replay { game, time, hinted, .. } = self.replay;
        let side = game.outcome().and_then(Outcome::winner).unwrap_or_default();
        let (who, time, shots) = (self.who(side), text::duration(*time), game.score(side).shots);
        let [hits, other_hits] = [side, side.other()].map(|side| game.score(side).hits);
        let account = match game.outcome() {
            Some(Outcome::Conquest(_)) if self.you == Some(side.other()) => {
                t!(battle_account_lost, name = who, shots, time)
            }
            Some(Outcome::Conquest(_)) => {
                t!(battle_account_won, who, time, loser = self.name(side.other()))
            }
            Some(Outcome::Draw) => t!(battle_account_drawn, hits, shots, time),
            Some(Outcome::Resignation(_) | Outcome::Time(_)) | None => {
                t!(battle_account_stopped, who, shots, time, hits, other_hits)
            }
        };
        if *hinted { format!("{account} · {}", t!(battle_account_hinted)) } else { account }
    }

    /// A side as the subject of a sentence.
    pub fn who(&self, side: Side) -> Term {
        if self.you == Some(side) { text::you() } else { Term::new(self.name(side), "") }
    }
}
