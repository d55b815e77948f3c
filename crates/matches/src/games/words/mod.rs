//! Words, with the best play that each person missed.

mod view;

use std::time::Duration;

use rand::Rng;
use words::{Level, Mode, SeatingError};

use crate::{Ending, Game, Handover, Outcome, Reason, Refusal, Seat, Viewer};
pub use view::{Deed, SeatView, TurnView, View};

/// A play and its score.
pub type Best = (words::Action, u32);

/// A game of Words. The match knows the players' names, so the engine is given none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    /// What has happened.
    pub game: words::Game,
    /// For each turn, the best play, if a person missed it.
    pub missed: Vec<Option<Best>>,
    /// Whether the seat that the game has as resigned ran out of time instead.
    pub is_forfeit: bool,
}

/// A turn. The dictionary is too large for every host to carry, so a person's goes through a
/// [`Job::Check`](crate::Job::Check), which looks its words up and fills in `best`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// What is done.
    pub action: words::Action,
    /// The play that would have scored most.
    pub best: Option<Best>,
}

impl From<words::Action> for Action {
    fn from(action: words::Action) -> Self {
        Self { action, best: None }
    }
}

impl Words {
    /// Deals to this many seats.
    pub fn new(mode: Mode, seats: usize, rng: &mut impl Rng) -> Result<Self, SeatingError> {
        let game = words::Game::new(mode, vec![""; seats], rng)?;
        Ok(Self { game, missed: Vec::new(), is_forfeit: false })
    }
}

impl Game for Words {
    type Level = Level;
    type Action = Action;
    type View = View;
    type Hint = words::Action;

    fn to_act(&self) -> Vec<Seat> {
        self.game.ending().is_none().then(|| Seat(self.game.to_move())).into_iter().collect()
    }

    fn apply(
        &mut self,
        _: Seat,
        Action { action, best }: Action,
        _: Duration,
        rng: &mut impl Rng,
    ) -> Result<(), Refusal> {
        let score = self.game.play_on_trust(&action, rng)?;
        self.missed.resize(self.game.turns().len() - 1, None);
        self.missed.push(best.filter(|&(_, top)| top > score));
        Ok(())
    }

    fn end(&mut self, ending: Ending, _: Duration) -> Result<(), Refusal> {
        let (Ending::Resignation(seat) | Ending::Time(seat)) = ending else {
            return Err(Refusal::Unavailable);
        };
        self.game.resign(seat.0);
        self.is_forfeit = ending == Ending::Time(seat);
        Ok(())
    }

    fn outcome(&self) -> Option<Outcome> {
        let reason = match self.game.ending()? {
            words::Ending::Resignation(_) if self.is_forfeit => Reason::Time,
            words::Ending::Resignation(_) => Reason::Resignation,
            words::Ending::Out(_) | words::Ending::Finish(_) | words::Ending::Scoreless => {
                Reason::Play
            }
        };
        Some(Outcome { winners: self.game.winners().into_iter().map(Seat).collect(), reason })
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn has_acted(&self, seat: Seat) -> bool {
        self.game.turns().len() > seat.0
    }

    fn restart(&self, rng: &mut impl Rng) -> Self {
        Self::new(self.game.mode(), self.game.players().len(), rng)
            .expect("this game has as many seats")
    }

    fn handover(&self) -> Handover {
        Handover::Covered
    }

    fn needs_check(&self, turn: &Action) -> Result<bool, Refusal> {
        self.game.view().judge(&turn.action).map(|_| true).map_err(Refusal::illegal)
    }
}

impl crate::Level for Level {
    const ALL: &[Self] = Self::ALL;

    fn name(self) -> &'static str {
        self.name()
    }
}
