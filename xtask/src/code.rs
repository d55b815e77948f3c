//! All the compiled code of a release, which is the same under any sub-path.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::Write,
    panic,
    path::PathBuf,
    thread,
};

use anyhow::{Context, Result};

use crate::{
    cache::cached,
    files::{self, Files},
    licences,
    page::{self, Parts},
    prerender,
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
    /// The page as a native program.
    pub prerenderer: PathBuf,
}

/// The front page's module.
const BATTLE: &str = "battle";
/// What a battle needs before and after its shots. It has no route, but follows in the bundle of
/// [`BATTLE`], and arrives while that is in use.
const BATTLE_EXTRAS: &str = "battle_extras";

/// Most parts are under this many bytes, and a request for each would cost more than all of them.
const SMALL_PART: usize = 8000;

/// One file that holds every part of a module, for a visit that begins there.
pub struct Bundle {
    pub file: String,
    /// Each part's name and length, in order.
    pub parts: Vec<(String, usize)>,
}

impl Code {
    pub const FOLDER_PREFIX: &str = "wardroom-web-";

    pub fn build() -> Result<Self> {
        // Each spends much of its time on one core, as it links or compresses.
        thread::scope(|scope| {
            let (workers, prerenderer) =
                (scope.spawn(workers::build), scope.spawn(prerender::build));
            let (mut files, parts) = page::build()?;
            files.0.extend(joined(workers)?.0);
            let bundles = add_bundles(&mut files, parts)?;
            pack_small_parts(&mut files)?;
            let compressed = step("Compressing", || compress(&files))?;
            let (licences, prerenderer) = (licences::of_site()?, joined(prerenderer)?);
            Ok(Self { files, bundles, licences, compressed, prerenderer })
        })
    }

    /// The folder is named for its contents, so that no cache can mix the parts of two builds.
    pub fn folder(&self) -> String {
        format!("{}{}", Self::FOLDER_PREFIX, files::fingerprint(&self.files))
    }
}

fn joined<T>(task: thread::ScopedJoinHandle<T>) -> T {
    task.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
}

fn add_bundles(files: &mut Files, modules: Parts) -> Result<BTreeMap<String, Bundle>> {
    let mut bundles = BTreeMap::new();
    let sequel = modules.get(BATTLE_EXTRAS).cloned().context("the battle's extras are lost")?;
    for (module, mut names) in modules {
        if module == BATTLE_EXTRAS {
            continue;
        }
        if module == BATTLE {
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

/// Replaces the small parts with one file, and tells `src/bundle.js` where each is in it.
fn pack_small_parts(files: &mut Files) -> Result<()> {
    let (mut pack, mut places) = (Vec::new(), BTreeMap::new());
    files.0.retain(|name, part| {
        let is_small = name.starts_with("chunk_") && part.len() < SMALL_PART;
        if is_small {
            places.insert(name.clone(), [pack.len(), pack.len() + part.len()]);
            pack.append(part);
        }
        !is_small
    });
    files.add("small_parts.wasm", pack);
    let script = files.0.get_mut(page::SCRIPT).context("the page's script is lost")?;
    Ok(writeln!(script, "const SMALL_PARTS = {};", serde_json::to_string(&places)?)?)
}

/// The tightest setting is slow, so it is kept for what the front page and an invitation wait for.
fn compress(files: &Files) -> Result<Files> {
    cached("compressed", files, |folder| {
        for (name, contents) in &files.0 {
            let is_first =
                [page::CORE, page::SCRIPT, "split_battle_whole.wasm", "split_online_whole.wasm"]
                    .contains(&&**name);
            let file = File::create(folder.join(format!("{name}.br")))?;
            brotli::CompressorWriter::new(file, 1 << 16, if is_first { 11 } else { 6 }, 22)
                .write_all(contents)?;
            fs::write(folder.join(format!("{name}.gz")), files::gzip(contents)?)?;
        }
        Ok(())
    })
}
