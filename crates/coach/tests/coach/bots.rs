//! Hard, with one bad habit each. They share no code with the coach that is to find them out.

use std::time::Duration;

use battleship::{
    Appraisal, Briefing, Cell, Chart, Earning, Fleet, Game, Level, Mark, Method, Move, Odds, Rules,
    Setup, Shot, Side,
};
use coach::{Graded, Habit, Moment, SOUND};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng, seq::IndexedRandom};

pub const HABITS: [Habit; 10] = [
    Habit::Gap,
    Habit::FineNet,
    Habit::CoarseNet,
    Habit::Crowding,
    Habit::Edge,
    Habit::LeftWounded,
    Habit::WrongWay,
    Habit::Touching,
    Habit::WastedWeapon,
    Habit::KeptWeapon,
];

/// One hunt for a random Classic fleet.
pub struct Trial {
    pub moves: Vec<Move>,
    /// For each move, whether the habit chose it.
    lapses: Vec<bool>,
}

impl Trial {
    /// The hunt of a bot with this habit, or of plain Hard with the same weapons and fleet.
    pub fn new(habit: Habit, has_it: bool, seed: u64) -> Self {
        let (rng, mut setup) = (&mut Rng::seed_from_u64(seed), Setup::default());
        if is_armed(habit) {
            (setup.weapons, setup.stock) = (Some(Earning { misses: 255, behind: 255 }), [1, 0]);
        }
        let fleet = Fleet::shuffle(Rules::try_from(setup).unwrap(), rng).unwrap();
        let (mut game, mut lapses) = (Game::new([fleet; 2], Side::Home).unwrap(), Vec::new());
        while game.outcome().is_none() {
            let briefing = game.briefing(Side::Home);
            let lapse = has_it.then(|| lapse(habit, &briefing, rng)).flatten();
            // A checkerboard is the right net for as long as the Destroyer is afloat.
            lapses.push(
                lapse.is_some() && !(habit == Habit::FineNet && has_destroyer(briefing.chart())),
            );
            let shots = lapse.map_or_else(|| Level::Hard.aim(&briefing, rng), |shot| vec![shot]);
            game.fire(&shots, Duration::ZERO).unwrap();
            _ = game.pass(Duration::ZERO);
        }
        Self { moves: game.moves(Side::Home), lapses }
    }

    /// What the coach says, and whether the habit showed: whether it chose three shots that were not
    /// sound, or one if that is all that it takes.
    pub fn review(&self, habit: Habit, method: Method) -> (Vec<Moment>, bool) {
        let (moments, appraisals) = review(&self.moves, method, coach::moments);
        let unsound = appraisals.iter().zip(&self.lapses);
        let unsound =
            unsound.filter(|&(appraisal, &is_lapse)| is_lapse && appraisal.ratio() < Some(SOUND));
        let enough = if habit == Habit::Gap || is_armed(habit) { 1 } else { 3 };
        (moments, habit == Habit::KeptWeapon || unsound.count() >= enough)
    }
}

/// Grades moves, and has `judge` look them over.
pub fn review<T>(moves: &[Move], method: Method, judge: fn(&[Graded]) -> T) -> (T, Vec<Appraisal>) {
    let rng = &mut Rng::seed_from_u64(0);
    let odds: Vec<_> = moves
        .iter()
        .map(|played| Odds::of(played.briefing.chart(), method, rng).unwrap())
        .collect();
    let appraise =
        |(played, odds): (&Move, _)| Appraisal::of(&played.shots, played.briefing.chart(), odds);
    let appraisals: Vec<_> = moves.iter().zip(&odds).map(appraise).collect();
    let turns = moves.iter().zip(&appraisals).zip(&odds).map(|((played, appraisal), odds)| {
        Graded { played, appraisal, chance: Box::new(|cell| odds.chance(cell)) }
    });
    let verdict = judge(&turns.collect::<Vec<_>>());
    (verdict, appraisals)
}

const fn is_armed(habit: Habit) -> bool {
    matches!(habit, Habit::WastedWeapon | Habit::KeptWeapon)
}

