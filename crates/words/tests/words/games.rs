use proptest::prelude::*;
use words::{Action, Bag, Dictionary, Ending, Game, Level, Mode, PlayError, SeatingError, Tiles};

use crate::support::{dealt, play, rng, seeded};

fn act(game: &mut Game, text: &str) -> Result<u32, PlayError> {
    game.play(&text.parse()?, Dictionary::wordnik(), &mut rng(1))
}

#[test]
fn a_game_seats_two_to_four() {
    for seats in [0, 1, 5, 40] {
        assert_eq!(
            Game::new(Mode::Board, vec!["Ada"; seats], &mut rng(1)),
            Err(SeatingError(seats))
        );
    }
}

#[test]
fn a_refused_turn_changes_nothing() {
    for (mode, action, why) in [
        (Mode::Board, "H8 across DOG", "The rack is short of the letter G."),
        (Mode::Board, "H8 across lID", "The rack is short of a blank."),
        (Mode::Board, "H8 across ZL", "ZL is not in the dictionary."),
        (Mode::Board, "LID", "That kind of play belongs to the other mode."),
        (Mode::Board, "swap ", "Use at least one tile from the rack."),
        (Mode::Race, "swap ZZ", "The rack is short of the letter Z."),
        (Mode::Race, "A", "A word needs two letters or more."),
        (Mode::Race, "ZL", "ZL is not in the dictionary."),
    ] {
        let mut game = dealt(mode, &["LIZARDS", "EEEEEEE"]);
        assert_eq!(act(&mut game, action).unwrap_err().to_string(), why);
        assert_eq!(game, dealt(mode, &["LIZARDS", "EEEEEEE"]));
    }
}

#[test]
fn six_scoreless_turns_in_a_row_end_it_and_on_the_board_the_tiles_count_against() {
    for (mode, totals, winner) in
        [(Mode::Board, [-17, -7, -7], [1, 2].to_vec()), (Mode::Race, [0; 3], [0, 1, 2].to_vec())]
    {
        let mut game = dealt(mode, &["LIZARDS", "EEEEEEE", "OOOOOOO"]);
        for _ in 0..6 {
            assert_eq!((game.ending(), game.winners()), (None, Vec::new()));
            act(&mut game, "pass").unwrap();
        }
        assert_eq!(game.ending(), Some(Ending::Scoreless));
        assert_eq!(([0, 1, 2].map(|seat| game.total(seat)), game.winners()), (totals, winner));
        assert_eq!(act(&mut game, "pass"), Err(PlayError::GameOver));
    }
}

#[test]
fn a_swap_draws_before_it_returns_and_needs_seven_in_the_bag() {
    let mut game = dealt(Mode::Board, &["QZJXKAA", "EEEEEEE"]);
    act(&mut game, "swap QZJXK").unwrap();
    let rack = game.players()[0].rack().to_string();
    assert!(
        rack.len() == 7 && !rack.contains(['Q', 'Z', 'J', 'X', 'K']) && game.view().in_bag == 86
    );

    let mut late = play(Mode::Board, &[Level::Cadet; 2], 1, |game| game.view().in_bag < 7);
    let swap = format!("swap {}", late.view().rack.iter().next().unwrap());
    assert_eq!(act(&mut late, &swap), Err(PlayError::BagTooLow(7)));
}

#[test]
fn a_leader_who_resigns_does_not_win() {
    let mut game = dealt(Mode::Race, &["LIZARDS", "EEEEEEE"]);
    assert_eq!(act(&mut game, "LIZARDS"), Ok(67));
    game.resign(0);
    assert_eq!(game.winners(), [1]);
}

#[test]
fn typed_words_get_blanks_where_they_are_needed_and_cost_least() {
    let view = dealt(Mode::Board, &["PEZIA?S", "EEEEEEE"]).view();
    for (typed, meant) in [
        ("h8 a zap", "H8 across ZAP"),
        ("Zap 8h Down", "H8 down ZAP"),
        ("H8 across ZaP", "H8 across ZaP"),
        ("H8 across zip", "H8 across ZIP"),
        ("H8 across zit", "H8 across ZIt"),
        // The real Z goes on the double letter at H11, and the real P on the one at H5.
        ("H8 across pizza", "H8 across PIzZA"),
        ("H5 across peps", "H5 across PEpS"),
    ] {
        assert_eq!(view.read(typed).unwrap().to_string(), meant);
    }
}

