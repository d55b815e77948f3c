use std::time::Duration;

use matches::{Game, Name, Players, Record, Seat, Step, Viewer};
use protocol::{GameKind, Online};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// A match among people with the longest names.
pub fn record<G: Game>(game: G, seats: usize) -> Record<G> {
    Record::new(game, Players::friends(vec![Name::clipped(&"W".repeat(Name::MAX_LENGTH)); seats]))
}

pub fn json<G: Online>(game: &G, viewer: Viewer) -> String {
    serde_json::to_string(&game.state(viewer)).unwrap()
}

/// Plays a match, which is now and then cut short, and reads back each move and every viewer's state.
pub fn check_states<G: Online>(
    mut record: Record<G>,
    rng: &mut Rng,
    choose: impl Fn(&G, Seat, &mut Rng) -> G::Action,
) {
    loop {
        for viewer in record.players.seats().map(Viewer::Seat).chain([Viewer::Spectator]) {
            let text = json(&record.game, viewer);
            let view = G::read_state(serde_json::from_str(&text).unwrap());
            // A finished battle is read from its record.
            let is_readable = G::KIND != GameKind::Battleship || record.game.outcome().is_none();
            assert!(
                view == is_readable.then(|| record.game.view(viewer)),
                "{viewer:?} misreads {text}"
            );
        }
        let Some(&seat) = record.game.to_act().last() else { return };
        record.charge_clock(seat, Duration::from_millis(rng.random_range(0..5000)));
        let step = match rng.random_range(0..200) {
            _ if record.outcome().is_some() => continue,
            0 if record.game.can_resign() => Step::Resign(seat),
            1 if record.game.can_resign() => Step::Leave(seat),
            _ => {
                let action = choose(&record.game, seat, rng);
                if !G::is_draft(&action) {
                    let text = G::write_move(&action);
                    let read = record.game.read_move(seat, &text, rng).unwrap();
                    assert_eq!(G::write_move(&read), text);
                }
                Step::Act(seat, action)
            }
        };
        record.step(step, rng).unwrap();
    }
}
