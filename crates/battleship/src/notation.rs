//! A game's moves as short text: about three characters a shot, time included.

use std::{fmt::Write, time::Duration};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    Cell, Chart, Game, Outcome, ParseError, PlacementError, PlayError, Shot, Side, Transcript,
    clock::{from_tenths, to_tenths},
    parse::{cell_at, split_while},
};

const MISSILE: char = '+';
const BLITZ: char = '?';
const NUKE: char = '*';
const RESIGNS: [char; 2] = ['<', '>'];
const TIME_UP: char = '.';
const FORFEIT: char = '!';
const PASS: char = '-';

/// Why text describes no legal fleet or game.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NotationError {
    /// A fleet lists too few or too many ships.
    #[error("A fleet has the wrong number of ships.")]
    ShipCount,
    /// A ship's cells cannot be read.
    #[error(transparent)]
    Unreadable(#[from] ParseError),
    /// A ship breaks a rule.
    #[error(transparent)]
    Misplaced(#[from] PlacementError),
    /// This move, counted from one, cannot be read.
    #[error("Move {0} cannot be read.")]
    UnreadableMove(usize),
    /// This move, counted from one, breaks a rule.
    #[error("Move {0} is illegal: {1}")]
    IllegalMove(usize, PlayError),
}

enum Move {
    Fire(Vec<Shot>),
    Pass,
    Resign(Side),
    TimeUp,
    Forfeit,
}

impl Game {
    /// Everything that has happened, as text that [`Game::replay`] reads.
    ///
    /// Each move is followed by the tenths of a second since the move before, in base 26 with the
    /// digits `a` to `z`. A move is its shots run together (`B7` a bomb, `+B7` a missile, `*B7` a
    /// nuke, `?` and five cells a blitz), or `-` for a pass, or `<` or `>` as home or away resigns, or
    /// `.` for time up, or `!` for a forfeit.
    pub fn notation(&self) -> String {
        let mut text = String::new();
        let mut before = Duration::ZERO;
        for turn in self.turns() {
            turn.shots.iter().for_each(|&shot| write_shot(&mut text, shot));
            text.extend(turn.shots.is_empty().then_some(PASS));
            write_time(&mut text, to_tenths(turn.at.saturating_sub(before)));
            before = turn.at;
        }
        text.push(match self.outcome() {
            None | Some(Outcome::Conquest(_)) => return text,
            Some(Outcome::Resignation(winner)) => RESIGNS[winner.other()],
            Some(Outcome::Time(winner))
                if self.time_left(winner.other(), self.elapsed()) != Some(Duration::ZERO) =>
            {
                FORFEIT
            }
            Some(Outcome::Time(_) | Outcome::Draw) => TIME_UP,
        });
        write_time(&mut text, to_tenths(self.elapsed().saturating_sub(before)));
        text
    }

    /// This game with the moves of [`Game::notation`] played on from where it stands.
    pub fn replay(self, notation: &str) -> Result<Self, NotationError> {
        self.follow_record(|game| game.play_moves(notation))
    }

    fn play_moves(mut self, mut notation: &str) -> Result<Self, NotationError> {
        while !notation.is_empty() {
            let number = self.turns().len() + 1;
            let unreadable = NotationError::UnreadableMove(number);
            let Some((next, wait)) = read_move(&mut notation).zip(read_time(&mut notation)) else {
                return Err(unreadable);
            };
            let now = self.elapsed() + wait;
            let played = match next {
                Move::Fire(shots) => self.fire(&shots, now),
                Move::Forfeit => self.forfeit(now),
                Move::Pass => self.pass(now),
                Move::Resign(side) => self.resign(side, now),
                Move::TimeUp if self.call_time(now) => Ok(()),
                Move::TimeUp => return Err(unreadable),
            };
            played.map_err(|error| NotationError::IllegalMove(number, error))?;
        }
        Ok(self)
    }
}

impl Transcript {
    /// The turns of a [`Game::notation`], for someone who has neither fleet. What each shot was told
    /// follows from the charts as they stand after the last, home first. None if they do not fit.
    pub fn read(mut notation: &str, opener: Side, charts: &[Chart; 2]) -> Option<Self> {
        let mut transcript = Self::new(charts[opener].rules());
        let (mut to_move, mut at) = (Some(opener), Duration::ZERO);
        while !notation.is_empty() {
            let shots = match read_move(&mut notation)? {
                Move::Fire(shots) => shots,
                Move::Pass => Vec::new(),
                Move::Resign(_) | Move::TimeUp | Move::Forfeit => break,
            };
            let side = to_move?;
            at += read_time(&mut notation)?;
            let strike = |chart: &mut Chart, cell| chart.strike_as_in(&charts[side], cell);
            to_move = transcript.add_turn(side, &shots, at, strike);
        }
        Side::BOTH.iter().all(|&side| *transcript.chart(side) == charts[side]).then_some(transcript)
    }
}

fn write_shot(text: &mut String, shot: Shot) {
    // Writing to a string cannot fail.
    _ = match shot {
        Shot::Bomb(cell) => write!(text, "{cell}"),
        Shot::Missile(cell) => write!(text, "{MISSILE}{cell}"),
        Shot::Blitz(cells) => {
            write!(text, "{BLITZ}{}", cells.map(|cell| cell.to_string()).concat())
        }
        Shot::Nuke(cell) => write!(text, "{NUKE}{cell}"),
    };
}

fn write_time(text: &mut String, tenths: u32) {
    if tenths >= 26 {
        write_time(text, tenths / 26);
    }
    text.push(char::from(b'a' + (tenths % 26) as u8));
}

fn read_move(text: &mut &str) -> Option<Move> {
    if let Some(side) = Side::BOTH.into_iter().find(|&side| skip(text, RESIGNS[side])) {
        return Some(Move::Resign(side));
    }
    let signs = [(TIME_UP, Move::TimeUp), (FORFEIT, Move::Forfeit), (PASS, Move::Pass)];
    if let Some((_, signed)) = signs.into_iter().find(|&(sign, _)| skip(text, sign)) {
        return Some(signed);
    }
    let mut shots = vec![read_shot(text)?];
    while !text.starts_with(|next: char| next.is_ascii_lowercase()) {
        shots.push(read_shot(text)?);
    }
    Some(Move::Fire(shots))
}

fn read_shot(text: &mut &str) -> Option<Shot> {
    if skip(text, MISSILE) {
        read_cell(text).map(Shot::Missile)
    } else if skip(text, NUKE) {
        read_cell(text).map(Shot::Nuke)
    } else if skip(text, BLITZ) {
        let mut cell = || read_cell(text);
        Some(Shot::Blitz([cell()?, cell()?, cell()?, cell()?, cell()?]))
    } else {
        read_cell(text).map(Shot::Bomb)
    }
}

fn read_cell(text: &mut &str) -> Option<Cell> {
    let (letter, rest) = text.split_at_checked(1)?;
    let (digits, rest) = split_while(rest, char::is_ascii_digit);
    *text = rest;
    cell_at(letter.as_bytes()[0], digits)
}

fn read_time(text: &mut &str) -> Option<Duration> {
    let (digits, rest) = split_while(text, char::is_ascii_lowercase);
    *text = rest;
    let mut digits = digits.bytes().map(|digit| u32::from(digit - b'a'));
    let first = digits.next()?;
    digits.try_fold(first, |sum, digit| sum.checked_mul(26)?.checked_add(digit)).map(from_tenths)
}

fn skip(text: &mut &str, sign: char) -> bool {
    text.strip_prefix(sign).map(|rest| *text = rest).is_some()
}