#[test]
fn a_record_that_cannot_have_happened_is_refused() {
    let mut game = dealt(Mode::Board, &["LIZARDS", "EEEEEEE"]);
    act(&mut game, "H8 across LID").unwrap();
    let (text, drawn) = (serde_json::to_string(&game).unwrap(), game.turns()[0].drawn);
    for (true_part, false_part, why) in [
        ("EEEEEEE", "EEEEEEZ", "dealt"),
        ("H8", "A1", "Turn 1: The first word"),
        (&format!("\"{drawn}\""), "\"ZAA\"", "Turn 1: The tiles drawn"),
        (&format!("\"{drawn}\""), "\"A\"", "Turn 1: The tiles drawn"),
    ] {
        let error = serde_json::from_str::<Game>(&text.replace(true_part, false_part)).unwrap_err();
        assert!(error.to_string().contains(why), "{error}");
    }
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_whole_game_keeps_its_tiles_adds_up_and_is_read_back(
        seed: u64,
        mode in prop::sample::select(Mode::ALL),
        levels in prop::collection::vec(prop::sample::select(Level::ALL), 2..=4),
    ) {
        let game = play(mode, &levels, seed, |_| false);
        let text = serde_json::to_string(&game).unwrap();
        prop_assert_eq!(&serde_json::from_str::<Game>(&text).unwrap(), &game);

        let view = game.view();
        let spelt = game.turns().iter().filter(|turn| matches!(turn.action, Action::Spell(_)));
        let spelt = spelt.flat_map(|turn| turn.action.word().unwrap().iter().copied());
        let played = game.board().tiles().map(|(_, face)| face).chain(spelt).map(words::Face::tile);
        let in_play = || view.rack.iter().chain(view.unseen.iter());
        let all: Vec<_> = played.chain(in_play()).collect();
        let set = if mode == Mode::Board { Bag::with_blanks() } else { Bag::new() }.tiles();
        if mode == Mode::Race && all.len() > set.len() {
            // Played tiles have gone back into the bag, and so are counted twice.
            prop_assert!(set.without(in_play()).is_ok());
        } else {
            prop_assert_eq!(all.into_iter().collect::<Tiles>(), set);
        }

        let settlements = (0..levels.len()).map(|seat| game.settlement(seat));
        match game.ending().unwrap() {
            Ending::Out(seat) => prop_assert!(settlements.sum::<i32>() == 0 && game.settlement(seat) >= 0),
            Ending::Finish(seat) => prop_assert!(game.total(seat) > 100 && game.winners() == [seat]),
            _ => prop_assert_eq!(view.scoreless, 6),
        }
    }
}

#[test]
fn a_game_goes_back_to_before_any_turn() {
    for &mode in Mode::ALL {
        let until = |turns| play(mode, &[Level::Captain; 2], 3, |game| game.turns().len() == turns);
        assert_eq!(until(5).before(3), Some(until(3)));
        assert_eq!(until(5).before(6), None);
    }
}

#[test]
fn a_play_may_be_typed_in_characters_that_look_the_same() {
    for (mode, typed, meant) in [
        (Mode::Board, "Н8 а САТ", "H8 a CAT"),
        (Mode::Board, "Ｈ８　ｄｏｗｎ　ｃａｔ", "H8 down cat"),
        (Mode::Race, "ΤΕΑ", "TEA"),
    ] {
        let view = dealt(mode, &["CATSEEE", "BONKUUI"]).view();
        assert_eq!(view.read(typed), Ok(view.read(meant).unwrap()), "{typed}");
    }
    assert_eq!("СＡ？".parse::<Tiles>(), "CA?".parse());
}
