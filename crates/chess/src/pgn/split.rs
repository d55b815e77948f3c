//! Finding where each game of a file begins and ends.

use std::{iter, mem};

use super::{
    Fault, MAX_VARIATION_DEPTH,
    draft::Draft,
    tokens::{QUOTES, Token, Tokens},
};

/// Each game as it is written, or why it cannot be made out. Titles and notes are left out.
pub fn games(text: &str) -> Vec<Result<Draft<'_>, Fault>> {
    let mut games = Vec::new();
    for section in sections(text) {
        let mut draft = Draft::default();
        let read = read_section(Tokens(section), &mut draft, &mut |game| games.push(Ok(game)));
        match read {
            Err(fault) if draft.is_game() || fault == Fault::Tag => games.push(Err(fault)),
            // What is wrong with a note may hide the games after it.
            Err(fault) if section.contains("1.") => games.push(Err(fault)),
            _ => {}
        }
    }
    games
}

/// Cuts a text before each run of tags, so that a fault in one game cannot swallow the next.
fn sections(mut text: &str) -> impl Iterator<Item = &str> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    iter::from_fn(move || {
        let [mut follows_moves, mut follows_gap, mut has_event] = [false; 3];
        let mut length = 0;
        for whole in text.split_inclusive(line_end) {
            let line = whole.trim();
            let is_tag = line.starts_with('[') && line.contains(QUOTES);
            let is_event = line.starts_with("[Event ");
            if is_event && (has_event || follows_moves) || is_tag && follows_moves && follows_gap {
                break;
            }
            (follows_gap, has_event) = (line.is_empty(), has_event || is_event);
            follows_moves =
                if follows_gap { follows_moves } else { !is_tag || !line.ends_with(']') };
            length += whole.len();
        }
        let section;
        (section, text) = text.split_at(length);
        Some(section).filter(|section| !section.is_empty())
    })
}

/// On a fault, `draft` is left as far as it had come.
fn read_section<'a>(
    mut tokens: Tokens<'a>,
    draft: &mut Draft<'a>,
    found: &mut dyn FnMut(Draft<'a>),
) -> Result<(), Fault> {
    let mut finish = |draft: &mut Draft<'a>| {
        Some(mem::take(draft)).into_iter().filter(Draft::is_game).for_each(&mut *found);
    };
    while let Some(token) = tokens.read()? {
        match token {
            Token::Tag(name, value) => {
                // A game with no result ends where the next one's tags begin.
                if !draft.moves.is_empty() || name == "Event" && draft.tag("Event").is_some() {
                    finish(draft);
                }
                draft.add_tag(name, value)?;
            }
            Token::FirstMove => {
                // In `Round 1. Club night` the number is a part of the title.
                let follows_words = !draft.moves.is_empty() && !draft.has_movetext();
                if follows_words {
                    draft.moves.clear();
                } else if draft.moves.len() > 1 {
                    // With neither tags nor a result, only the numbers tell where a game ends.
                    finish(draft);
                }
                draft.is_numbered = !follows_words;
            }
            Token::Move(text) => draft.moves.push(text),
            Token::Result(result) => {
                draft.conclude(result);
                finish(draft);
            }
            Token::VariationStart => skip_variation(&mut tokens)?,
            Token::VariationEnd if draft.is_game() => return Err(Fault::Variation),
            Token::VariationEnd => {}
        }
    }
    finish(draft);
    Ok(())
}

fn skip_variation(tokens: &mut Tokens) -> Result<(), Fault> {
    let mut depth = 1;
    while depth > 0 {
        match tokens.read()? {
            Some(Token::VariationStart) if depth == MAX_VARIATION_DEPTH => {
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
