//! Which games a bot plays.

mod lobby;
mod one_game;
mod room;

use std::num::NonZeroU32;

use anyhow::{Context, Result};
use protocol::FoundInvitation;

use super::{Bot, Session, account, game::Ending, link::Link, note};
use crate::console::complain;

pub enum Mode {
    /// Whatever it is challenged to, until it is interrupted.
    Lobby { max_games: NonZeroU32 },
    /// One game, or those of one room.
    Join(Link),
    /// One game against the bot with this name.
    Challenge(String),
}

impl Mode {
    pub fn run(self, mut session: Session<impl Bot>) -> Result<()> {
        let played = match self {
            Self::Lobby { max_games } => lobby::serve(&mut session, max_games),
            Self::Join(link) => join(&mut session, link),
            Self::Challenge(name) => one_game::challenge(&mut session, &name),
        };
        played.map_err(|error| account::explain(error, session.api.server()))
    }
}

fn join(session: &mut Session<impl Bot>, link: Link) -> Result<()> {
    match link.find(&session.api).context("Cannot join")? {
        FoundInvitation { invitation, is_room: true } => room::play(session, invitation),
        FoundInvitation { invitation, .. } => one_game::join(session, invitation),
    }
}

/// Prints how one of many games ended, and tells whether all went well.
fn report(ending: &Result<Ending>) -> bool {
    match ending {
        Ok(ending @ Ending { fault: None, .. }) => {
            note(ending);
            return true;
        }
        Ok(ending) => complain(&ending.to_string()),
        Err(error) => complain(&format!("{error:#}")),
    }
    false
}
