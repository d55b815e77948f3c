//! A folder's contents, held in memory.

use std::{
    collections::BTreeMap,
    fs,
    hash::{DefaultHasher, Hash, Hasher},
    path::Path,
};

use anyhow::{Context, Result};

/// Contents by path. A path is relative and has `/` between its parts, as in an address.
#[derive(Clone, Default, Hash)]
pub struct Files(pub BTreeMap<String, Vec<u8>>);

impl Files {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut files = Self::default();
        let entries =
            fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        for entry in entries {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if entry.path().is_dir() {
                files.add_folder(&name, Self::read(&entry.path())?);
            } else {
                files.add(name, fs::read(entry.path())?);
            }
        }
        Ok(files)
    }

    pub fn add(&mut self, path: impl Into<String>, contents: impl Into<Vec<u8>>) {
        self.0.insert(path.into(), contents.into());
    }

    pub fn add_folder(&mut self, name: &str, folder: Self) {
        for (path, contents) in folder.0 {
            self.add(format!("{name}/{path}"), contents);
        }
    }

    /// These, each with a copy in gzip beside it for a host that looks there.
    pub fn with_gzip(mut self) -> Result<Self> {
        for (path, contents) in self.0.clone() {
            self.add(format!("{path}.gz"), gzip(&contents)?);
        }
        Ok(self)
    }

    /// Writes these beside whatever `folder` holds.
    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, contents) in &self.0 {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, contents)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(())
    }

    /// Makes these all that `folder` holds.
    pub fn replace(&self, folder: &Path) -> Result<()> {
        clear(folder)?;
        self.write(folder)
    }
}

/// Leaves an empty folder at this path.
pub fn clear(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot clear {}", folder.display()))?;
    }
    Ok(fs::create_dir_all(folder)?)
}

pub fn read_text(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// A name that changes whenever `value` does.
pub fn fingerprint(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn gzip(contents: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    std::io::Write::write_all(&mut encoder, contents)?;
    Ok(encoder.finish()?)
}
