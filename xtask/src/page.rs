//! The page's program: compiled for size, split at its routes, bound to JavaScript and shrunk.

use std::{
    collections::BTreeMap,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, anyhow, ensure};

use crate::{
    bindings,
    cache::cached,
    cargo,
    files::{Files, read_text},
    html::without_comments,
    progress::step,
    shrink::Shrinker,
};

/// The files that each lazy module needs, by the module's name.
pub type Parts = BTreeMap<String, Vec<String>>;

/// The script that starts the program and fetches its parts.
pub const SCRIPT: &str = "app.js";
/// What every route needs of the program.
pub const CORE: &str = "app_bg.wasm";

const BUNDLE_SCRIPT: &str = "src/bundle.js";
const FETCH: &str = "fetch(new URL(";

/// Where the cache keeps the [`Parts`].
const PARTS_INDEX: &str = "parts.json";

pub fn build() -> Result<(Files, Parts)> {
    let program = fs::read(step("Compiling the page", compile)?)?;
    let shrinker = Shrinker::find();
    let mut files = cached("page", &(&program, shrinker, read_text(BUNDLE_SCRIPT)?), |folder| {
        let core = folder.join("app.wasm");
        step("Splitting the page", || split(&program, &core, folder))?;
        step("Binding the page to JavaScript", || bind(&core, folder))?;
        step("Shrinking the page", || shrinker.shrink(folder))
    })?;
    let parts = files.0.remove(PARTS_INDEX).context("the list of the page's parts is lost")?;
    Ok((files, serde_json::from_slice(&parts)?))
}

fn compile() -> Result<PathBuf> {
    let mut build = cargo::build_wasm("wardroom-web", "web");
    build.args(["--features", "split"]);
    if can_rebuild_std()? {
        // A standard library built for size takes a tenth off the download.
        build.env("RUSTC_BOOTSTRAP", "1");
        build.args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"]);
        build.env(
            "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS",
            "-Zunstable-options -Cpanic=immediate-abort -Zfmt-debug=none",
        );
    }
    cargo::programs(&mut build)?.pop().context("Cargo made no program")
}

/// The flags are unstable, so they are used only with the compiler that `scripts/tools.sh` names.
fn can_rebuild_std() -> Result<bool> {
    let Ok(tested) = env::var("WARDROOM_TESTED_RUST") else { return Ok(false) };
    let version = cargo::output(Command::new("rustc").arg("--version"))?;
    let sysroot = cargo::output(Command::new("rustc").args(["--print", "sysroot"]))?;
    Ok(version.starts_with(&format!("rustc {tested} "))
        && Path::new(sysroot.trim()).join("lib/rustlib/src").is_dir())
}

fn split(program: &[u8], core: &Path, folder: &Path) -> Result<()> {
    let script = format!("./{SCRIPT}");
    let mut options = wasm_split_cli_support::Options::new(program);
    options.output_dir = folder;
    options.main_out_path = core;
    options.main_module = &script;
    options.link_name = &script;
    let split = wasm_split_cli_support::transform(options).map_err(|error| anyhow!(error))?;
    let with_extension =
        |stems: Vec<String>| stems.into_iter().map(|stem| stem + ".wasm").collect();
    let parts: Parts =
        split.prefetch_map.into_iter().map(|(name, stems)| (name, with_extension(stems))).collect();
    Ok(fs::write(folder.join(PARTS_INDEX), serde_json::to_vec(&parts)?)?)
}

/// Puts the core's bindings in the script beside the splitter's loader, which saves a request.
fn bind(core: &Path, folder: &Path) -> Result<()> {
    let script = folder.join(SCRIPT);
    let loader = read_text(&script)?;
    let loader = loader
        .strip_prefix(&format!("import {{ initSync }} from \"./{SCRIPT}\";"))
        .context("the splitter's loader does not start by importing the bindings")?;

    // The parts import what the core exports.
    bindings::write_short(
        bindings::for_web(core)?.keep_lld_exports(true).demangle(false),
        folder,
        &script,
    )?;
    fs::remove_file(core)?;
    ensure!(loader.contains(FETCH), "the splitter's loader does not fetch its parts as it did");
    let loader = loader.replace(FETCH, "fetchPart(new URL(");
    let whole = read_text(&script)? + &loader + &read_text(BUNDLE_SCRIPT)?;
    Ok(fs::write(&script, without_comments(&whole))?)
}
