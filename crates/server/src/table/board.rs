//! A match of any game, behind one type. Each step runs the same `Match` as the page does.

use std::{sync::Arc, time::Duration};

use matches::{
    Clock, Effect, Ending, Input, Kind, Match, Name, Outcome, Player, Players, Record, Refusal,
    Reply, Seat, Viewer, battleship::Battleship, chess::Chess, words::Words,
};
use protocol::{GameKind, NewGame, Online, Timing};
use rand::rngs::StdRng;
use serde_json::value::{RawValue, to_raw_value};
use store::{Flaw, GameId, SavedMatch, Timestamp};

/// Something that changes the game itself.
#[derive(Clone, Copy)]
pub enum Step<'a> {
    Move(Seat, &'a str),
    Resign(Seat),
    /// This seat accepts the other's offer.
    Agree(Seat),
    /// This seat has taken too long.
    Forfeit(Seat),
    /// This seat has gone away, and the game is claimed.
    Leave(Seat),
}

pub trait Board: Send + Sync {
    fn kind(&self) -> GameKind;
    fn has_draw_offers(&self) -> bool;
    fn to_act(&self) -> Vec<Seat>;
    fn outcome(&self) -> Option<Outcome>;
    fn clock(&self) -> &Clock;
    /// Whether the clock may run.
    fn has_begun(&self) -> bool;
    /// Whether everyone has played, so that leaving is losing.
    fn is_joined(&self) -> bool;
    /// Whether a player could resign. Nobody can while fleets are being laid.
    fn can_be_lost(&self) -> bool;
    fn name(&self, seat: Seat) -> Name;
    fn wins(&self) -> Vec<u16>;
    fn state(&self, viewer: Viewer) -> Box<RawValue>;
    /// The text that a browser would store, if its owner had this seat.
    fn record(&self, id: GameId, date: Timestamp, seat: Option<Seat>) -> String;

    fn named(&self, seat: Seat, name: Name) -> Arc<dyn Board>;
    /// The game after a step, taken once the turn has lasted `spent`.
    fn after(
        &self,
        step: Step,
        spent: Duration,
        rng: &mut StdRng,
    ) -> Result<Arc<dyn Board>, Refusal>;
    /// The next game of the series, and whether everyone moves up a seat.
    fn rematch(&self, timing: Option<Timing>, rng: &mut StdRng) -> (Arc<dyn Board>, bool);
}

pub fn create(terms: &NewGame, seats: usize, rng: &mut StdRng) -> Result<Arc<dyn Board>, Refusal> {
    fn create<G: Online>(
        terms: &NewGame,
        seats: usize,
        rng: &mut StdRng,
    ) -> Result<Arc<dyn Board>, Refusal> {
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

pub fn read(kind: GameKind, text: &str, clock: Option<Clock>) -> Result<Arc<dyn Board>, Flaw> {
    fn read<G: Online>(text: &str, clock: Option<Clock>) -> Result<Arc<dyn Board>, Flaw> {
        let mut record = SavedMatch::<G>::read(text)?.record;
        record.players.seat_here(None);
        Ok(Arc::new(Record { clock: clock.unwrap_or(record.clock), ..record }))
    }
    match kind {
        GameKind::Battleship => read::<Battleship>(text, clock),
        GameKind::Chess => read::<Chess>(text, clock),
        GameKind::Words => read::<Words>(text, clock),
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

impl<G: Online> Board for Record<G> {
    fn kind(&self) -> GameKind {
        G::KIND
    }

    fn has_draw_offers(&self) -> bool {
        G::HAS_DRAW_OFFERS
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

    fn has_begun(&self) -> bool {
        self.game.has_begun()
    }

    fn is_joined(&self) -> bool {
        self.game.has_begun() && self.players.seats().all(|seat| self.game.has_played(seat))
    }

    fn can_be_lost(&self) -> bool {
        self.game.has_begun()
            || self.game.clone().end(Ending::Resignation(Seat(0)), Duration::ZERO).is_ok()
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

    fn record(&self, id: GameId, date: Timestamp, seat: Option<Seat>) -> String {
        let mut record = self.clone();
        record.players.seat_here(seat);
        SavedMatch::with_id(id, record, date).write()
    }

    fn named(&self, seat: Seat, name: Name) -> Arc<dyn Board> {
        let mut record = self.clone();
        record.players.0[seat].name = name;
        Arc::new(Self { players: record.players.told_apart(), ..record })
    }

    fn after(
        &self,
        step: Step,
        spent: Duration,
        rng: &mut StdRng,
    ) -> Result<Arc<dyn Board>, Refusal> {
        let inputs = match step {
            Step::Move(seat, _) if !self.game.to_act().contains(&seat) => {
                return Err(Refusal::NotYourTurn);
            }
            Step::Move(seat, text) => vec![Input::Act(seat, self.game.read_move(seat, text, rng)?)],
            Step::Resign(seat) => vec![Input::Resign(seat)],
            Step::Agree(seat) => {
                vec![Input::OfferDraw(seat.other()), Input::AnswerDraw(seat, true)]
            }
            Step::Forfeit(seat) => vec![Input::Forfeit(seat)],
            Step::Leave(seat) => vec![Input::Leave(seat)],
        };
        let mut running = Match::new(self.clone(), Duration::ZERO);
        _ = running.handle(Input::Attend(true), Duration::ZERO, rng);
        let mut inputs = std::collections::VecDeque::from(inputs);
        while let Some(input) = inputs.pop_front() {
            for effect in running.handle(input, spent, rng) {
                match effect {
                    Effect::Refuse(refusal) => return Err(refusal),
                    // Reading the move has checked it.
                    Effect::Think(ticket, task) => {
                        let matches::Job::Check(action) = task.job else { continue };
                        inputs.push_back(Input::Answer(ticket, Reply::Action(action)));
                    }
                    _ => {}
                }
            }
        }
        Ok(Arc::new(running.into_record()))
    }

    fn rematch(&self, timing: Option<Timing>, rng: &mut StdRng) -> (Arc<dyn Board>, bool) {
        (Arc::new(timed(self.rematch(rng), timing)), self.game.rotates_seats())
    }
}
