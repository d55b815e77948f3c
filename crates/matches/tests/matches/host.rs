use std::time::Duration;

use matches::{
    Effect, Event, Game, Input, Match, Record, Refusal, Reply, Seat, Task, Ticket, Time, View,
};
use proptest::{prelude::ProptestConfig, test_runner::RngSeed};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub type Rng = Xoshiro256PlusPlus;

pub const PACE: Duration = Duration::from_millis(500);

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

pub fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Carries a match's effects out, and remembers them.
#[derive(Clone)]
pub struct Host<G: Game> {
    pub running: Match<G>,
    pub now: Time,
    pub rng: Rng,
    pub saved: Record<G>,
    pub events: Vec<Event>,
    pub alarm: Option<Time>,
    /// The task that is still wanted.
    pub task: Option<(Ticket, Task<G>)>,
}

impl<G: Game> Host<G> {
    pub fn new(record: Record<G>) -> Self {
        let mut host = Self {
            running: Match::new(record.clone(), PACE),
            now: Time::from_millis(12_345),
            rng: rng(0),
            saved: record,
            events: Vec::new(),
            alarm: None,
            task: None,
        };
        host.send(Input::Attend(true)).unwrap();
        host
    }

    pub fn send(&mut self, input: Input<G>) -> Result<(), Refusal> {
        let mut result = Ok(());
        for effect in self.running.handle(input, self.now, &mut self.rng) {
            match effect {
                Effect::Save => self.saved = self.running.record().clone(),
                Effect::Announce(event) => self.events.push(event),
                Effect::Refuse(refusal) => result = Err(refusal),
                Effect::Think(ticket, task) => self.task = Some((ticket, *task)),
                Effect::StopThinking => self.task = None,
                Effect::WakeAt(time) => self.alarm = Some(time),
            }
        }
        result
    }

    /// Lets time pass, and wakes the match only when it has asked to be woken.
    pub fn wait(&mut self, millis: u64) {
        let end = self.now + Duration::from_millis(millis);
        while let Some(alarm) = self.alarm.take_if(|alarm| *alarm <= end) {
            self.now = self.now.max(alarm);
            self.send(Input::Wake).unwrap();
        }
        self.now = end;
    }

    pub fn answer(&mut self, reply: Reply<G>) -> Result<(), Refusal> {
        let (ticket, _) = self.task.take().expect("a task is waiting");
        self.send(Input::Answer(ticket, reply))
    }

    /// Acts for whoever holds the device.
    pub fn act(&mut self, action: G::Action) {
        self.send(Input::Act(self.screen().seat, action)).unwrap();
    }

    pub fn screen(&self) -> View<G> {
        self.running.screen()
    }

    /// The milliseconds that a seat's clock shows.
    pub fn left(&self, seat: usize) -> u128 {
        self.screen().clock.at(self.now).left(Seat(seat)).unwrap().as_millis()
    }
}
