//! The file that carries finished games between browsers.

use serde::Deserialize;
use serde_json::{error::Category, value::RawValue};
use thiserror::Error;

use crate::{Daily, Flaw, Kept, Logbook, Storage, Table, chess, shelf::VERSION, words};

/// The size in bytes of the largest file that can be imported.
pub const LARGEST_IMPORT: u32 = 20_000_000;

const APP: &str = "wardroom";
const OPENING: &str = r#"{"app":"wardroom""#;

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ImportError {
    /// It is larger than [`LARGEST_IMPORT`].
    #[error("The file is over 20 MB, which is more than any export.")]
    TooLarge,
    /// It has nothing in it.
    #[error("The file is empty.")]
    Empty,
    /// It is some other kind of file.
    #[error("This is not a Wardroom export.")]
    NotOurs,
    /// It ends early.
    #[error("The file is cut short. Export or download it again.")]
    CutShort,
    /// It is an export, with broken JSON on this line.
    #[error("The file is damaged on line {0}.")]
    Damaged(usize),
    /// Its format version is one that this build does not know.
    #[error("The file comes from a newer version of Wardroom. Reload to update, then try again.")]
    Newer,
    /// This game, counted from one, cannot be read.
    #[error("Game {0} in the file cannot be read: {1}")]
    BadGame(usize, Flaw),
    /// The storage refused the games.
    #[error("This browser's storage is full or blocked, so the games cannot be kept.")]
    NoRoom,
}

/// What an import did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    /// How many games were new.
    pub added: usize,
    /// How many were here already.
    pub known: usize,
}

#[derive(Deserialize)]
struct Archive<'a> {
    app: Option<&'a RawValue>,
    version: Option<u32>,
    #[serde(borrow)]
    battleship: Option<&'a RawValue>,
    #[serde(borrow)]
    daily: Option<&'a RawValue>,
    #[serde(borrow)]
    chess: Option<&'a RawValue>,
    #[serde(borrow)]
    words: Option<&'a RawValue>,
}

/// A game from a file, ready to be stored.
struct Item {
    key: String,
    text: String,
    /// Whether a value under its key is a game of its kind.
    check: fn(&str) -> Result<(), Flaw>,
}

impl<S: Storage> Logbook<S> {
    /// Every finished game and ranked daily battle, one a line, as a file that [`Logbook::import`] reads.
    pub fn export(&mut self) -> String {
        let lists = [
            ("battleship", self.finished_games().iter().map(Table::write).collect::<Vec<_>>()),
            ("daily", self.finished_dailies().iter().map(Daily::write).collect()),
            ("chess", self.finished_games().iter().map(chess::Table::write).collect()),
            ("words", self.finished_games().iter().map(words::Table::write).collect()),
        ];
        let lists = lists.map(|(name, games)| format!("\"{name}\":[\n{}\n]", games.join(",\n")));
        format!("{OPENING},\"version\":{VERSION},{}}}\n", lists.join(","))
    }

    /// Adds the games in a file that are not here yet: all of them, or on an error none.
    pub fn import(&mut self, file: &[u8]) -> Result<Imported, ImportError> {
        let games = read_games(file)?;
        let mut added = Vec::new();
        for Item { key, text, check } in &games {
            if self.shelf.read(key, *check).is_some() {
                continue;
            }
            if self.shelf.try_write(key, text).is_err() {
                for key in added {
                    self.shelf.remove(key);
                }
                return Err(ImportError::NoRoom);
            }
            added.push(key.as_str());
        }
        Ok(Imported { added: added.len(), known: games.len() - added.len() })
    }
}

fn read_games(file: &[u8]) -> Result<Vec<Item>, ImportError> {
    if file.len() > LARGEST_IMPORT as usize {
        return Err(ImportError::TooLarge);
    }
    let text = plain_text::decode(file);
    let text = text.trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(ImportError::Empty);
    }
    let signature = format!("\"{APP}\"");
    let explain = |error: serde_json::Error| match error.classify() {
        Category::Eof if text.contains(&signature) || OPENING.starts_with(text) => {
            ImportError::CutShort
        }
        _ if text.contains(&signature) => ImportError::Damaged(error.line()),
        _ => ImportError::NotOurs,
    };
    let [games, days, chess, words] = match serde_json::from_str(text).map_err(explain)? {
        Archive { app, .. } if app.map(RawValue::get) != Some(&signature) => {
            return Err(ImportError::NotOurs);
        }
        Archive { version: Some(version), .. } if version > VERSION => {
            return Err(ImportError::Newer);
        }
        Archive { version: Some(_), battleship: Some(games), daily, chess, words, .. } => {
            [Some(games), daily, chess, words].map(|list| list.map_or("[]", RawValue::get))
        }
        Archive { .. } => return Err(ImportError::NotOurs),
    };
    let list = |json| serde_json::from_str::<Vec<&RawValue>>(json).map_err(explain);
    let games = list(games)?.into_iter().map(|game| read_finished::<Table>(game.get()));
    let chess = list(chess)?.into_iter().map(|game| read_finished::<chess::Table>(game.get()));
    let words = list(words)?.into_iter().map(|game| read_finished::<words::Table>(game.get()));
    let days = list(days)?.into_iter().map(|day| read_daily(day.get()));
    let numbered = (1..).zip(games.chain(days).chain(chess).chain(words));
    numbered.map(|(number, item)| item.map_err(|flaw| ImportError::BadGame(number, flaw))).collect()
}

fn unfinished() -> Flaw {
    Flaw::Damaged("It is not finished.".into())
}

fn read_finished<T: Kept>(text: &str) -> Result<Item, Flaw> {
    let game = Some(T::read(text)?).filter(T::is_finished).ok_or_else(unfinished)?;
    let key = format!("{}{}", T::DONE, game.stamp().0);
    Ok(Item { key, text: game.write(), check: |text| T::read(text).map(drop) })
}

fn read_daily(text: &str) -> Result<Item, Flaw> {
    let daily =
        Some(Daily::read(text)?).filter(|daily| daily.hunt.is_over()).ok_or_else(unfinished)?;
    Ok(Item {
        key: daily.attempt.key(),
        text: daily.write(),
        check: |text| Daily::read(text).map(drop),
    })
}
