//! A game as it is written, and playing it through.

use super::{Fault, MAX_PLIES, MAX_TAG_LENGTH, MAX_TAGS, Record, find_tag, result};
use crate::{Color, Game, MoveError, Position, notation};

const STANDARD_CHESS: [&str; 6] = ["", "?", "standard", "chess", "normal", "from position"];
/// How programs write a pass.
const NULL_MOVES: [&str; 5] = ["--", "Z0", "0000", "@@@@", "null"];
/// A game that both sides forfeit. Among the moves it looks like castling.
const DOUBLE_FORFEIT: &str = "0-0";
/// How much of a file's own text an error repeats.
const MAX_QUOTE_LENGTH: usize = 24;

/// A game's tags and main line, not yet checked against the rules.
#[derive(Default)]
pub struct Draft<'a> {
    tags: Vec<(String, String)>,
    pub moves: Vec<&'a str>,
    /// Whether its moves began with a `1.`.
    pub is_numbered: bool,
    is_concluded: bool,
}

impl Draft<'_> {
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    pub fn add_tag(&mut self, name: String, value: String) -> Result<(), Fault> {
        let is_long = [&name, &value].iter().any(|text| text.chars().count() > MAX_TAG_LENGTH);
        self.tags.push((name, value));
        if is_long || self.tags.len() > MAX_TAGS { Err(Fault::TooManyTags) } else { Ok(()) }
    }

    /// Takes the result that follows the moves, unless a tag has given one.
    pub fn conclude(&mut self, written: &str) {
        self.is_concluded = true;
        if written != "*" && self.is_game() && self.tag("Result").and_then(result::of_tag).is_none()
        {
            self.tags.retain(|(name, _)| !name.eq_ignore_ascii_case("Result"));
            self.tags.push(("Result".to_owned(), written.to_owned()));
        }
    }

    /// Whether its words are meant as moves, and are not a title or a note.
    pub fn has_movetext(&self) -> bool {
        self.moves.first().is_some_and(|first| self.is_numbered || notation::is_move(first))
    }

    pub fn is_game(&self) -> bool {
        !self.tags.is_empty() || self.has_movetext()
    }

    pub fn play(mut self) -> Result<Record, Fault> {
        let is_forfeit = !self.is_concluded && self.tag("Result") == Some(DOUBLE_FORFEIT);
        self.moves.pop_if(|last| is_forfeit && *last == DOUBLE_FORFEIT);
        if self.moves.len() > MAX_PLIES {
            return Err(Fault::TooLong);
        }
        let read = |position: &Position, text: &&str| position.read_move(text);
        let game = Game::transcribe(self.start()?, &self.moves, read)
            .map_err(|(position, text, cause)| self.blame(&position, text, cause))?;
        Ok(Record { tags: self.tags, game })
    }

    fn start(&self) -> Result<Position, Fault> {
        let variant = self.tag("Variant").unwrap_or_default();
        if !STANDARD_CHESS.iter().any(|name| name.eq_ignore_ascii_case(variant)) {
            return Err(Fault::Variant(quote(variant)));
        }
        let fen = self.tag("FEN").filter(|fen| !fen.is_empty());
        fen.map_or_else(|| Ok(Position::default()), str::parse)
            .map_err(|error| self.as_chess960().unwrap_or(Fault::Start(error)))
    }

    fn blame(&self, position: &Position, text: &str, cause: MoveError) -> Fault {
        let dots = if position.turn() == Color::White { "." } else { "..." };
        let written = format!("{}{dots} {}", position.move_number(), quote(text));
        let is_castling = text.starts_with(['O', 'o', '0']);
        match self.as_chess960() {
            _ if NULL_MOVES.contains(&text) => Fault::NullMove(written),
            Some(variant) if is_castling => variant,
            _ => Fault::Move { written, cause },
        }
    }

    /// Chess960 often goes untagged, and is told by the shuffled pieces of its first position.
    fn as_chess960(&self) -> Option<Fault> {
        let board = self.tag("FEN")?.split_whitespace().next()?;
        let (black, white) = board.split_once("/pppppppp/8/8/8/8/PPPPPPPP/")?;
        let is_shuffled = black.eq_ignore_ascii_case(white) && black != "rnbqkbnr";
        let is_whole = black.len() == 8 && black.chars().all(|piece| "rnbqk".contains(piece));
        (is_shuffled && is_whole).then(|| Fault::Variant("Chess960".into()))
    }
}

/// The start of a text, made safe to show.
fn quote(text: &str) -> String {
    let is_plain = |symbol: &char| {
        !symbol.is_control() && !matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars().filter(is_plain).take(MAX_QUOTE_LENGTH).collect()
}
