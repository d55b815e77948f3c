//! Sharing games among the cores, so that the results do not depend on how many there are.

use std::{
    num::NonZeroU32,
    panic,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

#[derive(Clone, Copy)]
pub struct Schedule {
    pub games: NonZeroU32,
    /// How many consecutive games go to one thread, so that a contestant may remember them.
    pub series: NonZeroU32,
    pub threads: usize,
}

/// One game's place in a [`Schedule`].
#[derive(Clone, Copy)]
pub struct Fixture {
    /// Counted from one.
    pub number: u32,
    pub opens_series: bool,
}

impl Schedule {
    /// Every game's result in order, or the error of the earliest game to fail.
    ///
    /// Each thread calls `hire` once, for a referee that then plays all of that thread's games.
    pub fn play<T: Send, E: Send, Referee: FnMut(Fixture) -> Result<T, E>>(
        self,
        title: &str,
        hire: impl Fn() -> Referee + Sync,
    ) -> Result<Vec<T>, E> {
        let progress = progress_bar(title, self.games);
        let (next_series, has_failed) = (AtomicU64::new(0), AtomicBool::new(false));
        let work = || {
            let (mut referee, mut results) = (hire(), Vec::new());
            // A series once taken is played out, so no failure can hide an earlier one.
            while !has_failed.load(Relaxed)
                && let Some(series) = self.fixtures(next_series.fetch_add(1, Relaxed))
            {
                for fixture in series {
                    let result = referee(fixture);
                    let is_failure = result.is_err();
                    results.push((fixture.number, result));
                    progress.inc(1);
                    if is_failure {
                        has_failed.store(true, Relaxed);
                        break;
                    }
                }
            }
            results
        };
        let mut results: Vec<_> = thread::scope(|scope| {
            let series_count = self.games.get().div_ceil(self.series.get());
            // This thread works too, so the games are played even if no other can start.
            let helpers = (0..series_count).take(self.threads).skip(1);
            let helpers: Vec<_> = helpers
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok())
                .collect();
            let joined = helpers.into_iter().map(thread::ScopedJoinHandle::join);
            let theirs = joined
                .flat_map(|result| result.unwrap_or_else(|cause| panic::resume_unwind(cause)));
            work().into_iter().chain(theirs).collect()
        });
        results.sort_by_key(|&(number, _)| number);
        results.into_iter().map(|(_, result)| result).collect()
    }

    /// The games of a series, counted from zero, unless the schedule ends before it.
    fn fixtures(self, series: u64) -> Option<impl Iterator<Item = Fixture>> {
        let (games, length) = (self.games.get(), self.series.get());
        let first = u32::try_from(series * u64::from(length) + 1).ok()?;
        let numbers = first..=first.saturating_add(length - 1).min(games);
        let fixture = move |number| Fixture { number, opens_series: number == first };
        (!numbers.is_empty()).then(|| numbers.map(fixture))
    }
}

/// It is drawn on standard error, and only if that is a terminal.
fn progress_bar(title: &str, games: NonZeroU32) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg:24!} {wide_bar} {pos}/{len}, {eta} left ")
        .expect("the template is valid");
    ProgressBar::new(games.get().into())
        .with_style(style)
        .with_message(title.to_owned())
        .with_finish(ProgressFinish::AndClear)
}

/// As many as are asked for, or else one for each core. Past four a core they only cost memory.
pub fn threads(jobs: Option<NonZeroU32>) -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    jobs.map_or(cores, |jobs| (jobs.get() as usize).min(4 * cores))
}
