use rand::Rng;

use crate::{Clock, Game, Outcome, Players, Seat};

/// A match as it stands. All of it but an offer of a draw outlasts a reload.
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
    /// The seat whose offer of a draw awaits an answer.
    pub draw_offer: Option<Seat>,
}

impl<G: Game> Record<G> {
    /// The first game of a series.
    pub fn new(game: G, players: Players<G>) -> Self {
        let (clock, series) = (game.clock(), vec![0; players.0.len()]);
        Self {
            game,
            players,
            clock,
            series,
            is_paused: false,
            is_aided: false,
            was_left: false,
            draw_offer: None,
        }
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

    /// This game afresh, with the same seats, opener and series score.
    #[must_use]
    pub fn restart(&self, rng: &mut impl Rng) -> Self {
        self.with_new_game(self.game.restart(rng))
    }

    /// The next game of the series.
    #[must_use]
    pub fn rematch(&self, rng: &mut impl Rng) -> Self {
        let game = self.game.rematch(self.players.computer().is_some(), rng);
        let mut next = Self { series: self.wins(), ..self.with_new_game(game) };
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
                self.draw_offer = None;
                return true;
            }
        }
        false
    }

    /// The clock is reset, and not asked of the game, since a host may have given it another.
    fn with_new_game(&self, game: G) -> Self {
        let (clock, series) = (self.clock.reset(), self.series.clone());
        Self { clock, series, ..Self::new(game, self.players.clone()) }
    }

    /// The first person at this device who is awaited.
    pub(crate) fn awaited_here(&self) -> Option<Seat> {
        self.game.to_act().into_iter().find(|&seat| self.players.is_here(seat))
    }
}
