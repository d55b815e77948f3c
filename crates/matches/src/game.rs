use std::{fmt::Debug, time::Duration};

use rand::Rng;
use serde::{Serialize, de::DeserializeOwned};

use crate::{Clock, Ending, Handover, Outcome, Refusal, Seat, Viewer};

/// How well the computer plays a game.
pub trait Level:
    Copy + Debug + Default + Eq + Serialize + DeserializeOwned + Send + Sync + 'static
{
    /// Every level, weakest first.
    const ALL: &[Self];

    /// Its name in English, capitalised.
    fn name(self) -> &'static str;
}

/// A game's rules and its state, as a [`Match`](crate::Match) needs to know them.
///
/// [`Record::step`](crate::Record::step) has already made sure that the game is on, and that a
/// seat that acts is one of [`Game::to_act`]. Whatever is refused must change nothing.
pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// What each seat is called when its player gives no name.
    const SEATS: &[&str] = &["Player 1", "Player 2", "Player 3", "Player 4"];
    /// Whether the players may agree to a draw.
    const HAS_DRAW_OFFERS: bool = false;

    /// How well the computer plays.
    type Level: Level;
    /// What a player can do.
    type Action: Clone + Debug + Send + Sync;
    /// What one viewer may know. A secret that is not in it cannot be drawn, or used by the computer.
    type View: Clone + Debug + PartialEq + Send + Sync;
    /// Advice on what to do.
    type Hint: Clone + Debug + PartialEq + Send + Sync;

    /// The seats that are awaited: none once it is over.
    fn to_act(&self) -> Vec<Seat>;

    /// Carries an action out, when the clock has run for `elapsed`. All chance is drawn here.
    fn apply(
        &mut self,
        seat: Seat,
        action: Self::Action,
        elapsed: Duration,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal>;

    /// Ends the game short of its own finish. One with a clock must accept [`Ending::Time`].
    fn end(&mut self, ending: Ending, elapsed: Duration) -> Result<(), Refusal>;

    /// How it ended, if it has.
    fn outcome(&self) -> Option<Outcome>;

    /// What this viewer may know.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Whether this seat has done anything yet.
    fn has_acted(&self, seat: Seat) -> bool;

    /// A new game on the same terms, which the same seat opens.
    #[must_use]
    fn restart(&self, rng: &mut impl Rng) -> Self;

    /// The next game of a series, against the computer or not.
    #[must_use]
    fn rematch(&self, _has_computer: bool, rng: &mut impl Rng) -> Self {
        self.restart(rng)
    }

    /// Whether a game that is on would accept [`Ending::Resignation`] now.
    fn can_resign(&self) -> bool {
        true
    }

    /// Whether everyone moves up a seat for a rematch, so that another player begins.
    fn rotates_seats(&self) -> bool {
        true
    }

    /// How many beats the last action takes to watch, before the game moves on by itself.
    fn delay_factor(&self) -> u32 {
        1
    }

    /// The clock that it starts with.
    fn clock(&self) -> Clock {
        Clock::Off
    }

    /// Whether play has begun. Until then no clock runs, and the computer acts at once.
    fn has_begun(&self) -> bool {
        true
    }

    /// What is done for a person who could beat the computer by waiting, and how long the clock will
    /// have run by then.
    fn lapse(&self, _seat: Seat) -> Option<(Duration, Self::Action)> {
        None
    }

    /// How a shared device goes from one person to the next.
    fn handover(&self) -> Handover {
        Handover::AtOnce
    }

    /// Whether a person's action must first pass a [`Job::Check`](crate::Job::Check), for what the
    /// game cannot judge alone.
    fn needs_check(&self, _action: &Self::Action) -> Result<bool, Refusal> {
        Ok(false)
    }

    /// Takes back the last action, and tells whether it could.
    fn undo(&mut self) -> bool {
        false
    }
}
