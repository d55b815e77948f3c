//! What Battleship says and asks.

use std::io;

use anstyle::AnsiColor;
use battleship::{
    Cell, Computer, Draft, Fleet, Method, Odds, Outcome, Report, Rules, Shot, Side, Weapon,
};
use matches::{
    Input, Job, Refusal, Reply, Seat, Task, View,
    battleship::{self as game, Action, BattleView, Battleship, Hint},
};

use super::{
    COMPUTER, PLAYER, ask,
    board::{self, Board},
    placing,
};
use crate::{
    battleship::{grid, odds},
    console::{BOLD, Console, Stop, paint, refuse, say},
    driver::Dialogue,
    seed::{Rng, Seed},
    text,
};

/// It lasts from one game to the next, so that the Admiral can learn.
pub struct BattleshipDialogue {
    pub method: Method,
    pub computer: Computer,
    /// The computer's fleet, laid before the player's.
    pub hidden: Option<Fleet>,
    pub rng: Rng,
    /// Apart from `rng`, so that asking for a hint does not change the game that a seed gives.
    pub hint_seed: Seed,
}

impl BattleshipDialogue {
    pub fn begin(&mut self, rules: Rules) -> Result<(), Stop> {
        self.hidden = Some(self.computer.lay_fleet(rules, &mut self.rng)?);
        Ok(placing::brief(rules)?)
    }

    /// Gives the verdict, and shows the computer what the player did.
    pub fn finish(&mut self, view: &View<Battleship>) -> io::Result<()> {
        let Some(game) = view.game.battle().and_then(|battle| battle.finished.as_ref()) else {
            return Ok(());
        };
        let turns = game.turns().iter().filter(|turn| turn.side == PLAYER);
        let hunt: Vec<_> = turns.flat_map(|turn| &turn.reports).map(|&(cell, _)| cell).collect();
        self.computer.see_hunt(game.rules(), &hunt);
        self.computer.see_fleet(game.fleet(PLAYER));
        say(verdict(game, &view.name(COMPUTER)))
    }
}

impl Dialogue<Battleship> for BattleshipDialogue {
    fn think(
        &mut self,
        task: Task<Battleship>,
        console: &mut Console,
    ) -> Result<Reply<Battleship>, Stop> {
        let Some(battle) = task.view.game.battle() else {
            return Ok(self.hidden.take().map(Action::Deploy).map_or(Reply::Failed, Reply::Action));
        };
        let briefing = &battle.briefings[Side::from(task.view.seat)];
        if let Job::Hint = task.job {
            return Ok(match Odds::of(briefing.chart(), self.method, &mut self.hint_seed.rng()) {
                Ok(odds) => Reply::Hint(Hint::new(briefing, &odds)),
                Err(error) => Reply::Refused(Refusal::illegal(error)),
            });
        }
        if battle.turns.last().is_some_and(|turn| turn.side == PLAYER) {
            console.pause("Press Enter for the computer's shot. ")?;
        }
        Ok(Reply::Action(Action::Fire(self.computer.aim(briefing, &mut self.rng))))
    }

    fn tell(
        &mut self,
        seat: Seat,
        view: &View<Battleship>,
        console: &mut Console,
    ) -> Result<(), Stop> {
        let Some(battle) = view.game.battle() else { return Ok(()) };
        let has_again = view.awaits(seat);
        match battle.turns.last() {
            Some(turn) => narrate(turn, has_again)?,
            None => say("The battle begins, and you fire first. Type a cell, like B3, or hint.")?,
        }
        if battle.turns.is_empty() || seat == PLAYER.into() {
            say(enemy_waters(battle).draw())?;
        } else if !has_again {
            say(board::pair(&[own_waters(battle), enemy_waters(battle)], console.window()))?;
        }
        Ok(())
    }

