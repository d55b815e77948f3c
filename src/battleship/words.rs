//! How rules, levels and ships are described.

use battleship::{Clock, Firing, Level, Preset, Rules, Shot, Side, Span};
use logbook::Players;

use crate::ui::text::list;

/// `E4–G4`, with the dash that print uses.
pub fn ends(span: Span) -> String {
    span.to_string().replace('-', "–")
}

/// Thousandths as `23%`. Only a certainty is `0%` or `100%`.
pub fn percent(thousandths: u16) -> String {
    match thousandths {
        1..5 => "<1%".into(),
        995..1000 => "99%".into(),
        _ => format!("{}%", (thousandths + 5) / 10),
    }
}

/// `A1 and B2`; `a Missile at C3, and bombs at A1 and B2`.
pub fn volley(shots: &[Shot]) -> String {
    let (bombs, blasts): (Vec<Shot>, Vec<Shot>) =
        shots.iter().partition(|shot| matches!(shot, Shot::Bomb(_)));
    let targets = list(bombs.iter().filter_map(|bomb| bomb.target()));
    let Some(blast) = blasts.first() else { return targets };
    let at = blast.target().map(|cell| format!(" at {cell}")).unwrap_or_default();
    let rest = match bombs.len() {
        0 => String::new(),
        1 => format!(", and a bomb at {targets}"),
        _ => format!(", and bombs at {targets}"),
    };
    format!("a {}{at}{rest}", blast.weapon().name())
}

/// What a level does, in a sentence.
pub const fn manner(level: Level) -> &'static str {
    match level {
        Level::Recruit => "Fires at random, even after a hit.",
        Level::Easy => "Fires at random, but hunts a ship down once it is hit.",
        Level::Medium => "Searches in a checkerboard, then follows the line.",
        Level::Admiral => "Plays the exact odds, looks ahead, hides well and learns your habits.",
        _ => "Counts every way your ships could lie, and fires at the likeliest cell.",
    }
}

/// `10×10, ships 5 4 3 3 2`.
pub fn war(rules: Rules) -> String {
    format!("{}, ships {}", rules.size(), lengths(rules))
}

/// `5 4 3 3 2`.
pub fn lengths(rules: Rules) -> String {
    rules.ships().map(|ship| ship.length().to_string()).collect::<Vec<_>>().join(" ")
}

/// The ways in which these rules differ from `usual`, board, fleet and clock aside.
pub fn house_rules(rules: Rules, usual: Rules) -> String {
    let firing = match rules.firing() {
        Firing::Streak => "a hit fires again",
        Firing::Salvo => "salvo",
        _ => "one shot a turn",
    };
    let differences = [
        (
            rules.apart() != usual.apart(),
            if rules.apart() { "ships apart" } else { "ships may touch" },
        ),
        (rules.firing() != usual.firing(), firing),
        (rules.named_hits(), "named hits"),
        (rules.handicap(), "handicap"),
        (rules.weapons().is_some(), "weapons"),
    ];
    differences.iter().filter(|(differs, _)| *differs).flat_map(|&(_, name)| [", ", name]).collect()
}

/// A set of rules, clock aside: `Classic`, `Quick, salvo, weapons`.
pub fn rules_name(rules: Rules) -> String {
    match Preset::underlying(rules) {
        Some(preset) => preset.name().to_owned() + &house_rules(rules, preset.rules()),
        None => war(rules) + &house_rules(rules, Rules::default()),
    }
}

/// Who plays and by which rules: `Medium · Classic · 5 min`, `Ada v Bo · Quick`.
pub fn billing(players: &Players, rules: Rules) -> String {
    let [home, away] = Side::BOTH.map(|side| players.name(side));
    let who = if players.level().is_some() { away.into() } else { format!("{home} v {away}") };
    let limit = match rules.clock() {
        Clock::Shared(minutes) | Clock::Split(minutes) => format!(" · {minutes} min"),
        _ => String::new(),
    };
    format!("{who} · {}{limit}", rules_name(rules))
}
