use rand::Rng;

use crate::{Clock, Game, Outcome, Players, Seat};

/// All of a match that outlasts a reload.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<G: Game> {
    /// The rules, and what has happened.
    pub game: G,
    /// Who plays.
    pub players: Players<G>,
    /// The time used or left.
    pub clock: Clock,
    /// The earlier games of this series that each seat has won.
    pub series: Vec<u16>,
    /// Whether a player has paused it.
    pub is_paused: bool,
    /// Whether a hint was taken or a move taken back, which keeps it out of the rankings.
    pub is_aided: bool,
    /// Whether it ended because a player left, which the game itself scores as a loss on time.
    pub was_left: bool,
}

impl<G: Game> Record<G> {
    /// The first game of a series.
    pub fn new(game: G, players: Players<G>) -> Self {
        let (clock, series) = (game.clock(), vec![0; players.0.len()]);
        Self { game, players, clock, series, is_paused: false, is_aided: false, was_left: false }
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        Some(self.game.outcome()?.by_absence(self.was_left))
    }

    /// Each seat's wins, this game's included. No series is kept against the computer.
    pub fn wins(&self) -> Vec<u16> {
        let mut wins = self.series.clone();
        let winner = self.game.outcome().and_then(|outcome| outcome.winner());
        if let (Some(winner), None) = (winner, self.players.computer()) {
            wins[winner] = wins[winner].saturating_add(1);
        }
        wins
    }

    /// The next game of the series.
    #[must_use]
    pub fn rematch(&self, rng: &mut impl Rng) -> Self {
        let game = self.game.rematch(self.players.computer().is_some(), rng);
        let mut next = Self { series: self.wins(), ..Self::new(game, self.players.clone()) };
        if self.game.rotates_seats() {
            next.players.0.rotate_left(1);
            next.series.rotate_left(1);
        }
        next
    }

    /// A new game on the same terms, against the computer at another level.
    #[must_use]
    pub fn against(&self, level: G::Level, rng: &mut impl Rng) -> Self {
        let mut next = self.rematch(rng);
        if let Some((seat, _)) = next.players.computer() {
            next.players.0[seat].kind = crate::Kind::Computer(level);
        }
        next
    }

    /// Whether no person has acted yet.
    pub fn is_untouched(&self) -> bool {
        !self.players.seats().any(|seat| self.players.is_person(seat) && self.game.has_acted(seat))
    }

    /// Takes back the last action of a person, and any reply to it. Tells whether it could.
    pub(crate) fn undo(&mut self) -> bool {
        let (mut game, mut clock) = (self.game.clone(), self.clock.clone());
        while game.undo() {
            let Some(&seat) = game.to_act().first() else { break };
            if game.has_begun() {
                clock.take_increment_back(seat);
            }
            if self.players.is_person(seat) {
                (self.game, self.clock, self.is_aided) = (game, clock, true);
                return true;
            }
        }
        false
    }

    /// The first person at this device who is awaited.
    pub(crate) fn awaited_here(&self) -> Option<Seat> {
        self.game.to_act().into_iter().find(|&seat| self.players.is_here(seat))
    }
}
