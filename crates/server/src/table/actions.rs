//! What a seat can do, and when.

use std::time::Duration;

use matches::{Refusal, Seat};
use protocol::{Act, Command, Phrase, Said, Status};
use store::GameId;

use super::{Moment, Session, Sitter, Table, board::Step};
use crate::Error;

/// Far more than the longest game needs, with its offers and phrases.
const MOST_ACTIONS: usize = 2000;
/// In bytes. The longest is a Marathon's fleet, or its salvo.
const LONGEST_ACTION: usize = 200;
const MILLIS_BETWEEN_PHRASES: u64 = 3000;
const FAIR_WAIT_MILLIS: u64 = 30_000;

/// A table after an action, and the next game if the action agreed to one.
pub type Acted = (Table, Option<Table>);

impl Table {
    /// None if it is the repeat of an action that was accepted. `lag` is not charged to the clock.
    pub fn act(
        &self,
        player: &str,
        act: &Act,
        lag: Duration,
        moment: &Moment,
    ) -> Result<Option<Acted>, Error> {
        let no_seat = || Error::forbidden("no_seat", "You have no seat in this game.");
        let seat = self.seat_of(player).ok_or_else(no_seat)?;
        let (done, text) = (self.actions_of(seat), act.action.trim());
        match done.get(act.nth as usize) {
            Some(accepted) if accepted == text => return Ok(None),
            _ if act.nth as usize != done.len() => {
                let message = format!("Your next action in this game is number {}.", done.len());
                return Err(Error::conflict("wrong_nth", message));
            }
            _ if text.len() > LONGEST_ACTION => {
                return Err(Refusal::illegal("That is too long to be an action.").into());
            }
            _ if done.len() >= MOST_ACTIONS => {
                return Err(Error::too_many(
                    "too_many_actions",
                    "This game has had too many actions.",
                ));
            }
            _ => {}
        }
        let mut next = self.next();
        next.rejoin(seat, moment);
        let sequel = next.obey(seat, Command::read(text), lag, moment)?;
        next.sitter(seat).has_missed_start = false;
        next.sitter(seat).actions.push(text.into());
        Ok(Some((next, sequel)))
    }

    /// Gives the next game, if the command agreed to one.
    pub(super) fn obey(
        &mut self,
        seat: Seat,
        command: Command,
        lag: Duration,
        moment: &Moment,
    ) -> Result<Option<Self>, Error> {
        match command {
            Command::Say(phrase) => self.say(seat, phrase, moment)?,
            Command::Rematch => return self.ask_for_rematch(seat, moment),
            _ if !self.status().is_open() => return Err(Refusal::Over.into()),
            Command::Move(text) => self.take(Step::Move(seat, text), lag, moment)?,
            Command::CallOff if self.can_call_off() => self.walk_out(seat, moment),
            Command::CallOff => {
                return Err(Error::conflict("has_begun", "The game has begun, so it stands."));
            }
            Command::Resign if self.status() == Status::Waiting || !self.board.can_be_lost() => {
                self.walk_out(seat, moment);
            }
            Command::Resign => self.take(Step::Resign(seat), lag, moment)?,
            Command::Draw => self.draw(seat, lag, moment)?,
            Command::Decline => {
                _ = self.session.draw_offer.take_if(|it| *it != seat).ok_or(Refusal::NoOffer)?;
            }
            Command::Claim => self.claim(seat, moment)?,
        }
        Ok(None)
    }

    pub(super) fn actions_of(&self, seat: Seat) -> &[String] {
        self.session.sitters[seat].as_ref().map_or(&[], |sitter| &sitter.actions)
    }

    pub(super) fn take(
        &mut self,
        step: Step,
        lag: Duration,
        moment: &Moment,
    ) -> Result<(), Refusal> {
        let spent = self.spent(moment).saturating_sub(lag);
        let board = self.board.after(step, spent, &mut self.rng(moment))?;
        if board.outcome().is_some() && self.status() == Status::Waiting {
            return Err(Refusal::illegal("That would end the game while a seat is empty."));
        }
        self.board = board;
        self.session.moves += u32::from(matches!(step, Step::Move(..)));
        // An offer stands while its maker moves, and is declined by the other's move.
        self.session
            .draw_offer
            .take_if(|&mut offerer| !matches!(step, Step::Move(mover, _) if mover == offerer));
        self.session.start_turn(moment);
        Ok(())
    }

