//! How rules, shots and ships are described.

use battleship::{Clock, Firing, Preset, Rules, Ship, Shot, Side};

use crate::ui::text::list;

/// Thousandths as `23%`. Only a certainty is `0%` or `100%`.
pub fn percent(thousandths: u16) -> String {
    match thousandths {
        1..5 => "<1%".into(),
        995..1000 => "99%".into(),
        _ => format!("{}%", (thousandths + 5) / 10),
    }
}

/// The hits scored beyond those to be expected, as a word. Most games are within a few.
pub fn luck(hits: f64) -> &'static str {
    match hits {
        1.5.. => "Good",
        ..=-1.5 => "Bad",
        _ => "Normal",
    }
}

/// A preset by its board's size, unless people know it by a name.
pub fn preset_name(preset: Preset) -> String {
    match preset {
        Preset::Classic | Preset::Russian | Preset::German => preset.name().into(),
        Preset::Skirmish | Preset::Quick | Preset::Prolonged | Preset::Marathon => {
            preset.rules().size().to_string()
        }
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

/// `10×10 with ships of length 5, 4, 3, 3 and 2`.
pub fn board_and_fleet(rules: Rules) -> String {
    format!("{} with ships of length {}", rules.size(), list(rules.ships().map(Ship::length)))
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
        Firing::Three => "three shots a turn",
        Firing::Single => "one shot a turn",
    };
    let differences = [
        (
            rules.apart() != usual.apart(),
            if rules.apart() { "ships apart" } else { "ships may touch" },
        ),
        (rules.firing() != usual.firing(), firing),
        (rules.named_hits(), "named hits"),
        (rules.handicap(), "easier computer"),
        (rules.weapons().is_some(), "weapons"),
    ];
    differences.iter().filter(|(differs, _)| *differs).flat_map(|&(_, name)| [", ", name]).collect()
}

/// A set of rules, clock aside: `Classic`, `7×7, salvo, weapons`.
pub fn rules_name(rules: Rules) -> String {
    let family = [
        (None, "Family"),
        (Some(Side::Home), "Family, head start for blue"),
        (Some(Side::Away), "Family, head start for gold"),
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
            format!("{} · {minutes} min", rules_name(rules))
        }
        Clock::Unlimited => rules_name(rules),
    }
}

/// `1:30 each`, if the two sides have clocks of their own.
pub fn time_each(rules: Rules) -> Option<String> {
    let Clock::Split(minutes) = rules.clock() else { return None };
    Some(format!("{}:{:02} each", minutes / 2, minutes % 2 * 30))
}
