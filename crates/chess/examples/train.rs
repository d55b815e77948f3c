//! Trains the evaluation in rounds: play some games, then study the later ones.
//!
//! Usage: `train FOLDER GAMES...`, with a number of games for each round. The games and a
//! `weights.bin` are kept in the folder. A run goes on from those, or starts from nothing.

use std::{
    env,
    error::Error,
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    path::Path,
    thread,
};

use chess::training::{Lesson, Played, Student};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus as Rng};

const THREADS: usize = 2;
/// How many times each position is studied in a round, on average.
const EPOCHS: usize = 4;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, folder, rounds @ ..] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("Usage: train FOLDER GAMES...".into());
    };
    let folder = Path::new(folder);
    fs::create_dir_all(folder)?;
    let mut log =
        File::options().create(true).read(true).append(true).open(folder.join("games"))?;
    let (mut games, mut lessons) = (0, Vec::new());
    for line in BufReader::new(&log).lines() {
        lessons.extend(serde_json::from_str::<Played>(&line?)?.lessons());
        games += 1;
    }
    let mut rng = Rng::seed_from_u64(games as u64);
    let weights = folder.join("weights.bin");
    let mut student = if weights.exists() {
        Student::from_bytes(&fs::read(&weights)?).ok_or("weights.bin is for other features")?
    } else {
        Student::new(&mut rng)
    };

    for round in rounds {
        let played = play(&student, round.parse()?, &mut rng);
        let known = lessons.len();
        for game in &played {
            log.write_all((serde_json::to_string(game)? + "\n").as_bytes())?;
            lessons.extend(game.lessons());
        }
        games += played.len();
        let unseen = student.error(&lessons[known..]);
        student.study(later(&lessons), EPOCHS * lessons.len(), &mut rng);
        let seen = student.error(&lessons[known..]);
        fs::write(&weights, student.to_bytes())?;
        println!("{games} games, {} positions: error {unseen:.5}, then {seen:.5}", lessons.len());
    }
    Ok(())
}

fn later(lessons: &[Lesson]) -> &[Lesson] {
    &lessons[lessons.len() / 6..]
}

fn play(student: &Student, games: usize, rng: &mut Rng) -> Vec<Played> {
    thread::scope(|scope| {
        let players = [(); THREADS].map(|()| {
            let mut rng = Rng::from_rng(rng);
            scope.spawn(move || student.play(games / THREADS, &mut rng))
        });
        players.into_iter().flat_map(|player| player.join().unwrap_or_default()).collect()
    })
}
