//! Portable Game Notation: read as people save it, and written in export format.
//!
//! ```
//! let records = chess::pgn::read(b"[White \"Morphy\"] 1.e4 {best by test} e5 (1...c5) 2.Nf3 *")?;
//! assert_eq!(records[0].tag("White"), Some("Morphy"));
//! assert!(records[0].to_string().ends_with("1. e4 e5 2. Nf3 *\n"));
//! # Ok::<(), chess::pgn::PgnError>(())
//! ```

mod draft;
mod tokens;
mod write;

use crate::{FenError, Game, MoveError};

/// The most bytes that [`read`] takes: 5 MB.
pub const LARGEST: usize = 5 * 1024 * 1024;
const DEEPEST_VARIATION: usize = 100;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
    #[error(" has variations nested over {DEEPEST_VARIATION} deep.")]
    TooDeep,
}

/// Reads the main line of every game in a file, which may be in UTF-8, UTF-16 or Latin-1.
pub fn read(bytes: &[u8]) -> Result<Vec<Record>, PgnError> {
    read_into(bytes, |record| record)
}

/// As [`read`], but keeps only what `reduce` makes of each game. The positions of a large file
/// take fifteen times its size.
pub fn read_into<T>(bytes: &[u8], mut reduce: impl FnMut(Record) -> T) -> Result<Vec<T>, PgnError> {
    if bytes.len() > LARGEST {
        return Err(PgnError::TooLarge);
    }
    let text = plain_text::decode(bytes);
    // Splitting comes first because it is quick, so that a malformed file is refused at once.
    let drafts = draft::split(&text)?;
    if drafts.is_empty() {
        return Err(PgnError::NoGame);
    }
    let numbered = drafts.into_iter().zip(1..);
    numbered
        .map(|(draft, game)| {
            draft.play().map(&mut reduce).map_err(|fault| PgnError::Game { game, fault })
        })
        .collect()
}

fn find_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|(tag, _)| tag.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
}
