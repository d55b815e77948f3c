//! How rules, levels and ships are described.

use battleship::{Clock, Level, Preset, Rules, Span};
use logbook::Players;

/// `E4–G4`, with the dash that print uses.
pub fn ends(span: Span) -> String {
    span.to_string().replace('-', "–")
}

/// What a level does, in a sentence.
pub const fn manner(level: Level) -> &'static str {
    match level {
        Level::Recruit => "Fires at random, even after a hit.",
        Level::Easy => "Fires at random, but hunts a ship down once it is hit.",
        Level::Medium => "Searches in a checkerboard, then follows the line.",
        _ => "Counts every way your ships could lie, and fires at the likeliest cell.",
    }
}

/// A set of rules, clock aside.
pub fn rules_name(rules: Rules) -> String {
    Preset::underlying(rules)
        .map_or_else(|| rules.size().to_string(), |preset| preset.name().into())
}

/// Who plays and by which rules: `Medium · Classic · 5 min`.
pub fn billing(players: &Players, rules: Rules) -> String {
    let opponent = players.name(battleship::Side::Away);
    let limit = match rules.clock() {
        Clock::Shared(minutes) | Clock::Split(minutes) => format!(" · {minutes} min"),
        _ => String::new(),
    };
    format!("{opponent} · {}{limit}", rules_name(rules))
}
