use matches::words::Words;
use rand::RngExt;
use words::{Action, Dictionary, Level, Mode};

use crate::support::{check_states, record, rng};

#[test]
fn a_state_is_read_back_as_its_view() {
    for seed in 0..12 {
        let (rng, seats) = (&mut rng(seed), 2 + usize::try_from(seed % 3).unwrap());
        let game = Words::new(if seed % 2 == 0 { Mode::Board } else { Mode::Race }, seats, rng);
        check_states(record(game.unwrap(), seats), rng, |words, _, rng| {
            let table = words.game.view();
            let action = match rng.random_range(0..8) {
                0 => Action::Pass,
                1 if table.can_swap(2) => Action::Swap(table.rack.iter().take(2).collect()),
                _ => Level::Captain.choose(&table, Dictionary::family(), rng),
            };
            action.into()
        });
    }
}
