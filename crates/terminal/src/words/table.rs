//! One game, turn by turn.

use std::io;

use words::{Action, Dictionary, Ending, Game, Level, Mode, PlayError, Tile, View};

use super::board;
use crate::{
    console::{BOLD, Console, FAINT, Stop, is_leaving, paint, refuse, say},
    seed::Rng,
    text,
};

const BOARD_HELP: &str = "\
Type the first square, across or down, and the whole word: H8 across WORD, or h8 a word.
Blanks make up for missing letters; to choose where one goes, type WOrD.";
const COMMANDS: [&str; 8] =
    ["help", "hint", "pass", "swap", "resign", "board", "unseen", "history"];
const HELP: &str = "\
Or type:
  swap QV  to change those tiles       pass     to miss a turn
  unseen   to list the tiles unseen    history  to list the turns
  hint     to be advised               board    to see it all again
  resign   to give up                  quit     to leave";

pub struct Table {
    pub console: Console,
    pub game: Game,
    /// The computer, which has the second seat.
    pub level: Option<Level>,
    pub bag: Rng,
    /// Apart from the bag's chance, so that a seed deals the same tiles at any level.
    pub whim: Rng,
}

impl Table {
    pub fn play(mut self) -> Result<(), Stop> {
        while self.game.ending().is_none() {
            match self.level {
                Some(level) if self.game.to_move() == 1 => {
                    let action =
                        level.choose(&self.game.view(), Dictionary::wordnik(), &mut self.whim);
                    self.game.play(&action, Dictionary::wordnik(), &mut self.bag)?;
                    say(self.last_turn())?;
                }
                Some(_) => self.take_turn()?,
                None => {
                    self.hand_over()?;
                    self.take_turn()?;
                }
            }
        }
        Ok(self.show_result()?)
    }

    /// Keeps one player's rack from the next.
    fn hand_over(&mut self) -> Result<(), Stop> {
        if self.console.window().is_some() {
            if !self.game.turns().is_empty() {
                self.console.pause("Press Enter to cover your rack. ")?;
                self.console.clear()?;
                say(self.last_turn())?;
            }
            let name = self.name(self.game.to_move());
            self.console.pause(&format!("{name}, press Enter to see your rack. "))?;
        }
        Ok(())
    }

    /// Asks until the person does something that ends the turn.
    fn take_turn(&mut self) -> Result<(), Stop> {
        let (view, seat) = (self.game.view(), self.game.to_move());
        let prompt = self.level.map_or(format!("{}: ", self.name(seat)), |_| "Your play: ".into());
        self.show_table()?;
        loop {
            let answer = self.console.hear(&prompt)?;
            let command = if self.is_meant_as_word(&view, &answer)? { "word" } else { &answer };
            let action = match command.to_lowercase().as_str() {
                "pass" => Ok(Action::Pass),
                "resign" => {
                    self.game.resign(seat);
                    return Ok(());
                }
                other if is_leaving(other) => return Err(Stop::Left),
                other if self.inform(other, &view)? => continue,
                other => match other.strip_prefix("swap ") {
                    Some(tiles) => tiles.parse().map(Action::Swap).map_err(PlayError::from),
                    None => view.read(&answer),
                },
            };
            match action.and_then(|it| self.game.play(&it, Dictionary::wordnik(), &mut self.bag)) {
                Ok(score) => return Ok(self.comment(&view, score)?),
                Err(error) => refuse(error)?,
            }
        }
    }

    /// In a race, a rack may spell a command.
    fn is_meant_as_word(&mut self, view: &View, answer: &str) -> Result<bool, Stop> {
        let word = answer.to_lowercase();
        let is_command = COMMANDS.contains(&word.as_str()) || is_leaving(&word);
        if !is_command || view.read(answer).and_then(|action| view.judge(&action)).is_err() {
            return Ok(false);
        }
        let reply =
            self.console.ask(&format!("Play {} as a word? (y/n): ", word.to_uppercase()))?;
        Ok(!reply.starts_with(['n', 'N']))
    }

