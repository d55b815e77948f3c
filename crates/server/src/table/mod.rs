//! One online game. A table does no I/O and reads no clock: a change gives a new table, which counts
//! only once it has been stored.

mod actions;
mod board;
mod deadlines;
mod public;
mod view;

use std::sync::Arc;

use axum::http::StatusCode;
use matches::{Name, Refusal, Seat};
use protocol::{GameKind, NewGame, Rated, Said, Status, Timing};
use rand::rngs::StdRng;
use serde::{Deserialize, Serialize};
use store::{GameId, Timestamp};

use crate::{
    Chance, Error, Player,
    database::{Change, InviteChange, Row, Seating},
    game_time::GameTime,
    secrets,
    time::{DAY, MINUTE},
};
pub use actions::Acted;
use board::Board;
pub use deadlines::MOST_LAG;
use deadlines::Stopwatch;

/// What a table needs to know of the world.
pub struct Moment<'a> {
    pub now: Timestamp,
    pub game_time: GameTime,
    /// When each outage was, oldest first.
    pub outages: &'a [GameTime],
    /// When a player was last at a game, or none if they are now.
    pub away_since: &'a dyn Fn(&str, GameId) -> Option<GameTime>,
    pub chance: &'a Chance,
}

#[derive(Clone)]
pub struct Table {
    pub id: GameId,
    pub version: u32,
    board: Arc<dyn Board>,
    session: Session,
}

/// All that is online about a game.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Session {
    timing: Option<Timing>,
    /// None for a seat that is still empty.
    sitters: Vec<Option<Sitter>>,
    invite: Option<String>,
    /// The date at which the turn began; or the wait for the others; or at which it ended.
    since: Timestamp,
    #[serde(default)]
    turn: Stopwatch,
    moves: u32,
    /// The game's own record has no clock for Words.
    clock: Option<matches::Clock>,
    is_called_off: bool,
    draw_offer: Option<Seat>,
    said: Option<Said>,
    rematch: Option<GameId>,
    #[serde(default)]
    is_public: bool,
    /// Who abandoned it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    deserters: Vec<Seat>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
struct Sitter {
    player: String,
    /// Every action accepted, so that a repeat is known for one.
    actions: Vec<String>,
    /// How many moves had been made when they last offered a draw.
    offered_after: Option<u32>,
    spoke_at: Timestamp,
    asked_for_rematch: Option<Timestamp>,
    /// Only in a public game.
    #[serde(skip_serializing_if = "Option::is_none")]
    account: Option<Rated>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gain: Option<i32>,
    /// How many outages there had been when they were last at the game.
    #[serde(default)]
    outages: usize,
    /// Whether they were away when the last seat was taken, and have done nothing since.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_missed_start: bool,
}

impl Sitter {
    fn new(player: &str, moment: &Moment) -> Self {
        Self { player: player.into(), outages: moment.outages.len(), ..Self::default() }
    }
}

impl Session {
    fn new(timing: Option<Timing>, sitters: Vec<Option<Sitter>>, moment: &Moment) -> Self {
        Self {
            timing,
            sitters,
            since: moment.now,
            turn: Stopwatch::start(moment),
            ..Self::default()
        }
    }

    const fn start_turn(&mut self, moment: &Moment) {
        (self.since, self.turn) = (moment.now, Stopwatch::start(moment));
    }
}

impl Table {
    /// A game with its host in one seat, and an invitation for the others.
    pub fn new(
        host: &Player,
        terms: &NewGame,
        moment: &Moment,
        rng: &mut StdRng,
    ) -> Result<Self, Error> {
        if !matches!(
            terms.clock,
            None | Some(
                Timing::Live { minutes: 1..=60, increment: ..=60 }
                    | Timing::Leisure { days: 1..=14 }
            )
        ) {
            let limits = "A clock has 1 to 60 minutes and adds at most 60 seconds; a move takes 1 to 14 days.";
            return Err(Refusal::illegal(limits).into());
        }
        if let Some(field) = terms.foreign_field() {
            return Err(Refusal::illegal(format!("{} has no `{field}`.", terms.game.name())).into());
        }
        let (seats, seat) =
            (usize::from(terms.seats.unwrap_or(2)), usize::from(terms.seat.unwrap_or(0)));
        let board = board::create(terms, seats, rng)?;
        if seat >= seats {
            return Err(Refusal::illegal("The game has no such seat.").into());
        }
        let session = Session {
            invite: Some(secrets::code()),
            ..Session::new(terms.clock, vec![None; seats], moment)
        };
        let mut table = Self { id: GameId::new(rng), version: 0, board, session };
        table.sit(Seat(seat), host, terms.name.as_ref(), moment);
        Ok(table)
    }

