use battleship::{Fleet, Preset};
use coach::{Hiding, HidingVerdict, Rank, Swing, Title, chance_from_pawns, turning_points};

use crate::calibration::calibration;

/// `examples/winning.rs` holds each tenth to a few points, over far more games.
#[test]
fn a_side_that_is_given_the_better_chance_wins_more() {
    let tenths = calibration(0..30);
    assert!(tenths[0].2 < 0.15 && tenths[9].2 > 0.85, "{tenths:?}");
    assert!(tenths[4].0 + tenths[5].0 > 4 * tenths[0].0, "most of a battle is even");
}

#[test]
fn a_fleet_in_the_middle_is_easier_to_find_than_one_on_the_edge() {
    let verdict = |ships| Hiding::of(&Fleet::parse(Preset::Skirmish.rules(), ships).unwrap());
    let [middle, edge] = ["B1-B3 C2-C3", "A1-A3 C4-D4"].map(verdict);
    assert_eq!(
        [middle.verdict(), edge.verdict()],
        [HidingVerdict::EasyToFind, HidingVerdict::WellHidden]
    );
}

#[test]
fn a_rank_is_earned_by_the_last_ten_games_and_by_puzzles() {
    let rank = |accuracies: &[u16], steps| Rank::new(accuracies, steps);
    assert_eq!(
        (rank(&[], 0).title(), rank(&[], 0).next()),
        (Title::Deckhand, Some((Title::PettyOfficer, 8)))
    );
    assert_eq!(rank(&[100], 0).points(), 7, "one game is not a career");
    assert_eq!(rank(&[25; 10], 0).points(), 0);
    assert_eq!(rank(&[[100; 10], [72; 10]].concat(), 15).title(), Title::Commander);
    assert_eq!((rank(&[100; 10], 30).points(), rank(&[100; 10], 30).next()), (100, None));
}

#[test]
fn turning_points_are_the_three_largest_losses_that_matter() {
    let losses = [0.05, 0.2, -0.3, 0.5, 0.15, 0.3].into_iter().enumerate();
    let swings: Vec<_> =
        losses.map(|(step, loss)| Swing { step, before: 0.6, after: 0.6 - loss }).collect();
    let steps =
        |swings: &[Swing]| turning_points(swings.to_vec()).into_iter().map(|swing| swing.step);
    assert!(steps(&swings).eq([3, 5, 1]) && steps(&swings[..3]).eq([1]));
    assert!((0.7..0.8).contains(&chance_from_pawns(300)));
}

#[test]
fn a_second_try_that_hangs_a_piece_is_refused_however_the_game_stands() {
    for lead in (-700..=2000).step_by(50) {
        let swing = Swing { step: 0, before: chance_from_pawns(lead), after: 0.0 };
        let mends = |loss| swing.is_fixed_by(chance_from_pawns(lead - loss));
        assert_eq!([-50, 0, 30, 80, 300].map(mends), [true, true, true, false, false], "{lead}");
    }
    let missed_mate = Swing { step: 0, before: 1.0, after: 0.9 };
    assert_eq!([1.0, 0.99].map(|chance| missed_mate.is_fixed_by(chance)), [true, false]);
}
