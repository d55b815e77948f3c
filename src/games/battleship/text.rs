//! How rules, shots and ships are described.

use battleship::{Cell, Clock, Firing, Labels, Preset, Rules, Shot, Side, Span};

use crate::text::{Localised, join, list};

/// The hits scored beyond those to be expected, as a word. Most games are within a few.
pub fn luck(hits: f64) -> &'static str {
    match hits {
        1.5.. => t!(terms_luck_good),
        ..=-1.5 => t!(terms_luck_bad),
        _ => t!(terms_luck_normal),
    }
}

/// A preset by its board's size, unless people know it by a name.
pub fn preset_name(preset: Preset) -> String {
    match preset {
        Preset::Classic => t!(terms_classic).into(),
        Preset::Russian => t!(terms_russian).into(),
        Preset::German => t!(terms_german).into(),
        Preset::Skirmish | Preset::Quick | Preset::Prolonged | Preset::Marathon => {
            preset.rules().size().to_string()
        }
    }
}

/// `E4–G4`, or the one cell of a Cutter.
pub fn ends(span: Span, labels: Labels) -> String {
    let [first, last] = [span.first(), span.last()].map(|cell| labels.cell(cell));
    if span.length() == 1 { first } else { format!("{first}–{last}") }
}

pub fn read_cell(text: &str, labels: Labels) -> Result<Cell, battleship::ParseError> {
    match labels.parse_list(text)?[..] {
        [cell] => Ok(cell),
        _ => Err(battleship::ParseError::NotACell),
    }
}

/// Cells in their own notation, such as `A1 A5`, as the player would type them.
pub fn example(cells: &str, labels: Labels) -> String {
    let cells = Cell::parse_list(cells).unwrap_or_default();
    cells.into_iter().map(|cell| labels.cell(cell)).collect::<Vec<_>>().join(" ")
}

/// `A1 and B2`; `a Missile at C3, and bombs at A1 and B2`.
pub fn volley(shots: &[Shot], labels: Labels) -> String {
    let (bombs, blasts): (Vec<Shot>, Vec<Shot>) =
        shots.iter().partition(|shot| matches!(shot, Shot::Bomb(_)));
    let target = |shot: &Shot| shot.target().map(|cell| labels.cell(cell));
    let cells = list(bombs.iter().filter_map(target));
    let Some(blast) = blasts.first() else { return cells };
    let weapon = blast.weapon().localised();
    match (target(blast), bombs.len()) {
        (None, 0) => t!(terms_volley_weapon, weapon),
        (Some(cell), 0) => t!(terms_volley_weapon_at, weapon, cell),
        (None, count) => t!(terms_volley_weapon_and_bombs, weapon, count, cells),
        (Some(cell), count) => t!(terms_volley_weapon_at_and_bombs, weapon, cell, count, cells),
    }
}

/// `10×10 with ships of length 5, 4, 3, 3 and 2`.
pub fn board_and_fleet(rules: Rules) -> String {
    let lengths = list(rules.ships().map(|ship| ship.length().to_string()));
    t!(terms_board_and_fleet, size = rules.size().to_string(), lengths)
}

/// `5 4 3 3 2`.
pub fn lengths(rules: Rules) -> String {
    rules.ships().map(|ship| ship.length().to_string()).collect::<Vec<_>>().join(" ")
}

/// The ways in which these rules differ from `usual`, board, fleet and clock aside, to follow a name:
/// `, salvo, weapons`.
pub fn house_rules(rules: Rules, usual: Rules) -> String {
    let firing = match rules.firing() {
        Firing::Streak => t!(terms_streak),
        Firing::Salvo => t!(terms_salvo),
        Firing::Three => t!(terms_three),
        Firing::Single => t!(terms_single),
    };
    let spacing = if rules.apart() { t!(terms_apart) } else { t!(terms_touching) };
    let differences = [
        (rules.apart() != usual.apart(), spacing),
        (rules.firing() != usual.firing(), firing),
        (rules.named_hits(), t!(terms_named_hits)),
        (rules.handicap(), t!(terms_handicap)),
        (rules.weapons().is_some(), t!(terms_weapons)),
    ];
    let names = differences.into_iter().filter_map(|(differs, name)| differs.then_some(name));
    join([""].into_iter().chain(names))
}

/// A set of rules, clock aside: `Classic`, `7×7, salvo, weapons`.
pub fn rules_name(rules: Rules) -> String {
    let family = [
        (None, t!(terms_family)),
        (Some(Side::Home), t!(terms_family_blue)),
        (Some(Side::Away), t!(terms_family_gold)),
    ];
    if let Some((_, name)) =
        family.iter().find(|variant| Rules::family(variant.0) == rules.untimed())
    {
        return (*name).into();
    }
    match Preset::underlying(rules) {
        Some(preset) => preset_name(preset) + &house_rules(rules, preset.rules()),
        None => board_and_fleet(rules) + &house_rules(rules, Rules::default()),
    }
}

/// `Classic`, `7×7, salvo · 5 min`.
pub fn terms(rules: Rules) -> String {
    match rules.clock() {
        Clock::Shared(minutes) | Clock::Split(minutes) => {
            format!("{} · {}", rules_name(rules), t!(terms_minutes, minutes))
        }
        Clock::Unlimited => rules_name(rules),
    }
}

/// `1:30 each`, if the two sides have clocks of their own.
pub fn time_each(rules: Rules) -> Option<String> {
    let Clock::Split(minutes) = rules.clock() else { return None };
    Some(t!(terms_time_each, time = format!("{}:{:02}", minutes / 2, minutes % 2 * 30)))
}
