//! `wardroom chess uci`: the computer as an engine for other chess programs.

mod request;
mod search;

use std::io;

use chess::{Computer, Game, Level};

use crate::{
    console::{read_line, say},
    seed::{Rng, Seed},
};
use request::Request;
use search::{NO_MOVE, SearchThread, Searcher};

enum Engine {
    Idle(Box<Searcher>),
    Thinking(SearchThread),
}

impl Engine {
    fn new(level: Level, rng: Rng) -> Self {
        // The other program brings its own openings, and expects analysis of the first moves too.
        Self::Idle(Box::new(Searcher { computer: Computer::new(level).without_book(), rng }))
    }

    fn stop(&self) {
        if let Self::Thinking(search) = self {
            search.stop();
        }
    }

    /// Lets any search give its answer, so that a script need not wait between commands.
    fn settle(self) -> io::Result<Searcher> {
        match self {
            Self::Idle(searcher) => Ok(*searcher),
            Self::Thinking(search) => search.finish(),
        }
    }

    fn restart(self, level: Level) -> io::Result<Self> {
        Ok(Self::new(level, self.settle()?.rng))
    }
}

pub fn run(seed: Seed) -> anyhow::Result<()> {
    let (mut level, mut game) = (Level::Admiral, Some(Game::default()));
    let mut engine = Engine::new(level, seed.rng());
    while let Some(line) = read_line(io::stdin().lock())? {
        match Request::parse(&line) {
            None => {}
            Some(Request::Identify) => identify()?,
            Some(Request::IsReady) => say("readyok")?,
            Some(Request::NewGame) => engine = engine.restart(level)?,
            Some(Request::SetLevel(chosen)) => (engine, level) = (engine.restart(chosen)?, chosen),
            Some(Request::Position(Ok(given))) => game = Some(given),
            Some(Request::Position(Err(error))) => {
                game = None;
                say(format_args!("info string {error:#}"))?;
            }
            Some(Request::Go(go)) => {
                let searcher = engine.settle()?;
                engine = if let Some(game) = &game {
                    Engine::Thinking(SearchThread::start(searcher, game.clone(), go))
                } else {
                    say(NO_MOVE)?;
                    Engine::Idle(Box::new(searcher))
                };
            }
            Some(Request::Stop) => engine.stop(),
            Some(Request::Quit) => {
                engine.stop();
                break;
            }
        }
    }
    engine.settle()?;
    Ok(())
}

fn identify() -> io::Result<()> {
    let levels: Vec<_> = Level::ALL.iter().map(|level| level.name()).collect();
    say(concat!("id name Wardroom ", env!("CARGO_PKG_VERSION")))?;
    say("id author the Wardroom authors")?;
    say(format_args!("option name Level type combo default Admiral var {}", levels.join(" var ")))?;
    say("uciok")
}
