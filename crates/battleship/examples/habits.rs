//! The shots that the Admiral saves by learning a player's habit, in games 6 to 20 against them.

mod common;

use battleship::{Cell, Computer, Draft, Fleet, Level, Rules, Setup, Span};
use rand::{Rng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

const PLAYERS: u32 = 100;

type Habit = fn(&mut Xoshiro256PlusPlus) -> Fleet;

fn main() {
    let habits: [(&str, Habit); 3] =
        [("Outer ring only", in_outer_ring), ("Never touching", apart), ("Uniform", uniform)];
    println!("Shots saved a game, over {PLAYERS} players");
    for (name, habit) in habits {
        println!("{name:16} {}", common::estimate(PLAYERS, |rng| saved(habit, rng)));
    }
}

fn saved(habit: Habit, rng: &mut Xoshiro256PlusPlus) -> f64 {
    let [mut learner, mut forgetful] = [Level::Admiral; 2].map(Computer::new);
    let mut saved = 0.0;
    for game in 1..=20 {
        let fleet = habit(rng);
        if game >= 6 {
            // The same luck for both, so that they differ only where the memory made them.
            saved -= common::shots(&learner.hunt(&fleet, &mut rng.clone()));
            saved += common::shots(&forgetful.hunt(&fleet, rng));
        }
        learner.see_fleet(&fleet);
    }
    saved / 15.0
}

fn uniform(rng: &mut impl Rng) -> Fleet {
    Fleet::shuffle(Rules::default(), rng).expect("Classic has room")
}

fn apart(rng: &mut impl Rng) -> Fleet {
    let mut setup = Setup::default();
    setup.apart = true;
    let rules = setup.try_into().expect("the rule is legal");
    let fleet = Fleet::shuffle(rules, rng).expect("Classic has room");
    Fleet::parse(Rules::default(), &fleet.to_string()).expect("ships may always keep apart")
}

fn in_outer_ring(rng: &mut impl Rng) -> Fleet {
    let rules = Rules::default();
    let is_outer = |cell: Cell| [cell.row(), cell.column()].iter().any(|line| line % 9 == 0);
    let draw = |rng: &mut _| {
        let mut draft = Draft::new(rules);
        for ship in rules.ships() {
            let mut berths: Vec<Span> = common::berths(rules.size(), ship.length());
            berths.retain(|span| span.cells().all(is_outer));
            draft.place(ship, *berths.choose(rng)?).ok()?;
        }
        draft.finish()
    };
    loop {
        if let Some(fleet) = draw(&mut *rng) {
            return fleet;
        }
    }
}
