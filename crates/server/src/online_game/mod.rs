//! One online game. It does no I/O and reads no clock: a change gives a [`Transition`], which counts
//! only once it has been stored.

mod actions;
mod any_match;
mod deadlines;
mod notices;
mod origin;
mod rematch;
mod room;
mod room_play;
mod seats;
mod stored;
mod transition;
mod view;

use std::sync::Arc;

use matches::{Seat, Violation};
use protocol::{
    ApiError, BadRequest, CallOffReason, Declined, GameKind, NewGame, Origin, Said, Status, Timing,
    rooms::RoomId,
};
use rand::rngs::StdRng;
use records::{GameId, Timestamp};
use serde::{Deserialize, Serialize};

use crate::{RngSource, cluster::GameTime, player::PlayerId, secrets, time::DAY};
use any_match::AnyMatch;
use deadlines::Stopwatch;
pub use deadlines::{MAX_LAG, POLL_INTERVAL};
pub use notices::Notice;
pub use origin::Policy;
pub use seats::Entrant;
use seats::SeatState;
pub use transition::{GameEvent, Transition};

/// What a game needs to know of the world.
pub struct Context<'a> {
    pub now: Timestamp,
    pub game_time: GameTime,
    /// When each outage was, oldest first.
    pub outages: &'a [GameTime],
    /// When a player was last at a game, or none if they are now.
    pub away_since: &'a dyn Fn(&PlayerId, GameId) -> Option<GameTime>,
    pub rng: &'a RngSource,
}

#[derive(Clone)]
pub struct OnlineGame {
    pub id: GameId,
    pub version: u32,
    record: Arc<dyn AnyMatch>,
    session: Session,
}

/// All that is online about a game.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Session {
    origin: Origin,
    timing: Option<Timing>,
    /// None for a seat that is still empty.
    seats: Vec<Option<SeatState>>,
    invite: Option<String>,
    /// The date at which the turn began; or the wait for the others; or at which it ended.
    since: Timestamp,
    turn: Stopwatch,
    moves: u32,
    /// Whether those who are awaited have been told that this turn's deadline is near.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_reminded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    called_off: Option<CallOffReason>,
    #[serde(skip_serializing_if = "Option::is_none")]
    declined: Option<Declined>,
    #[serde(skip_serializing_if = "Option::is_none")]
    said: Option<Said>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rematch: Option<GameId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<RoomId>,
    /// The seats for want of which it was called off.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    no_shows: Vec<Seat>,
}

impl OnlineGame {
    /// A game on these terms, with an invitation for any seat that is empty.
    pub fn create(
        origin: Origin,
        terms: &NewGame,
        entrants: Vec<(Seat, Entrant)>,
        context: &Context,
        rng: &mut StdRng,
    ) -> Result<Transition, ApiError> {
        let is_in_range = match terms.clock {
            None => true,
            Some(Timing::Live { minutes, increment }) => {
                (1..=60).contains(&minutes) && increment <= 60
            }
            Some(Timing::Correspondence { days }) => (1..=14).contains(&days),
        };
        if !is_in_range {
            return Err(ApiError::Illegal(Violation::ClockOutOfRange));
        }
        if terms.open && !terms.clock.is_some_and(Timing::is_of_days) {
            return Err(ApiError::OpenGameIsLive);
        }
        if let Some(field) = terms.foreign_field() {
            return Err(ApiError::BadRequest(BadRequest::ForeignField {
                game: terms.game,
                field: field.into(),
            }));
        }
        let seats = usize::from(terms.seats.unwrap_or(2));
        let record = any_match::create(terms, seats, rng)?;
        if entrants.iter().any(|(seat, _)| seat.0 >= seats) {
            return Err(ApiError::Illegal(Violation::NoSuchSeat));
        }
        Ok(Self::begin(origin, terms.clock, record, entrants, context, rng))
    }

    fn begin(
        origin: Origin,
        timing: Option<Timing>,
        record: Arc<dyn AnyMatch>,
        entrants: Vec<(Seat, Entrant)>,
        context: &Context,
        rng: &mut StdRng,
    ) -> Transition {
        let mut game = Self::empty(GameId::new(rng), origin, timing, record, context);
        game.session.invite = (entrants.len() < game.session.seats.len()).then(secrets::code);
        for (seat, entrant) in entrants {
            game.sit(seat, entrant, context);
        }
        Transition::new(None, game, Vec::new())
    }

    /// The one way that a game comes to be.
    fn empty(
        id: GameId,
        origin: Origin,
        timing: Option<Timing>,
        record: Arc<dyn AnyMatch>,
        context: &Context,
    ) -> Self {
        let session = Session {
            origin,
            timing,
            seats: vec![None; record.wins().len()],
            ..Session::default()
        };
        let mut game = Self { id, version: 0, record, session };
        game.start_turn(context);
        game
    }

    pub fn kind(&self) -> GameKind {
        self.record.kind()
    }

    pub const fn origin(&self) -> Origin {
        self.session.origin
    }

    pub const fn policy(&self) -> &'static Policy {
        Policy::of(self.session.origin)
    }

    pub fn status(&self) -> Status {
        if self.session.called_off.is_some() {
            Status::CalledOff
        } else if self.record.outcome().is_some() {
            Status::Over
        } else if self.session.seats.iter().any(Option::is_none) || self.challenged().is_some() {
            Status::Waiting
        } else {
            Status::Playing
        }
    }

    pub fn invite(&self) -> Option<&str> {
        self.session.invite.as_deref().filter(|_| self.status() == Status::Waiting)
    }

    /// The terms that it was made on.
    pub fn terms(&self) -> NewGame {
        let seats = self.session.seats.len().try_into().ok();
        let open = self.origin() == Origin::Open;
        NewGame { clock: self.session.timing, seats, open, ..self.record.terms() }
    }

    /// The time for each move, in a game of days.
    fn move_time(&self) -> Option<u64> {
        let Timing::Correspondence { days } = self.session.timing? else { return None };
        Some(u64::from(days) * DAY)
    }

    /// Whether everyone has played, and has seen the game begin, so that to leave it is to lose.
    fn is_joined(&self) -> bool {
        self.record.has_everyone_played() && self.seats().all(|(_, state)| !state.has_missed_start)
    }

    const fn start_turn(&mut self, context: &Context) {
        (self.session.since, self.session.turn) = (context.now, Stopwatch::start(context));
        self.session.is_reminded = false;
    }

    fn rng(&self, context: &Context) -> StdRng {
        context.rng.for_change(self.id, self.version)
    }

    fn next(&self) -> Self {
        Self { version: self.version + 1, ..self.clone() }
    }
}
