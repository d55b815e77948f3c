//! The two sides fire in turn until a fleet is sunk.

use std::{io, time::Instant};

use anstyle::AnsiColor;
use battleship::{Cell, Draft, Game, Odds, Outcome, Report, Shot, Side};

use super::{
    COMPUTER, PLAYER, Table,
    board::{self, Board},
};
use crate::{
    battleship::{grid, odds},
    console::{BOLD, Stop, paint, refuse, say},
    text,
};

impl Table {
    /// Plays the game to its end.
    pub(super) fn fight(&mut self, mut game: Game) -> Result<Game, Stop> {
        say("The battle begins, and you fire first. Type a cell, like B3, or hint.")?;
        say(enemy_waters(&game).draw())?;
        let start = Instant::now();
        while let Some(side) = game.to_move() {
            if side == PLAYER {
                self.player_turn(&mut game, start)?;
            } else {
                self.console.pause("Press Enter for the computer's shot. ")?;
                self.computer_turn(&mut game, start)?;
            }
        }
        say(self.verdict(&game))?;
        Ok(game)
    }

    fn player_turn(&mut self, game: &mut Game, start: Instant) -> Result<(), Stop> {
        while game.to_move() == Some(PLAYER) {
            let answer = self.ask("Fire at: ")?;
            if answer == "hint" {
                let chart = game.chart(PLAYER);
                let odds = Odds::of(chart, self.method, &mut self.hint_seed.rng());
                say(odds.map_or_else(|none| none.to_string(), |odds| odds::advice(chart, &odds)))?;
            } else if let Err(reason) = fire(game, &answer, start) {
                refuse(reason)?;
            } else {
                narrate(game)?;
                say(enemy_waters(game).draw())?;
            }
        }
        Ok(())
    }

    fn computer_turn(&mut self, game: &mut Game, start: Instant) -> Result<(), Stop> {
        while game.to_move() == Some(COMPUTER) {
            let shots = self.computer.aim(&game.briefing(COMPUTER), &mut self.rng);
            game.fire(&shots, start.elapsed())?;
            narrate(game)?;
        }
        Ok(say(board::pair(&[own_waters(game), enemy_waters(game)], self.console.window()))?)
    }

    fn verdict(&self, game: &Game) -> String {
        let shots = |side| text::count(game.score(side).shots, "shot");
        let (level, time) = (self.level.name(), text::duration(game.elapsed()));
        let (headline, winner) = if game.outcome().and_then(Outcome::winner) == Some(PLAYER) {
            let style = AnsiColor::Green.on_default().bold();
            let headline = paint(style, format_args!("Congratulations, you beat {level}!"));
            (headline, format!("You sank the enemy fleet in {}", shots(PLAYER)))
        } else {
            let headline = paint(BOLD, format_args!("Sorry, you lost to {level}."));
            (headline, format!("The computer sank your fleet in {}", shots(COMPUTER)))
        };
        format!("{headline}\n{winner}. The battle took {time}.\n")
    }
}

fn fire(game: &mut Game, target: &str, start: Instant) -> anyhow::Result<()> {
    Ok(game.fire(&[Shot::Bomb(target.parse()?)], start.elapsed())?)
}

/// Tells what the last shot did.
fn narrate(game: &Game) -> io::Result<()> {
    let Some(turn) = game.turns().last() else { return Ok(()) };
    let (subject, owner, again) = match turn.side {
        PLAYER => ("You fire", "the enemy", " Fire again."),
        COMPUTER => ("The computer fires", "your", ""),
    };
    let again = if game.to_move() == Some(turn.side) { again } else { "" };
    turn.reports.iter().try_for_each(|&(cell, report)| {
        let result = match report {
            Report::Miss => paint(grid::MISS, "a miss."),
            Report::Hit(_) => paint(grid::HIT, "a hit!"),
            Report::Sunk(ship, _) => {
                let length = text::count(ship.length(), "cell");
                paint(grid::HIT, format_args!("a hit, and {owner} {ship} ({length}) is sunk!"))
            }
        };
        say(format_args!("{subject} at {cell}: {result}{again}"))
    })
}

fn own_waters(game: &Game) -> Board<'_> {
    let (chart, last_shot) = (game.chart(COMPUTER), last_shot(game, COMPUTER));
    Board { title: "Your fleet", chart, shown: (*game.fleet(PLAYER)).into(), last_shot }
}

/// The loser is shown the ships that they missed.
fn enemy_waters(game: &Game) -> Board<'_> {
    let (title, shown) = if game.outcome().and_then(Outcome::winner) == Some(COMPUTER) {
        ("Enemy waters, revealed", (*game.fleet(COMPUTER)).into())
    } else {
        ("Enemy waters", Draft::new(game.rules()))
    };
    Board { title, chart: game.chart(PLAYER), shown, last_shot: last_shot(game, PLAYER) }
}

fn last_shot(game: &Game, gunner: Side) -> Option<Cell> {
    game.turns().iter().rfind(|turn| turn.side == gunner)?.shots.last()?.target()
}
