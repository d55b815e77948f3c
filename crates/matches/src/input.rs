use crate::{Clock, Game, Record, Refusal, Seat, Ticket};

/// Something that happens to a match: first what players do, then what its host tells it.
#[derive(Clone, Debug)]
pub enum Input<G: Game> {
    /// A person acts.
    Act(Seat, G::Action),
    /// A person gives up, on anyone's turn.
    Resign(Seat),
    /// A person offers a draw, as in [`Step::OfferDraw`](crate::Step::OfferDraw).
    OfferDraw(Seat),
    /// The other person accepts it, or declines.
    AnswerDraw(Seat, bool),
    /// The last action of a person is taken back, with any reply.
    Undo,
    /// A person asks for advice on their turn.
    Hint(Seat),
    /// A person no longer wants the hint, or the checked action, that they may be waiting for.
    Withdraw(Seat),
    /// Play stops, or goes on.
    Pause(bool),
    /// The holder of a shared device passes it on.
    HandOver,
    /// Its next holder has it.
    Uncover,
    /// A computer that could not think is asked again.
    Retry,
    /// Another level plays the rest of the game, which is ranked as that level's.
    ChangeLevel(G::Level),

    /// Whether anyone is there. While nobody is, as at first, the clock and the computer wait.
    Attend(bool),
    /// Whether the means to think are still on their way. No clock runs on a wait for them.
    Fetching(bool),
    /// Whether another host of this match plays the computer's turns, so that only one does.
    Defer(bool),
    /// What came of an [`Effect::Think`](crate::Effect::Think). One that is too late is ignored.
    Answer(Ticket, Reply<G>),
    /// Time has passed. It may come at any moment.
    Wake,
    /// The clock has run on elsewhere.
    CatchUp(Clock),
    /// The match has been played on elsewhere, and now stands so.
    Replace(Box<Record<G>>),
}

/// The answer to a [`Task`](crate::Task).
#[derive(Clone, Debug)]
pub enum Reply<G: Game> {
    /// The computer's action, or a person's that has passed its check.
    Action(G::Action),
    /// The advice that was asked for.
    Hint(G::Hint),
    /// Why a person's action has failed its check, or why the task cannot be done.
    Refused(Refusal),
    /// It could not be worked out.
    Failed,
}
