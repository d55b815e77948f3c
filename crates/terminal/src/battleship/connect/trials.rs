//! The day's trials: hunts for fleets that the server has shuffled, which rank the bot.

use std::{sync::Arc, thread, time::Duration};

use anyhow::{Context, Result, anyhow};
use battleship::{Chart, Draft, Rules};
use protocol::{ApiError, BotError, Done, MeanShots, Profile, Trial, TrialShot};
use url::form_urlencoded::byte_serialize;

use super::BattleshipBot;
use crate::{
    console::complain,
    online::{Api, Leaving, RequestError, Session, explain, note, retry},
    seed::Seed,
    text,
};

const FIRST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(600);

/// Plays them one at a time, in the background.
pub fn start(session: &Session<BattleshipBot>, seed: Seed) -> Result<()> {
    let Session { api, bot, leaving, name, .. } = session;
    // The server passes over the spaces in a name, which a path cannot have.
    let page = format!(
        "/players/{}",
        byte_serialize(name.replace(' ', "").as_bytes()).collect::<String>()
    );
    let trials =
        Trials { page, api: api.clone(), bot: Arc::clone(bot), leaving: leaving.clone(), seed };
    thread::Builder::new().spawn(move || {
        if let Err(error) = trials.play_all() {
            let error = explain(error, trials.api.server());
            complain(&format!("{error:#} No more trials are played in this run."));
        }
    })?;
    Ok(())
}

struct Trials {
    /// The path of the bot's own page, which has its mean.
    page: String,
    api: Api,
    bot: Arc<BattleshipBot>,
    leaving: Leaving,
    seed: Seed,
}

impl Trials {
    /// Once the day's are done, it asks less and less often whether the next day has begun.
    fn play_all(&self) -> Result<()> {
        let mut pause = FIRST_PAUSE;
        while !self.leaving.is_set() {
            match retry(|| self.api.post::<Trial>("/trials", &Done {})) {
                Err(RequestError::Refused(ApiError::Bot(BotError::TooManyTrials { .. }))) => {
                    if pause == FIRST_PAUSE {
                        let page: Profile = retry(|| self.api.get(&self.page))?;
                        note(format_args!("Today's trials are done{}.", describe(page.mean)));
                    }
                    thread::sleep(pause);
                    pause = LONGEST_PAUSE.min(2 * pause);
                }
                trial => {
                    let trial = trial?;
                    let title = format!("Trial {}", trial.number);
                    self.play(trial).context(title)?;
                    pause = FIRST_PAUSE;
                }
            }
        }
        Ok(())
    }

    /// The server keeps a trial that Ctrl-C interrupts, and the next run takes it up.
    fn play(&self, mut trial: Trial) -> Result<()> {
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
        Ok(())
    }
}

fn describe(mean: Option<MeanShots>) -> String {
    mean.map_or_else(String::new, |MeanShots { mean, error, trials }| {
        format!(": {mean:.2} ± {error:.2} shots, over the last {}", text::count(trials, "trial"))
    })
}
