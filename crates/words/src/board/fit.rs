//! Whether tiles may go where they are put, and what they score.

use crate::{
    BONUS, Board, Cell, Dictionary, Direction, Face, Placement, Play, PlayError, RACK_SIZE, Word,
};

impl Board {
    /// The play that a word would be at a place, or why it cannot go there.
    pub fn check(&self, placement: &Placement, dictionary: &Dictionary) -> Result<Play, PlayError> {
        let play = self.fit(placement)?;
        dictionary.check(&self.words(&play)).map(|()| play)
    }

    /// Like [`Self::check`], but it takes every word on trust. Tiles that adjoin either end become
    /// part of the word, and those that it passes through stay as they are.
    pub fn fit(&self, placement: &Placement) -> Result<Play, PlayError> {
        if placement.tiles().count() < placement.word.len() {
            return Err(PlayError::OffBoard);
        }
        let is_there = |&(cell, face): &(Cell, Face)| {
            self.get(cell).is_some_and(|old| old.letter == face.letter)
        };
        self.fit_tiles(&placement.tiles().filter(|tile| !is_there(tile)).collect::<Vec<_>>())
    }

    /// Like [`Self::fit`], for only the new tiles, in any order.
    pub fn fit_tiles(&self, tiles: &[(Cell, Face)]) -> Result<Play, PlayError> {
        let cells = || tiles.iter().map(|&(cell, _)| cell);
        let (first, last) = cells().min().zip(cells().max()).ok_or(PlayError::NoTiles)?;
        let after = self.with(tiles)?;
        let touches = |cell, way| self.neighbours(cell, way).next().is_some();
        let direction = if first == last && !touches(first, Direction::Across) {
            Direction::Down
        } else if first.row() == last.row() {
            Direction::Across
        } else if cells().all(|cell| cell.column() == first.column()) {
            Direction::Down
        } else {
            return Err(PlayError::NotInLine);
        };
        let mut span = first.onwards(direction).take_while(|&cell| cell != last);
        if let Some(gap) = span.find(|&cell| after.get(cell).is_none()) {
            return Err(PlayError::Gap(gap));
        } else if self.is_empty() && after.get(Cell::CENTRE).is_none() {
            return Err(PlayError::OffCentre);
        } else if !self.is_empty()
            && !cells().any(|cell| touches(cell, direction) || touches(cell, direction.other()))
        {
            return Err(PlayError::Detached);
        }

        let placement = after.word_at(first, direction).ok_or(PlayError::TooShort)?;
        let crossing = cells().filter_map(|cell| after.word_at(cell, direction.other()));
        let bonus = if tiles.len() == RACK_SIZE { BONUS } else { 0 };
        let score =
            self.worth(&placement) + crossing.map(|word| self.worth(&word)).sum::<u32>() + bonus;
        let is_new = placement.tiles().map(|(cell, _)| u16::from(self.get(cell).is_none()));
        let laid = is_new.enumerate().map(|(at, bit)| bit << at).sum();
        Ok(Play { placement, laid, score })
    }

    /// Every word that a play would form, in capitals, the main one first.
    pub fn words(&self, play: &Play) -> Vec<String> {
        let mut after = self.clone();
        after.place(play);
        let way = play.placement.direction.other();
        let crossing = play.laid().filter_map(|(cell, _)| after.word_at(cell, way));
        [play.placement.clone()]
            .into_iter()
            .chain(crossing)
            .map(|word| word.word.spelling())
            .collect()
    }

    fn with(&self, tiles: &[(Cell, Face)]) -> Result<Self, PlayError> {
        let mut after = self.clone();
        for &(cell, face) in tiles {
            if let Some(old) = after.get(cell) {
                return Err(PlayError::Taken(cell, old.letter));
            }
            after.put(cell, face);
        }
        if tiles.len() > RACK_SIZE { Err(PlayError::TooManyTiles) } else { Ok(after) }
    }

    /// The word through a tile, unless it is alone in that direction.
    fn word_at(&self, cell: Cell, direction: Direction) -> Option<Placement> {
        let cell = self.start(cell, direction);
        let word = Word(cell.onwards(direction).map_while(|cell| self.get(cell)).collect());
        (word.len() > 1).then_some(Placement { cell, direction, word })
    }

    /// One word's points. Only squares that are still empty give their premiums.
    fn worth(&self, placement: &Placement) -> u32 {
        let (mut sum, mut times) = (0, 1);
        for (cell, face) in placement.tiles() {
            let (letter, word) = if self.get(cell).is_none() { cell.factors() } else { (1, 1) };
            sum += letter * face.value();
            times *= word;
        }
        sum * times
    }
}
