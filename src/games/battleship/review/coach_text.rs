//! The coach's findings in words.

use battleship::{Direction, Grade};
use coach::{Habit, HidingVerdict, Reason};

/// A habit's name, as a heading.
pub const fn habit(habit: Habit) -> &'static str {
    match habit {
        Habit::Gap => "No ship could fit there",
        Habit::FineNet => "Shots too close together",
        Habit::CoarseNet => "Shots too far apart",
        Habit::Crowding => "Too near old shots",
        Habit::Edge => "Too near the edge",
        Habit::LeftWounded => "Not finishing a ship",
        Habit::WrongWay => "The wrong side of a hit",
        Habit::Touching => "Two ships looked like one",
        Habit::WastedWeapon => "A wasted weapon",
        Habit::KeptWeapon => "A weapon never fired",
    }
}

pub const fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Best => "Best",
        Grade::Good => "Good",
        Grade::Inaccuracy => "Weak",
        Grade::Blunder => "Mistake",
    }
}

pub const fn hiding(verdict: HidingVerdict) -> &'static str {
    match verdict {
        HidingVerdict::EasyToFind => "Easy to find",
        HidingVerdict::Average => "Hidden about as well as most",
        HidingVerdict::WellHidden => "Well hidden",
    }
}

pub fn reason(reason: Reason) -> String {
    match reason {
        Reason::NoFit { cell } => {
            format!("None of the ships that were left could be at {cell}.")
        }
        Reason::ShortGap { cell, room, length } => {
            format!(
                "The gap at {cell} is too small: it is {room} long, and the smallest ship left was {length}."
            )
        }
        Reason::FineNet { length } => {
            let nth = ordinal(length);
            format!(
                "The smallest ship left was {length} cells long, so every {nth} cell was enough."
            )
        }
        Reason::CoarseNet { ship } => {
            let (length, nth) = (ship.length(), ordinal(ship.length()));
            format!(
                "The {ship} is {length} cells long, and can hide between those shots. Fire at every {nth} cell."
            )
        }
        Reason::Edge { own: (cell, _), best: (best, _) } => {
            format!(
                "{best} was a much better shot than {cell}. Near the edge, ships have less space."
            )
        }
        Reason::Crowding { own: (cell, _), best: (best, _) } => {
            format!(
                "{best} was a much better shot than {cell}. Near old shots, ships have less space."
            )
        }
        Reason::HitBesideWreck { hit, best: (best, most) } => {
            let most = percent(most);
            format!(
                "{best} was better, with {most}. The hit at {hit} was on another ship, not the sunk one."
            )
        }
        Reason::TwoShips { first, last, look, best: (best, most) } => {
            let most = percent(most);
            match look {
                Direction::Across => format!(
                    "{best} was better, with {most}. {first} to {last} is two ships, so look left and right."
                ),
                Direction::Down => format!(
                    "{best} was better, with {most}. {first} to {last} is two ships, so look up and down."
                ),
            }
        }
        Reason::LeftWounded { hit, own: (cell, _), best: (best, most) } => {
            let most = percent(most);
            format!(
                "{best} was better than {cell}, with {most}. The ship hit at {hit} had not sunk yet."
            )
        }
        Reason::MissedCertainty { own: (cell, own), best } => {
            let own = percent(own);
            format!("{best} was sure to hit. {cell} had {own}.")
        }
        Reason::WrongWay { own: (cell, own), best: (best, most) } => {
            let [own, most] = [own, most].map(percent);
            format!("{best} was the better side to try. It had {most}, and {cell} had {own}.")
        }
        Reason::KeptWeapon { weapon, best, cells } => {
            let name = weapon.name();
            format!("The {name} was ready. At {best} it would have searched {cells} cells at once.")
        }
        Reason::SmallBlast { weapon, own: (cell, own), best: (best, most) } => {
            let name = weapon.name();
            format!(
                "{best} was a better place for the {name}. It would search {most} cells there, and only {own} at {cell}."
            )
        }
        Reason::UnlikelyBlast { weapon, own, best } => {
            let name = weapon.name();
            format!("{best} was a much better place for the {name} than {own}.")
        }
    }
}

/// For a ship's length, from 2 to 6.
fn ordinal(length: u8) -> &'static str {
    ["second", "third", "fourth", "fifth", "sixth"][usize::from(length - 2)]
}

fn percent(chance: f64) -> String {
    match 100.0 * chance {
        ..=0.0 => "no chance".into(),
        ..1.0 => "almost no chance".into(),
        percent => format!("a {percent:.0}% chance"),
    }
}
