//! Checks Fluent files, and makes catalogs and typed accessors of them.

mod accessors;
mod check;
mod encode;
mod error;
mod parse;
mod pattern;
mod plurals;
mod pseudo;

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::Path,
};

use encode::MARKS;
pub use error::{Error, Mistake, Problem};
use pattern::Pattern;
use plurals::Plurals;

/// The language that the others are translated from.
pub const SOURCE: &str = "en";

/// One language's messages, as its Fluent files have them.
#[derive(Clone)]
pub struct Locale {
    tag: String,
    plurals: Plurals,
    /// By id. That of a Fluent term begins with its `-`.
    messages: BTreeMap<String, Message>,
    /// The ids that other messages include.
    included: BTreeSet<String>,
}

#[derive(Clone)]
struct Message {
    /// Its file and line.
    place: String,
    pattern: Pattern,
}

impl Locale {
    /// The tags of the languages in a folder of locales.
    pub fn tags(locales: &Path) -> Result<Vec<String>, Error> {
        Ok(names_in(locales)?.into_iter().filter(|name| locales.join(name).is_dir()).collect())
    }

    /// Reads each `.ftl` file in a language's folder.
    pub fn read(locales: &Path, tag: &str) -> Result<Self, Error> {
        let folder = locales.join(tag);
        let read = |name: String| {
            let path = folder.join(&name);
            let text = fs::read_to_string(&path).map_err(|cause| Error::Read(path, cause))?;
            Ok((format!("{tag}/{name}"), text))
        };
        let is_fluent = |name: &String| Path::new(name).extension().is_some_and(|end| end == "ftl");
        let files: Result<Vec<_>, Error> =
            names_in(&folder)?.into_iter().filter(is_fluent).map(read).collect();
        Self::parse(tag, &files?)
    }

    /// The same language with only these of its messages. Those that they include are already part of them.
    #[must_use]
    pub fn only(mut self, is_kept: impl Fn(&str) -> bool) -> Self {
        self.messages.retain(|id, _| is_kept(id) || MARKS.contains(&id.as_str()));
        self
    }

    /// The ids of the messages, in a catalog's order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.public().map(|(id, _)| id)
    }

    /// The names of a message's arguments, in a catalog's order.
    pub fn arguments(&self, id: &str) -> Vec<&str> {
        self.messages.get(id).map(|message| message.pattern.arguments()).unwrap_or_default()
    }

    fn public(&self) -> impl Iterator<Item = (&str, &Message)> {
        let all = self.messages.iter().map(|(id, message)| (id.as_str(), message));
        all.filter(|(id, _)| !id.starts_with('-'))
    }
}

/// Whether a message is HTML, and not text.
fn is_html(id: &str) -> bool {
    id.ends_with("-html")
}

fn names_in(folder: &Path) -> Result<BTreeSet<String>, Error> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into());
    fs::read_dir(folder)
        .and_then(|entries| entries.map(name).collect())
        .map_err(|cause| Error::Read(folder.into(), cause))
}
