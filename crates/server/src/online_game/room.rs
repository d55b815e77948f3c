//! A game that a room has paired: how it begins, how the computer plays in it, and what it counts for.

use std::{sync::Arc, time::Duration};

use matches::{Name, Reason, Seat};
use protocol::{ApiError, COMPUTER, CallOffReason, Command, Origin, Status, rooms::RoomId};
use rand::rngs::StdRng;
use rooms::{NewPairing, Outcome, Room};

use super::{Context, Entrant, OnlineGame, SeatState, Transition, any_match};
use crate::{cluster::GameTime, time::SECOND};

/// So that its opponent sees their own move land.
const COMPUTER_DELAY: u64 = SECOND;

impl OnlineGame {
    pub fn for_room(
        room: &Room,
        pairings: Vec<NewPairing>,
        context: &Context,
        rng: &mut StdRng,
    ) -> Result<Vec<Transition>, ApiError> {
        if pairings.is_empty() {
            return Ok(Vec::new());
        }
        // Made once, since finding whether a fleet fits can take a while.
        let (clock, model) =
            (room.terms().clock, any_match::create(&room.terms().new_game(), 2, rng)?);
        let begin = |NewPairing { game: id, seats }| {
            let mut game =
                Self::empty(id, Origin::Room, clock, model.rematch(clock, rng).0, context);
            game.session.room = Some(room.id());
            for (seat, entrant) in (0..).map(Seat).zip(seats) {
                match entrant {
                    Some(rooms::Entrant { player, name, is_bot }) => {
                        let entrant = Entrant::new(player.into(), Name::clipped(&name));
                        game.sit(seat, Entrant { is_bot, ..entrant }, context);
                    }
                    None => game.seat_computer(seat),
                }
            }
            Transition::new(None, game, Vec::new())
        };
        Ok(pairings.into_iter().map(begin).collect())
    }

    pub const fn room(&self) -> Option<RoomId> {
        self.session.room
    }

    /// What it counts for, once it has ended.
    pub fn room_outcome(&self) -> Outcome {
        let Some(result) = self.result() else {
            return Outcome::Missed([0, 1].map(|seat| self.no_shows().contains(&Seat(seat))));
        };
        result.winner.map_or(Outcome::Drawn, |seat| Outcome::Won {
            seat: seat.0,
            shots: (result.reason == Reason::Play).then(|| self.record.shots(seat)),
        })
    }

    /// One who chose to leave is still to blame.
    pub fn excuse_no_shows(&mut self) {
        self.session.no_shows.clear();
    }

    /// Calls it off, unless it has ended.
    pub fn end_with_room(&self, context: &Context) -> Option<Transition> {
        self.status()
            .is_open()
            .then(|| self.edit(|next| next.call_off(CallOffReason::RoomEnded, context)))
    }

    pub(super) fn no_shows(&self) -> Vec<Seat> {
        match self.session.called_off.filter(|_| self.room().is_some()) {
            Some(CallOffReason::Player { seat }) => vec![seat],
            Some(CallOffReason::NotBegun) => self.session.no_shows.clone(),
            Some(CallOffReason::Expired | CallOffReason::Outage | CallOffReason::RoomEnded)
            | None => Vec::new(),
        }
    }

    /// The higher, the better to watch.
    pub fn tension(&self) -> i64 {
        self.record.tension()
    }

    /// When something must next be done about it, with nobody asking.
    pub fn next_call(&self, context: &Context) -> Option<GameTime> {
        self.deadline(context)
            .into_iter()
            .chain(self.computer_turn(context).map(|(_, time)| time))
            .chain(self.reminder_time())
            .min()
    }

    /// The computer's thinking, if its move is due. It is given only its own seat's view.
    pub fn computer_task(
        &self,
        context: &Context,
    ) -> Option<impl FnOnce() -> Option<String> + Send + use<>> {
        let (seat, _) =
            self.computer_turn(context).filter(|&(_, time)| time <= context.game_time)?;
        let (record, mut rng) = (Arc::clone(&self.record), self.rng(context));
        Some(move || record.computer_move(seat, &mut rng))
    }

    /// It is charged no time, and resigns if it has found no move.
    pub fn play_computer(
        &self,
        action: Option<&str>,
        context: &Context,
    ) -> Result<Option<Transition>, ApiError> {
        let command = action.map_or(Command::Resign, Command::Move);
        let play =
            |(seat, _)| self.transition(|next| next.apply(seat, command, Duration::MAX, context));
        self.computer_turn(context).map(play).transpose()
    }

    fn computer_turn(&self, context: &Context) -> Option<(Seat, GameTime)> {
        let (seat, _) = self.seats().find(|(_, state)| state.is_computer)?;
        let is_due = self.status() == Status::Playing
            && self.record.to_act().contains(&seat)
            && !self.is_suspended(context);
        is_due.then(|| (seat, self.session.turn.reaches(COMPUTER_DELAY)))
    }

    fn seat_computer(&mut self, seat: Seat) {
        // It is back from every outage.
        *self.seat_mut(seat) =
            SeatState { is_computer: true, outages: u32::MAX as usize, ..SeatState::default() };
        self.record = self.record.with_name(seat, Name::clipped(COMPUTER));
    }
}
