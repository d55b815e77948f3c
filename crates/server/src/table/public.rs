//! A game between strangers, and what becomes of a seat when its player's account changes.

use matches::{Name, Seat};
use protocol::{Command, GameKind, NewGame, Rated, Rating, Status};
use rand::seq::SliceRandom;
use store::GameId;

use super::{Moment, Session, Sitter, Table, board};
use crate::{Error, names};

impl Table {
    /// A game on its queue's terms, between two players and their accounts, seated by lot.
    pub fn between(
        game: GameKind,
        mut pair: [(String, Option<Rated>); 2],
        moment: &Moment,
    ) -> Result<Self, Error> {
        let (timing, rng) = (Some(game.queue_clock()), &mut moment.chance.for_new_game());
        let mut board =
            board::create(&NewGame { game, clock: timing, ..NewGame::default() }, 2, rng)?;
        pair.shuffle(rng);
        for (seat, (_, account)) in (0..).map(Seat).zip(&pair) {
            board = board
                .named(seat, Name::clipped(account.as_ref().map_or(names::GUEST, |it| &it.name)));
        }
        let sitters = pair
            .map(|(player, account)| Some(Sitter { account, ..Sitter::new(&player, moment) }))
            .into();
        let session = Session { is_public: true, ..Session::new(timing, sitters, moment) };
        Ok(Self { id: GameId::new(rng), version: 0, board, session })
    }

    /// Its players, if it has a result and both sat down with accounts.
    pub fn rated_pair(&self) -> Option<[&str; 2]> {
        let [Some(first), Some(second)] = &self.session.sitters[..] else { return None };
        let counts =
            self.status() == Status::Over && first.account.is_some() && second.account.is_some();
        counts.then_some([&first.player, &second.player])
    }

    /// With each seat's rating before the result, and its points after.
    pub fn rated(&self, steps: [(Rating, i32); 2]) -> Self {
        let mut next = self.next();
        for (sitter, (before, after)) in next.session.sitters.iter_mut().flatten().zip(steps) {
            sitter.account.iter_mut().for_each(|account| account.rating = before);
            sitter.gain = Some(after - before.points);
        }
        next
    }

    /// The players who abandoned a stranger here.
    pub fn deserters(&self) -> impl Iterator<Item = &str> {
        let has_left =
            |seat: &Seat| self.session.is_public && self.session.deserters.contains(seat);
        self.players().filter(move |(seat, _)| has_left(seat)).map(|(_, player)| player)
    }

    /// With a guest's seat passed to an account, unless that has a seat here already.
    pub fn passed(&self, guest: &str, account: &str) -> Option<Self> {
        let (seat, mut next) =
            (self.seat_of(guest).filter(|_| self.seat_of(account).is_none())?, self.next());
        next.sitter(seat).player = account.into();
        Some(next)
    }

    /// With an account's new name, if the old one is shown here.
    pub fn renamed(&self, player: &str, name: &str) -> Option<Self> {
        let (seat, mut next) = (self.seat_of(player)?, self.next());
        next.sitter(seat).account.as_mut().filter(|it| it.name != name)?.name = name.into();
        next.board = next.board.named(seat, Name::clipped(name));
        Some(next)
    }

    /// With no trace of who this player was. If it is open, they resign first.
    pub fn without(&self, player: &str, moment: &Moment) -> Option<Self> {
        let seat = self.seat_of(player)?;
        if self.status().is_open() {
            let mut next = self.next();
            return next
                .obey(seat, Command::Resign, std::time::Duration::ZERO, moment)
                .ok()
                .map(|_| next);
        }
        let mut next = self.next();
        *next.sitter(seat) = Sitter::new(&format!("departed {}", seat.0), moment);
        next.board = next.board.named(seat, Name::clipped(names::DEPARTED));
        Some(next)
    }
}

impl Sitter {
    /// Their account, with this game's result counted.
    pub(super) fn account_now(&self) -> Option<Rated> {
        let Rated { name, rating: Rating { points, games } } = self.account.clone()?;
        let rating = Rating {
            points: points + self.gain.unwrap_or(0),
            games: games + u32::from(self.gain.is_some()),
        };
        Some(Rated { name, rating })
    }
}