    pub(super) fn can_call_off(&self) -> bool {
        self.status() == Status::Waiting || self.status() == Status::Playing && !self.is_joined()
    }

    pub(super) fn call_off(&mut self, deserters: Vec<Seat>, moment: &Moment) {
        (self.session.deserters, self.session.is_called_off) = (deserters, true);
        self.session.start_turn(moment);
    }

    /// One who has been kept waiting is not to blame for leaving.
    fn walk_out(&mut self, seat: Seat, moment: &Moment) {
        let has_waited = self.is_suspended(moment)
            || !self.board.to_act().contains(&seat) && self.turn_time(moment) >= FAIR_WAIT_MILLIS;
        self.call_off(if has_waited { Vec::new() } else { vec![seat] }, moment);
    }

    pub(super) fn sitter(&mut self, seat: Seat) -> &mut Sitter {
        self.session.sitters[seat].get_or_insert_default()
    }

    fn draw(&mut self, seat: Seat, lag: Duration, moment: &Moment) -> Result<(), Error> {
        let moves = self.session.moves;
        if !self.board.has_draw_offers() || self.status() != Status::Playing {
            Err(Refusal::Unavailable.into())
        } else if self.session.draw_offer == Some(seat.other()) {
            Ok(self.take(Step::Agree(seat), lag, moment)?)
        } else if self
            .sitter(seat)
            .offered_after
            .replace(moves)
            .is_some_and(|then| moves < then + 2)
        {
            Err(Error::too_many("too_soon", "You have just offered a draw. Play a move first."))
        } else {
            self.session.draw_offer = Some(seat);
            Ok(())
        }
    }

    fn claim(&mut self, seat: Seat, moment: &Moment) -> Result<(), Error> {
        match self.claimable(seat, moment) {
            Some((absent, from)) if from <= moment.game_time => {
                Ok(self.forfeit(absent, Step::Leave, moment)?)
            }
            _ => Err(Error::conflict(
                "too_soon",
                "Nobody who is awaited has been away for long enough.",
            )),
        }
    }

    fn say(&mut self, seat: Seat, phrase: Phrase, moment: &Moment) -> Result<(), Error> {
        let before = std::mem::replace(&mut self.sitter(seat).spoke_at, moment.now);
        if moment.now < before + MILLIS_BETWEEN_PHRASES {
            return Err(Error::too_many(
                "too_soon",
                "Wait a moment before you say something else.",
            ));
        }
        self.session.said = Some(Said { seat, phrase, version: self.version });
        Ok(())
    }

    fn ask_for_rematch(&mut self, seat: Seat, moment: &Moment) -> Result<Option<Self>, Error> {
        if self.status() != Status::Over {
            return Err(Error::conflict("unavailable", "A rematch can follow only a result."));
        }
        self.sitter(seat).asked_for_rematch = Some(moment.now);
        if self.session.rematch.is_some()
            || !self.session.sitters.iter().flatten().all(|it| self.wants_rematch(it, moment))
        {
            return Ok(None);
        }
        let Session { timing, is_public, .. } = self.session;
        let rng = &mut self.rng(moment);
        let (board, rotates) = self.board.rematch(timing, rng);
        let again = |sitter: &Sitter| {
            Some(Sitter { account: sitter.account_now(), ..Sitter::new(&sitter.player, moment) })
        };
        let mut sitters: Vec<_> = self.session.sitters.iter().flatten().map(again).collect();
        sitters.rotate_left(rotates.into());
        let id = *self.session.rematch.insert(GameId::new(rng));
        let session = Session { is_public, ..Session::new(timing, sitters, moment) };
        Ok(Some(Self { id, version: 0, board, session }))
    }
}
