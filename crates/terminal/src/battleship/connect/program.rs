//! A program that speaks the bot protocol, with a process for each game.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use anyhow::{Result, ensure};
use battleship::{Briefing, Cell, Chart, Draft, Fleet, Rules, Shot};

use super::{Contestant, resume::OwnShots};
use crate::{
    arena::CommandLine,
    battleship::{
        outside_bot::{Opening, OutsideBot},
        protocol::{Message, News},
    },
    online::{fault, note},
    seed::Seed,
};

pub fn check_rules(rules: Rules) -> Result<()> {
    ensure!(!rules.firing().is_volley(), "The bot protocol has no salvo: a turn is one shot.");
    ensure!(rules.weapons().is_none(), "The bot protocol has no weapons.");
    Ok(())
}

/// What all the bot's games share.
pub struct LineBot {
    command: CommandLine,
    timeout: Duration,
    /// Whether it has been found to ignore `place`.
    only_fires: AtomicBool,
}

impl LineBot {
    pub const fn new(command: CommandLine, timeout: Duration) -> Self {
        Self { command, timeout, only_fires: AtomicBool::new(false) }
    }
}

pub struct ProgramContestant<'a> {
    bot: &'a LineBot,
    seed: Seed,
    /// It starts when it is first asked for something.
    process: Option<Process>,
}

impl<'a> ProgramContestant<'a> {
    pub const fn new(bot: &'a LineBot, seed: Seed) -> Self {
        Self { bot, seed, process: None }
    }

    fn process(&mut self, rules: Rules) -> Result<&mut Process> {
        Ok(match &mut self.process {
            Some(process) => process,
            vacancy => vacancy.insert(Process::start(self.bot, rules)?),
        })
    }
}

impl Contestant for ProgramContestant<'_> {
    fn place(&mut self, rules: Rules) -> Result<Fleet> {
        if !self.bot.only_fires.load(Relaxed) {
            if let Some(fleet) = self.process(rules)?.place(rules)? {
                return Ok(fleet);
            } else if !self.bot.only_fires.swap(true, Relaxed) {
                note("The bot does not answer \"place\", so its fleets are shuffled for it.");
            }
        }
        Ok(Fleet::shuffle(rules, &mut self.seed.rng())?)
    }

    fn aim(&mut self, briefing: &Briefing, incoming: &[Cell]) -> Result<Vec<Shot>> {
        let chart = briefing.chart();
        let target = self.process(chart.rules())?.aim(chart, incoming);
        Ok(vec![Shot::Bomb(target.map_err(|deed| fault(Message::Fire, deed))?)])
    }

    fn finish(&mut self, chart: &Chart, incoming: &[Cell], fleet: Draft) {
        if let Some(process) = &mut self.process {
            // The game is over, so nothing could follow from an error.
            let _ = process.report(chart, incoming);
            process.bot.tell(&News::reveal(fleet));
        }
    }
}

struct Process {
    bot: OutsideBot,
    shots: OwnShots,
    /// How many of the other side's shots it has heard of. None unless it laid the fleet under fire.
    incoming_heard: Option<usize>,
}

impl Process {
    fn start(LineBot { command, timeout, .. }: &LineBot, rules: Rules) -> Result<Self> {
        let bot = OutsideBot::start(command, *timeout)?;
        bot.tell(&News::Game(rules));
        Ok(Self { bot, shots: OwnShots::new(rules), incoming_heard: None })
    }

    /// Its fleet, unless it only fires.
    fn place(&mut self, rules: Rules) -> Result<Option<Fleet>> {
        let opening = self.bot.open(rules);
        let Opening { fleet, shot } = opening.map_err(|deed| fault(Message::Place, deed))?;
        if let Some(target) = shot {
            self.shots.fire(target).map_err(|deed| fault(Message::Fire, deed))?;
        }
        self.incoming_heard = fleet.map(|_| 0);
        Ok(fleet)
    }

    /// Has it fire until it picks a cell that the server's chart does not show.
    fn aim(&mut self, chart: &Chart, incoming: &[Cell]) -> Result<Cell> {
        loop {
            self.report(chart, incoming)?;
            match self.shots.unanswered() {
                Some(target) => return Ok(target),
                None => self.shots.fire(self.bot.fire()?)?,
            }
        }
    }

    /// Tells it what its last shot did, and after that where the other side has fired since.
    fn report(&mut self, chart: &Chart, incoming: &[Cell]) -> Result<()> {
        if let Some(effect) = self.shots.answer(chart)? {
            self.bot.tell(&News::Result(effect));
        }
        if let (None, Some(heard)) = (self.shots.unanswered(), &mut self.incoming_heard) {
            incoming.iter().skip(*heard).for_each(|&cell| self.bot.tell(&News::Incoming(cell)));
            *heard = incoming.len();
        }
        Ok(())
    }
}