    /// Answers a command that changes nothing, and tells whether this was one.
    fn inform(&mut self, command: &str, view: &View) -> io::Result<bool> {
        match command {
            "" => {}
            "help" | "?" if view.mode == Mode::Race => {
                say(format_args!("Type a word that your tiles spell. {HELP}"))?;
            }
            "help" | "?" => say(format_args!("{BOARD_HELP}\n{}\n{HELP}", board::LEGEND))?,
            "swap" => refuse("Name the tiles to change, as in: swap QV")?,
            "board" => self.show_table()?,
            "unseen" => say(unseen(view))?,
            "history" if self.game.turns().is_empty() => say("No turn has been played.")?,
            "history" => (0..self.game.turns().len()).try_for_each(|it| say(self.turn(it)))?,
            "hint" => {
                let advice = Level::Admiral.choose(view, Dictionary::wordnik(), &mut self.whim);
                let score = view.judge(&advice).map_or(0, |verdict| verdict.score);
                say(format_args!("Hint: {advice}, for {}.", text::count(score, "point")))?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn comment(&self, before: &View, score: u32) -> io::Result<()> {
        say(self.last_turn())?;
        match before.top_play(Dictionary::wordnik()) {
            Some((best, top)) if top > score => {
                say(paint(FAINT, format_args!("The best was {best}, for {top}.")))
            }
            Some(_) => say("Nothing scored more."),
            None => Ok(()),
        }
    }

    fn show_table(&self) -> io::Result<()> {
        let view = self.game.view();
        self.show_board()?;
        say(format_args!("{}. {} in the bag.", self.totals(), view.in_bag))?;
        say(format_args!("Rack: {}", board::rack(view.rack)))
    }

    fn show_board(&self) -> io::Result<()> {
        say(if self.game.mode() == Mode::Board { board::draw(&self.game) } else { String::new() })
    }

    fn show_result(&self) -> io::Result<()> {
        self.show_board()?;
        say(match self.game.ending() {
            Some(Ending::Out(seat)) => format!("{} went out.", self.name(seat)),
            Some(Ending::Finish(seat)) => format!("{} passed 100.", self.name(seat)),
            Some(Ending::Resignation(seat)) => format!("{} resigned.", self.name(seat)),
            _ => "Six turns in a row scored nothing.".into(),
        })?;
        for (seat, player) in self.game.players().iter().enumerate() {
            let tiles = Some(self.game.settlement(seat)).filter(|&points| points != 0);
            let tiles = tiles.map(|points| format!(", with {points:+} for the tiles left"));
            let best =
                player.best_word().map(|(word, score)| format!(" Best word: {word}, {score}."));
            let (tiles, best) = (tiles.unwrap_or_default(), best.unwrap_or_default());
            say(format_args!("{}: {}{tiles}.{best}", player.name(), self.game.total(seat)))?;
        }
        let winners: Vec<_> = self.game.winners().into_iter().map(|seat| self.name(seat)).collect();
        let verb = if winners.len() > 1 { "tied" } else { "won" };
        say(paint(BOLD, format_args!("{} {verb}.", text::list(winners, "and"))))
    }

    fn name(&self, seat: usize) -> &str {
        self.game.players()[seat].name()
    }

    fn totals(&self) -> String {
        let seats = 0..self.game.players().len();
        let totals = seats.map(|seat| format!("{} {}", self.name(seat), self.game.total(seat)));
        totals.collect::<Vec<_>>().join(", ")
    }

    fn last_turn(&self) -> String {
        self.turn(self.game.turns().len() - 1)
    }

    /// It tells how many tiles were swapped, and never which.
    fn turn(&self, index: usize) -> String {
        let turn = &self.game.turns()[index];
        let deed = match &turn.action {
            Action::Swap(tiles) => format!("swapped {}", text::count(tiles.len() as u64, "tile")),
            Action::Pass => "passed".into(),
            word => format!("played {}, for {}", paint(BOLD, word), turn.score),
        };
        format!("{} {deed}.", self.name(turn.seat))
    }
}

fn unseen(view: &View) -> String {
    let counts = Tile::all().map(|tile| (tile, view.unseen.count(tile)));
    let counts: Vec<_> =
        counts.filter(|&(_, n)| n > 0).map(|(tile, n)| format!("{tile}{n}")).collect();
    format!("In the bag or on other racks: {}", counts.join(" "))
}
