use std::collections::{BTreeMap, BTreeSet, HashMap};

use battleship::{Cell, Direction, Mark, PlayError, Report, Span};
use coach::{Clues, Ending, Lesson, Puzzle, Recipe};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

type Ships = Vec<Vec<Cell>>;

fn puzzle(level: u8, seed: u64) -> Puzzle {
    Puzzle::new(&Recipe { level, seed }.clues()).unwrap()
}

fn marked(puzzle: &Puzzle, mark: Mark) -> BTreeSet<Cell> {
    puzzle
        .chart()
        .rules()
        .size()
        .cells()
        .filter(|&cell| puzzle.chart().mark(cell) == mark)
        .collect()
}

/// Every fleet that fits, with ships of one length counted in each order.
fn fleets(puzzle: &Puzzle) -> Vec<Ships> {
    let hits = marked(puzzle, Mark::Hit(None));
    let water = &marked(puzzle, Mark::Unknown) | &hits;
    let mut fleets: Vec<Ships> = vec![Vec::new()];
    for ship in puzzle.chart().afloat() {
        let from = |&cell| {
            [Direction::Across, Direction::Down]
                .map(|way| Span::through(cell, 0, way, ship.length()))
        };
        let berths: Ships =
            water.iter().flat_map(from).flatten().map(|span| span.cells().collect()).collect();
        let add = |fleet: &Ships| -> Vec<Ships> {
            let is_free = |cell: &Cell| water.contains(cell) && !fleet.concat().contains(cell);
            let fits = |berth: &&Vec<Cell>| {
                berth.iter().all(is_free) && !berth.iter().all(|cell| hits.contains(cell))
            };
            berths
                .iter()
                .filter(fits)
                .map(|berth| [&fleet[..], std::slice::from_ref(berth)].concat())
                .collect()
        };
        fleets = fleets.iter().flat_map(add).collect();
    }
    fleets.retain(|fleet| hits.iter().all(|hit| fleet.concat().contains(hit)));
    fleets
}

/// Minimax over every order of shots, with none of the solver's short cuts.
struct BruteForce {
    fleets: Vec<Ships>,
    known: HashMap<(Vec<usize>, BTreeSet<Cell>), u8>,
}

impl BruteForce {
    fn costs(&mut self, fitting: &[usize], hits: &BTreeSet<Cell>) -> Vec<(Cell, u8)> {
        let cells: BTreeSet<_> =
            fitting.iter().flat_map(|&fleet| self.fleets[fleet].concat()).collect();
        (&cells - hits).into_iter().map(|cell| (cell, self.cost(fitting, hits, cell))).collect()
    }

    fn cost(&mut self, fitting: &[usize], hits: &BTreeSet<Cell>, cell: Cell) -> u8 {
        let struck = hits | &BTreeSet::from([cell]);
        let mut answers = BTreeMap::<_, Vec<usize>>::new();
        for &fleet in fitting {
            let ship = self.fleets[fleet].iter().find(|ship| ship.contains(&cell));
            let sunk = ship
                .map(|ship| ship.iter().all(|cell| struck.contains(cell)).then(|| ship.clone()));
            answers.entry(sunk).or_default().push(fleet);
        }
        let cost = |(answer, fitting): (Option<_>, _)| match answer {
            None => 1 + self.value(fitting, hits.clone()),
            Some(_) => self.value(fitting, struck.clone()),
        };
        answers.into_iter().map(cost).max().unwrap()
    }

    fn value(&mut self, fitting: Vec<usize>, hits: BTreeSet<Cell>) -> u8 {
        let key = (fitting, hits);
        if let Some(&value) = self.known.get(&key) {
            return value;
        }
        let value = self.costs(&key.0, &key.1).into_iter().map(|(_, cost)| cost).min().unwrap_or(0);
        self.known.insert(key, value);
        value
    }
}

fn lessons() -> impl Iterator<Item = Puzzle> {
    Lesson::ALL.into_iter().flat_map(Lesson::exercises).map(coach::Exercise::puzzle)
}

#[test]
fn the_solver_agrees_with_brute_force() {
    let made = (1..=6).flat_map(|level| (0..3).map(move |seed| puzzle(level, seed)));
    // The same cells hold these two ships either way round, and only a sinking tells which.
    let in_line = Puzzle::new(&Clues::drawn(&[4, 2], "...... oooooo o.o.oo o.o.oo oooooo oooooo"));
    for puzzle in made.chain(lessons()).chain(in_line) {
        let mut brute = BruteForce { fleets: fleets(&puzzle), known: HashMap::new() };
        let all: Vec<_> = (0..brute.fleets.len()).collect();
        let costs = brute.costs(&all, &marked(&puzzle, Mark::Hit(None)));
        let least = costs.iter().map(|&(_, cost)| cost).min().unwrap();
        let best: Vec<_> = costs.iter().filter(|cost| cost.1 == least).map(|cost| cost.0).collect();
        assert_eq!((puzzle.allowed(), puzzle.solutions()), (least, best));
    }
}

