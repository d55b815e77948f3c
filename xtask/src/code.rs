//! All the compiled code of a release, which is the same under any sub-path.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Write,
    panic, thread,
};

use anyhow::{Context, Result};

use crate::{
    cache::cached,
    files::{self, Files},
    licences,
    page::{self, Parts},
    progress::step,
    workers,
};

pub struct Code {
    pub files: Files,
    /// By the name of the lazy module.
    pub bundles: BTreeMap<String, Bundle>,
    pub licences: String,
    /// Each file in Brotli and in gzip, for a host that looks for them beside the file.
    pub compressed: Files,
}

pub const FRONT: &str = "front";
/// This module follows in the front page's bundle, and arrives while that page is being read.
pub const AFTER_FRONT: &str = "battle";

/// One file that holds every part of a module, for a visit that begins there.
pub struct Bundle {
    pub file: String,
    /// Each part's name and length, in order.
    pub parts: Vec<(String, usize)>,
}

impl Code {
    pub const FOLDER_PREFIX: &str = "wardroom-web-";

    pub fn build() -> Result<Self> {
        // Each spends much of its time linking, on one core.
        let (page, workers) = thread::scope(|scope| {
            let workers = scope.spawn(workers::build);
            (page::build(), workers.join().unwrap_or_else(|panic| panic::resume_unwind(panic)))
        });
        let (mut files, parts) = page?;
        files.0.extend(workers?.0);
        let bundles = add_bundles(&mut files, parts)?;
        let compressed = step("Compressing", || compress(&files))?;
        Ok(Self { files, bundles, licences: licences::text()?, compressed })
    }

    /// The folder is named for its contents, so that no cache can mix the parts of two builds.
    pub fn folder(&self) -> String {
        format!("{}{}", Self::FOLDER_PREFIX, files::fingerprint(&self.files))
    }
}

fn add_bundles(files: &mut Files, modules: Parts) -> Result<BTreeMap<String, Bundle>> {
    let mut bundles = BTreeMap::new();
    let sequel = modules.get(AFTER_FRONT).cloned().unwrap_or_default();
    for (module, mut names) in modules {
        if module == FRONT {
            let rest: Vec<_> =
                sequel.iter().filter(|name| !names.contains(name)).cloned().collect();
            names.extend(rest);
        }
        let (mut whole, mut parts) = (Vec::new(), Vec::new());
        for name in names {
            let part = files.0.get(&name).with_context(|| format!("{name} is lost"))?;
            whole.extend(part);
            parts.push((name, part.len()));
        }
        // Named so that a host compresses it.
        let file = format!("split_{module}_whole.wasm");
        files.add(&file, whole);
        bundles.insert(module, Bundle { file, parts });
    }
    Ok(bundles)
}

/// The tightest setting is slow, so it is kept for what the front page waits for.
fn compress(files: &Files) -> Result<Files> {
    cached("compressed", files, |folder| {
        for (name, contents) in &files.0 {
            let is_first = [page::CORE, page::SCRIPT, "split_front_whole.wasm"].contains(&&**name);
            let file = File::create(folder.join(format!("{name}.br")))?;
            brotli::CompressorWriter::new(file, 1 << 16, if is_first { 11 } else { 6 }, 22)
                .write_all(contents)?;
            fs::write(folder.join(format!("{name}.gz")), files::gzip(contents)?)?;
        }
        Ok(())
    })
}
