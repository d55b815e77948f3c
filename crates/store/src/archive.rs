//! The file that carries everything between browsers.

use std::collections::HashMap;

use matches::{battleship::Battleship, chess::Chess, words::Words};
use records::json::VERSION;
use serde_json::{error::Category, value::RawValue};

use crate::{Flaw, Saved, SavedMatch, Settings, Store, store::SETTINGS};

/// All that the app exports, imports and clears.
pub const COLLECTIONS: &[Collection] = &[
    Collection::of::<Battleship>(),
    Collection::DAILY,
    Collection::of::<Chess>(),
    Collection::of::<Words>(),
    Collection::unfinished::<Battleship>(),
    Collection::OTHER_DAILY,
    Collection::unfinished::<Chess>(),
    Collection::unfinished::<Words>(),
    Collection::DAILY_PUZZLES,
    Collection::COURSE,
    Collection::ACCURACY,
    Collection::MEMORY,
    Collection::SETTINGS,
];

/// The size in bytes of the largest file that can be imported.
pub const MAX_IMPORT_BYTES: u32 = 20_000_000;

const APP: &str = "wardroom";
const OPENING: &str = r#"{"app":"wardroom""#;

/// Why a file was not imported. Nothing has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ImportError {
    /// It is larger than [`MAX_IMPORT_BYTES`].
    TooLarge,
    /// It has nothing in it.
    Empty,
    /// It is some other kind of file.
    NotOurs,
    /// It ends early.
    CutShort,
    /// It is an export, with broken JSON on this line.
    Damaged(usize),
    /// Its format version is one that this build does not know.
    Newer,
    /// This game, counted from one, cannot be read.
    BadGame(usize, Flaw),
    /// This list, which holds no games, cannot be read.
    BadPart(&'static str, Flaw),
    /// The storage refused the games.
    NoRoom,
}

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// How many games were new.
    pub added: usize,
    /// How many were here already.
    pub known: usize,
}

/// One list in an export.
pub struct Collection {
    /// In two parts, since constants cannot be joined.
    name: [&'static str; 2],
    /// Whether each of its items is a game, which an import counts.
    is_games: bool,
    /// Whether it holds anything that is worth an export by itself.
    has_any: fn(&mut Store) -> bool,
    write: Write,
    merge: Merge,
    /// None for a list that outlasts the history.
    clear: Option<fn(&mut Store)>,
}

type Write = fn(&mut Store) -> Vec<String>;
/// What to store for one item of a file, unless the store has all that it holds.
type Merge = fn(&mut Store, &str) -> Result<Option<Addition>, Flaw>;

pub(crate) struct Addition {
    pub key: String,
    pub text: String,
}

impl Collection {
    const SETTINGS: Self = Self::extra(
        "settings",
        |store| vec![store.settings().write()],
        |store, text| {
            let mut settings = store.settings();
            settings.fill_from(Settings::read(text)?);
            let is_new = settings != store.settings();
            Ok(is_new.then(|| Addition { key: SETTINGS.into(), text: settings.write() }))
        },
    );

    /// A game's finished matches.
    pub const fn of<G: Saved>() -> Self {
        let list = Self::games(
            [G::KEY, ""],
            |store| store.count_finished::<G>() > 0,
            |store| store.finished::<G>().iter().map(SavedMatch::write).collect(),
            Store::merge::<G>,
        );
        Self { clear: Some(Store::clear_finished::<G>), ..list }
    }

    /// A game's matches that are under way.
    pub const fn unfinished<G: Saved>() -> Self {
        Self::games(
            [G::KEY, "-unfinished"],
            |store| store.unfinished::<G>().iter().any(|saved| !saved.is_blank()),
            |store| {
                let begun = store.unfinished::<G>().into_iter().filter(|saved| !saved.is_blank());
                begun.map(|saved| saved.write()).collect()
            },
            Store::merge::<G>,
        )
    }

    pub(crate) const fn games(
        name: [&'static str; 2],
        has_any: fn(&mut Store) -> bool,
        write: Write,
        merge: Merge,
    ) -> Self {
        Self { name, is_games: true, has_any, write, merge, clear: None }
    }

    pub(crate) const fn extra(name: &'static str, write: Write, merge: Merge) -> Self {
        Self { name: [name, ""], is_games: false, has_any: |_| false, write, merge, clear: None }
    }

    pub(crate) const fn worth_exporting_if(self, has_any: fn(&mut Store) -> bool) -> Self {
        Self { has_any, ..self }
    }
}

impl Store {
    /// Whether an export would hold any game or puzzle.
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
        let list = |collection: &Collection| {
            format!(
                "\"{}\":[\n{}\n]",
                collection.name.concat(),
                (collection.write)(self).join(",\n")
            )
        };
        let lists: Vec<_> = collections.iter().map(list).collect();
        format!("{OPENING},\"version\":{VERSION},{}}}\n", lists.join(","))
    }

    /// Merges a file's text into the store: all of it, or on an error none.
    pub fn import(
        &mut self,
        collections: &[Collection],
        text: &str,
    ) -> Result<Imported, ImportError> {
        let mut replaced = Vec::new();
        let imported = self.merge_all(read_items(collections, text)?, &mut replaced);
        if imported.is_err() {
            for (key, before) in replaced.into_iter().rev() {
                match before {
                    Some(text) => self.values.write(&key, text),
                    None => self.values.remove(&key),
                }
            }
        } else {
            // The rank that the file brings is not news.
            self.values.clear_caches();
        }
        imported
    }

    /// Notes in `replaced` what each key held before it was written.
    fn merge_all(
        &mut self,
        items: Vec<(&Collection, &str)>,
        replaced: &mut Vec<(String, Option<String>)>,
    ) -> Result<Imported, ImportError> {
        let mut tally = Imported::default();
        for (list, item) in items {
            let is_game = list.is_games;
            let number = tally.added + tally.known + 1;
            let addition = (list.merge)(self, item).map_err(|flaw| {
                if is_game {
                    ImportError::BadGame(number, flaw)
                } else {
                    ImportError::BadPart(list.name[0], flaw)
                }
            })?;
            *if addition.is_some() { &mut tally.added } else { &mut tally.known } +=
                usize::from(is_game);
            if let Some(Addition { key, text }) = addition {
                let before =
                    self.values.text(&key).filter(|_| !self.values.set_aside().contains_key(&key));
                self.values.try_write(&key, &text).map_err(|_| ImportError::NoRoom)?;
                replaced.push((key, before));
            }
        }
        Ok(tally)
    }
}

/// Each item of a file, and the collection that it belongs to.
fn read_items<'a>(
    collections: &'a [Collection],
    text: &'a str,
) -> Result<Vec<(&'a Collection, &'a str)>, ImportError> {
    if text.len() > MAX_IMPORT_BYTES as usize {
        return Err(ImportError::TooLarge);
    }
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
    let field = |name: &str| fields.get(name).map(|value| value.get());
    match field("version").and_then(|version| version.parse::<u32>().ok()) {
        _ if field("app") != Some(&signature) => return Err(ImportError::NotOurs),
        Some(version) if version > VERSION => return Err(ImportError::Newer),
        Some(_) if collections.iter().any(|list| field(&list.name.concat()).is_some()) => {}
        _ => return Err(ImportError::NotOurs),
    }
    let mut items = Vec::new();
    for list in collections {
        let written = field(&list.name.concat()).unwrap_or("null");
        let own: Option<Vec<&RawValue>> = serde_json::from_str(written).map_err(explain)?;
        items.extend(own.into_iter().flatten().map(|item| (list, item.get())));
    }
    Ok(items)
}
