//! The coach's findings in words.

use battleship::Direction;
use coach::{Habit, HidingVerdict, Reason};

/// A habit's name, as a heading.
pub const fn habit(habit: Habit) -> &'static str {
    match habit {
        Habit::Gap => "No ship could fit there",
        Habit::FineNet => "The net was too fine",
        Habit::CoarseNet => "The net was too coarse",
        Habit::Crowding => "Crowding old shots",
        Habit::Edge => "Hugging the edge",
        Habit::LeftWounded => "Leaving a wounded ship",
        Habit::WrongWay => "Probing the less likely way",
        Habit::Touching => "Two ships taken for one",
        Habit::WastedWeapon => "A wasted weapon",
        Habit::KeptWeapon => "A weapon never fired",
    }
}

pub const fn hiding(verdict: HidingVerdict) -> &'static str {
    match verdict {
        HidingVerdict::EasyToFind => "Easy to find",
        HidingVerdict::Average => "As good as a random fleet",
        HidingVerdict::WellHidden => "Well hidden",
    }
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::NoFit { cell } => {
            format!("No ship afloat could lie on {cell} and fit the hits as well.")
        }
        Reason::ShortGap { cell, room, length } => {
            format!("The gap at {cell} is {room} long, and the smallest ship left was {length}.")
        }
        Reason::FineNet { length } => {
            let nth = ordinal(length);
            format!("The smallest ship left was {length} long, so every {nth} cell would do.")
        }
        Reason::CoarseNet { ship } => {
            let (length, nth) = (ship.length(), ordinal(ship.length()));
            format!("The {ship} is {length} long, and slips through. It takes every {nth} cell.")
        }
        Reason::Edge { own: (cell, room), best: (best, most) } => {
            let ways = ways(room);
            format!(
                "The edge leaves little room: ships fit across {cell} in only {ways}, against {most} at {best}."
            )
        }
        Reason::Crowding { own: (cell, room), best: (best, most) } => {
            let ways = ways(room);
            format!(
                "Old shots leave little room: ships fit across {cell} in only {ways}, against {most} at {best}."
            )
        }
        Reason::HitBesideWreck { hit, best: (best, most) } => {
            let most = percent(most);
            format!("The hit at {hit} was no part of the wreck beside it. {best} had {most}.")
        }
        Reason::TwoShips { first, last, look, best: (best, most) } => {
            let most = percent(most);
            match look {
                Direction::Across => format!(
                    "No one ship could lie from {first} to {last}, so look across. {best} had {most}."
                ),
                Direction::Down => format!(
                    "No one ship could lie from {first} to {last}, so look up or down. {best} had {most}."
                ),
            }
        }
        Reason::LeftWounded { hit, own: (cell, own), best: (best, most) } => {
            let [own, most] = [own, most].map(percent);
            format!("The ship hit at {hit} was still afloat. {best} had {most}, and {cell} {own}.")
        }
        Reason::MissedCertainty { own: (cell, own), best } => {
            let own = percent(own);
            format!("{cell} had {own}, and a ship had to lie on {best}.")
        }
        Reason::WrongWay { own: (cell, own), best: (best, most) } => {
            let [own, most] = [own, most].map(percent);
            format!("{cell} had {own}. The wounded ship was likelier to lie on {best}, at {most}.")
        }
        Reason::KeptWeapon { weapon, best, cells } => {
            let name = weapon.name();
            format!("The {name} was ready. At {best} it would have searched {cells} cells at once.")
        }
        Reason::SmallBlast { weapon, own: (cell, own), best: (best, most) } => {
            let name = weapon.name();
            format!(
                "At {cell} the {name} searched {own} of the {most} cells that it could have at {best}."
            )
        }
        Reason::UnlikelyBlast { weapon, own, best } => {
            let name = weapon.name();
            format!("Ships were far likelier under the {name} at {best} than at {own}.")
        }
    }
}

/// For a ship's length, from 2 to 6.
fn ordinal(length: u8) -> &'static str {
    ["second", "third", "fourth", "fifth", "sixth"][usize::from(length - 2)]
}

fn ways(room: usize) -> String {
    if room == 1 { "one way".into() } else { format!("{room} ways") }
}

fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "no chance".into(),
        ..1.0 => "under 1%".into(),
        percent => format!("{percent:.0}%"),
    }
}
