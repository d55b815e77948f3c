use chess::Position;
use matches::chess::{Chess, Control};
use rand::seq::IndexedRandom;

use crate::support::{check_states, record, rng};

#[test]
fn a_state_is_read_back_as_its_view() {
    let starts = [Position::default(), "8/P6k/8/8/8/8/7p/K7 b - - 0 40".parse().unwrap()];
    for seed in 0..8 {
        let control = (seed < 4).then_some(Control { minutes: 1, increment: 0 });
        let game = Chess::new(starts[usize::from(seed % 2 == 0)].clone(), control);
        check_states(record(game, 2), &mut rng(seed), |chess, _, rng| {
            *chess.game.position().legal_moves().choose(rng).unwrap()
        });
    }
}
