use battleship::{Firing, Preset, Rules, Setup};
use matches::battleship::likely_turns;

fn turns(preset: Preset, firing: Firing) -> usize {
    let mut setup = Setup::from(preset.rules());
    setup.firing = firing;
    likely_turns(Rules::try_from(setup).unwrap()).unwrap()
}

#[test]
fn a_salvo_takes_two_weeks_of_turns_where_single_shots_take_seven() {
    assert!((42..=52).contains(&turns(Preset::Classic, Firing::Single)));
    assert!((11..=18).contains(&turns(Preset::Classic, Firing::Salvo)));
}

#[test]
fn the_shots_of_a_streak_are_one_turn() {
    for &preset in Preset::ALL {
        let [single, streak] = [Firing::Single, Firing::Streak].map(|firing| turns(preset, firing));
        assert!((2..single).contains(&streak), "{preset:?}: {streak} and {single}");
    }
}
