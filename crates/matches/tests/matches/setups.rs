//! Matches of the three real games, and a player for each that knows only its view.

use battleship::{Clock, Draft, Earning, Firing, Fleet, Odds, Preset, Rules, Setup, Side};
use chess::Position;
use matches::{
    Game, Name, Players, Record, Seat, View,
    battleship::{self as sea, Action, Battleship, Hint, Placing, Seating},
    chess::{Chess, Control},
    words::Words,
};
use rand::{RngExt, seq::IndexedRandom};
use words::{Dictionary, Mode};

use crate::host::{Host, Rng, rng};

pub trait Bot: Game {
    /// Any match of this game.
    fn any(rng: &mut Rng) -> Record<Self>;
    fn action(view: &View<Self>, rng: &mut Rng) -> Self::Action;
    fn hint(view: &View<Self>, rng: &mut Rng) -> Self::Hint;
}

pub fn solo<G: Game>(seat: usize) -> Players<G> {
    Players::solo(Name::clipped("Ada"), Seat(seat), G::Level::default())
}

pub fn friends<G: Game>(count: usize) -> Players<G> {
    Players::friends(["Ada", "Bo", "Cy", "Di"].into_iter().take(count).map(Name::clipped))
}

pub fn any_two<G: Game>(rng: &mut Rng) -> Players<G> {
    if rng.random() { solo(rng.random_range(0..2)) } else { friends(2) }
}

/// Three minutes each, and two seconds a move.
pub fn blitz(players: Players<Chess>) -> Host<Chess> {
    let control = Control { minutes: 3, increment: 2 };
    Host::new(Record::new(Chess::new(Position::default(), Some(control)), players))
}

impl Host<Chess> {
    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            let next = self.screen().game.game.position().read_move(text).unwrap();
            if self.task.is_some() {
                self.answer(matches::Reply::Action(next)).unwrap();
                self.wait(500);
            } else {
                self.act(next);
            }
        }
    }
}

pub fn timed(clock: Clock) -> Rules {
    let mut setup = Setup::default();
    setup.clock = clock;
    setup.try_into().unwrap()
}

/// A battle about to begin.
pub fn battle(rules: Rules, seating: Seating, players: Players<Battleship>) -> Host<Battleship> {
    let (mut game, rng) = (Battleship::new(rules, seating).unwrap(), &mut rng(1));
    for side in Side::BOTH {
        game.place(side, Placing::Ready(Fleet::shuffle(rules, rng).unwrap())).unwrap();
    }
    Host::new(Record::new(game, players))
}

pub fn shot(cell: &str) -> Action {
    Action::Fire(vec![battleship::Shot::Bomb(cell.parse().unwrap())])
}

impl Bot for Battleship {
    fn any(rng: &mut Rng) -> Record<Self> {
        let mut setup = Setup::from([Preset::Skirmish, Preset::Quick].choose(rng).unwrap().rules());
        setup.firing =
            *[Firing::Single, Firing::Streak, Firing::Salvo, Firing::Three].choose(rng).unwrap();
        setup.clock = *[Clock::Unlimited, Clock::Shared(1), Clock::Split(1)].choose(rng).unwrap();
        setup.weapons = rng.random::<bool>().then_some(Earning { misses: 3, behind: 3 });
        let (players, seating) = match rng.random_range(0..3) {
            0 => (solo(0), Seating::Pass),
            1 => (friends(2), Seating::Pass),
            _ => (friends(2), Seating::Together),
        };
        Record::new(Self::new(setup.try_into().unwrap(), seating).unwrap(), players)
    }

    fn action(view: &View<Self>, rng: &mut Rng) -> Action {
        match &view.game {
            sea::View::Battle(battle) => {
                let briefing = &battle.briefings[Side::from(view.seat)];
                Action::Fire(battleship::Level::Easy.aim(briefing, rng))
            }
            sea::View::Placing(draft) => {
                let fleet = Fleet::shuffle(draft.rules(), rng).unwrap();
                if !view.players.is_person(view.seat) || rng.random() {
                    return Action::Deploy(fleet);
                }
                let mut draft = Draft::from(fleet);
                draft.remove(fleet.ships().next().unwrap().0);
                Action::Arrange(draft)
            }
        }
    }

    fn hint(view: &View<Self>, rng: &mut Rng) -> Hint {
        let briefing = match &view.game {
            sea::View::Battle(battle) => battle.briefings[Side::from(view.seat)].clone(),
            sea::View::Placing(draft) => battleship::Chart::new(draft.rules()).into(),
        };
        Hint::new(&briefing, &Odds::of(briefing.chart(), battleship::Method::Best, rng).unwrap())
    }
}

impl Bot for Chess {
    fn any(rng: &mut Rng) -> Record<Self> {
        let control = Control { minutes: 1, increment: rng.random_range(0..2) };
        let ending = "4k3/3pp3/8/8/8/8/3PP3/R3K3 b Q - 0 1".parse().unwrap();
        let start = if rng.random() { ending } else { Position::default() };
        Record::new(Self::new(start, rng.random_ratio(2, 3).then_some(control)), any_two(rng))
    }

    fn action(view: &View<Self>, rng: &mut Rng) -> chess::Move {
        *view.game.game.position().legal_moves().choose(rng).unwrap()
    }

    fn hint(view: &View<Self>, rng: &mut Rng) -> chess::Move {
        Self::action(view, rng)
    }
}

impl Bot for Words {
    fn any(rng: &mut Rng) -> Record<Self> {
        let players = if rng.random() { any_two(rng) } else { friends(rng.random_range(3..5)) };
        let mode = *Mode::ALL.choose(rng).unwrap();
        Record::new(Self::new(mode, players.0.len(), rng).unwrap(), players)
    }

    fn action(view: &View<Self>, rng: &mut Rng) -> matches::words::Action {
        let table = &view.game.table;
        let action = words::Level::Cadet.choose(table, Dictionary::family(), rng);
        matches::words::Action { action, best: table.top_play(Dictionary::family()) }
    }

    fn hint(view: &View<Self>, rng: &mut Rng) -> words::Action {
        Self::action(view, rng).action
    }
}
