//! What the page does for a match of chess: the computer's thinking, and the sounds.

use std::time::Duration;

use chess::{Computer, Level};
use matches::{
    Job, Players, Record, Reply, Seat, Task, View,
    chess::{Chess, Control},
};
use rand::Rng;
use workers::chess::{Choose, Score};

use super::text;
use crate::{
    browser::{Cue, StoreSignals, WorkerClient, rng},
    play::{Playable, versus},
};

/// The most that the computer thinks about a move.
const MAX_THINKING_TIME: Duration = Duration::from_millis(1500);

impl Playable for Chess {
    const ROUTE: &str = "/chess";
    const MIN_TURN_TIME: Duration = Duration::from_millis(400);
    const THINKS_LONG: bool = true;

    async fn think(
        Task { job, view }: Task<Self>,
        worker: WorkerClient,
        _: StoreSignals,
    ) -> Option<Reply<Self>> {
        let choose = async |level, time: Duration| {
            let (score, millis) = (Score::of(&view.game.game), time.as_millis().try_into().ok()?);
            let question = Choose { score, level, millis, seed: rng().next_u64() };
            worker.answer(&question).await?.0.parse().ok()
        };
        match job {
            Job::Play(level) => choose(level, time_for_move(&view)).await.map(Reply::Action),
            Job::Hint => choose(Level::Admiral, MAX_THINKING_TIME / 2).await.map(Reply::Hint),
            Job::Check(next) => Some(Reply::Action(next)),
        }
    }

    fn invitation() -> &'static str {
        t!(play_chess)
    }

    fn seat_name(seat: Seat) -> String {
        if seat == Seat(0) { t!(seat_white) } else { t!(seat_black) }.into()
    }

    fn cues(view: &View<Self>) -> Vec<Cue> {
        let [.., was, is] = view.game.game.positions() else { return Vec::new() };
        let is_capture = is.material(is.turn()) < was.material(is.turn());
        let check = is.checked_king().filter(|_| !view.is_over()).map(|_| Cue::Chime);
        [if is_capture { Cue::Capture } else { Cue::Knock }].into_iter().chain(check).collect()
    }

    /// `You v Pip · 5+3`.
    fn match_title(players: &Players<Self>, control: Option<Control>) -> String {
        versus(players)
            + &control.map(|control| format!(" · {}", text::control(control))).unwrap_or_default()
    }

    fn describe(Record { game, players, .. }: &Record<Self>) -> [String; 2] {
        [
            Self::match_title(players, game.control),
            t!(chess_moves_so_far, moves = game.game.moves().len().div_ceil(2)),
        ]
    }

    fn loses_by_resigning(view: &View<Self>, seat: Seat) -> bool {
        let mut game = view.game.game.clone();
        game.resign(seat.into());
        game.outcome().and_then(chess::Outcome::winner).is_some()
    }

    fn resume_label(&self) -> &'static str {
        if self.imported.is_some() { t!(chess_open) } else { t!(resume) }
    }
}

fn time_for_move(view: &View<Chess>) -> Duration {
    let Some((left, control)) = view.clock.last().left(view.seat).zip(view.game.control) else {
        return MAX_THINKING_TIME;
    };
    Computer::time_for_move(left, Duration::from_secs(control.increment.into()))
        .min(MAX_THINKING_TIME)
}
