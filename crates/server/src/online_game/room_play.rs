//! What a room needs to know of each game, beyond its rules.

use battleship::{Fleet, Side};
use chess::{Color, Computer, Limits};
use matches::{
    Seat,
    battleship::{Action, Battleship, View},
    chess::Chess,
    words::Words,
};
use protocol::Online;
use rand::rngs::StdRng;
use words::Dictionary;

/// Far more than the usual level looks at.
const MAX_CHESS_NODES: u64 = 50_000;

pub trait RoomPlay: Online {
    /// The computer's action, at the level that a newcomer meets.
    fn choose(view: &Self::View, seat: Seat, rng: &mut StdRng) -> Option<Self::Action>;
    /// The shots or moves that a seat has made.
    fn shots(&self, seat: Seat) -> usize;
    /// High for a game that has come far, and is still level.
    fn tension(&self) -> i64;
}

impl RoomPlay for Battleship {
    fn choose(view: &View, seat: Seat, rng: &mut StdRng) -> Option<Action> {
        Some(match view {
            View::Placing(draft) => Action::Deploy(Fleet::shuffle(draft.rules(), rng).ok()?),
            View::Battle(battle) => Action::Fire(
                battleship::Level::default().aim(&battle.briefings[Side::from(seat)], rng),
            ),
        })
    }

    fn shots(&self, seat: Seat) -> usize {
        self.battle().map_or(0, |battle| battle.score(seat.into()).shots.into())
    }

    fn tension(&self) -> i64 {
        let hits = self
            .battle()
            .and_then(|battle| Side::BOTH.map(|side| battle.score(side).hits).into_iter().min());
        hits.map_or(-1, i64::from)
    }
}

impl RoomPlay for Chess {
    fn choose(view: &Self, _: Seat, rng: &mut StdRng) -> Option<chess::Move> {
        Computer::new(chess::Level::default()).choose(
            &view.game,
            Limits::default().with_nodes(MAX_CHESS_NODES),
            rng,
        )
    }

    fn shots(&self, _: Seat) -> usize {
        self.game.moves().len().div_ceil(2)
    }

    fn tension(&self) -> i64 {
        let position = self.game.position();
        let lead = position.material(Color::White).abs_diff(position.material(Color::Black));
        i64::from(position.move_number()) - 3 * i64::from(lead)
    }
}

impl RoomPlay for Words {
    fn choose(view: &Self::View, _: Seat, rng: &mut StdRng) -> Option<Self::Action> {
        Some(words::Level::default().choose(&view.table, Dictionary::family(), rng).into())
    }

    fn shots(&self, seat: Seat) -> usize {
        self.game.turns().iter().filter(|turn| turn.seat == seat.0).count()
    }

    fn tension(&self) -> i64 {
        let [first, second] = [0, 1].map(|seat| i64::from(self.game.total(seat)));
        first.min(second) - 2 * (first - second).abs()
    }
}