#[test]
fn few_first_shots_work_and_at_the_top_the_likeliest_often_fails() {
    let mut traps = 0;
    for (level, seed) in (3..=10).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
        let (puzzle, mut fleets_covering) = (puzzle(level, seed), BTreeMap::<Cell, usize>::new());
        let (hits, solutions) = (marked(&puzzle, Mark::Hit(None)), puzzle.solutions());
        for cell in
            fleets(&puzzle).concat().concat().into_iter().filter(|cell| !hits.contains(cell))
        {
            *fleets_covering.entry(cell).or_default() += 1;
        }
        assert!(
            (1..=fleets_covering.len() / 3).contains(&solutions.len()),
            "level {level}, seed {seed}"
        );
        let most = *fleets_covering.values().max().unwrap();
        traps +=
            usize::from(level > 8 && solutions.iter().all(|cell| fleets_covering[cell] < most));
    }
    assert!(traps >= 4, "{traps} of 8");
}

#[test]
fn best_play_always_solves_and_one_slip_never_does() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for start in (1..=7).map(|level| puzzle(level, 9)).chain(lessons()) {
        let play_well = |mut puzzle: Puzzle, rng: &mut _| {
            while puzzle.ending().is_none() {
                let open = marked(&puzzle, Mark::Unknown).pop_first();
                puzzle.fire(puzzle.solutions().choose(rng).copied().or(open).unwrap()).unwrap();
            }
            puzzle
        };
        let solved = play_well(start.clone(), rng);
        assert_eq!((solved.ending(), solved.missed()), (Some(Ending::Solved), start.allowed()));

        let wrong = &marked(&start, Mark::Unknown) - &start.solutions().into_iter().collect();
        let wrong = *wrong.into_iter().collect::<Vec<_>>().choose(rng).unwrap();
        let mut failed = play_well(start.clone().after(&[wrong]), rng);
        let Some(Ending::Escaped { fleet, mistake }) = failed.ending() else {
            panic!("{failed:?}")
        };
        assert_eq!((mistake, failed.fire(wrong)), (wrong, Err(PlayError::Over)));
        for &(cell, report) in failed.reports() {
            assert_eq!(
                fleet.ship_at(cell).is_none(),
                report == Report::Miss,
                "{fleet} fits {cell}"
            );
        }
        assert!(marked(&start, Mark::Miss).iter().all(|&cell| fleet.ship_at(cell).is_none()));
    }
}

/// Stored tries are replayed against these very charts and answers.
#[test]
fn a_days_puzzle_and_its_answers_never_change() {
    let line = |number: u32| {
        let mut puzzle =
            Puzzle::new(&Recipe::daily(number, ((number + 2) % 7).try_into().unwrap()).clues())
                .unwrap();
        let misses = marked(&puzzle, Mark::Miss).iter().map(Cell::to_string).collect::<String>();
        while let Some(&cell) = puzzle.solutions().first() {
            puzzle.fire(cell).unwrap();
        }
        let shots: Vec<_> = puzzle.reports().iter().map(|report| report.0.to_string()).collect();
        format!("{misses}: {}", shots.join(" "))
    };
    assert_eq!(
        (355..362).map(line).collect::<Vec<_>>(),
        [
            "A3A4B1B2B5B6C6D2D4D5E1F2F3F6: C3 C2 D3 B3 E3",
            "A2A3A5A6B3B4B5B6C1C3C4D3E3E4E5F2F3F5F6: C2 B2 D2 D6 C6 D4 D5 E2",
            "A2A3B3B5B6C2D1D3D5D6E2F1F3F4F5: A4 C4 C5 C3 C6 E4 E3 E5 E6",
            "A1A2A4A5A6B2B3C1D1D2D5E5F3F5: C4 B4 C3 D6 C6 B6 E4 E6",
            "A5A6B2B3C1D1D5D6E3E4E5F1F2F4: A2 A1 A3 A4 C4 B4 C3 C2 C5",
            "B5B6C1C2C3C5C6D3E2E3E4F1F3F6: A4 A3 A2 A5 B2 D4 B4 D5 D6",
            "A2A5A6B2B3C6D1D2D3D5E2E3E6: C4 B4 C3 C2 C1 C5 F2 F1 F4"
        ]
    );
}
