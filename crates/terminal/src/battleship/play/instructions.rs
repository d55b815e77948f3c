//! How to play, by the rules in force.

use battleship::{Firing, Rules};

use crate::console::{BOLD, paint};

pub fn text(rules: Rules) -> String {
    let [title, placing, firing, board, anywhere] =
        ["How to play", "Placing", "Firing ", "Boards ", "Anytime"].map(|word| paint(BOLD, word));
    let (contact, clear) = if rules.apart() {
        ("touch, even at corners", ",\n           ~ water beside a wreck, where no ship can lie")
    } else {
        ("overlap, but they may touch", "")
    };
    let turns = match rules.firing() {
        Firing::Streak => "A hit earns another shot; a miss ends the turn.",
        Firing::Single => "You take turns, one shot each.",
        Firing::Salvo => "A turn is one for each ship you have, on one line.",
        Firing::Three => "A turn is three cells, on one line.",
    };
    format!(
        "
{title}
You and the computer each hide a fleet on a {size} board. The first to sink
every enemy ship wins. A cell is a row letter and a column number, like B3.

  {placing}  Type a ship's two ends, like A1 A2. Ships lie across or down, and
           may not {contact}.
           Type random to have the fleet laid for you, or undo to go back.
  {firing}  Type a cell. {turns}
           A ship sinks once all its cells are hit. Type hint for advice.
  {board}  H a hit, M a miss, S a ship, . not fired at{clear}.
  {anywhere}  Type help to read this again, or quit to leave.
",
        size = rules.size()
    )
}
