//! What the page does for a match of Words: the dictionary, the computer's thinking, and the sounds.

use std::time::Duration;

use matches::{
    Job, Players, Record, Refusal, Reply, Task, View,
    words::{Action, Words},
};
use rand::Rng;
use words::{Level, Mode, PlayError, RACK_SIZE};
use workers::words::{Choose, Consult};

use super::text;
use crate::{
    browser::{Cue, StoreSignals, WorkerClient, rng},
    play::{Playable, versus},
};

impl Playable for Words {
    const ROUTE: &str = "/words";
    const MIN_TURN_TIME: Duration = Duration::from_millis(900);

    async fn think(task: Task<Self>, worker: WorkerClient, _: StoreSignals) -> Option<Reply<Self>> {
        let view = task.view.game.table;
        let choose = |level, view| worker.answer(&Choose { view, level, seed: rng().next_u64() });
        Some(match task.job {
            Job::Play(level) => Reply::Action(choose(level, view).await?.into()),
            Job::Hint => Reply::Hint(choose(Level::Admiral, view).await?),
            Job::Check(Action { action, .. }) => {
                let words = match view.judge(&action) {
                    Ok(scored) => scored.words,
                    Err(error) => return Some(Reply::Refused(Refusal::illegal(error))),
                };
                match worker.answer(&Consult { view, words }).await? {
                    (unknown, best) if unknown.is_empty() => Reply::Action(Action { action, best }),
                    (unknown, _) => Reply::Refused(Refusal::illegal(PlayError::Unknown(unknown))),
                }
            }
        })
    }

    fn invitation() -> &'static str {
        t!(play_words)
    }

    fn cues(view: &View<Self>) -> Vec<Cue> {
        let Some(turn) = view.game.turns.last() else { return Vec::new() };
        let is_bingo = turn.play.as_ref().is_some_and(|play| play.laid().count() == RACK_SIZE);
        let clatter = if turn.score > 0 { Cue::Capture } else { Cue::Knock };
        [clatter].into_iter().chain((is_bingo && !view.is_over()).then_some(Cue::Chime)).collect()
    }

    /// `You v Pip · Board`.
    fn match_title(players: &Players<Self>, mode: Mode) -> String {
        format!("{} · {}", versus(players), text::mode(mode))
    }

    fn describe(Record { game: Self { game, .. }, players, .. }: &Record<Self>) -> [String; 2] {
        let totals = text::totals(players.seats().map(|seat| game.total(seat.0)));
        [versus(players), format!("{} · {totals}", text::mode(game.mode()))]
    }
}
