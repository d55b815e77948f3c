//! What the characters feel and say, over whole games.

#![allow(clippy::unwrap_used, reason = "a failed step fails the test")]

use std::{collections::BTreeSet, path::Path, time::Duration};

use battleship::{Cell, Class, Fleet, Level, Rules, Shot, Side};
use characters::{Character, HasCharacters, Line, Mood, Occasion, Reaction};
use matches::{
    Game, Match, Name, Players, Record, Seat,
    battleship::{Action, Battleship, Placing, Seating},
    chess::Chess,
};
use messages::{
    Argument, Catalog, Term,
    compiler::{Locale, SOURCE},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

const FLEET: &str = "A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";

/// One language's lines.
struct Script {
    english: Locale,
    catalog: Catalog<'static>,
}

impl Script {
    fn all() -> Vec<Self> {
        let locales = &Path::new(env!("CARGO_MANIFEST_DIR")).join("../../locales");
        let english = Locale::read(locales, SOURCE).unwrap();
        let script = |tag: String| {
            let text = Locale::read(locales, &tag).unwrap().compile(&english).unwrap();
            let catalog = Catalog::read(text.leak(), english.ids().count()).unwrap();
            Self { english: english.clone(), catalog }
        };
        Locale::tags(locales).unwrap().into_iter().map(script).collect()
    }

    fn format(&self, id: &str, arguments: &[&dyn Argument]) -> String {
        self.catalog.format(self.english.ids().position(|own| own == id).unwrap(), arguments)
    }

    /// All that a character can say in a `battle`, or at a `table`.
    fn lines(&self, kind: &str, who: Character, occasion: Occasion, ship: &'static str) -> String {
        let ship = Term::new(self.format("ship-name", &[&Term::new("", ship)]), ship);
        let id = format!("{kind}-lines-{}", <&str>::from(who));
        self.format(&id, &[&Term::new("", occasion.into()), &ship])
    }
}

fn battle(level: Level, fleets: [Fleet; 2]) -> Record<Battleship> {
    let mut game = Battleship::new(Rules::default(), Seating::default()).unwrap();
    for (side, fleet) in Side::BOTH.into_iter().zip(fleets) {
        game.place(side, Placing::Ready(fleet)).unwrap();
    }
    Record::new(game, Players::solo(Name::default(), Seat(0), level))
}

fn react<G: HasCharacters>(record: &Record<G>, games: usize) -> Reaction {
    Reaction::of(&Match::new(record.clone(), Duration::ZERO).screen(), games).unwrap()
}

fn fire(record: &mut Record<Battleship>, shots: Vec<Shot>) {
    let seat = record.game.to_act()[0];
    record
        .game
        .apply(seat, Action::Fire(shots), Duration::ZERO, &mut Xoshiro256PlusPlus::seed_from_u64(0))
        .unwrap();
}

/// The reaction once the person and the computer have fired these in turn, at these fleets.
fn after_on(fleets: [&str; 2], person: &str, computer: &str) -> Reaction {
    let fleets = fleets.map(|fleet| Fleet::parse(Rules::default(), fleet).unwrap());
    let mut record = battle(Level::Medium, fleets);
    let mut cells =
        [person, computer].map(|cells| Cell::parse_list(cells).unwrap_or_default().into_iter());
    while let Some(cell) = record.game.to_act().first().and_then(|seat| cells[seat.0].next()) {
        fire(&mut record, vec![Shot::Bomb(cell)]);
    }
    react(&record, 0)
}

#[test]
fn each_event_has_its_face_and_its_line() {
    const WATER: &str = "J1 J2 J3 J4 J5 J6 J7 J8 J9 J10 H1 H2 H3 H4 H5 H6 H7";
    const SHIPS: &str = "I1 I2 G1 G2 G3 E1 E2 E3 C1 C2 C3 C4 A1 A2 A3 A4 A5";
    let first = |cells: &str, count| cells.split(' ').take(count).collect::<Vec<_>>().join(" ");
    let (water, ships) = (|count| first(WATER, count), |count| first(SHIPS, count));
    let late = format!("{} {}", water(5), ships(5));
    let early = format!("{} {}", ships(5), water(5));
    for (person, computer, mood, occasion) in [
        (water(0), water(0), Mood::Calm, Occasion::Greeting),
        (water(1), water(0), Mood::Aiming, Occasion::Greeting),
        (water(3), water(3), Mood::Glum, Occasion::Greeting),
        (ships(2), "J1 A1".into(), Mood::Hit, Occasion::Loss),
        (ships(1), water(0), Mood::Hit, Occasion::Greeting),
        (ships(2), water(2), Mood::Hit, Occasion::Loss),
        (water(2), ships(2), Mood::Pleased, Occasion::Gain),
        (water(7), water(6), Mood::Aiming, Occasion::RivalMisses),
        (water(7), water(7), Mood::Glum, Occasion::RivalMisses),
        (water(8), water(8), Mood::Glum, Occasion::OwnMisses),
        (ships(12), water(11), Mood::Hit, Occasion::OwnLastShip),
        (water(12), ships(12), Mood::Pleased, Occasion::RivalLastShip),
        (early.clone(), late.clone(), Mood::Pleased, Occasion::OwnComeback),
        (late, early, Mood::Hit, Occasion::RivalComeback),
        (water(17), ships(17), Mood::Pleased, Occasion::Won),
        (ships(17), water(16), Mood::Beaten, Occasion::Lost),
    ] {
        let reaction = after_on([FLEET; 2], &person, &computer);
        let found = (reaction.mood, reaction.line.unwrap().occasion);
        assert_eq!(found, (mood, occasion), "{person} v {computer}");
    }
}

#[test]
fn a_line_names_the_ship_that_sank_and_goes_once_it_is_old_news() {
    let line = |person, computer| {
        after_on([FLEET; 2], person, computer).line.map(|line| (line.occasion, line.ship))
    };
    let said = Some((Occasion::Loss, Some(Class::Destroyer)));
    assert_eq!(line("I1 I2", "J1 J2"), said);
    assert_eq!(line("I1 I2 J1 J2", "J1 J2 J3"), said);
    assert_eq!(line("I1 I2 A1", "J1 J2"), None);
    assert_eq!(line("I1 I2 J1 J2 J3 J4", "J1 J2 J3 J4 J5"), None);
}

#[test]
fn a_reaction_is_the_same_wherever_the_hidden_ships_are() {
    // Each miss is beside a ship of the first fleet, and far from those of the second.
    const ELSEWHERE: &str = "A10-E10 A9-D9 F10-H10 F9-H9 I1-I2";
    let shots = "B1 B2 D1 I1 D2 F1 I2 F2 H1".split(' ').collect::<Vec<_>>();
    for count in 0..=shots.len() {
        let shots = shots[..count].join(" ");
        assert_eq!(after_on([FLEET; 2], &shots, &shots), after_on([ELSEWHERE; 2], &shots, &shots));
    }
}

#[test]
fn five_games_running_bring_few_repeats() {
    let scripts = Script::all();
    for &level in Level::ALL {
        let run = |seed| {
            let (rng, mut heard) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), Vec::new());
            for games in 0..5 {
                let mut record =
                    battle(level, [(); 2].map(|()| Fleet::shuffle(Rules::default(), rng).unwrap()));
                loop {
                    heard.extend(react(&record, games).line);
                    let Some(&seat) = record.game.to_act().first() else { break };
                    let shooter = [Level::Medium, level.min(Level::Hard)][seat.0];
                    let briefing = record.game.battle().unwrap().briefing(seat.into());
                    fire(&mut record, shooter.aim_at_once(&briefing, rng));
                }
            }
            heard.dedup();
            heard
        };
        let runs = [0, 1, 2, 3].map(run);
        let said: usize = runs.iter().map(Vec::len).sum();
        for script in &scripts {
            let words = |line: &Line| {
                let ship = line.ship.map_or("", Class::name).to_lowercase().leak();
                let lines =
                    script.lines("battle", Battleship::character(level), line.occasion, ship);
                line.among(&lines).unwrap().to_owned()
            };
            let distinct =
                runs.iter().map(|heard| heard.iter().map(words).collect::<BTreeSet<_>>().len());
            let (repeats, tag) = (said - distinct.sum::<usize>(), script.catalog.tag());
            assert!(
                said > 4 * 5 * 7 && repeats * 10 < said,
                "{tag} {level:?}: {repeats} of {said}"
            );
        }
    }
}

