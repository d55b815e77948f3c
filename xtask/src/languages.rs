//! Each language's catalog, compiled from `locales/`.

use std::{collections::BTreeMap, path::Path};

use anyhow::Result;
use messages::compiler::{Locale, SOURCE};

use crate::files::Files;

const LOCALES: &str = "locales";

/// By the language's tag.
#[derive(Clone)]
pub struct Catalogs(pub BTreeMap<String, String>);

impl Catalogs {
    /// Fails, with the file and line of each mistake, unless every language has all that English has.
    pub fn compile() -> Result<Self> {
        let compile = |tag: String| Ok((tag.clone(), compile(&tag)?));
        Locale::tags(Path::new(LOCALES))?.into_iter().map(compile).collect::<Result<_>>().map(Self)
    }

    /// Puts a pseudo-language in the place of English.
    pub fn with_pseudo(mut self) -> Result<Self> {
        let english = Locale::read(Path::new(LOCALES), SOURCE)?;
        self.0.insert(SOURCE.into(), english.clone().pseudo().compile(&english)?);
        Ok(self)
    }

    /// Their tags, the default first.
    pub fn tags(&self) -> Vec<&str> {
        let others = self.0.keys().map(String::as_str).filter(|&tag| tag != SOURCE);
        [SOURCE].into_iter().chain(others).collect()
    }

    pub fn files(&self) -> Files {
        Files(
            self.0.iter().map(|(tag, text)| (format!("{tag}.txt"), text.clone().into())).collect(),
        )
    }
}

pub fn compile(tag: &str) -> Result<String> {
    let read = |tag| Locale::read(Path::new(LOCALES), tag);
    Ok(read(tag)?.compile(&read(SOURCE)?)?)
}
