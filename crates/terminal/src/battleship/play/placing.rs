//! The player lays a fleet.

use std::io;

use anyhow::Context;
use battleship::{Chart, Draft, Rules, Ship, Span};

use super::{ask, board::Board};
use crate::{
    console::{Console, Stop, refuse, say},
    seed::Rng,
    text,
};

pub fn brief(rules: Rules) -> io::Result<()> {
    let corner = rules.size().cells().last().map(|cell| cell.to_string()).unwrap_or_default();
    let lengths = text::list(shortest_first(rules).into_iter().map(Ship::length), "and");
    let apart = if rules.apart() { " They may not touch, even at corners." } else { "" };
    say(format_args!(
        "\nThe computer has laid its fleet. Now lay yours.\n\
         Your ships are {lengths} cells long.{apart}\n\
         The board has A1 at the top left and {corner} at the bottom right.\n\
         Type each ship's two ends, like A1 A2, or type random."
    ))
}

/// Asks until the player changes a draft that has a ship in the dock.
pub fn change(mut draft: Draft, console: &mut Console, rng: &mut Rng) -> Result<Draft, Stop> {
    let ships = shortest_first(draft.rules());
    let (laid, docked) = ships.split_at(draft.placed().count());
    loop {
        let change = match ask(console, &prompt(docked[0]), draft.rules())?.as_str() {
            "r" | "random" => complete(&mut draft, rng),
            "u" | "undo" => {
                laid.last().map(|&ship| draft.remove(ship)).context("No ship is laid yet.")
            }
            ends => place(&mut draft, docked[0], ends),
        };
        match change {
            Ok(()) => return Ok(draft),
            Err(reason) => refuse(reason)?,
        }
    }
}

fn shortest_first(rules: Rules) -> Vec<Ship> {
    let mut ships: Vec<_> = rules.ships().collect();
    ships.sort_by_key(|ship| ship.length());
    ships
}

fn prompt(ship: Ship) -> String {
    match ship.length() {
        1 => format!("Cell of your {ship} (1 cell): "),
        length => format!("Ends of your {ship} ({length} cells): "),
    }
}

fn place(draft: &mut Draft, ship: Ship, ends: &str) -> anyhow::Result<()> {
    Ok(draft.place(ship, ends.parse::<Span>()?)?)
}

/// Lays the ships still in the dock at random, around those that the player has laid.
fn complete(draft: &mut Draft, rng: &mut Rng) -> anyhow::Result<()> {
    let fleet = draft.complete(rng).ok();
    *draft = fleet.context("The other ships found no room. Type undo to take one back.")?.into();
    Ok(())
}

pub fn draw(shown: Draft) -> io::Result<()> {
    let chart = &Chart::new(shown.rules());
    say(Board { title: "Your fleet", chart, shown, last_shot: None }.draw())
}