/// The shot that the habit chooses, if it strikes now.
fn lapse(habit: Habit, briefing: &Briefing, rng: &mut Rng) -> Option<Shot> {
    let chart = briefing.chart();
    let cells = || chart.rules().size().cells();
    let is_hit = |cell| matches!(chart.mark(cell), Mark::Hit(_));
    let berths: Vec<_> = chart.afloat().flat_map(|ship| chart.room_for(ship)).collect();
    let over = |cell| berths.iter().filter(move |span| span.segment(cell).is_some());
    let open = || cells().filter(|&cell| chart.mark(cell) == Mark::Unknown);
    let is_by_miss = |cell| around(cell).any(|neighbour| chart.mark(neighbour) == Mark::Miss);
    let is_searching = !cells().any(is_hit);
    let has_destroyer = has_destroyer(chart);
    let mut search = |how_often: f64, suits: &dyn Fn(Cell) -> bool| {
        let cells: Vec<_> = open().filter(|&cell| over(cell).count() > 0 && suits(cell)).collect();
        let is_taken = is_searching && rng.random_bool(how_often);
        cells.choose(rng).filter(|_| is_taken).copied()
    };
    let target = match habit {
        Habit::FineNet if has_destroyer => {
            let net = open().filter(|cell| is_searching && (cell.row() + cell.column()) % 2 == 0);
            return net.max_by_key(|&cell| over(cell).count()).map(Shot::Bomb);
        }
        Habit::FineNet => search(1.0, &|cell| (cell.row() + cell.column()) % 2 == 0),
        Habit::CoarseNet => {
            search(1.0, &|cell| has_destroyer && (cell.row() + cell.column()) % 3 == 0)
        }
        Habit::Crowding => search(0.4, &|cell| around(cell).count() == 4 && is_by_miss(cell)),
        Habit::Edge => search(0.4, &|cell| around(cell).count() < 4 && !is_by_miss(cell)),
        Habit::Gap => open()
            .find(|&cell| over(cell).count() == 0)
            .filter(|_| is_searching && rng.random_bool(0.3)),
        Habit::WrongWay => {
            let room = |&cell: &Cell| {
                over(cell)
                    .map(|span| span.cells().filter(|&covered| is_hit(covered)).count().pow(4))
                    .sum::<usize>()
            };
            let probes = open().filter(|&cell| around(cell).any(is_hit));
            probes.min_by_key(room).filter(|_| rng.random_bool(0.3))
        }
        Habit::LeftWounded if !is_searching && rng.random_bool(0.5) => wander(chart, rng),
        Habit::Touching if seems_dealt_with(chart) && rng.random_bool(0.9) => wander(chart, rng),
        Habit::WastedWeapon => return briefing.special()?.at(Cell::new(0, 0)?),
        Habit::KeptWeapon => Level::Hard.aim(&chart.clone().into(), rng)[0].target(),
        Habit::LeftWounded | Habit::Touching => None,
    };
    target.map(Shot::Bomb)
}

fn has_destroyer(chart: &Chart) -> bool {
    chart.afloat().any(|ship| ship.length() == 2)
}

fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    let steps = [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter();
    let cells = steps.filter_map(move |(down, across)| cell.offset(down, across));
    cells.filter(|&neighbour| Rules::default().size().contains(neighbour))
}

/// Hard's search, with the hits forgotten and given a wide berth.
fn wander(chart: &Chart, rng: &mut Rng) -> Option<Cell> {
    let mut blind = Chart::new(chart.rules());
    chart.wrecks().for_each(|(_, span)| blind.note_sunk(span).unwrap());
    for cell in chart.rules().size().cells() {
        if matches!(chart.mark(cell), Mark::Miss | Mark::Hit(_)) {
            blind.note_miss(cell).unwrap();
        }
    }
    let cell = Level::Hard.aim(&blind.clone().into(), rng).first()?.target()?;
    let has_room = |ship| blind.room_for(ship).iter().any(|span| span.segment(cell).is_some());
    let is_far = !around(cell).any(|neighbour| matches!(chart.mark(neighbour), Mark::Hit(_)));
    (is_far && blind.afloat().any(has_room)).then_some(cell)
}

/// Whether a hit is beside a wreck, or two in a row have misses at both ends.
fn seems_dealt_with(chart: &Chart) -> bool {
    let mark = |cell: Option<Cell>| cell.map(|cell| chart.mark(cell));
    let is_hit = |cell| matches!(mark(cell), Some(Mark::Hit(_)));
    chart.rules().size().cells().filter(|&cell| is_hit(Some(cell))).any(|hit| {
        let is_closed = |(down, across): (i8, i8)| {
            let at = |steps: i8| hit.offset(steps * down, steps * across);
            is_hit(at(1)) && [at(-1), at(2)].map(mark) == [Some(Mark::Miss); 2]
        };
        around(hit).any(|neighbour| matches!(chart.mark(neighbour), Mark::Sunk(_)))
            || [(0, 1), (1, 0)].into_iter().any(is_closed)
    })
}
