//! Keeps the last result of each slow step, so that it is repeated only when its input changes.

use std::{env, fs, hash::Hash, path::Path};

use anyhow::Result;

use crate::{
    cargo,
    files::{self, Files},
};

/// What `make` writes to the folder that it is given.
pub fn cached(
    name: &str,
    input: &impl Hash,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<Files> {
    let home = cargo::target_directory()?.join("xtask");
    fs::create_dir_all(&home)?;
    let (folder, stamp) = (home.join(name), home.join(name).with_extension("stamp"));
    // Another version of this program may make something else of the same input.
    let wanted = files::fingerprint(&(input, env::current_exe()?.metadata()?.modified()?));
    if !folder.exists() || fs::read_to_string(&stamp).ok().as_ref() != Some(&wanted) {
        // A step that is cut short must not pass for the one before it.
        fs::write(&stamp, "")?;
        files::clear(&folder)?;
        make(&folder)?;
        fs::write(&stamp, wanted)?;
    }
    Files::read(&folder)
}
