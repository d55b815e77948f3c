use chess::Role;
use gestures::Selection;

fn selection() -> Selection {
    Selection::new("4k3/6P1/8/8/8/8/8/R3K2R w KQ - 0 1".parse().unwrap())
}

fn taps(selection: &mut Selection, squares: &str) -> Vec<String> {
    let tried = squares.split(' ').filter_map(|square| selection.tap(square.parse().unwrap()));
    tried.map(|next| next.to_string()).collect()
}

#[test]
fn two_taps_try_a_move_and_a_king_castles_onto_its_rook() {
    for (squares, tried) in [
        ("e1 e2", &["e1e2"][..]),
        ("e1 h1", &["e1g1"]),
        ("e1 a1", &["e1c1"]),
        ("a1 e1 e5", &["e1e5"]),
        ("e1 e1 e2", &[]),
        ("e8 e7", &[]),
    ] {
        assert_eq!(taps(&mut selection(), squares), tried, "{squares}");
    }
}

#[test]
fn a_promotion_waits_for_its_piece() {
    let mut selection = selection();
    assert!(taps(&mut selection, "g7").is_empty());
    assert!(selection.targets().iter().all(|square| square.to_string() == "g8"));
    assert!(taps(&mut selection, "g8").is_empty() && selection.is_promoting());
    assert_eq!(selection.promote(Role::Knight).unwrap().to_string(), "g7g8n");
    assert_eq!((selection.selected(), selection.promote(Role::Queen)), (None, None));
}

#[test]
fn out_of_turn_a_piece_may_go_wherever_the_reply_could_let_it() {
    let position = "r3k3/1p4P1/8/8/8/8/4PN2/R3K2R b KQ - 0 1".parse::<chess::Position>().unwrap();
    for (squares, tried) in [
        ("e2 d3", &["e2d3"][..]),
        ("e1 f2", &["e1f2"]),
        ("e1 h1", &["e1g1"]),
        ("f2 e2 e4", &["e2e4"]),
        ("b7 b6", &[]),
        ("e1 d5", &[]),
    ] {
        let mut selection = Selection::for_side(chess::Color::White, position.clone());
        assert_eq!(taps(&mut selection, squares), tried, "{squares}");
    }
}

#[test]
fn a_piece_picked_up_out_of_turn_is_still_in_hand_after_the_reply() {
    let game = chess::Game::from_uci(chess::Position::default(), "e2e4 e7e5").unwrap();
    let mut early = Selection::for_side(chess::Color::White, game.positions()[1].clone());
    taps(&mut early, "g1");
    let mut now = Selection::new(game.position().clone()).following(&early);
    assert_eq!(taps(&mut now, "f3"), ["g1f3"]);
}
