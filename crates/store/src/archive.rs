//! The file that carries finished games between browsers.

use std::collections::HashMap;

use matches::{battleship::Battleship, chess::Chess, words::Words};
use serde_json::{error::Category, value::RawValue};
use thiserror::Error;

use crate::{Flaw, Saved, SavedMatch, Store, battleship::Daily, format::VERSION};

/// All that the app exports, imports and clears.
pub const COLLECTIONS: &[Collection] = &[
    Collection::of::<Battleship>(),
    Collection::DAILY,
    Collection::of::<Chess>(),
    Collection::of::<Words>(),
];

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

/// One list in an export.
pub struct Collection {
    name: &'static str,
    has_any: fn(&mut Store) -> bool,
    write: fn(&mut Store) -> Vec<String>,
    read: fn(&str) -> Result<Item, Flaw>,
    /// None for a list that outlasts the history.
    clear: Option<fn(&mut Store)>,
}

impl Collection {
    const DAILY: Self = Self {
        name: "daily",
        has_any: Store::has_dailies,
        write: |store| store.finished_dailies().iter().map(Daily::write).collect(),
        read: |text| {
            let daily = Some(Daily::read(text)?).filter(|daily| daily.hunt.is_over());
            let daily = daily.ok_or_else(Flaw::unfinished)?;
            let check = |text: &str| Daily::read(text).map(drop);
            Ok(Item { key: daily.attempt.key(), text: daily.write(), check })
        },
        clear: None,
    };

    /// A game's finished matches.
    pub const fn of<G: Saved>() -> Self {
        Self {
            name: G::KEY,
            has_any: |store| store.has_finished::<G>(),
            write: |store| store.finished::<G>().iter().map(SavedMatch::write).collect(),
            read: |text| {
                let saved = Some(SavedMatch::<G>::read(text)?).filter(SavedMatch::is_finished);
                let saved = saved.ok_or_else(Flaw::unfinished)?;
                let check = |text: &str| SavedMatch::<G>::read(text).map(drop);
                Ok(Item { key: saved.key(), text: saved.write(), check })
            },
            clear: Some(Store::clear_finished::<G>),
        }
    }
}

/// A game from a file, ready to be stored.
struct Item {
    key: String,
    text: String,
    /// Whether a value under its key is a game of its kind.
    check: fn(&str) -> Result<(), Flaw>,
}

impl Store {
    /// Whether an export would hold anything.
    pub fn can_export(&mut self, collections: &[Collection]) -> bool {
        collections.iter().any(|list| (list.has_any)(self))
    }

    /// Whether there is any history to clear.
    pub fn has_history(&mut self, collections: &[Collection]) -> bool {
        collections.iter().any(|list| list.clear.is_some() && (list.has_any)(self))
    }

    /// Deletes every finished match that can be read.
    pub fn clear_history(&mut self, collections: &[Collection]) {
        collections.iter().filter_map(|list| list.clear).for_each(|clear| clear(self));
        self.values.clear_caches();
        self.clear_accuracies();
    }

    /// These collections, a game a line, as a file that [`Store::import`] reads.
    pub fn export(&mut self, collections: &[Collection]) -> String {
        let list =
            |it: &Collection| format!("\"{}\":[\n{}\n]", it.name, (it.write)(self).join(",\n"));
        let lists: Vec<_> = collections.iter().map(list).collect();
        format!("{OPENING},\"version\":{VERSION},{}}}\n", lists.join(","))
    }

    /// Adds the games in a file that are not here yet: all of them, or on an error none.
    pub fn import(
        &mut self,
        collections: &[Collection],
        file: &[u8],
    ) -> Result<Imported, ImportError> {
        let games = read_games(collections, file)?;
        let mut added = Vec::new();
        for Item { key, text, check } in &games {
            if self.values.read(key, *check).is_some() {
                continue;
            }
            if self.values.try_write(key, text).is_err() {
                for key in added {
                    self.values.remove(key);
                }
                return Err(ImportError::NoRoom);
            }
            added.push(key.as_str());
        }
        Ok(Imported { added: added.len(), known: games.len() - added.len() })
    }
}

fn read_games(collections: &[Collection], file: &[u8]) -> Result<Vec<Item>, ImportError> {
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
    let fields: HashMap<String, &RawValue> = serde_json::from_str(text).map_err(explain)?;
    let field = |name| fields.get(name).map(|value| value.get());
    match field("version").and_then(|version| version.parse::<u32>().ok()) {
        _ if field("app") != Some(&signature) => return Err(ImportError::NotOurs),
        Some(version) if version > VERSION => return Err(ImportError::Newer),
        Some(_) if collections.iter().any(|list| field(list.name).is_some()) => {}
        _ => return Err(ImportError::NotOurs),
    }
    let mut items = Vec::new();
    for Collection { name, read, .. } in collections {
        let list = field(name).unwrap_or("null");
        for game in serde_json::from_str::<Option<Vec<&RawValue>>>(list)
            .map_err(explain)?
            .unwrap_or_default()
        {
            items.push(
                read(game.get()).map_err(|flaw| ImportError::BadGame(items.len() + 1, flaw))?,
            );
        }
    }
    Ok(items)
}
