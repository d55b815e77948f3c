//! Portable Game Notation: read as people save it, and written in export format.
//!
//! ```
//! let records = chess::pgn::read(b"[White \"Morphy\"] 1.e4 {best by test} e5 (1...c5) 2.Nf3 *")?;
//! assert_eq!(records[0].tag("White"), Some("Morphy"));
//! assert!(records[0].to_string().ends_with("1. e4 e5 2. Nf3 *\n"));
//! # Ok::<(), chess::pgn::PgnError>(())
//! ```

mod draft;
mod result;
mod split;
mod tokens;
mod write;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use serde::{Deserialize, Serialize};

use crate::{FenError, Game, MoveError};

/// The most bytes that [`read`] takes: 5 MB.
pub const LARGEST: usize = 5 * 1024 * 1024;
const MAX_VARIATION_DEPTH: usize = 100;
/// In plies. The longest tournament game had 538.
const MAX_PLIES: usize = 2000;
/// In characters. The standard allows 255.
const MAX_TAG_LENGTH: usize = 1000;
const MAX_TAGS: usize = 100;

/// A game and what is known about it. It displays as PGN in export format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// Names and values. A result that the moves do not explain is here, and does not end the game.
    pub tags: Vec<(String, String)>,
    /// The main line.
    pub game: Game,
}

impl Record {
    /// The value of a tag, whose name may be in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }
}

/// Why a file was refused. Games count from 1, and each error displays as a sentence or two.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PgnError {
    /// It has more than [`LARGEST`] bytes.
    #[error("The file is over 5 MB.")]
    TooLarge,
    /// It has neither tags nor moves.
    #[error("There is no game in it.")]
    NoGame,
    /// Something is wrong with one game.
    #[error("Game {game}{fault}")]
    Game {
        /// Which game.
        game: usize,
        /// What is wrong with it.
        fault: Fault,
    },
}

/// What is wrong with a game. It displays as the rest of a sentence that begins `Game 3`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Fault {
    /// The main line has a move that is unreadable or illegal.
    #[error(", move {written}: {cause}")]
    Move {
        /// The move with its number, like `12... Nf6`.
        written: String,
        /// Why it cannot be played.
        cause: MoveError,
    },
    /// Its `FEN` tag was refused.
    #[error(" starts from an impossible position: {0}")]
    Start(FenError),
    /// Its `Variant` tag names another game.
    #[error(" is {0}, and only standard chess can be opened.")]
    Variant(String),
    /// A `[` does not begin a tag.
    #[error(" has a tag that is not like [White \"Name\"].")]
    Tag,
    /// A `{` has no `}`.
    #[error(" has a comment that is never closed.")]
    Comment,
    /// A `(` has no `)`, or the reverse.
    #[error(" has a variation whose brackets do not match.")]
    Variation,
    /// Its variations are nested too deeply.
    #[error(" has variations nested over {MAX_VARIATION_DEPTH} deep.")]
    TooDeep,
    /// The main line has a pass, given here with its number.
    #[error(", move {0}: That is not a move. It is a null move, or pass, which the rules forbid.")]
    NullMove(String),
    /// The main line has over 2,000 plies.
    #[error(" is over {} moves long.", MAX_PLIES / 2)]
    TooLong,
    /// It has over 100 tags, or one of over 1,000 characters.
    #[error(" has a tag of over {MAX_TAG_LENGTH} characters, or over {MAX_TAGS} tags.")]
    TooManyTags,
}

/// Reads the main line of every game in a file, in whatever encoding it was saved. It refuses the
/// file for one bad game, where [`read_each`] does not.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, PgnError> {
    read_each(bytes, |record| record)?.into_iter().collect()
}

/// As [`read`], but a bad game gives an error in its own place, and the others are read. It keeps
/// only what `reduce` makes of each game, since the positions of a large file take fifteen times its size.
///
/// ```
/// let games = chess::pgn::read_each(b"1. e4 * 1. e5 * 1. d4 *", |record| record.game.uci())?;
/// assert_eq!(games.into_iter().flatten().collect::<Vec<_>>(), ["e2e4", "d2d4"]);
/// # Ok::<(), chess::pgn::PgnError>(())
/// ```
pub fn read_each<T>(
    bytes: &[u8],
    mut reduce: impl FnMut(Record) -> T,
) -> Result<Vec<Result<T, PgnError>>, PgnError> {
    if bytes.len() > LARGEST {
        return Err(PgnError::TooLarge);
    }
    let text = decode(bytes);
    let drafts = split::games(&text);
    if drafts.is_empty() {
        return Err(PgnError::NoGame);
    }
    let play = |(draft, game): (Result<draft::Draft, Fault>, usize)| {
        let record = draft.and_then(draft::Draft::play);
        record.map(&mut reduce).map_err(|fault| PgnError::Game { game, fault })
    };
    Ok(drafts.into_iter().zip(1..).map(play).collect())
}

/// A file's text, in whatever encoding it was saved.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0
}

fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}
