//! Every legal play, by Appel and Jacobson's method. A play must cover an anchor: an empty square
//! beside a tile. From each, words are grown to the right, using only letters that the words across
//! them allow. The beginnings that can come before an anchor are worked out once for the whole rack.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::SIDE;
use crate::{
    BONUS, Board, Cell, Dictionary, Direction, Face, Letter, Placement, Play, RACK_SIZE, Tile,
    Tiles, Word, dictionary::State, letter::Letters,
};

impl Board {
    /// Every legal play from a rack, best first. A lone tile that makes a word each way is listed
    /// once, across. The computer's manners do not apply: rude words are among them.
    pub fn plays(&self, rack: Tiles, dictionary: &Dictionary) -> Vec<Play> {
        let mut plays = Vec::new();
        self.each_play(rack, dictionary, &mut |play| plays.push(play));
        plays.sort_by_key(|play| Reverse(play.score));
        plays
    }

    pub(crate) fn each_play(&self, rack: Tiles, words: &Dictionary, visit: &mut dyn FnMut(Play)) {
        let (stems, is_empty) = (stems(rack, words, RACK_SIZE - 1), self.is_empty());
        for direction in [Direction::Across, Direction::Down] {
            for first in Cell::all().filter(|cell| cell.step(direction, -1).is_none()) {
                let cells = first.onwards(direction);
                let squares = cells.map(|cell| self.square(cell, direction, is_empty, words));
                Line { squares: squares.collect(), direction, words, visit }.search(&stems);
            }
        }
    }

    fn square(&self, cell: Cell, way: Direction, is_empty: bool, words: &Dictionary) -> Square {
        let (tile, across) = (self.get(cell), way.other());
        let touches = |way| tile.is_none() && self.neighbours(cell, way).next().is_some();
        let crossing =
            touches(across).then(|| self.neighbours(cell, across).map(Face::value).sum());
        let allowed =
            if crossing.is_some() { self.allowed(cell, across, words) } else { Letters::ALL };
        let is_anchor = crossing.is_some() || touches(way) || is_empty && cell == Cell::CENTRE;
        Square { cell, tile, is_anchor, allowed, crossing, factors: cell.factors() }
    }

    /// The letters that would make a word of the tiles on either side of an empty cell.
    fn allowed(&self, cell: Cell, way: Direction, words: &Dictionary) -> Letters {
        let walk = |state, from: Cell| {
            let mut tiles = from.onwards(way).map_while(|cell| self.get(cell));
            tiles.try_fold(state, |state, face| words.step(state, face.letter))
        };
        let Some(before) = walk(words.root(), self.start(cell, way)) else {
            return Letters::default();
        };
        let ends_well = |&letter: &Letter| {
            let state = words.step(before, letter);
            let end = cell.step(way, 1).map_or(state, |next| walk(state?, next));
            end.is_some_and(State::is_word)
        };
        before.next.iter().filter(ends_well).collect()
    }
}

/// Every word that a rack can spell with no board.
pub fn spellings(rack: Tiles, words: &Dictionary) -> Vec<Word> {
    let stems = stems(rack, words, RACK_SIZE).into_iter();
    stems.filter(|stem| stem.state.is_word() && stem.word.len() > 1).map(|stem| stem.word).collect()
}

/// The beginning of a word, and the tiles that are left to go on with.
#[derive(Clone)]
struct Stem {
    word: Word,
    state: State,
    rack: Tiles,
    /// The letters on the rack, not counting blanks.
    held: Letters,
}

impl Stem {
    /// The letters that can come next, and that the rack can supply.
    const fn options(&self) -> Letters {
        self.state.next.and(if self.rack.count(Tile::Blank) > 0 { Letters::ALL } else { self.held })
    }

    /// Calls `then` with each allowed tile from the rack added in turn.
    fn branch(&mut self, allowed: Letters, words: &Dictionary, mut then: impl FnMut(&mut Self)) {
        let (state, held) = (self.state, self.held);
        for letter in self.options().and(allowed).iter() {
            let Some(next) = words.step(state, letter) else { continue };
            for face in [false, true].map(|is_blank| Face { letter, is_blank }) {
                let copies = self.rack.count(face.tile());
                if copies > 0 {
                    let is_last = copies == 1 && !face.is_blank;
                    self.held = if is_last { held.without(letter) } else { held };
                    self.state = next;
                    self.rack.remove(face.tile());
                    self.word.0.push(face);
                    then(self);
                    self.word.0.pop();
                    self.rack.add(face.tile());
                }
            }
        }
        (self.state, self.held) = (state, held);
    }
}

