use std::collections::BTreeSet;

use matches::Name;
use protocol::{
    ApiError,
    rooms::{Format, Pick, RoomTerms, RoomView, Standing},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use records::GameId;
use rooms::{Context, Detail, NewPairing, Outcome, Room, Time};

pub const HOST: &str = "host";
pub const CODE: &str = "KTM4RX7P";

/// A room, and all that a server would do for it. Each player's name is their id.
pub struct Table {
    pub room: Room,
    pub now: Time,
    pub rng: Xoshiro256PlusPlus,
    pub away: BTreeSet<String>,
    /// The games that have yet to end.
    pub games: Vec<NewPairing>,
    deadline: Time,
}

pub fn name(number: usize) -> String {
    format!("P{number}")
}

impl Table {
    pub fn new(terms: RoomTerms, players: usize, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let room = Room::new(GameId::new(&mut rng), CODE.into(), HOST, terms, 0).unwrap();
        let mut table =
            Self { room, now: 0, rng, away: BTreeSet::new(), games: Vec::new(), deadline: 0 };
        (0..players).for_each(|number| table.join(&name(number)).unwrap());
        table
    }

    pub fn started(format: Format, players: usize) -> Self {
        let mut table = Self::new(RoomTerms::new(format), players, 1);
        table.start();
        table
    }

    pub fn start(&mut self) {
        self.room.start(HOST, self.now, &mut self.rng).unwrap();
        self.advance();
    }

    pub fn join(&mut self, player: &str) -> Result<(), ApiError> {
        self.join_as(player, player)
    }

    pub fn join_as(&mut self, player: &str, name: &str) -> Result<(), ApiError> {
        self.room
            .join(
                rooms::Newcomer { player, name: &Name::clipped(name), is_bot: false },
                CODE,
                self.now,
                &mut self.rng,
            )
            .inspect(|()| self.advance())
    }

    pub fn pick(&mut self, player: &str, round: u8, cell: &str) -> Result<(), ApiError> {
        self.room
            .pick(player, Pick { round, cell: cell.parse().unwrap() })
            .inspect(|()| self.advance())
    }

    /// As after any change.
    pub fn advance(&mut self) {
        loop {
            let is_here = |player: &str| !self.away.contains(player);
            self.games.extend(
                self.room.advance(&Context { now: self.now, is_here: &is_here }, &mut self.rng),
            );
            let Some(preparation) = self.room.preparation() else { break };
            self.room.supply(preparation.run(&mut self.rng).unwrap());
        }
        self.deadline = self.room.deadline(self.now);
        assert!(self.deadline > self.now || self.room.has_expired(self.now), "a server would spin");
    }

    /// The room is looked at only when it has asked to be.
    pub fn wait(&mut self, millis: Time) {
        let end = self.now + millis;
        while self.deadline <= end && !self.room.has_expired(self.now) {
            self.now = self.deadline;
            self.advance();
        }
        self.now = end;
    }

    pub fn view(&self, player: &str) -> RoomView {
        self.room.views(0, None, self.now).of(Some(player), Detail::Whole)
    }

    pub fn standing(&self, player: &str) -> Standing {
        self.view(player).you.unwrap().standing
    }

    /// The players of each game under way, with `""` for the computer.
    pub fn pairs(&self) -> Vec<[String; 2]> {
        self.games
            .iter()
            .map(|game| {
                game.seats.clone().map(|seat| seat.map(|seat| seat.player).unwrap_or_default())
            })
            .collect()
    }

    /// Ends this player's game, given their seat.
    pub fn end_game(&mut self, player: &str, outcome: impl Fn(usize) -> Outcome) {
        let seat_in = |pair: &[String; 2]| pair.iter().position(|own| own == player);
        let (place, seat) = self
            .pairs()
            .iter()
            .enumerate()
            .find_map(|(place, pair)| Some((place, seat_in(pair)?)))
            .unwrap();
        self.room.record(self.games.remove(place).game, outcome(seat));
        self.advance();
    }

    pub fn win(&mut self, player: &str, shots: u32) {
        self.end_game(player, |seat| Outcome::Won { seat, shots: Some(shots) });
    }

    pub fn miss(&mut self, player: &str) {
        self.end_game(player, |seat| Outcome::Missed([seat == 0, seat == 1]));
    }
}
