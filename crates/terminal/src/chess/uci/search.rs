//! The thread that searches, so that the other can go on listening.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use chess::{Computer, Game, Limits, Progress, Verdict};

use super::request::Go;
use crate::{console::say, seed::Rng};

/// What lasts from one search to the next.
pub struct Searcher {
    pub computer: Computer,
    pub rng: Rng,
}

/// A search under way, which has the [`Searcher`] until it has said `bestmove`.
pub struct SearchThread {
    thread: JoinHandle<io::Result<Searcher>>,
    stop: Arc<AtomicBool>,
    is_bounded: bool,
}

impl SearchThread {
    pub fn start(mut searcher: Searcher, game: Game, go: Go) -> Self {
        let (asked, stop) = (Instant::now(), Arc::new(AtomicBool::new(false)));
        let (is_bounded, flag) = (go.is_bounded(game.position().turn()), Arc::clone(&stop));
        let thread = thread::spawn(move || {
            searcher.answer(&game, &go, asked, &|| flag.load(Ordering::Relaxed)).map(|()| searcher)
        });
        Self { thread, stop, is_bounded }
    }

    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
    }

    /// Waits for the answer, first stopping a search that would never give one.
    pub fn finish(self) -> io::Result<Searcher> {
        if !self.is_bounded {
            self.stop();
        }
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

impl Searcher {
    fn answer(
        &mut self,
        game: &Game,
        go: &Go,
        asked: Instant,
        is_stopped: &dyn Fn() -> bool,
    ) -> io::Result<()> {
        let elapsed = || asked.elapsed();
        // If nobody is listening, the answer itself will fail.
        let report = |progress| drop(say(info(&progress, elapsed())));
        let time = go.time(game.position().turn());
        let choices = go.choices(game.position());
        let limits = time
            .map_or_else(Limits::default, |think| Limits::time(think, &elapsed))
            .with_depth(go.depth.unwrap_or(u8::MAX))
            .with_nodes(go.nodes.unwrap_or(u64::MAX))
            .among(&choices)
            .with_stop(is_stopped)
            .with_progress(&report);
        let best = self.computer.choose(game, limits, &mut self.rng);
        while go.is_infinite && !is_stopped() {
            thread::park();
        }
        match best {
            Some(mv) => say(format_args!("bestmove {mv}")),
            None => say(NO_MOVE),
        }
    }
}

pub const NO_MOVE: &str = "bestmove (none)";

fn info(Progress { depth, nodes, verdict, line, .. }: &Progress, time: Duration) -> String {
    let score = match verdict {
        Verdict::Centipawns(lead) => format!("cp {lead}"),
        Verdict::Mate(moves) => format!("mate {moves}"),
    };
    let speed = u128::from(*nodes) * 1_000_000 / time.as_micros().max(1);
    let line: Vec<_> = line.iter().map(ToString::to_string).collect();
    let (time, line) = (time.as_millis(), line.join(" "));
    format!("info depth {depth} score {score} nodes {nodes} nps {speed} time {time} pv {line}")
}