/// Every beginning of a word that a rack can make, shortest first.
fn stems(rack: Tiles, words: &Dictionary, longest: usize) -> Vec<Stem> {
    let held = Letter::all().filter(|&letter| rack.count(Tile::Letter(letter)) > 0).collect();
    let mut stems = vec![Stem { word: Word::default(), state: words.root(), rack, held }];
    let mut next = 0;
    while let Some(stem) = stems.get(next).filter(|stem| stem.word.len() < longest) {
        stem.clone().branch(Letters::ALL, words, |longer| stems.push(longer.clone()));
        next += 1;
    }
    stems
}

/// A square, as a word along one line meets it.
struct Square {
    cell: Cell,
    tile: Option<Face>,
    is_anchor: bool,
    allowed: Letters,
    /// The points of the tiles that a tile here would make a second word with.
    crossing: Option<u32>,
    factors: (u32, u32),
}

struct Line<'a> {
    squares: ArrayVec<Square, SIDE>,
    direction: Direction,
    words: &'a Dictionary,
    visit: &'a mut dyn FnMut(Play),
}

impl Line<'_> {
    /// Each play is found from the first anchor that it covers.
    fn search(&mut self, stems: &[Stem]) {
        let mut start = 0;
        for at in 0..SIDE {
            let Square { is_anchor: true, allowed, .. } = self.squares[at] else { continue };
            if at > 0 && self.squares[at - 1].tile.is_some() {
                let tiles =
                    self.squares[..at].iter().rev().take_while(|square| square.tile.is_some());
                self.pass(&mut stems[0].clone(), at - tiles.count(), false);
            } else {
                let room =
                    self.squares[start..at].iter().rev().take_while(|square| square.tile.is_none());
                let room = room.count();
                for stem in stems.iter().take_while(|stem| stem.word.len() <= room) {
                    if !stem.options().and(allowed).is_empty() {
                        self.extend(&mut stem.clone(), at);
                    }
                }
            }
            start = at + 1;
        }
    }

    /// Tries each tile on an empty square.
    fn extend(&mut self, stem: &mut Stem, at: usize) {
        stem.branch(self.squares[at].allowed, self.words, |stem| self.pass(stem, at + 1, true));
    }

    /// Passes through any tiles from a square on, and goes on from the empty square after them.
    fn pass(&mut self, stem: &mut Stem, mut at: usize, has_laid: bool) {
        let length = stem.word.len();
        while let Some(face) = self.squares.get(at).and_then(|square| square.tile) {
            let Some(state) = self.words.step(stem.state, face.letter) else {
                return stem.word.0.truncate(length);
            };
            stem.state = state;
            stem.word.0.push(face);
            at += 1;
        }
        if has_laid && stem.state.is_word() && stem.word.len() > 1 {
            self.report(&stem.word, at);
        }
        if self.squares.get(at).is_some_and(|square| !stem.options().and(square.allowed).is_empty())
        {
            self.extend(stem, at);
        }
        stem.word.0.truncate(length);
    }

    fn report(&mut self, word: &Word, end: usize) {
        let squares = &self.squares[end - word.len()..end];
        let (mut sum, mut times, mut crossings, mut laid) = (0, 1, None, 0_u16);
        for (at, (square, face)) in squares.iter().zip(word.iter()).enumerate() {
            let (letter, word) = if square.tile.is_none() { square.factors } else { (1, 1) };
            sum += letter * face.value();
            times *= word;
            laid |= u16::from(square.tile.is_none()) << at;
            if let Some(points) = square.crossing {
                *crossings.get_or_insert(0) += (points + letter * face.value()) * word;
            }
        }
        let count = laid.count_ones() as usize;
        let is_listed_across =
            count == 1 && crossings.is_some() && self.direction == Direction::Down;
        if !is_listed_across && count <= RACK_SIZE {
            let bonus = if count == RACK_SIZE { BONUS } else { 0 };
            let (cell, direction) = (squares[0].cell, self.direction);
            let placement = Placement { cell, direction, word: word.clone() };
            (self.visit)(Play {
                placement,
                laid,
                score: sum * times + crossings.unwrap_or(0) + bonus,
            });
        }
    }
}
