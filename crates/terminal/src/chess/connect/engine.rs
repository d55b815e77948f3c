//! A program that speaks UCI, with a process for each game.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result};
use chess::{Game, Move, Position};
use matches::chess::Chess;

use super::{ChessBot, limit::Limit};
use crate::{
    arena::{CommandLine, Failure, Program, read_answer},
    online::{Player, Turn, fault},
};

#[derive(Clone)]
pub struct EngineOption {
    name: String,
    value: String,
}

impl FromStr for EngineOption {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, value) = text.split_once('=').context("An option is like Hash=64.")?;
        Ok(Self { name: name.trim().into(), value: value.trim().into() })
    }
}

pub struct Engine {
    program: Program,
    move_time: Duration,
}

impl Engine {
    pub fn start(bot: &ChessBot, command: &CommandLine) -> Result<Self> {
        let program = Program::start(command, bot.timeout)?;
        let mut engine = Self { program, move_time: bot.move_time };
        engine.confirm("uci", "uciok")?;
        for EngineOption { name, value } in &bot.engine_options {
            engine.program.tell(format_args!("setoption name {name} value {value}"));
        }
        engine.program.tell("ucinewgame");
        engine.confirm("isready", "readyok")?;
        Ok(engine)
    }

    fn confirm(&mut self, question: &str, answer: &str) -> Result<()> {
        self.program.tell(question);
        let answered = self.program.find(|line| (line == answer).then_some(()));
        answered.map_err(|deed| fault(question, deed))
    }

    /// An engine may spend its clock as it likes, so at the timeout it is first told to stop.
    fn best_move(&mut self, position: &Position) -> Result<Move> {
        let read = |line: &str| {
            let mut words = line.split_whitespace();
            (words.next()? == "bestmove").then(|| words.next().unwrap_or_default().to_owned())
        };
        let mut answer = self.program.find(read);
        if let Err(Failure::Stalled(_)) = answer {
            self.program.tell("stop");
            answer = self.program.find(read);
        }
        read_answer(&answer?, "moved", |text| position.read_move(text))
    }
}

impl Player<Chess> for Engine {
    fn choose(&mut self, turn: &Turn<Chess>) -> Result<Move> {
        let (game, go) = (&turn.game.game, Limit::of(turn, self.move_time));
        self.program.tell(position(game));
        self.program.tell(&go);
        self.best_move(game.position()).map_err(|deed| fault(go, deed))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.program.tell("quit");
    }
}

/// With every move, so that the engine knows of repetitions.
fn position(game: &Game) -> String {
    let start = match &game.positions()[0] {
        start if *start == Position::default() => "startpos".into(),
        start => format!("fen {start}"),
    };
    let moves = if game.moves().is_empty() { "" } else { " moves " };
    format!("position {start}{moves}{}", game.uci())
}
