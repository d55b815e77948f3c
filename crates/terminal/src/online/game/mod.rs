//! Playing one game to its end.

mod ending;
mod remote;

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use matches::{Game, Viewer};
use protocol::{ApiError, Command, GameView, Online, Status};
use records::SavedMatch;

use super::{Bot, Player, RequestError, Turn, note};
use crate::seed::Seed;
pub use ending::{Ending, title};
pub use remote::RemoteGame;

/// What a game's thread is told.
pub enum Update {
    View(Box<GameView>),
    /// Views may have been missed.
    Reconnected,
    /// A game that has not begun is no longer wanted.
    Leaving,
}

/// Why the bot stops before the end of a game.
enum Stop {
    /// It reads as what the bot did.
    Fault(anyhow::Error),
    Failed(anyhow::Error),
}

impl<E: Into<anyhow::Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

/// A bot that stalls, cheats or crashes resigns, so that nobody is left waiting for it.
pub fn play<B: Bot>(
    bot: &B,
    mut game: RemoteGame,
    updates: &Receiver<Update>,
    seed: Seed,
) -> Result<Ending> {
    let title = title(game.view());
    let fault = match take_turns(bot, &mut game, updates, seed) {
        Ok(()) => None,
        Err(Stop::Fault(fault)) => Some(fault),
        Err(Stop::Failed(error)) => return Err(error.context(title)),
    };
    while game.view().status.is_open() {
        game.act(Command::Resign).context(title.clone())?;
    }
    Ok(Ending { view: game.view().clone().into(), fault })
}

fn take_turns<B: Bot>(
    bot: &B,
    game: &mut RemoteGame,
    updates: &Receiver<Update>,
    seed: Seed,
) -> Result<(), Stop> {
    if game.view().status == Status::Waiting {
        note(format_args!("{}: waiting for an answer.", title(game.view())));
    }
    while game.view().status == Status::Waiting {
        wait(game, updates)?;
    }
    // This repeats only if the server goes back to a backup, whose past a player cannot be told.
    while game.view().status.is_open() {
        let playable = bot.check_rules(&read::<B::Game>(game.view())?);
        playable.map_err(|reason| Stop::Fault(anyhow!("cannot play it. {reason}")))?;
        note(format_args!("{}: playing.", title(game.view())));
        follow(&mut *bot.start(seed).map_err(Stop::Fault)?, game, updates)?;
    }
    Ok(())
}

/// Has a player move for as long as the game goes forward.
fn follow<G: Online>(
    player: &mut dyn Player<G>,
    game: &mut RemoteGame,
    updates: &Receiver<Update>,
) -> Result<(), Stop> {
    let mut moves = 0;
    while game.view().status.is_open() && game.view().moves >= moves {
        let view = game.view();
        moves = view.moves;
        if view.draw_offer.is_some_and(|seat| Some(seat) != view.seat) {
            game.act(Command::Decline)?;
        } else if view.awaits_caller() {
            let action = player.choose(&turn(view)?).map_err(Stop::Fault)?;
            game.act(G::write_move(&action))?;
        } else {
            wait(game, updates)?;
        }
    }
    if game.view().result.is_some() {
        player.finish(&turn(game.view())?);
    }
    Ok(())
}

/// Waits for an update. A game whose opponent has left is claimed, or it would hold a process for days.
fn wait(game: &mut RemoteGame, updates: &Receiver<Update>) -> Result<()> {
    let timeout = game.view().claim_in.map_or(Duration::MAX, Duration::from_millis);
    match updates.recv_timeout(timeout) {
        Ok(Update::View(view)) => game.receive(*view),
        Ok(Update::Reconnected) => game.refresh()?,
        Ok(Update::Leaving) if game.view().status == Status::Waiting => {
            game.act(Command::CallOff)?;
        }
        Ok(Update::Leaving) => {}
        Err(RecvTimeoutError::Timeout) => match game.act(Command::Claim) {
            // The opponent has just come back.
            Err(RequestError::Refused(ApiError::TooSoon(_))) => {}
            claimed => claimed?,
        },
        Err(ended @ RecvTimeoutError::Disconnected) => return Err(ended.into()),
    }
    Ok(())
}

fn turn<G: Online>(view: &GameView) -> Result<Turn<G>> {
    let left = view.clock.left.as_ref();
    Ok(Turn {
        game: read::<G>(view)?,
        seat: view.seat.context("The bot has no seat in this game.")?,
        time_left: left.map(|left| left.iter().copied().map(Duration::from_millis).collect()),
    })
}

/// The boards of a view. A finished game has them whole only in its record.
pub fn read<G: Online>(view: &GameView) -> Result<G::View> {
    let boards = match &view.record {
        Some(record) => SavedMatch::<G>::read(record.get()).ok().map(|saved| {
            Game::view(&saved.record.game, view.seat.map_or(Viewer::Spectator, Viewer::Seat))
        }),
        None => serde_json::from_str(view.state.get()).ok().and_then(G::read_state),
    };
    boards.context("The game cannot be read. A newer wardroom command may be needed.")
}
