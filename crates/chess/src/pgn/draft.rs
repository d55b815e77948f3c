//! Games as they are written, and playing them through.

use std::mem;

use super::{
    DEEPEST_VARIATION, Fault, PgnError, Record, find_tag,
    tokens::{Token, Tokens},
};
use crate::{Color, Game, Position};

const STANDARD_CHESS: [&str; 6] = ["", "?", "standard", "chess", "normal", "from position"];
/// How much of a file's own text an error repeats.
const LONGEST_QUOTE: usize = 24;

/// A game's tags and main line, not yet checked against the rules.
#[derive(Default)]
pub struct Draft<'a> {
    tags: Vec<(String, String)>,
    moves: Vec<&'a str>,
}

pub fn split(text: &str) -> Result<Vec<Draft<'_>>, PgnError> {
    let mut drafts = Vec::new();
    match split_into(&mut drafts, Tokens(text)) {
        Ok(()) => Ok(drafts),
        Err(fault) => Err(PgnError::Game { game: drafts.len() + 1, fault }),
    }
}

fn split_into<'a>(drafts: &mut Vec<Draft<'a>>, mut tokens: Tokens<'a>) -> Result<(), Fault> {
    let mut finish = |draft: &mut Draft<'a>| {
        drafts.extend(Some(mem::take(draft)).filter(|draft| !draft.is_empty()));
    };
    let mut draft = Draft::default();
    while let Some(token) = tokens.read()? {
        match token {
            Token::Tag(name, value) => {
                // A game with no result ends where the next one's tags begin.
                if !draft.moves.is_empty() || name == "Event" && draft.tag("Event").is_some() {
                    finish(&mut draft);
                }
                draft.tags.push((name, value));
            }
            // With neither tags nor a result, only the numbers tell where a game ends.
            Token::FirstMove if draft.moves.len() > 1 => finish(&mut draft),
            Token::FirstMove => {}
            Token::Move(text) => draft.moves.push(text),
            Token::Result(result) => {
                if result != "*" && !draft.is_empty() && draft.tag("Result").is_none() {
                    draft.tags.push(("Result".to_owned(), result.to_owned()));
                }
                finish(&mut draft);
            }
            Token::VariationStart => skip_variation(&mut tokens)?,
            Token::VariationEnd => return Err(Fault::Variation),
        }
    }
    finish(&mut draft);
    Ok(())
}

fn skip_variation(tokens: &mut Tokens) -> Result<(), Fault> {
    let mut depth = 1;
    while depth > 0 {
        match tokens.read()? {
            Some(Token::VariationStart) if depth == DEEPEST_VARIATION => {
                return Err(Fault::TooDeep);
            }
            Some(Token::VariationStart) => depth += 1,
            Some(Token::VariationEnd) => depth -= 1,
            Some(Token::FirstMove | Token::Move(_) | Token::Result(_)) => {}
            Some(Token::Tag(..)) | None => return Err(Fault::Variation),
        }
    }
    Ok(())
}

impl Draft<'_> {
    pub fn play(self) -> Result<Record, Fault> {
        let variant = self.tag("Variant").unwrap_or_default();
        if !STANDARD_CHESS.iter().any(|name| name.eq_ignore_ascii_case(variant)) {
            return Err(Fault::Variant(quote(variant)));
        }
        let fen = self.tag("FEN").filter(|fen| !fen.is_empty());
        let start =
            fen.map_or_else(|| Ok(Position::default()), str::parse).map_err(Fault::Start)?;
        let game = Game::transcribe(start, &self.moves, |position, text| position.read_move(text));
        let game = game.map_err(|(position, text, cause)| {
            let dots = if position.turn() == Color::White { "." } else { "..." };
            Fault::Move {
                written: format!("{}{dots} {}", position.move_number(), quote(text)),
                cause,
            }
        })?;
        Ok(Record { tags: self.tags, game })
    }

    fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    fn is_empty(&self) -> bool {
        self.tags.is_empty() && self.moves.is_empty()
    }
}

/// The start of a text, made safe to show.
fn quote(text: &str) -> String {
    text.chars().filter(|symbol| !symbol.is_control()).take(LONGEST_QUOTE).collect()
}
