use battleship::{Direction, Draft, Labels, Lettering, PlacementError, Preset, Ship};
use gestures::{Note, Placement};

fn empty() -> (Placement, [Ship; 2]) {
    let rules = Preset::Skirmish.rules();
    (Placement::new(Draft::new(rules)), rules.ships().collect::<Vec<_>>().try_into().unwrap())
}

fn labels(lettering: Lettering) -> Labels {
    Labels { lettering, size: Preset::Skirmish.rules().size() }
}

fn tap(placement: &mut Placement, cells: &str) -> String {
    cells.split(' ').for_each(|cell| placement.tap_cell(cell.parse().unwrap()));
    placement.draft().to_string()
}

#[test]
fn taps_lay_the_next_ship_then_select_turn_and_move_it() {
    let (mut placement, [cruiser, destroyer]) = empty();
    assert_eq!(tap(&mut placement, "A1 D1"), "A1-A3 D1-D2");
    assert_eq!(placement.note(), Some(&Note::Placed(destroyer, "D1-D2".parse().unwrap())));
    assert_eq!(
        (tap(&mut placement, "B4 A1"), placement.selected()),
        ("A1-A3 D1-D2".into(), Some(cruiser))
    );
    assert_eq!(tap(&mut placement, "A1"), "A1-C1 D1-D2");
    assert_eq!(tap(&mut placement, "B4"), "B4-D4 D1-D2");
}

#[test]
fn a_ship_in_the_dock_is_turned_before_it_is_laid() {
    let (mut placement, [_, destroyer]) = empty();
    placement.tap_dock(destroyer);
    placement.tap_dock(destroyer);
    assert_eq!(placement.note(), Some(&Note::WillLie(destroyer, Direction::Down)));
    assert_eq!(tap(&mut placement, "A4"), "- A4-B4");
    placement.rotate(None);
    assert_eq!(placement.draft().to_string(), "- B3-B4");
}

#[test]
fn a_dragged_ship_keeps_its_held_cell_under_the_pointer_or_goes_back() {
    let (mut placement, [cruiser, _]) = empty();
    tap(&mut placement, "A1");
    let mut hold = placement.hold_at("A3".parse().unwrap()).unwrap();
    for cell in [None, "B1".parse().ok()] {
        placement.put_down(hold, cell);
        assert_eq!(
            placement.note(),
            Some(&Note::Refusal(PlacementError::OffBoard(cruiser).into()))
        );
    }
    hold.turn();
    placement.put_down(hold, "D2".parse().ok());
    assert_eq!(placement.draft().to_string(), "B2-D2 -");
}

#[test]
fn typed_ends_lay_the_ship_that_fits_and_every_change_can_be_undone() {
    let (mut placement, [cruiser, _]) = empty();
    assert_eq!(
        ["d1 d2", "port", "D1 B1"].map(|ends| placement.type_ends(ends, labels(Lettering::Rows))),
        [true, false, false]
    );
    placement.tap_dock(cruiser);
    placement.deselect();
    placement.remove("D2".parse().ok());
    let mut drafts = vec![placement.draft().to_string()];
    while placement.can_undo() {
        placement.undo();
        drafts.push(placement.draft().to_string());
    }
    assert_eq!(drafts, ["- -", "- D1-D2", "- -"]);
}

#[test]
fn typed_ends_are_read_in_the_players_lettering() {
    for (lettering, ends) in [(Lettering::Russian, "а2 в2"), (Lettering::Pairs, "(1, 3) (3, 3)")]
    {
        let (mut placement, _) = empty();
        assert!(placement.type_ends(ends, labels(lettering)));
        assert_eq!(placement.draft().to_string(), "B1-B3 -");
    }
}
