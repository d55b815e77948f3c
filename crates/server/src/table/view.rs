//! All that anyone is ever told of a game is made here.

use matches::{Clock, Seat, Viewer};
use protocol::{ClockReading, GameResult, GameView, SeatView, Summary};
use serde_json::value::RawValue;

use super::{Moment, Session, Table, board::Step, deadlines::millis};
use crate::game_time::GameTime;

impl Table {
    /// The game as this seat may know it, or with none as a spectator may.
    pub fn view(&self, seat: Option<Seat>, moment: &Moment) -> GameView {
        let (Session { timing, moves, draw_offer, said, rematch, since, .. }, status) =
            (&self.session, self.status());
        let result = self.result();
        let from_now = |time: GameTime| time.since(moment.game_time);
        let claim = seat.and_then(|seat| self.claimable(seat, moment));
        let record = || RawValue::from_string(self.board.record(self.id, *since, seat)).ok();
        GameView {
            id: self.id,
            game: self.board.kind(),
            version: self.version,
            is_public: self.session.is_public,
            status,
            seat,
            nth: seat.map_or(0, |seat| self.actions_of(seat).len()).try_into().unwrap_or(u32::MAX),
            moves: *moves,
            is_joined: self.is_joined(),
            is_suspended: self.is_suspended(moment),
            can_call_off: self.can_call_off(),
            to_act: if status.is_open() { self.board.to_act() } else { Vec::new() },
            players: self.seat_views(moment),
            invite: seat.and(self.invite()).map(String::from),
            timing: *timing,
            clock: self.clock_reading(moment),
            deadline_in: self.deadline(moment).filter(|_| status.is_open()).map(from_now),
            claim_in: claim.map(|(_, from)| from_now(from)),
            claim_result: claim.and_then(|(absent, _)| self.result_without(absent, moment)),
            draw_offer: draw_offer.filter(|_| status.is_open()),
            said: *said,
            rematch: *rematch,
            state: self.board.state(seat.map_or(Viewer::Spectator, Viewer::Seat)),
            record: result.as_ref().and_then(|_| record()),
            result,
        }
    }

    pub fn summary(&self, moment: &Moment) -> Summary {
        Summary {
            id: self.id,
            game: self.kind(),
            players: self.seat_views(moment),
            result: self.result(),
            date: self.session.since,
        }
    }

    pub fn result(&self) -> Option<GameResult> {
        self.board.outcome().map(|it| GameResult { winner: it.winner(), reason: it.reason })
    }

    /// What a claim against this seat would come to. It follows from scores and pieces, which all can see.
    fn result_without(&self, absent: Seat, moment: &Moment) -> Option<GameResult> {
        let mut claimed = self.next();
        claimed.forfeit(absent, Step::Leave, moment).ok()?;
        claimed.result()
    }

    fn seat_views(&self, moment: &Moment) -> Vec<SeatView> {
        let seats = (0..).map(Seat).zip(&self.session.sitters).zip(self.board.wins());
        seats
            .map(|((seat, sitter), wins)| SeatView {
                name: sitter.as_ref().map(|_| self.board.name(seat).or("").into()),
                is_here: sitter
                    .as_ref()
                    .is_some_and(|it| (moment.away_since)(&it.player, self.id).is_none()),
                wins,
                wants_rematch: sitter.as_ref().is_some_and(|it| self.wants_rematch(it, moment)),
                account: sitter.as_ref().and_then(|it| it.account.clone()),
                gain: sitter.as_ref().and_then(|it| it.gain),
            })
            .collect()
    }

    fn clock_reading(&self, moment: &Moment) -> ClockReading {
        let (mut clock, running) = (self.board.clock().clone(), self.on_the_clock());
        if let Some(seat) = running {
            clock.charge(seat, self.spent(moment));
        }
        let running = running.filter(|_| !self.is_suspended(moment));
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
