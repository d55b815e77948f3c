//! What chess says and asks.

use chess::{Color, Computer, Level, Limits, Move, Outcome, Position, pgn::Record};
use matches::{Input, Job, Reply, Seat, Task, View, chess::Chess};

use super::board;
use crate::{
    console::{BOLD, Console, Stop, paint, refuse, say},
    driver::Dialogue,
    seed::{Rng, Seed},
};

/// About a second's thought. Counting positions lets a seed repeat a game on any machine.
const MAX_NODES: u64 = 1_500_000;
const HINT_NODES: u64 = 300_000;
const HELP: &str = "\
Type a move as e4, Nf3, exd5, O-O or e8=Q, or by its squares, as e2e4. Or type:
  moves   to list the legal moves      hint    to be advised
  undo    to take back your move       flip    to turn the board round
  fen     to print the position        pgn     to print the game
  draw    to offer a draw              resign  to give up
  board   to see the board again       quit    to leave";

pub struct ChessDialogue {
    /// The side at the bottom of the board.
    pub bottom: Color,
    /// Kept, so that one search starts from what the last one found.
    pub computer: Option<Computer>,
    pub rng: Rng,
    /// Apart from the computer's chance, so that a hint does not change the game that a seed gives.
    pub hint_seed: Seed,
}

impl Dialogue<Chess> for ChessDialogue {
    fn think(&mut self, task: Task<Chess>, _: &mut Console) -> Result<Reply<Chess>, Stop> {
        let (game, nodes) = (&task.view.game.game, |nodes| Limits::default().with_nodes(nodes));
        let reply = if let Job::Play(level) = task.job {
            let computer = self.computer.get_or_insert_with(|| Computer::new(level));
            computer.choose(game, nodes(MAX_NODES), &mut self.rng).map(Reply::Action)
        } else {
            let mut adviser = Computer::new(Level::Admiral);
            adviser.choose(game, nodes(HINT_NODES), &mut self.hint_seed.rng()).map(Reply::Hint)
        };
        Ok(reply.unwrap_or(Reply::Failed))
    }

    fn tell(&mut self, seat: Seat, view: &View<Chess>, _: &mut Console) -> Result<(), Stop> {
        let game = &view.game.game;
        let Some((before, &played)) = game.positions().iter().zip(game.moves()).next_back() else {
            return Ok(());
        };
        let (name, san) = (view.players.bare_name(seat), paint(BOLD, before.san(played)));
        Ok(say(format_args!("{name} plays {san}: {}.", before.describe(played)))?)
    }

    fn hint(&best: &Move, view: &View<Chess>) -> String {
        let position = view.game.game.position();
        format!("Try {}: {}.", position.san(best), position.describe(best))
    }

    fn show(&mut self, view: &View<Chess>) -> Result<(), Stop> {
        Ok(say(board::draw(&view.game.game, self.bottom))?)
    }

    fn ask(&mut self, view: &View<Chess>, console: &mut Console) -> Result<Input<Chess>, Stop> {
        let (position, seat) = (view.game.game.position(), view.seat);
        let check = if position.checked_king().is_some() { ", in check" } else { "" };
        let prompt = format!("{} to move{check}: ", position.turn().name());
        loop {
            let answer = console.ask(&prompt)?;
            match answer.to_lowercase().as_str() {
                "" => {}
                "help" | "?" => say(HELP)?,
                "moves" => say(legal_moves(position))?,
                "fen" => say(position)?,
                "pgn" => say(pgn(view))?,
                "board" => self.show(view)?,
                "flip" => {
                    self.bottom = self.bottom.other();
                    self.show(view)?;
                }
                "hint" => return Ok(Input::Hint(seat)),
                "undo" => return Ok(Input::Undo),
                "draw" => return Ok(Input::OfferDraw(seat)),
                "resign" => return Ok(Input::Resign(seat)),
                _ => match position.read_move(&answer) {
                    Ok(next) => return Ok(Input::Act(seat, next)),
                    Err(error) => refuse(error)?,
                },
            }
        }
    }
}

fn pgn(view: &View<Chess>) -> Record {
    let tag = |(seat, level): (Seat, Level)| {
        (Color::from(seat).name().to_owned(), format!("Wardroom {}", level.name()))
    };
    Record {
        tags: view.players.computer().map(tag).into_iter().collect(),
        game: view.game.game.clone(),
    }
}

fn legal_moves(position: &Position) -> String {
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(|mv| position.san(mv)).collect();
    moves.sort();
    moves.join(" ")
}

pub fn verdict(outcome: Outcome) -> String {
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
        Outcome::Time(_)
        | Outcome::TimeAndNoMaterial
        | Outcome::ResignationAndNoMaterial
        | Outcome::DeadPosition => "The game is over.".into(),
    }
}
