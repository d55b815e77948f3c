//! A change to a game, and what others may want to do about it.

use matches::Seat;
use protocol::Status;

use super::{Notice, OnlineGame};
use crate::player::PlayerId;

/// A game's next version, and what has happened to bring it about.
pub struct Transition {
    pub game: OnlineGame,
    pub events: Vec<GameEvent>,
}

/// Only one version of a game can have each, so whatever consumes it does so exactly once.
pub enum GameEvent {
    /// Every seat has been taken.
    Started,
    /// It has a result, or has been called off.
    Ended,
    /// It has ended because this player did not play.
    Abandoned(PlayerId),
    /// This player has put something to the others unasked, which a block between them forbids.
    Approached(PlayerId),
    /// This player should be told, though their browser is closed.
    Notice(PlayerId, Notice),
    /// Everyone has asked for another game, which is this.
    RematchAgreed(Box<Transition>),
}

impl Transition {
    /// Adds the events that follow from the game's status.
    pub(super) fn new(
        before: Option<&OnlineGame>,
        game: OnlineGame,
        mut events: Vec<GameEvent>,
    ) -> Self {
        match (before.map_or(Status::Waiting, OnlineGame::status), game.status()) {
            (Status::Waiting, Status::Playing) => events.push(GameEvent::Started),
            (before, after) if before.is_open() && !after.is_open() => {
                events.push(GameEvent::Ended);
            }
            _ => {}
        }
        events.extend(game.notices_since(before));
        Self { game, events }
    }
}

impl OnlineGame {
    /// The transition that `change` makes of the next version. It gives any events of its own.
    pub(super) fn transition<E>(
        &self,
        change: impl FnOnce(&mut Self) -> Result<Vec<GameEvent>, E>,
    ) -> Result<Transition, E> {
        let mut next = self.next();
        let events = change(&mut next)?;
        Ok(Transition::new(Some(self), next, events))
    }

    /// The same, for a change that cannot be refused and has no events of its own.
    pub(super) fn edit(&self, change: impl FnOnce(&mut Self)) -> Transition {
        let mut next = self.next();
        change(&mut next);
        Transition::new(Some(self), next, Vec::new())
    }

    pub(super) fn approach_by(&self, seat: Seat) -> Option<GameEvent> {
        self.session.seats[seat].as_ref()?.player.clone().map(GameEvent::Approached)
    }
}
