//! Who takes part.

use std::collections::HashMap;

use anyhow::anyhow;
use battleship::Level;

use crate::{arena::CommandLine, choice::named, text};

#[derive(Clone)]
pub struct Contestant {
    pub name: String,
    pub kind: Kind,
}

#[derive(Clone)]
pub enum Kind {
    Level(Level),
    Program(CommandLine),
}

impl Contestant {
    /// A level's name, or else a command.
    pub fn parse(text: &str) -> anyhow::Result<Self> {
        if let Some(level) = named(Level::ALL, Level::name, text) {
            return Ok(Self { name: level.name().into(), kind: Kind::Level(level) });
        }
        let command = text.parse().map_err(|cause| {
            let levels = text::list(Level::ALL.iter().map(|one| one.name().to_lowercase()), "or");
            anyhow!("It is not a level ({levels}), nor a command: {cause}.")
        })?;
        Ok(Self { name: text.into(), kind: Kind::Program(command) })
    }

    pub const fn is_program(&self) -> bool {
        matches!(self.kind, Kind::Program(_))
    }
}

/// Numbers any namesakes: `Hard`, `Hard #2`.
pub fn tell_apart(contestants: &mut [Contestant]) {
    let mut seen = HashMap::new();
    for Contestant { name, .. } in contestants {
        let count = seen.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            *name = format!("{name} #{count}");
        }
    }
}
