use crate::{Game, Refusal, Seat, Time, View};

/// Something that a match's host must do. They come in the order to do them in.
#[derive(Clone, Debug)]
pub enum Effect<G: Game> {
    /// Store the [`Match::record`](crate::Match::record).
    Save,
    /// Tell the players.
    Announce(Event),
    /// Tell whoever gave the input why it was not carried out.
    Refuse(Refusal),
    /// Work this out, and send [`Input::Answer`](crate::Input::Answer) with the ticket.
    Think(Ticket, Box<Task<G>>),
    /// The last task's answer is no longer wanted.
    StopThinking,
    /// Send [`Input::Wake`](crate::Input::Wake) then, in place of any time before.
    WakeAt(Time),
}

/// Something that has happened. The view has the details.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// This seat's action was carried out.
    Acted(Seat),
    /// An action was taken back.
    Undone,
    /// The hint is ready.
    Hinted,
    /// The offer of a draw was declined.
    DrawDeclined,
    /// The match is over. This is told once.
    Ended,
}

/// Tells the answer to one task from the answers to others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(crate) u64);

/// Something that takes too long, or too much data, for the match to work out itself.
#[derive(Clone, Debug)]
pub struct Task<G: Game> {
    /// What is wanted.
    pub job: Job<G>,
    /// All that the seat that it is for may know, so that the computer cannot cheat.
    pub view: View<G>,
}

/// What a [`Task`] asks for.
#[derive(Clone, Debug)]
pub enum Job<G: Game> {
    /// The computer's action, at this level.
    Play(G::Level),
    /// Advice for a person.
    Hint,
    /// Whether a person's action will do.
    Check(G::Action),
}
