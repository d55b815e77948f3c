//! The rules that every host of a match shares: the page, the terminal and the server.

use std::time::Duration;

use rand::Rng;

use crate::{Ending, Game, Record, Refusal, Seat, Violation};

/// One change to a [`Record`], in a game whose actions are `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step<A> {
    /// A seat that is awaited acts. Any [`Job::Check`](crate::Job::Check) is the caller's to make.
    Act(Seat, A),
    /// A seat gives up, on anyone's turn.
    Resign(Seat),
    /// A seat offers a draw. The offer stands while that seat moves, is declined by the other
    /// seat's move, and ends with the game.
    OfferDraw(Seat),
    /// The other seat accepts it, or declines.
    AnswerDraw(Seat, bool),
    /// A seat that is awaited has overrun a limit other than its clock. It loses on time.
    Timeout(Seat),
    /// A seat that is awaited has gone away. It loses as it would on time.
    Leave(Seat),
}

impl<A> Step<A> {
    /// The same step, with any action read from another form.
    pub fn try_map<B, E>(self, read: impl FnOnce(Seat, A) -> Result<B, E>) -> Result<Step<B>, E> {
        Ok(match self {
            Self::Act(seat, action) => Step::Act(seat, read(seat, action)?),
            Self::Resign(seat) => Step::Resign(seat),
            Self::OfferDraw(seat) => Step::OfferDraw(seat),
            Self::AnswerDraw(seat, accepts) => Step::AnswerDraw(seat, accepts),
            Self::Timeout(seat) => Step::Timeout(seat),
            Self::Leave(seat) => Step::Leave(seat),
        })
    }

    const fn seat(&self) -> Seat {
        match *self {
            Self::Act(seat, _)
            | Self::Resign(seat)
            | Self::OfferDraw(seat)
            | Self::AnswerDraw(seat, _)
            | Self::Timeout(seat)
            | Self::Leave(seat) => seat,
        }
    }
}

impl<G: Game> Record<G> {
    /// Takes a step, at the time that the clock shows. One that is refused changes nothing.
    pub fn step(&mut self, step: Step<G::Action>, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.check_live()?;
        if step.seat().0 >= self.players.0.len() {
            return Err(Violation::NoSuchSeat.into());
        }
        if let Step::Act(seat, _) | Step::Timeout(seat) | Step::Leave(seat) = step {
            self.check_turn(seat)?;
        }
        match step {
            Step::Act(seat, action) => self.act(seat, action, rng)?,
            Step::Resign(seat) => self.end(Ending::Resignation(seat))?,
            Step::OfferDraw(_) if !G::HAS_DRAW_OFFERS => return Err(Refusal::Unavailable),
            Step::OfferDraw(seat) => self.draw_offer = Some(seat),
            Step::AnswerDraw(seat, _) if self.draw_offer.is_none_or(|offerer| offerer == seat) => {
                return Err(Refusal::NoOffer);
            }
            Step::AnswerDraw(_, true) => self.end(Ending::Agreement)?,
            Step::AnswerDraw(_, false) => self.draw_offer = None,
            Step::Timeout(seat) => self.end(Ending::Time(seat))?,
            Step::Leave(seat) => {
                self.end(Ending::Time(seat))?;
                self.was_left = true;
            }
        }
        Ok(())
    }

    /// Charges whole ticks to the seat's clock, ends the game on time if that runs out, and returns
    /// the ticks. Nothing is charged before play has begun, or after it has ended.
    pub fn charge_clock(&mut self, seat: Seat, time: Duration) -> Duration {
        if !self.game.has_begun() || self.game.outcome().is_some() {
            return Duration::ZERO;
        }
        let ticks = self.clock.charge(seat, time);
        if self.clock.left(seat) == Some(Duration::ZERO) {
            let ended = self.end(Ending::Time(seat));
            debug_assert!(ended.is_ok(), "a game with a clock can end on time");
        }
        ticks
    }

    /// Whether the game is on, and this seat is awaited.
    pub fn check_turn(&self, seat: Seat) -> Result<(), Refusal> {
        self.check_live()?;
        self.game.to_act().contains(&seat).then_some(()).ok_or(Refusal::NotYourTurn)
    }

    pub(crate) fn check_live(&self) -> Result<(), Refusal> {
        self.game.outcome().map_or(Ok(()), |_| Err(Refusal::Over))
    }

    fn act(&mut self, seat: Seat, action: G::Action, rng: &mut impl Rng) -> Result<(), Refusal> {
        let was_timed = self.game.has_begun();
        self.game.apply(seat, action, self.clock.elapsed(), rng)?;
        if was_timed {
            self.clock.add_increment(seat);
        }
        let is_live = self.game.outcome().is_none();
        self.draw_offer = self.draw_offer.filter(|&offerer| is_live && offerer == seat);
        Ok(())
    }

    fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        self.game.end(ending, self.clock.elapsed())?;
        (self.draw_offer, self.is_paused) = (None, false);
        Ok(())
    }
}
