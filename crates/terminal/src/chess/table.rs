//! One game, turn by turn.

use std::io;

use chess::{Color, Computer, Game, Level, Limits, Move, Outcome, Position, pgn::Record};

use super::board;
use crate::{
    console::{BOLD, Console, Stop, paint, refuse, say},
    seed::{Rng, Seed},
};

/// About a second's thought. Counting positions lets a seed repeat a game on any machine.
const MOST_NODES: u64 = 1_500_000;
const HINT_NODES: u64 = 300_000;
const HELP: &str = "\
Type a move as e4, Nf3, exd5, O-O or e8=Q, or by its squares, as e2e4. Or type:
  moves   to list the legal moves      hint    to be advised
  undo    to take back your move       flip    to turn the board round
  fen     to print the position        pgn     to print the game
  draw    to offer a draw              resign  to give up
  board   to see the board again       quit    to leave";

pub struct Opponent {
    pub level: Level,
    pub color: Color,
    pub computer: Computer,
    pub rng: Rng,
}

pub struct Table {
    pub console: Console,
    pub game: Game,
    /// The side at the bottom of the board.
    pub seat: Color,
    pub opponent: Option<Opponent>,
    /// Apart from the opponent's chance, so that a hint does not change the game that a seed gives.
    pub hint_seed: Seed,
}

impl Table {
    pub fn play(mut self) -> Result<(), Stop> {
        loop {
            if let Some(outcome) = self.game.outcome() {
                self.show_board()?;
                return Ok(say(paint(
                    BOLD,
                    format_args!("{} {}", verdict(outcome), outcome.result()),
                ))?);
            } else if let Some(mv) = self.computers_move() {
                self.make(mv)?;
            } else {
                self.show_board()?;
                self.take_turn()?;
            }
        }
    }

    fn computers_move(&mut self) -> Option<Move> {
        let turn = self.game.position().turn();
        let opponent = self.opponent.as_mut().filter(|opponent| opponent.color == turn)?;
        opponent.computer.choose(
            &self.game,
            Limits::default().with_nodes(MOST_NODES),
            &mut opponent.rng,
        )
    }

    /// Asks until the person does something that changes the board or ends the game.
    fn take_turn(&mut self) -> Result<(), Stop> {
        let position = self.game.position().clone();
        let check = if position.checked_king().is_some() { ", in check" } else { "" };
        let prompt = format!("{} to move{check}: ", position.turn().name());
        loop {
            let answer = self.console.ask(&prompt)?;
            match answer.to_lowercase().as_str() {
                "" => {}
                "help" | "?" => say(HELP)?,
                "moves" => say(legal_moves(&position))?,
                "hint" => self.hint()?,
                "fen" => say(&position)?,
                "pgn" => say(self.record())?,
                "board" => self.show_board()?,
                "flip" => {
                    self.seat = self.seat.other();
                    self.show_board()?;
                }
                "undo" if self.undo() => return Ok(()),
                "undo" => refuse("There is no move to take back.")?,
                "draw" if self.is_draw_accepted()? => {
                    self.game.agree_draw();
                    return Ok(());
                }
                "draw" => refuse("The draw is declined.")?,
                "resign" => {
                    self.game.resign(position.turn());
                    return Ok(());
                }
                _ => match position.read_move(&answer) {
                    Ok(mv) => return self.make(mv),
                    Err(error) => refuse(error)?,
                },
            }
        }
    }

    fn make(&mut self, mv: Move) -> Result<(), Stop> {
        let position = self.game.position();
        let (name, san) = (self.name(position.turn()), position.san(mv));
        say(format_args!("{name} plays {}: {}.", paint(BOLD, san), position.describe(mv)))?;
        Ok(self.game.play(mv)?)
    }

    /// Against the computer, its reply is taken back too.
    fn undo(&mut self) -> bool {
        let plies = if self.opponent.is_some() { 2 } else { 1 };
        self.game.moves().len() >= plies && (0..plies).all(|_| self.game.undo().is_some())
    }

    /// The computer always plays on.
    fn is_draw_accepted(&mut self) -> Result<bool, Stop> {
        if self.opponent.is_some() {
            return Ok(false);
        }
        let other = self.game.position().turn().other().name();
        let answer =
            self.console.ask(&format!("{other}, do you agree to a draw? (y)es or (n)o: "))?;
        Ok(matches!(answer.to_lowercase().as_str(), "y" | "yes"))
    }

    fn hint(&self) -> io::Result<()> {
        let (position, limits) = (self.game.position(), Limits::default().with_nodes(HINT_NODES));
        let best =
            Computer::new(Level::Admiral).choose(&self.game, limits, &mut self.hint_seed.rng());
        best.map_or(Ok(()), |mv| {
            say(format_args!("Try {}: {}.", position.san(mv), position.describe(mv)))
        })
    }

    fn show_board(&self) -> io::Result<()> {
        say(board::draw(&self.game, self.seat))
    }

    fn name(&self, color: Color) -> &'static str {
        let opponent = self.opponent.as_ref().filter(|opponent| opponent.color == color);
        opponent.map_or(color.name(), |opponent| opponent.level.name())
    }

    fn record(&self) -> Record {
        let computer = self.opponent.iter();
        let tags = computer
            .map(|it| (it.color.name().to_owned(), format!("Wardroom {}", it.level.name())));
        Record { tags: tags.collect(), game: self.game.clone() }
    }
}

fn legal_moves(position: &Position) -> String {
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(|mv| position.san(mv)).collect();
    moves.sort();
    moves.join(" ")
}

fn verdict(outcome: Outcome) -> String {
    match outcome {
        Outcome::Checkmate(winner) => format!("Checkmate. {} wins.", winner.name()),
        Outcome::Resignation(winner) => {
            format!("{} resigns. {} wins.", winner.other().name(), winner.name())
        }
        Outcome::Stalemate => "A draw by stalemate.".into(),
        Outcome::Repetition => "A draw by threefold repetition.".into(),
        Outcome::FiftyMoves => "A draw by the fifty-move rule.".into(),
        Outcome::InsufficientMaterial => "A draw by insufficient material.".into(),
        Outcome::Agreement => "A draw by agreement.".into(),
        _ => "The game is over.".into(),
    }
}
