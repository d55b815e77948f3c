//! All that anyone is ever told of a game is made here.

use matches::{Clock, Seat, Step, Viewer};
use protocol::{ClockReading, GameResult, GameView, SeatView, Summary};
use serde_json::value::RawValue;

use super::{Context, OnlineGame, SeatState, Session};
use crate::{cluster::GameTime, player::PlayerId, time::millis};

impl OnlineGame {
    /// The game as this player may know it. With no seat, that is as a spectator.
    pub fn view(&self, player: Option<&PlayerId>, context: &Context) -> GameView {
        let Session { origin, timing, moves, declined, called_off, said, rematch, since, .. } =
            self.session;
        let (seat, status, result) =
            (player.and_then(|player| self.seat_of(player)), self.status(), self.result());
        let from_now = |time: GameTime| time.since(context.game_time);
        let claim = seat.and_then(|seat| self.claimable(seat, context));
        let record = || RawValue::from_string(self.record.write(self.id, since, seat)).ok();
        GameView {
            id: self.id,
            game: self.kind(),
            version: self.version,
            origin,
            room: self.room(),
            is_public: self.policy().is_listed,
            status,
            seat,
            nth: seat.map_or(0, |seat| self.actions_of(seat).len()).try_into().unwrap_or(u32::MAX),
            moves,
            is_joined: self.is_joined(),
            is_suspended: self.is_suspended(context),
            can_call_off: self.can_call_off(),
            to_act: if status.is_open() { self.record.to_act() } else { Vec::new() },
            players: self.seat_views(context),
            invite: seat.and(self.invite()).map(String::from),
            challenged: self.challenged(),
            timing,
            clock: self.clock_reading(context),
            deadline_in: self.deadline(context).filter(|_| status.is_open()).map(from_now),
            claim_in: claim.map(|(_, from)| from_now(from)),
            claim_result: claim.and_then(|(absent, _)| self.result_without(absent, context)),
            draw_offer: self.record.draw_offer().filter(|_| status.is_open()),
            declined,
            called_off,
            no_shows: self.no_shows(),
            said,
            rematch_expires_in: self.first_request_expires_in(context),
            rematch,
            state: self.record.state(seat.map_or(Viewer::Spectator, Viewer::Seat)),
            record: result.as_ref().and_then(|_| record()),
            result,
        }
    }

    pub fn summary(&self, context: &Context) -> Summary {
        Summary {
            id: self.id,
            game: self.kind(),
            players: self.seat_views(context),
            result: self.result(),
            date: self.session.since,
        }
    }

    pub fn result(&self) -> Option<GameResult> {
        self.record
            .outcome()
            .map(|outcome| GameResult { winner: outcome.winner(), reason: outcome.reason })
    }

    /// What a claim against this seat would come to. It follows from scores and pieces, which all can see.
    fn result_without(&self, absent: Seat, context: &Context) -> Option<GameResult> {
        self.transition(|next| next.forfeit(absent, Step::Leave, context)).ok()?.game.result()
    }

    fn seat_views(&self, context: &Context) -> Vec<SeatView> {
        let is_here = |player: &PlayerId| (context.away_since)(player, self.id).is_none();
        let view = |((seat, state), wins): ((Seat, Option<&SeatState>), u16)| SeatView {
            name: state.map(|_| self.record.name(seat).or("").into()),
            is_here: state.is_some_and(|state| {
                state.is_computer || state.player.as_ref().is_some_and(is_here)
            }),
            is_computer: state.is_some_and(|state| state.is_computer),
            is_bot: state.is_some_and(|state| state.is_bot),
            wins,
            wants_rematch: state.is_some_and(|state| self.wants_rematch(state, context)),
            account: state.and_then(|state| state.account.clone()),
            gain: state.and_then(|state| state.gain),
        };
        let states = self.session.seats.iter().map(Option::as_ref);
        (0..).map(Seat).zip(states).zip(self.record.wins()).map(view).collect()
    }

    fn clock_reading(&self, context: &Context) -> ClockReading {
        let (mut clock, spent) = (self.record.clock().clone(), self.spent(context));
        if let Some((seat, time)) = spent {
            clock.charge(seat, time);
        }
        let running = spent.map(|(seat, _)| seat).filter(|_| !self.is_suspended(context));
        match clock {
            Clock::Off => ClockReading { left: None, used: None, running: None },
            Clock::Shared { used, .. } => {
                ClockReading { left: None, used: Some(millis(used)), running }
            }
            Clock::Each { left, .. } => ClockReading {
                left: Some(left.into_iter().map(millis).collect()),
                used: None,
                running,
            },
        }
    }
}