    pub fn read(Row { id, kind, version, record, session }: &Row) -> Result<Self, Error> {
        let mut session: Session = serde_json::from_str(session).map_err(Error::storage)?;
        let board = board::read(*kind, record, session.clock.take()).map_err(Error::storage)?;
        Ok(Self { id: *id, version: *version, board, session })
    }

    /// What to store, for a table that was made from `before`.
    pub fn change(&self, before: Option<&Self>, moment: &Moment) -> Change {
        let session = Session { clock: Some(self.board.clock().clone()), ..self.session.clone() };
        let row = Row {
            id: self.id,
            kind: self.kind(),
            version: self.version,
            record: self.board.record(self.id, self.session.since, None),
            session: serde_json::to_string(&session).expect("a session has only text for keys"),
        };
        let invite = match (before.and_then(Self::invite), self.invite()) {
            (None, Some(code)) => InviteChange::Opened(code.into()),
            (Some(_), None) => InviteChange::Closed,
            _ => InviteChange::None,
        };
        let seating = self.seating();
        let is_reseated = before.is_none_or(|it| it.seating() != seating);
        Change { row, deadline: self.deadline(moment), seating, is_reseated, invite }
    }

    pub fn seating(&self) -> Seating {
        Seating {
            players: self.players().map(|(_, player)| player.into()).collect(),
            is_public: self.session.is_public,
            ended: (!self.status().is_open()).then_some(self.session.since),
        }
    }

    pub fn kind(&self) -> GameKind {
        self.board.kind()
    }

    pub fn status(&self) -> Status {
        if self.session.is_called_off {
            Status::CalledOff
        } else if self.board.outcome().is_some() {
            Status::Over
        } else if self.session.sitters.iter().any(Option::is_none) {
            Status::Waiting
        } else {
            Status::Playing
        }
    }

    pub fn invite(&self) -> Option<&str> {
        self.session.invite.as_deref().filter(|_| self.status() == Status::Waiting)
    }

    /// Each seat that is taken, and the id of its player.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &str)> {
        (0..)
            .map(Seat)
            .zip(&self.session.sitters)
            .filter_map(|(seat, it)| Some((seat, &*it.as_ref()?.player)))
    }

    pub fn seat_of(&self, player: &str) -> Option<Seat> {
        self.players().find(|&(_, id)| id == player).map(|(seat, _)| seat)
    }

    /// The table with this player in its first empty seat, or none if they have a seat already.
    pub fn join(
        &self,
        player: &Player,
        code: &str,
        name: Option<&Name>,
        moment: &Moment,
    ) -> Result<Option<Self>, Error> {
        if self.seat_of(&player.id).is_some() {
            return Ok(None);
        }
        if self.session.invite.as_deref() != Some(&secrets::tidy_code(code)) {
            return Err(Error::bad_invite(StatusCode::FORBIDDEN));
        }
        let empty = self
            .session
            .sitters
            .iter()
            .position(Option::is_none)
            .filter(|_| self.status().is_open());
        let seat = empty.ok_or_else(|| match self.status() {
            Status::CalledOff => Error::conflict("called_off", "This game has been called off."),
            _ => Error::conflict("game_full", "Every seat in this game is taken."),
        })?;
        let mut next = self.next();
        for sitter in next.session.sitters.iter_mut().flatten() {
            sitter.outages = moment.outages.len();
            sitter.has_missed_start = (moment.away_since)(&sitter.player, self.id).is_some();
        }
        next.sit(Seat(seat), player, name, moment);
        next.session.start_turn(moment);
        Ok(Some(next))
    }

    /// Whether everyone has played, and has seen the game begin, so that to leave it is to lose.
    fn is_joined(&self) -> bool {
        self.board.is_joined()
            && self.session.sitters.iter().flatten().all(|sitter| !sitter.has_missed_start)
    }

    /// A friend's request stands for a day. A stranger will not wait long.
    fn wants_rematch(&self, sitter: &Sitter, moment: &Moment) -> bool {
        let patience = if self.session.is_public { MINUTE } else { DAY };
        sitter.asked_for_rematch.is_some_and(|then| moment.now < then + patience)
    }

    fn sit(&mut self, seat: Seat, player: &Player, name: Option<&Name>, moment: &Moment) {
        self.session.sitters[seat] = Some(Sitter::new(&player.id, moment));
        self.board = self.board.named(seat, name.unwrap_or(&player.name).clone());
    }

    fn rng(&self, moment: &Moment) -> StdRng {
        moment.chance.for_change(self.id, self.version)
    }

    fn next(&self) -> Self {
        Self { version: self.version + 1, ..self.clone() }
    }
}
