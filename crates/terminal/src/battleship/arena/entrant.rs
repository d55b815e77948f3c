//! One contestant's side of a game. A level is told exactly what an outside bot would be.

use std::fmt::Display;

use battleship::{Cell, Computer, Fleet};
use thiserror::Error;

use super::{
    Arena,
    contestant::{Contestant, Kind},
    target_fleet::TargetFleet,
};
use crate::{
    arena::Fixture,
    battleship::{
        bot::Bot,
        outside_bot::OutsideBot,
        protocol::{Effect, News},
    },
    seed::Seed,
};

#[derive(Debug, Error)]
#[error("{name} forfeits in game {game}: it {offence}.")]
pub struct Forfeit {
    pub name: String,
    game: u32,
    offence: String,
}

enum Player {
    Level(Box<Bot>),
    Program(OutsideBot),
}

/// Where one thread keeps a contestant between games.
pub struct Bench<'a> {
    arena: &'a Arena,
    contestant: &'a Contestant,
    player: Option<Player>,
}

impl<'a> Bench<'a> {
    pub const fn new(arena: &'a Arena, contestant: &'a Contestant) -> Self {
        Self { arena, contestant, player: None }
    }

    /// Begins a game, in which a level takes its chances from `seed`.
    pub fn begin(&mut self, fixture: Fixture, seed: Seed) -> Result<Entrant<'_>, Forfeit> {
        let Self { arena, contestant, .. } = *self;
        let entry = Entry { name: &contestant.name, game: fixture.number };
        let learns = arena.series.is_some();
        // A level that does not learn is kept throughout, for the sake of its cached openings.
        if fixture.opens_series && (learns || contestant.is_program()) {
            self.player = None;
        }
        let player = match (&mut self.player, &contestant.kind) {
            (Some(player), _) => player,
            (vacancy, &Kind::Level(level)) => {
                let computer = Computer::new(level).with_method(arena.method);
                vacancy.insert(Player::Level(Bot::new(computer, learns, seed).into()))
            }
            (vacancy, Kind::Program(command)) => {
                let program = OutsideBot::start(command, arena.timeout);
                vacancy.insert(Player::Program(entry.judge(program)?))
            }
        };
        if let Player::Level(bot) = player {
            bot.reseed(seed);
        }
        let mut entrant = Entrant { arena, entry, player };
        entrant.tell(&News::Game(arena.rules))?;
        Ok(entrant)
    }
}

/// Who is playing which game.
#[derive(Clone, Copy)]
struct Entry<'a> {
    name: &'a str,
    game: u32,
}

impl Entry<'_> {
    fn judge<T>(self, conduct: Result<T, impl Display>) -> Result<T, Forfeit> {
        conduct.map_err(|offence| Forfeit {
            name: self.name.into(),
            game: self.game,
            offence: offence.to_string().trim_end_matches('.').into(),
        })
    }
}

/// A contestant in the middle of a game.
pub struct Entrant<'a> {
    arena: &'a Arena,
    entry: Entry<'a>,
    player: &'a mut Player,
}

impl Entrant<'_> {
    pub fn tell(&mut self, news: &News) -> Result<(), Forfeit> {
        match self.player {
            Player::Level(bot) => self.entry.judge(bot.hear(news))?,
            Player::Program(program) => program.tell(news),
        }
        Ok(())
    }

    pub fn place(&mut self) -> Result<Fleet, Forfeit> {
        self.entry.judge(match self.player {
            Player::Level(bot) => bot.place(),
            Player::Program(program) => program.place(self.arena.rules),
        })
    }

    /// Has it fire one shot at `waters`, and tells it the result.
    pub fn fire(&mut self, target_fleet: &mut TargetFleet) -> Result<(Cell, Effect), Forfeit> {
        let target = self.entry.judge(match self.player {
            Player::Level(bot) => bot.fire(),
            Player::Program(program) => program.fire(),
        })?;
        let effect = self.entry.judge(target_fleet.strike(target))?;
        self.tell(&News::Result(effect))?;
        Ok((target, effect))
    }
}
