use gestures::Rack;
use matches::{Refusal, Violation};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::json;
use words::{Cell, Game, Letter};

/// The second player's turn, with BKNOU and a blank; on a board, CAT lies across from H7.
fn game(mode: &str) -> Game {
    let (first, rack) =
        if mode == "board" { ("H7 across CAT", "BONK?UU") } else { ("CAT", "BONKSUU") };
    let players = [("", "CATSEEE"), ("", rack)];
    serde_json::from_value(json!({ "mode": mode, "players": players, "turns": [[first, "III"]] }))
        .unwrap()
}

fn rack(mode: &str) -> Rack {
    Rack::new(game(mode).view(), true, None)
}

fn cell(text: &str) -> Cell {
    text.parse().unwrap()
}

fn write(rack: &mut Rack, word: &str) -> Result<(), Refusal> {
    word.chars().try_for_each(|letter| rack.write(letter.try_into().unwrap()))
}

fn order(rack: &Rack) -> String {
    rack.slots()
        .iter()
        .map(|slot| if slot.laid.is_some() { ".".into() } else { slot.tile.to_string() })
        .collect()
}

fn attempt(rack: &Rack) -> String {
    rack.attempt().unwrap().0.to_string()
}

#[test]
fn a_word_is_typed_through_the_board_with_a_blank_for_what_is_missing() {
    let mut rack = rack("board");
    assert_eq!(write(&mut rack, "B"), Err(Violation::NoStartSquare.into()));
    rack.tap_cell(cell("A1")).unwrap();
    rack.tap_cell(cell("A1")).unwrap();
    rack.point_at(cell("G8"));
    write(&mut rack, "BANZ").unwrap();
    rack.erase();
    assert_eq!(
        write(&mut rack, "KSX"),
        Err(words::PlayError::NotOnRack('X'.try_into().unwrap()).into())
    );
    assert_eq!(attempt(&rack), "G8 down BANKs");
    rack.recall();
    assert_eq!((order(&rack), rack.next()), ("BKNOUU?".into(), None));
}

#[test]
fn taps_move_tiles_and_a_blank_waits_for_its_letter() {
    let mut rack = rack("board");
    rack.tap_slot(6).unwrap();
    assert!(rack.tap_cell(cell("H7")).is_err());
    rack.tap_cell(cell("H10")).unwrap();
    assert!(rack.is_naming() && rack.laid().is_empty());
    rack.name_blank(Letter::try_from('S').ok());
    assert_eq!(attempt(&rack), "H7 across CATs");

    rack.put(0, cell("H11")).unwrap();
    rack.put(0, cell("H10")).unwrap();
    assert_eq!(attempt(&rack), "H7 across CATBs");
    rack.tap_cell(cell("H10")).unwrap();
    rack.tap_slot(6).unwrap();
    assert_eq!(order(&rack), "BKNOUU?");
}

#[test]
fn a_race_has_no_gaps_and_a_hint_is_laid_out_whole() {
    let mut rack = rack("race");
    write(&mut rack, "BUN").unwrap();
    rack.tap_cell(cell("A2")).unwrap();
    rack.tap_slot(4).unwrap();
    assert_eq!(attempt(&rack), "BNS");
    assert_eq!(rack.lay_out(&"BONKS".parse().unwrap()), Ok(11));
    assert_eq!((attempt(&rack), order(&rack)), ("BONKS".into(), ".....UU".into()));
}

#[test]
fn the_tiles_that_are_kept_stay_in_their_order_and_out_of_turn_can_only_be_ordered() {
    let (mut game, mut rack) = (game("race"), rack("race"));
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    rack.shuffle(rng);
    write(&mut rack, "BUN").unwrap();
    game.play_on_trust(&rack.attempt().unwrap().0, rng).unwrap();

    let mut next = Rack::new(game.view_from(1), false, Some(&rack));
    let dealt = order(&next);
    assert!(dealt.len() == 7 && dealt.starts_with(&order(&rack).replace('.', "")));
    assert_eq!(next.put(0, cell("A1")), Err(Refusal::NotYourTurn));
    next.tap_slot(6).unwrap();
    next.tap_slot(0).unwrap();
    assert_eq!(order(&next), [&dealt[6..], &dealt[..6]].concat());
}

#[test]
fn a_sketch_puts_back_the_order_and_what_was_laid_out() {
    let mut made = rack("board");
    made.reorder(0, 5);
    made.tap_cell(cell("H7")).unwrap();
    made.tap_cell(cell("H7")).unwrap();
    write(&mut made, "CUBE").unwrap();
    let mut again = rack("board");
    again.restore(&made.sketch());
    assert_eq!((again.slots(), attempt(&again)), (made.slots(), "H7 down CUBe".into()));

    let mut waiting = Rack::new(game("board").view(), false, None);
    waiting.restore(&made.sketch());
    assert!(waiting.laid().is_empty());
}
