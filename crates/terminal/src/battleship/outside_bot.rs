//! A program that speaks the bot protocol. Each error reads as what it did.

use std::time::Duration;

use battleship::{Cell, Fleet, Rules};

use super::protocol::{Message, News};
use crate::arena::{CommandLine, Failure, Program, read_answer};

/// How long `place` may go unanswered before [`OutsideBot::open`] asks for a shot too.
const PLACE_WAIT: Duration = Duration::from_secs(1);

pub struct OutsideBot(Program);

/// The first answers of a bot that may not know `place`.
pub struct Opening {
    pub fleet: Option<Fleet>,
    /// Its first shot, if that had to be asked for.
    pub shot: Option<Cell>,
}

impl OutsideBot {
    pub fn start(command: &CommandLine, timeout: Duration) -> Result<Self, Failure> {
        Program::start(command, timeout).map(Self)
    }

    pub fn tell(&self, news: &News) {
        self.0.tell(news);
    }

    pub fn place(&mut self, rules: Rules) -> anyhow::Result<Fleet> {
        read_fleet(&self.0.ask(Message::Place)?, rules)
    }

    pub fn fire(&mut self) -> anyhow::Result<Cell> {
        read_shot(&self.0.ask(Message::Fire)?)
    }

    /// Asks for a fleet, of a bot that may only fire.
    ///
    /// Waiting cannot tell such a bot from a slow one. But answers come in order, so a shot that
    /// comes first shows that `place` was ignored.
    pub fn open(&mut self, rules: Rules) -> anyhow::Result<Opening> {
        self.0.tell(Message::Place);
        if let Some(answer) = self.0.poll(PLACE_WAIT) {
            return Ok(Opening { fleet: Some(read_fleet(&answer, rules)?), shot: None });
        }
        let answer = self.0.ask(Message::Fire)?;
        Ok(match (read_fleet(&answer, rules), read_shot(&answer)) {
            (Err(_), Ok(shot)) => Opening { fleet: None, shot: Some(shot) },
            (fleet, _) => {
                Opening { fleet: Some(fleet?), shot: Some(read_shot(&self.0.answer()?)?) }
            }
        })
    }
}

impl Drop for OutsideBot {
    fn drop(&mut self) {
        self.0.tell(Message::Quit);
    }
}

fn read_fleet(answer: &str, rules: Rules) -> anyhow::Result<Fleet> {
    read_answer(answer, "placed", |text| Fleet::parse(rules, text))
}

fn read_shot(answer: &str) -> anyhow::Result<Cell> {
    read_answer(answer, "fired", str::parse)
}
