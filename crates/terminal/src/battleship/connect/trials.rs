//! The day's trials: hunts for fleets that the server has shuffled, which rank the bot.

use std::{sync::Arc, thread};

use anyhow::{Context, Result, anyhow};
use battleship::{Chart, Draft, Rules};
use protocol::{ApiError, BotError, Done, MeanShots, Trial, TrialShot};

use super::BattleshipBot;
use crate::{
    console::complain,
    online::{Api, Leaving, RequestError, Session, note, retry},
    seed::Seed,
    text,
};

/// Plays them one at a time, in the background.
pub fn start(session: &Session<BattleshipBot>, seed: Seed) -> Result<()> {
    let Session { api, bot, leaving, .. } = session;
    let trials = Trials { api: api.clone(), bot: Arc::clone(bot), leaving: leaving.clone(), seed };
    thread::Builder::new().spawn(move || {
        if let Err(error) = trials.play_all() {
            complain(&format!("{error:#} No more trials are played in this run."));
        }
    })?;
    Ok(())
}

struct Trials {
    api: Api,
    bot: Arc<BattleshipBot>,
    leaving: Leaving,
    seed: Seed,
}

impl Trials {
    fn play_all(&self) -> Result<()> {
        let mut mean = None;
        while !self.leaving.is_set() {
            match retry(|| self.api.post::<Trial>("/trials", &Done {})) {
                Err(RequestError::Refused(ApiError::Bot(BotError::TooManyTrials { .. }))) => {
                    note(format_args!("Today's trials are done{}.", describe(mean)));
                    break;
                }
                trial => {
                    let trial = trial?;
                    let title = format!("Trial {}", trial.number);
                    mean = self.play(trial).context(title)?.mean;
                }
            }
        }
        Ok(())
    }

    /// The server keeps a trial that Ctrl-C interrupts, and the next run takes it up.
    fn play(&self, mut trial: Trial) -> Result<Trial> {
        let mut contestant = self.bot.contestant(self.seed.branch(trial.number));
        while !self.leaving.is_set() {
            let chart =
                Chart::from_rows(&trial.target, &Draft::parse(Rules::default(), &trial.sunk)?);
            if trial.is_over {
                contestant.finish(&chart, &[], *chart.sunk());
                break;
            }
            let shots = contestant
                .aim(&chart.into(), &[])
                .map_err(|deed| anyhow!("the bot {}.", deed.to_string().trim_end_matches('.')))?;
            let cell = shots.first().and_then(|shot| shot.target()).context("no cell is left.")?;
            let shot = TrialShot { number: trial.number, cell };
            trial = retry(|| self.api.post("/trials/shots", &shot))?;
        }
        Ok(trial)
    }
}

fn describe(mean: Option<MeanShots>) -> String {
    mean.map_or_else(String::new, |MeanShots { mean, error, trials }| {
        format!(": {mean:.2} ± {error:.2} shots, over the last {}", text::count(trials, "trial"))
    })
}
