use crate::{ClockView, Game, Handover, Outcome, Players, Reason, Refusal, Screen, Seat};

/// All that a screen needs to draw a match for one viewer, and nothing that they may not know.
#[derive(Clone, Debug, PartialEq)]
pub struct View<G: Game> {
    /// The game itself.
    pub game: G::View,
    /// The seat that it is seen from. A spectator looks over the first.
    pub seat: Seat,
    /// Who plays.
    pub players: Players<G>,
    /// The seats that are awaited.
    pub to_act: Vec<Seat>,
    /// Why the viewer cannot act now, unless they can.
    pub obstacle: Option<Refusal>,
    /// The time used or left.
    pub clock: ClockView,
    /// What is being worked out.
    pub waiting: Waiting,
    /// The seat whose offer of a draw awaits an answer.
    pub draw_offer: Option<Seat>,
    /// How it ended, if it has.
    pub outcome: Option<Outcome>,
    /// Each seat's wins in the series, this game's included.
    pub wins: Vec<u16>,
    /// Whether no person has acted yet.
    pub is_untouched: bool,
    /// None for a match that a server runs.
    pub local: Option<Local<G>>,
}

/// What only a match that runs on this device has.
#[derive(Clone, Debug, PartialEq)]
pub struct Local<G: Game> {
    pub(crate) screen: Screen,
    pub(crate) handover: Option<Handover>,
    pub(crate) hint: Option<G::Hint>,
    pub(crate) is_paused: bool,
    pub(crate) is_aided: bool,
    pub(crate) is_fetching: bool,
}

impl<G: Game> View<G> {
    /// What a shared device should show.
    pub fn screen(&self) -> Screen {
        self.local.as_ref().map_or(Screen::Open, |local| local.screen)
    }

    /// How the device goes from one person to the next, if it is shared.
    pub fn handover(&self) -> Option<Handover> {
        self.local.as_ref()?.handover
    }

    /// The advice that the viewer asked for on this turn.
    pub fn hint(&self) -> Option<&G::Hint> {
        self.local.as_ref()?.hint.as_ref()
    }

    /// Whether a player has paused it.
    pub fn is_paused(&self) -> bool {
        self.local.as_ref().is_some_and(|local| local.is_paused)
    }

    /// Whether a hint or an undo has kept it out of the rankings.
    pub fn is_aided(&self) -> bool {
        self.local.as_ref().is_some_and(|local| local.is_aided)
    }

    /// Whether the means to think are still on their way.
    pub fn is_fetching(&self) -> bool {
        self.local.as_ref().is_some_and(|local| local.is_fetching)
    }

    /// Whether the viewer's action would be taken now.
    pub const fn can_act(&self) -> bool {
        self.obstacle.is_none()
    }

    /// Whether it has ended.
    pub const fn is_over(&self) -> bool {
        self.outcome.is_some()
    }

    /// Whether the viewer's move is on its way to a server.
    pub fn is_sending(&self) -> bool {
        self.waiting == Waiting::Check && self.players.has_remote()
    }

    /// Whether it ended because a player left.
    pub fn was_left(&self) -> bool {
        self.outcome.as_ref().is_some_and(|outcome| outcome.reason == Reason::Absence)
    }

    /// Whether the viewer only watches.
    pub fn is_watching(&self) -> bool {
        !self.players.is_here(self.seat)
    }

    /// What to call a seat in a sentence.
    pub fn name(&self, seat: impl Into<Seat>) -> String {
        self.players.name(seat.into())
    }

    /// Whether this seat is spoken to as "you".
    pub fn is_you(&self, seat: impl Into<Seat>) -> bool {
        self.players.you() == Some(seat.into())
    }

    /// Whether this seat is awaited.
    pub fn awaits(&self, seat: impl Into<Seat>) -> bool {
        self.to_act.contains(&seat.into())
    }
}

/// What a match is waiting for, besides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Waiting {
    /// Nothing.
    No,
    /// The computer's action.
    Computer,
    /// Someone to take a seat that is empty.
    Players,
    /// A hint.
    Hint,
    /// The check of a person's action.
    Check,
    /// [`Input::Retry`](crate::Input::Retry), since the computer could not think.
    Stalled,
}
