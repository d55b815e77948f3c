//! What the player to move can know.

use serde::{Deserialize, Serialize};

use crate::{
    Action, Board, Face, Mode, Placement, Play, PlayError, RACK_SIZE, Tile, Tiles, Word, score,
};

/// A game as one player sees it. The other racks cannot be reached from here, so the computer,
/// which is given only this, cannot cheat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// Which game it is.
    pub mode: Mode,
    /// The board, which in a race stays empty.
    pub board: Board,
    /// The player's own tiles.
    pub rack: Tiles,
    /// The tiles in the bag and on the other racks, all together.
    pub unseen: Tiles,
    /// How many of those are in the bag.
    pub in_bag: usize,
    /// The player's own points.
    pub total: u32,
    /// The others' points, in the order that they play.
    pub rivals: Vec<u32>,
    /// How many turns in a row have scored nothing.
    pub scoreless: usize,
}

/// What an action would come to, if its words are valid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// Its points.
    pub score: u32,
    /// The words that it forms, the main one first.
    pub words: Vec<String>,
    /// The tiles that leave the rack.
    pub spent: Tiles,
    /// What it adds to the board.
    pub play: Option<Play>,
}

impl View {
    /// What an action would come to, or why the rules forbid it. No dictionary is asked.
    pub fn judge(&self, action: &Action) -> Result<Verdict, PlayError> {
        let verdict = match (action, self.mode) {
            (Action::Pass, _) => return Ok(Verdict::default()),
            (&Action::Swap(spent), _) if !self.can_swap(spent.len()) => {
                return Err(PlayError::BagTooLow(self.swap_needs(spent.len())));
            }
            (&Action::Swap(spent), _) => Verdict { spent, ..Verdict::default() },
            (Action::Place(placement), Mode::Board) => {
                let play = self.board.fit(placement)?;
                let spent = play.laid().map(|(_, face)| face.tile()).collect();
                let (score, words) = (play.score(), self.board.words(&play));
                Verdict { score, words, spent, play: Some(play) }
            }
            (Action::Spell(word), Mode::Race) if word.len() == 1 => {
                return Err(PlayError::TooShort);
            }
            (Action::Spell(word), Mode::Race) => {
                let (spent, word) =
                    (word.iter().map(|face| face.tile()).collect(), word.spelling());
                Verdict { score: score(&word)?, words: vec![word], spent, play: None }
            }
            _ => return Err(PlayError::WrongMode),
        };
        self.rack.without(verdict.spent.iter()).map_err(PlayError::NotOnRack)?;
        if verdict.spent.is_empty() { Err(PlayError::NoTiles) } else { Ok(verdict) }
    }

    /// Whether the bag is full enough to swap this many tiles.
    pub const fn can_swap(&self, tiles: usize) -> bool {
        self.in_bag >= self.swap_needs(tiles)
    }

    /// A word as people type it, in any case: `cat` in a race, and `h8 across cat` or `cat h8 a` on
    /// a board. Blanks make up for missing letters, where they cost least. To spend one that is not
    /// needed, write only its letter in lower case: `CAt`.
    pub fn read(&self, text: &str) -> Result<Action, PlayError> {
        let text = typing::to_latin(text);
        if self.mode == Mode::Race {
            return Ok(Action::Spell(Word::plain(text.trim())?));
        }
        let typed: Placement = text.parse()?;
        let is_marked = typed.word.iter().filter(|face| !face.is_blank).count() > 1
            && typed.word.iter().any(|face| face.is_blank);
        let as_typed = Action::Place(typed.clone());
        if is_marked && self.judge(&as_typed).is_ok() {
            return Ok(as_typed);
        }
        let mut options = vec![Placement { word: Word::plain(&typed.word.spelling())?, ..typed }];
        let plain = Action::Place(options[0].clone());
        for _ in 0..self.rack.count(Tile::Blank) {
            if options.iter().any(|option| self.worth(option).is_some()) {
                break;
            }
            options = options.iter().flat_map(with_one_more_blank).collect();
        }
        let best =
            options.into_iter().filter_map(|option| Some((self.worth(&option)?, option))).max();
        Ok(best.map_or(plain, |(_, placement)| Action::Place(placement)))
    }

    fn worth(&self, placement: &Placement) -> Option<u32> {
        Some(self.judge(&Action::Place(placement.clone())).ok()?.score)
    }

    const fn swap_needs(&self, tiles: usize) -> usize {
        if matches!(self.mode, Mode::Board) { RACK_SIZE } else { tiles }
    }
}

fn with_one_more_blank(placement: &Placement) -> impl Iterator<Item = Placement> {
    (0..placement.word.len()).map(|at| {
        let mut changed = placement.clone();
        changed.word.0[at] = Face { is_blank: true, ..changed.word[at] };
        changed
    })
}