    fn hint(hint: &Hint, view: &View<Battleship>) -> String {
        let advice = |battle: &BattleView| match hint.best(Weapon::Bomb) {
            volley @ [_, _, ..] => {
                let cells = volley.iter().filter_map(|shot| shot.target());
                format!("{} should hit the most.", text::list(cells, "and"))
            }
            _ => odds::advice(battle.chart(PLAYER), |cell| hint.chance(cell)),
        };
        view.game.battle().map(advice).unwrap_or_default()
    }

    /// In battle the boards have already been drawn, with the last shot.
    fn show(&mut self, view: &View<Battleship>) -> Result<(), Stop> {
        if let game::View::Placing(draft) = view.game {
            placing::draw(draft)?;
        }
        Ok(())
    }

    fn ask(
        &mut self,
        view: &View<Battleship>,
        console: &mut Console,
    ) -> Result<Input<Battleship>, Stop> {
        let action = match &view.game {
            game::View::Placing(draft) => match draft.finish() {
                Some(fleet) => Action::Deploy(fleet),
                None => Action::Arrange(placing::change(*draft, console, &mut self.rng)?),
            },
            game::View::Battle(battle) => loop {
                let (prompt, read): (_, fn(&str) -> _) = match battle.briefings[PLAYER].shots() {
                    1 => ("Fire at: ".into(), |text| text.parse().map(|cell| vec![cell])),
                    shots => (format!("Fire at {shots} cells: "), Cell::parse_list),
                };
                let answer = ask(console, &prompt, battle.rules())?;
                match read(&answer) {
                    _ if answer == "hint" => return Ok(Input::Hint(view.seat)),
                    Ok(cells) => break Action::Fire(cells.into_iter().map(Shot::Bomb).collect()),
                    Err(error) => refuse(error)?,
                }
            },
        };
        Ok(Input::Act(view.seat, action))
    }
}

fn verdict(game: &battleship::Game, level: &str) -> String {
    let shots = |side| text::count(game.score(side).shots, "shot");
    let (headline, winner) = if game.outcome().and_then(Outcome::winner) == Some(PLAYER) {
        let style = AnsiColor::Green.on_default().bold();
        let headline = paint(style, format_args!("Congratulations, you beat {level}!"));
        (headline, format!("You sank the enemy fleet in {}", shots(PLAYER)))
    } else {
        let headline = paint(BOLD, format_args!("Sorry, you lost to {level}."));
        (headline, format!("The computer sank your fleet in {}", shots(COMPUTER)))
    };
    format!("{headline}\n{winner}. The battle took {}.\n", text::duration(game.elapsed()))
}

/// Tells what a shot did.
fn narrate(turn: &battleship::Turn, has_again: bool) -> io::Result<()> {
    let (subject, owner, again) = match turn.side {
        PLAYER => ("You fire", "the enemy", " Fire again."),
        COMPUTER => ("The computer fires", "your", ""),
    };
    let again = if has_again { again } else { "" };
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

fn own_waters(battle: &BattleView) -> Board<'_> {
    waters("Your fleet", battle, COMPUTER, battle.fleets[PLAYER])
}

/// The loser is shown the ships that they missed.
fn enemy_waters(battle: &BattleView) -> Board<'_> {
    let is_afloat = battle.chart(PLAYER).afloat().next().is_some();
    let missed = battle.fleets[COMPUTER].filter(|_| is_afloat);
    let title = if missed.is_some() { "Enemy waters, revealed" } else { "Enemy waters" };
    waters(title, battle, PLAYER, missed)
}

fn waters<'a>(
    title: &'a str,
    battle: &'a BattleView,
    shooter: Side,
    fleet: Option<Fleet>,
) -> Board<'a> {
    let shown = fleet.map_or(Draft::new(battle.rules()), Draft::from);
    Board { title, chart: battle.chart(shooter), shown, last_shot: last_shot(battle, shooter) }
}

fn last_shot(battle: &BattleView, shooter: Side) -> Option<Cell> {
    battle.turns.iter().rfind(|turn| turn.side == shooter)?.shots.last()?.target()
}
