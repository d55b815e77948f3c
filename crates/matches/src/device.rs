//! One device among several people: who holds it, and what it may show them.

use crate::{Game, Record, Seat, Viewer};

/// How a shared device goes from one person to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    /// There are no secrets, so it follows the turn.
    AtOnce,
    /// Everyone watches, so it shows no secret. It follows the turn after a beat, or a double tap
    /// would act for two people.
    AfterBeat,
    /// A cover comes down as the turn passes.
    Covered,
    /// A cover comes down once the last player has seen what they did, and says so.
    OnRequest,
}

impl Handover {
    const fn has_cover(self) -> bool {
        matches!(self, Self::Covered | Self::OnRequest)
    }
}

/// What a device is showing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The game.
    Open,
    /// The game, to someone who has had their turn and must send
    /// [`Input::HandOver`](crate::Input::HandOver).
    Passing,
    /// A cover, until its holder sends [`Input::Uncover`](crate::Input::Uncover).
    Covered,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Device {
    pub holder: Seat,
    pub is_covered: bool,
    /// None unless it is shared.
    pub handover: Option<Handover>,
}

impl Device {
    /// It starts covered, since there is no telling who holds it.
    pub fn new<G: Game>(record: &Record<G>) -> Self {
        let here = || record.players.seats().filter(|&seat| record.players.is_here(seat));
        let handover = (here().count() > 1).then(|| record.game.handover());
        let awaited = record.awaited_here();
        Self {
            holder: awaited.or_else(|| here().next()).unwrap_or_default(),
            is_covered: awaited.is_some() && handover.is_some_and(Handover::has_cover),
            handover,
        }
    }

    /// The person that it must go to next.
    pub fn next<G: Game>(self, record: &Record<G>) -> Option<Seat> {
        record.awaited_here().filter(|_| !record.game.to_act().contains(&self.holder))
    }

    /// Gives it to this person.
    pub fn hand_to(&mut self, seat: Seat) {
        (self.holder, self.is_covered) = (seat, self.handover.is_some_and(Handover::has_cover));
    }

    /// Keeps up with a game that has changed.
    pub fn follow<G: Game>(&mut self, record: &Record<G>) {
        match (self.handover, self.next(record)) {
            _ if record.game.outcome().is_some() => self.is_covered = false,
            (Some(old), _) if old != record.game.handover() => *self = Self::new(record),
            (Some(Handover::AtOnce | Handover::Covered), Some(seat)) => self.hand_to(seat),
            _ => {}
        }
    }

    pub fn screen<G: Game>(self, record: &Record<G>) -> Screen {
        if self.is_covered {
            Screen::Covered
        } else if self.handover == Some(Handover::OnRequest) && self.next(record).is_some() {
            Screen::Passing
        } else {
            Screen::Open
        }
    }

    /// Whose secrets it may show.
    pub fn viewer(self) -> Viewer {
        if self.is_covered || self.handover == Some(Handover::AfterBeat) {
            Viewer::Spectator
        } else {
            Viewer::Seat(self.holder)
        }
    }
}
