//! The record of a match of any game, behind one type.

use std::{borrow::Cow, sync::Arc, time::Duration};

use matches::{
    Clock, Kind, Name, Outcome, Player, Players, Record, Refusal, Seat, Step, Viewer,
    battleship::Battleship, chess::Chess, words::Words,
};
use protocol::{GameKind, NewGame, Online, Timing};
use rand::rngs::StdRng;
use records::{Flaw, GameId, SavedMatch, Timestamp};
use serde_json::value::{RawValue, to_raw_value};

use super::{room_play::RoomPlay, stored::Extras};

pub trait AnyMatch: Send + Sync {
    fn kind(&self) -> GameKind;
    fn terms(&self) -> NewGame;
    fn to_act(&self) -> Vec<Seat>;
    fn outcome(&self) -> Option<Outcome>;
    fn clock(&self) -> &Clock;
    fn draw_offer(&self) -> Option<Seat>;
    /// Whether the clock may run.
    fn has_begun(&self) -> bool;
    fn has_everyone_played(&self) -> bool;
    fn can_resign(&self) -> bool;
    fn name(&self, seat: Seat) -> Name;
    fn wins(&self) -> Vec<u16>;
    fn state(&self, viewer: Viewer) -> Box<RawValue>;
    fn shots(&self, seat: Seat) -> u32;
    fn tension(&self) -> i64;
    fn computer_move(&self, seat: Seat, rng: &mut StdRng) -> Option<String>;
    /// The text that a browser would store, if its owner had this seat.
    fn write(&self, id: GameId, date: Timestamp, seat: Option<Seat>) -> String;

    fn with_name(&self, seat: Seat, name: Name) -> Arc<dyn AnyMatch>;
    /// The match after a step, whose action is text. The clock has first run on a seat for a time.
    fn after(
        &self,
        step: Step<&str>,
        spent: Option<(Seat, Duration)>,
        rng: &mut StdRng,
    ) -> Result<Arc<dyn AnyMatch>, Refusal>;
    /// The next game of the series, and whether everyone moves up a seat. One with no result is played again.
    fn rematch(&self, timing: Option<Timing>, rng: &mut StdRng) -> (Arc<dyn AnyMatch>, bool);
}

pub fn create(
    terms: &NewGame,
    seats: usize,
    rng: &mut StdRng,
) -> Result<Arc<dyn AnyMatch>, Refusal> {
    fn create<G: RoomPlay>(
        terms: &NewGame,
        seats: usize,
        rng: &mut StdRng,
    ) -> Result<Arc<dyn AnyMatch>, Refusal> {
        let game = G::create(terms, seats, rng)?;
        let players = Players(vec![Player { name: Name::default(), kind: Kind::Remote }; seats]);
        Ok(Arc::new(timed(Record::new(game, players), terms.clock)))
    }
    match terms.game {
        GameKind::Battleship => create::<Battleship>(terms, seats, rng),
        GameKind::Chess => create::<Chess>(terms, seats, rng),
        GameKind::Words => create::<Words>(terms, seats, rng),
    }
}

pub fn read(kind: GameKind, text: &str, extras: Extras) -> Result<Arc<dyn AnyMatch>, Flaw> {
    fn read<G: RoomPlay>(
        text: &str,
        Extras { clock, draw_offer }: Extras,
    ) -> Result<Arc<dyn AnyMatch>, Flaw> {
        let mut record = SavedMatch::<G>::read(text)?.record;
        record.players.seat_here(None);
        Ok(Arc::new(Record { clock, draw_offer, ..record }))
    }
    match kind {
        GameKind::Battleship => read::<Battleship>(text, extras),
        GameKind::Chess => read::<Chess>(text, extras),
        GameKind::Words => read::<Words>(text, extras),
    }
}

fn timed<G: Online>(mut record: Record<G>, timing: Option<Timing>) -> Record<G> {
    if let Some(Timing::Live { minutes, increment }) = timing {
        let [start, increment] =
            [60 * u64::from(minutes), increment.into()].map(Duration::from_secs);
        record.clock = Clock::Each { left: vec![start; record.players.0.len()], start, increment };
    }
    record
}

impl<G: RoomPlay> AnyMatch for Record<G> {
    fn kind(&self) -> GameKind {
        G::KIND
    }

    fn terms(&self) -> NewGame {
        self.game.terms()
    }

    fn to_act(&self) -> Vec<Seat> {
        self.game.to_act()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome()
    }

    fn clock(&self) -> &Clock {
        &self.clock
    }

    fn draw_offer(&self) -> Option<Seat> {
        self.draw_offer
    }

    fn has_begun(&self) -> bool {
        self.game.has_begun()
    }

    fn has_everyone_played(&self) -> bool {
        self.game.has_begun() && self.players.seats().all(|seat| self.game.has_played(seat))
    }

    fn can_resign(&self) -> bool {
        self.game.can_resign()
    }

    fn name(&self, seat: Seat) -> Name {
        self.players.given_name(seat)
    }

    fn wins(&self) -> Vec<u16> {
        self.wins()
    }

    fn state(&self, viewer: Viewer) -> Box<RawValue> {
        to_raw_value(&self.game.state(viewer)).expect("a state has only text for keys")
    }

    fn shots(&self, seat: Seat) -> u32 {
        self.game.shots(seat).try_into().unwrap_or(u32::MAX)
    }

    fn tension(&self) -> i64 {
        self.game.tension()
    }

    fn computer_move(&self, seat: Seat, rng: &mut StdRng) -> Option<String> {
        G::choose(&self.game.view(Viewer::Seat(seat)), seat, rng).as_ref().map(G::write_move)
    }

    fn write(&self, id: GameId, date: Timestamp, seat: Option<Seat>) -> String {
        let mut record = Cow::Borrowed(self);
        if seat.is_some() {
            record.to_mut().players.seat_here(seat);
        }
        SavedMatch::write_parts(id, &record, date, 0)
    }

    fn with_name(&self, seat: Seat, name: Name) -> Arc<dyn AnyMatch> {
        let mut record = self.clone();
        record.players.0[seat].name = name;
        Arc::new(Self { players: record.players.told_apart(), ..record })
    }

    fn after(
        &self,
        step: Step<&str>,
        spent: Option<(Seat, Duration)>,
        rng: &mut StdRng,
    ) -> Result<Arc<dyn AnyMatch>, Refusal> {
        let mut record = self.clone();
        if let Some((seat, time)) = spent {
            record.charge_clock(seat, time);
        }
        let has_flag_fallen =
            matches!(step, Step::Timeout(_) | Step::Leave(_)) && record.outcome().is_some();
        if !has_flag_fallen {
            let read = |seat, text| {
                record.check_turn(seat).and_then(|()| record.game.read_move(seat, text, rng))
            };
            record.step(step.try_map(read)?, rng)?;
        }
        Ok(Arc::new(record))
    }

    fn rematch(&self, timing: Option<Timing>, rng: &mut StdRng) -> (Arc<dyn AnyMatch>, bool) {
        let has_result = self.outcome().is_some();
        let next = if has_result { self.rematch(rng) } else { self.restart(rng) };
        (Arc::new(timed(next, timing)), has_result && self.game.rotates_seats())
    }
}