#[test]
fn every_occasion_has_lines_that_fit_a_phone() {
    use Occasion::{Drawn, Gain, Greeting, Loss, Lost, Won};
    let fighters: Vec<_> = Level::ALL.iter().map(|&level| Battleship::character(level)).collect();
    let kinds = [
        ("battle", &fighters[..], Occasion::VARIANTS, 50),
        ("table", Character::VARIANTS, &[Greeting, Gain, Loss, Won, Lost, Drawn], 30),
    ];
    let mut too_long = BTreeSet::new();
    for script in Script::all() {
        for (kind, characters, occasions, longest) in kinds {
            let cases =
                characters.iter().flat_map(|&who| occasions.iter().map(move |&at| (who, at)));
            for (who, occasion) in cases {
                for ship in ["dreadnought", "submarine", "destroyer", "carrier"] {
                    let lines = script.lines(kind, who, occasion, ship);
                    assert!(!lines.is_empty(), "{who:?} has nothing to say of {occasion:?}");
                    let long = lines.lines().filter(|line| line.chars().count() > longest);
                    too_long.extend(long.map(|line| format!("{}: {line}", script.catalog.tag())));
                }
            }
        }
    }
    assert_eq!(too_long, BTreeSet::new());
}

#[test]
fn no_two_faces_are_alike() {
    let faces = Character::VARIANTS
        .iter()
        .flat_map(|who| Mood::VARIANTS.iter().map(|&mood| who.face(mood)));
    assert_eq!(
        faces.collect::<BTreeSet<_>>().len(),
        Character::VARIANTS.len() * Mood::VARIANTS.len()
    );
}

#[test]
fn in_chess_a_piece_is_worth_a_line_and_a_pawn_is_not() {
    let players = Players::solo(Name::default(), Seat(0), chess::Level::Lieutenant);
    let mut record = Record::new(Chess::default(), players);
    let mut play = |moves: &str| {
        for text in moves.split(' ') {
            let (seat, next) =
                (record.game.to_act()[0], record.game.game.position().read_move(text).unwrap());
            record
                .game
                .apply(seat, next, Duration::ZERO, &mut Xoshiro256PlusPlus::seed_from_u64(0))
                .unwrap();
        }
        let Reaction { character, mood, line } = react(&record, 0);
        (character, mood, line.unwrap().occasion)
    };
    assert_eq!(play("e4 d5 exd5"), (Character::Finch, Mood::Aiming, Occasion::Greeting));
    assert_eq!(play("Qxd5 Nc3 Qxa2 Rxa2"), (Character::Finch, Mood::Hit, Occasion::Loss));
    assert_eq!(play("Be6 h3 Bxa2"), (Character::Finch, Mood::Pleased, Occasion::Gain));
}
